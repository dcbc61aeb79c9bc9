package train

import (
	"context"
	"math"
	"math/rand/v2"

	"tileprint/core/guess"
	"tileprint/core/guess/network"
	"tileprint/core/kernel"
	"tileprint/core/work"
)

// A Descent is a run of stochastic gradient descent. Its exported fields are all that it needs to resume.
type Descent struct {
	Settings
	Done int
	// Weights are the network's. Momentum and Variance are running means of the gradient and its square.
	Weights, Momentum, Variance []float32
}

// Settings fix a Descent's result.
type Settings struct {
	Shape network.Shape
	Steps int
	// Rate is the most that a step changes a typical weight of a convolution.
	Rate float64
	Seed uint64
}

// A step takes Batch boards, in chunks that each have a gradient of their own.
const Batch, chunks = 256, 4

// NewDescent starts from random weights.
func NewDescent(s Settings) *Descent {
	n := network.New(s.Shape)
	n.Randomise(rand.New(rand.NewPCG(s.Seed, 0)))
	return &Descent{s, 0, n.Weights, make([]float32, len(n.Weights)), make([]float32, len(n.Weights))}
}

// Network returns the network, which shares the descent's weights.
func (d *Descent) Network() *network.Network {
	n := network.New(d.Shape)
	n.Weights = d.Weights
	return n
}

// Run takes up to so many more steps, and returns their mean loss in nats.
func (d *Descent) Run(ctx context.Context, draw func(*rand.Rand) Sample, steps, threads int) (float64, error) {
	n, flipped := d.Network(), make([]float32, len(d.Weights))
	var (
		passes    [chunks]*network.Pass
		gradients [chunks][]float32
		losses    [chunks]float64
	)
	for i := range chunks {
		passes[i], gradients[i] = n.NewPass(), make([]float32, len(d.Weights))
	}
	steps = min(steps, d.Steps-d.Done)
	for range steps {
		n.Flip(flipped)
		err := work.Chunks(ctx, chunks, threads, nil, func(chunk int) error {
			random := rand.New(rand.NewPCG(d.Seed, uint64(1+d.Done*chunks+chunk)))
			clear(gradients[chunk])
			for range Batch / chunks {
				sample := draw(random)
				if sample.Board.Count() == 0 {
					continue
				}
				loss, slope := crossEntropy(passes[chunk].Forward(sample.Board), sample.Kind)
				passes[chunk].Backward(gradients[chunk], flipped, slope[:])
				losses[chunk] += loss
			}
			return nil
		})
		if err != nil {
			return 0, err
		}
		for _, gradient := range gradients[1:] {
			kernel.AddLinked(gradients[0], gradient, len(gradient), []kernel.Link{{}})
		}
		d.step(n, gradients[0])
	}
	loss := 0.0
	for _, part := range losses {
		loss += part / float64(steps*Batch)
	}
	return loss, nil
}

// crossEntropy returns -ln p(kind), and a slope at the logits. The slope is that of
// -ln p(kind) - ln p(language), because the language matters more than the style.
func crossEntropy(logits []float32, kind guess.Kind) (loss float64, slope [network.Outputs]float32) {
	var chances [guess.NotAGame + 1]float64
	same := func(k guess.Kind) bool { return k.Language() == kind.Language() }
	total, language := 0.0, 0.0
	for k := range guess.NotAGame + 1 {
		chances[k] = math.Exp(float64(logits[k] - logits[kind]))
		if total += chances[k]; same(k) {
			language += chances[k]
		}
	}
	for k := range guess.NotAGame + 1 {
		s := 2 * chances[k] / total
		if same(k) {
			s -= chances[k] / language
		}
		// Slopes too small to matter would give denormal products, which are slow.
		if math.Abs(s) > 1e-9 {
			slope[k] = float32(s)
		}
	}
	slope[kind]--
	return math.Log(total), slope
}

// step moves the Mixing matrices by Muon, and the others by Adam. The rate
// rises for the first steps, and then falls in a straight line to 0.
func (d *Descent) step(n *network.Network, gradient []float32) {
	const warmUp, inertia, memory, decay = 60, 0.93, 0.99, 0.15
	d.Done++
	rate := float32(d.Rate * min(float64(d.Done)/warmUp, 1) * (1 - float64(d.Done-1)/float64(d.Steps)))
	unbias := float32(1 / (1 - math.Pow(memory, float64(d.Done))))
	n.Tie(gradient)
	for _, m := range n.Matrices {
		weights, slopes, momentum, variance := m.In(d.Weights), m.In(gradient), m.In(d.Momentum), m.In(d.Variance)
		switch m.Role {
		case network.Mean:
			for i, sum := range slopes {
				weights[i] += (sum/Batch - weights[i]) * max(1/float32(d.Done), 0.05*rate/float32(d.Rate))
			}
		case network.Mixing:
			for i, slope := range slopes {
				momentum[i] += (1 - inertia) * (slope - momentum[i])
				slopes[i] = inertia*momentum[i] + (1-inertia)*slope
			}
			size := float32(math.Sqrt(float64(max(m.Rows, m.Columns))))
			for i, direction := range orthogonalise(slopes, m.Columns) {
				weights[i] -= rate * (size*direction + 8*decay*weights[i])
			}
		default:
			pace, shrink := 2*rate, float32(0)
			if m.Role == network.Lookup {
				pace, shrink = 8*rate, decay
			}
			for i, slope := range slopes {
				// The offset keeps the means of rows that are seldom used from going denormal.
				slope += 1e-12
				momentum[i] += (1 - inertia) * (slope - momentum[i])
				variance[i] += (1 - memory) * (slope*slope - variance[i])
				weights[i] -= pace * (momentum[i]/(float32(math.Sqrt(float64(variance[i]*unbias)))+1e-3) + shrink*weights[i])
			}
		}
	}
	n.Tie(d.Weights)
}

// orthogonalise brings a matrix's singular values near 1, in place, by Muon's
// Newton-Schulz iteration: X becomes X(a + bG + cG²), where G = XᵀX.
func orthogonalise(x []float32, columns int) []float32 {
	const a, b, c, rounds = 3.4445, -4.7750, 2.0315, 5
	squares := 1e-20
	for _, v := range x {
		squares += float64(v * v)
	}
	scale := float32(1 / math.Sqrt(squares))
	for i := range x {
		x[i] *= scale
	}
	rows := len(x) / columns
	links := make([]kernel.Link, max(rows, columns))
	for i := range links {
		links[i] = kernel.Link{To: int32(i), From: int32(i)}
	}
	gram, factor, product := make([]float32, columns*columns), make([]float32, columns*columns), make([]float32, len(x))
	for range rounds {
		clear(gram)
		clear(factor)
		clear(product)
		kernel.Correlate(gram, x, x, columns, columns, links[:rows])
		kernel.Transform(factor, gram, gram, columns, columns, links[:columns])
		for i := range factor {
			factor[i] = b*gram[i] + c*factor[i]
		}
		for i := range columns {
			factor[i*columns+i] += a
		}
		kernel.Transform(product, x, factor, columns, columns, links[:rows])
		copy(x, product)
	}
	return x
}
