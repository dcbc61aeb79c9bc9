// Package maxent holds the maximum-entropy (Ising) model of tile patterns.
// The packages beneath it fit, sample and integrate such models.
package maxent

import "tileprint/core/lattice"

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
}

// Uniform returns the model in which every pattern of the domain is equally likely.
func Uniform(d lattice.Domain) *Model {
	n := d.Grid().Squares()
	return &Model{Domain: d, H: make([]float64, n), J: make([]float64, n*n)}
}

// Energy returns E(p) in nats.
func (m *Model) Energy(p lattice.Pattern) float64 {
	n := len(m.H)
	spins := make([]float64, n)
	for i := range spins {
		spins[i] = -1
	}
	for s := range p.Tiles() {
		spins[p.Grid().Index(s)] = 1
	}
	energy := 0.0
	for i, spin := range spins {
		field := m.H[i]
		for j, coupling := range m.J[i*n : i*n+i] {
			field += 2 * coupling * spins[j]
		}
		energy -= spin * field
	}
	return energy
}
