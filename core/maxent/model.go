// Package maxent holds the maximum-entropy (Ising) model of tile patterns.
// The packages beneath it fit, sample and integrate such models.
package maxent

import (
	"fmt"
	"math"
	"slices"

	"tileprint/core/lattice"
)

// MaxMagnitude bounds every stored field and coupling. At this size a single
// term already outweighs the entropy of the largest grid.
const MaxMagnitude = 1000

// A Model gives each pattern in its domain the probability exp(-E)/Z, where
//
//	E(σ) = -Σ_ij J_ij σ_i σ_j - Σ_i h_i σ_i   (Eq. 2)
//
// and σ_i is +1 for a tile and -1 for none. The sum takes both orders of a
// pair, so J is half the usual coupling. The paper's p1 has J = 0.
type Model struct {
	Domain lattice.Domain
	// H holds the field of each square, in the order of Grid.Index.
	H []float64
	// J holds J_ij at i*len(H)+j. It is symmetric, with a zero diagonal.
	J []float64
	// L2 records the penalty that J was fitted with, or 0. It does not enter the energy.
	L2 float64
}

// Uniform returns the model in which every pattern of the domain is equally likely.
func Uniform(d lattice.Domain) *Model {
	n := d.Grid().Squares()
	return &Model{Domain: d, H: make([]float64, n), J: make([]float64, n*n)}
}

// Coupled reports whether any J_ij differs from 0.
func (m *Model) Coupled() bool {
	return slices.ContainsFunc(m.J, func(coupling float64) bool { return coupling != 0 })
}

// Check returns an error unless the model is as its fields describe, with
// every number within MaxMagnitude.
func (m *Model) Check() error {
	if err := m.Domain.Check(); err != nil {
		return err
	}
	n := m.Domain.Grid().Squares()
	if len(m.H) != n || len(m.J) != n*n {
		return fmt.Errorf("a %v model has %d fields and %d couplings, not %d and %d", m.Domain.Grid(), n, n*n, len(m.H), len(m.J))
	}
	if !(m.L2 >= 0) || math.IsInf(m.L2, 0) {
		return fmt.Errorf("the penalty is %v, and must be a number from 0 up", m.L2)
	}
	for i, field := range m.H {
		if !inBounds(field) {
			return outOfBounds(fmt.Sprintf("h[%d]", i), field)
		}
		for j, coupling := range m.J[i*n:][:i+1] {
			if !inBounds(coupling) {
				return outOfBounds(fmt.Sprintf("J[%d][%d]", i, j), coupling)
			}
			if coupling != m.J[j*n+i] || i == j && coupling != 0 {
				return fmt.Errorf("the couplings must be symmetric with a zero diagonal, and J[%d][%d] is not", i, j)
			}
		}
	}
	return nil
}

func inBounds(value float64) bool { return math.Abs(value) <= MaxMagnitude }

func outOfBounds(name string, value float64) error {
	return fmt.Errorf("%s is %v, and must lie between -%d and %[3]d", name, value, MaxMagnitude)
}

// Energy returns E(p) in nats. It reads half of J on every call. For many
// patterns, keep m.Occupancy() and call its Energy, which is several times faster.
func (m *Model) Energy(p lattice.Pattern) float64 {
	var store [maxSquares]float64
	n := len(m.H)
	spins := store[:n]
	for i := range spins {
		spins[i] = -1
	}
	g := p.Grid()
	for s := range p.Tiles() {
		spins[g.Index(s)] = 1
	}
	energy := 0.0
	for i, spin := range spins {
		energy -= spin * (m.H[i] + 2*dot(m.J[i*n:][:i], spins))
	}
	return energy
}

const maxSquares = lattice.MaxSide * lattice.MaxSide

// dot returns Σ x_i y_i over x, in four independent sums.
func dot(x, y []float64) float64 {
	var a, b, c, d float64
	i := 0
	for ; i+4 <= len(x); i += 4 {
		x, y := x[i:i+4:i+4], y[i:i+4:i+4]
		a, b, c, d = a+x[0]*y[0], b+x[1]*y[1], c+x[2]*y[2], d+x[3]*y[3]
	}
	for ; i < len(x); i++ {
		a += x[i] * y[i]
	}
	return a + b + c + d
}
