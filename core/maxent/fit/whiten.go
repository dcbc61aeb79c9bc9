package fit

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"tileprint/core/kernel"
)

// A whitening is a linear change of variables in which the loss curves about
// equally in every direction, so that L-BFGS needs a third of the passes.
//
// In the couplings of square i, the loss has a Hessian near w_i C, where C is
// the covariance of the tiles and w_i sums p(1-p) over the boards on which i
// can be flipped. With U and λ the eigenvectors and eigenvalues of the
// correlation matrix, and ∘ for products entry by entry, the variables Θ give
//
//	K = D ∘ U (Z ∘ Θ) Uᵀ,  D_ij = (w_i C_jj + w_j C_ii + L2)^-½,  Z_pq = ((λ_p + λ_q)/2 + ε)^-½
//
// The vector holds one variable for each field, then the lower triangle of Θ.
type whitening struct {
	n, size         int
	fieldScale      []float64
	d, z            []float32
	u, uTransposed  []float32 // nil for U = I
	matrix, product []float32
}

const (
	// mostRotated is the most squares for which U is found. Its cost grows as
	// their cube, and nothing can interrupt it.
	mostRotated = 450
	// epsilon limits the steps along directions in which the boards hardly vary.
	epsilon = 0.1
	// fittedCurvature is about what is left of p(1-p) once the couplings predict the tiles.
	fittedCurvature = 0.7
)

// newWhitening takes the number of boards with tiles on each pair of squares.
func newWhitening(set *boardSet, tallies []tally, pairs []float64, l2 float64) *whitening {
	n, size, boards := len(set.free), set.size, float64(set.count)
	square := func() []float32 { return make([]float32, size*size) }
	w := &whitening{n: n, size: size, fieldScale: make([]float64, n), d: square(), z: square(), matrix: square(), product: square()}
	covariance := func(i, j int) float64 {
		return (pairs[i*size+j] - tallies[i].tiles*tallies[j].tiles/boards) / boards
	}
	weight, variance, meanWeight := make([]float64, n), make([]float64, n), 0.0
	for i, t := range tallies {
		weight[i], variance[i] = fittedCurvature*t.flippable*t.share()*(1-t.share()), covariance(i, i)
		w.fieldScale[i] = 1 / math.Sqrt(weight[i]+fieldPenalty)
		meanWeight += weight[i] / float64(n)
	}
	stiffness := l2 + 1 // never 0, even for a square that never varies
	for i := range n {
		for j := range i {
			w.d[i*size+j] = float32(1 / math.Sqrt(weight[i]*variance[j]+weight[j]*variance[i]+stiffness))
		}
	}

	// The penalty curves equally in every direction. So where it outweighs
	// the boards, their correlations count for less.
	spread := make([]float64, n)
	for i := range spread {
		spread[i] = math.Sqrt(variance[i] + stiffness/(2*meanWeight+1))
	}
	eigenvalues := w.rotate(func(i, j int) float64 { return covariance(i, j) / (spread[i] * spread[j]) })
	for p := range n {
		for q := range p + 1 {
			w.z[p*size+q] = float32(1 / math.Sqrt((eigenvalues[p]+eigenvalues[q])/2+epsilon))
		}
	}
	return w
}

// rotate sets U from the correlations between different squares, and returns λ.
func (w *whitening) rotate(correlation func(i, j int) float64) (eigenvalues []float64) {
	var eigen mat.EigenSym
	if w.n <= mostRotated {
		correlations := mat.NewSymDense(w.n, nil)
		for i := range w.n {
			correlations.SetSym(i, i, 1)
			for j := range i {
				correlations.SetSym(i, j, correlation(i, j))
			}
		}
		if eigen.Factorize(correlations, true) {
			vectors := eigen.RawQ()
			w.u, w.uTransposed = make([]float32, len(w.d)), make([]float32, len(w.d))
			for i := range w.n {
				for p := range w.n {
					entry := float32(vectors.At(i, p))
					w.u[i*w.size+p], w.uTransposed[p*w.size+i] = entry, entry
				}
			}
			return eigen.RawValues()
		}
	}
	for range w.n {
		eigenvalues = append(eigenvalues, 1)
	}
	return eigenvalues
}

func (w *whitening) dimension() int { return w.n + w.n*(w.n+1)/2 }

// sandwich replaces the matrix M with left·M·right.
func (w *whitening) sandwich(left, right []float32) {
	if left != nil {
		kernel.Multiply(w.product, left, w.matrix, w.size)
		kernel.Multiply(w.matrix, w.product, right, w.size)
	}
}

// move sets to = from + the change that the variables, times scale, stand for.
func (w *whitening) move(to, from parameters, variables []float64, scale float64) {
	theta, size := variables[w.n:], w.size
	for p := range w.n {
		to.a[p] = from.a[p] + scale*variables[p]*w.fieldScale[p]
		for q, value := range theta[:p+1] {
			entry := float32(scale*value) * w.z[p*size+q]
			w.matrix[p*size+q], w.matrix[q*size+p] = entry, entry
		}
		w.matrix[p*size+p] *= math.Sqrt2 // the other variables each stand for two entries
		theta = theta[p+1:]
	}
	w.sandwich(w.u, w.uTransposed)
	for i := range w.n {
		for j := range i {
			k := from.k[i*size+j] + float64(w.d[i*size+j]*w.matrix[i*size+j])
			to.k[i*size+j], to.k[j*size+i] = k, k
		}
	}
}

// pullBack is the transpose of move at a scale of 1: it turns the slope in
// each field, and in each coupling of the lower triangle, into that in the variables.
func (w *whitening) pullBack(gradient []float64, slope parameters) {
	theta, size := gradient[w.n:], w.size
	for i := range w.n {
		gradient[i] = slope.a[i] * w.fieldScale[i]
		for j := range i + 1 {
			entry := w.d[i*size+j] * float32(slope.k[i*size+j])
			w.matrix[i*size+j], w.matrix[j*size+i] = entry, entry
		}
	}
	w.sandwich(w.uTransposed, w.u)
	for p := range w.n {
		for q := range p + 1 {
			theta[q] = float64(w.z[p*size+q] * w.matrix[p*size+q])
		}
		theta[p] /= math.Sqrt2
		theta = theta[p+1:]
	}
}
