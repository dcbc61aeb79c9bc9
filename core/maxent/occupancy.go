package maxent

import "tileprint/core/lattice"

// An Occupancy is a model rewritten for x_i = (σ_i+1)/2, which is 1 for a tile and 0 for none:
//
//	E(x) = Empty - Σ_i A_i x_i - Σ_{i<j} K_ij x_i x_j
//
// Empty squares drop out of every sum, and the log odds of a tile on square i,
// given the rest, are A_i + Σ_j K_ij x_j.
type Occupancy struct {
	// A holds 2 h_i - 4 Σ_j J_ij.
	A []float64
	// K holds 8 J_ij at i*len(A)+j.
	K []float64
	// Empty is the energy of the board with no tiles.
	Empty float64
}

// Occupancy returns a copy of the model in 0/1 form.
func (m *Model) Occupancy() *Occupancy {
	n := len(m.H)
	o := &Occupancy{A: make([]float64, n), K: make([]float64, n*n)}
	for i, field := range m.H {
		sum := 0.0
		for j, coupling := range m.J[i*n:][:n] {
			o.K[i*n+j] = 8 * coupling
			sum += coupling
		}
		o.A[i] = 2*field - 4*sum
		o.Empty += field - sum
	}
	return o
}

// Model is the inverse of Model.Occupancy. It does not read Empty, which follows from A and K.
func (o *Occupancy) Model(d lattice.Domain) *Model {
	m, n := Uniform(d), len(o.A)
	for i, a := range o.A {
		m.H[i] = a / 2
		for j, k := range o.K[i*n:][:n] {
			m.J[i*n+j] = k / 8
			m.H[i] += k / 4
		}
	}
	return m
}

// Energy returns the same E(p) as Model.Energy, reading only the pairs of tiles.
func (o *Occupancy) Energy(p lattice.Pattern) float64 {
	var store [maxSquares]uint16
	tiles, g := store[:0], p.Grid()
	for s := range p.Tiles() {
		tiles = append(tiles, uint16(g.Index(s)))
	}
	n := len(o.A)
	row := func(tile uint16) []float64 { return o.K[int(tile)*n:][:n] }
	var a, b, c, d float64
	for _, i := range tiles {
		a += o.A[i]
	}
	// Four rows at a time share each index and its bounds check.
	for ; len(tiles) >= 4; tiles = tiles[4:] {
		w, x, y, z := row(tiles[0]), row(tiles[1]), row(tiles[2]), row(tiles[3])
		a += w[tiles[1]] + w[tiles[2]] + w[tiles[3]]
		b += x[tiles[2]] + x[tiles[3]] + y[tiles[3]]
		for _, j := range tiles[4:] {
			a, b, c, d = a+w[j], b+x[j], c+y[j], d+z[j]
		}
	}
	for k, i := range tiles {
		for _, j := range tiles[:k] {
			a += row(i)[j]
		}
	}
	return o.Empty - (a + b + c + d)
}
