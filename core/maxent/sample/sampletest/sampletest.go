// Package sampletest has small models, and their exact solutions, for tests of Monte Carlo code.
package sampletest

import (
	"math"
	"math/rand/v2"

	"tileprint/core/lattice"
	"tileprint/core/lattice/latticetest"
	"tileprint/core/maxent"
)

// Domain returns the domain whose pinned squares are drawn as for lattice.Draw.
func Domain(fewest, most int, pinned string) lattice.Domain {
	return lattice.Domain{Tiles: lattice.TileRange{Fewest: fewest, Most: most}, Pinned: lattice.Draw(pinned)}
}

// Model returns a model whose h and J are field and coupling, plus fixed
// random parts with a standard deviation of noise and noise/8.
func Model(d lattice.Domain, field, coupling, noise float64) *maxent.Model {
	random := rand.New(rand.NewPCG(5, 6))
	m := maxent.Uniform(d)
	n := len(m.H)
	for i := range n {
		m.H[i] = field + noise*random.NormFloat64()
		for j := range i {
			m.J[i*n+j] = coupling + noise/8*random.NormFloat64()
			m.J[j*n+i] = m.J[i*n+j]
		}
	}
	return m
}

// A Solution describes p_λ exactly, in nats.
type Solution struct {
	Probability map[lattice.Pattern]float64
	// LogZ is ln Σ exp(-λE), Energy is ⟨E⟩ and Entropy is -Σ p ln p.
	LogZ, Energy, Entropy float64
}

// Solve enumerates the model's domain.
func Solve(m *maxent.Model, lambda float64) Solution {
	energies, largest := map[lattice.Pattern]float64{}, math.Inf(-1)
	for p := range latticetest.All(m.Domain) {
		energies[p] = m.Energy(p)
		largest = max(largest, -lambda*energies[p])
	}
	sum := 0.0
	for _, energy := range energies {
		sum += math.Exp(-lambda*energy - largest)
	}
	s := Solution{Probability: map[lattice.Pattern]float64{}, LogZ: largest + math.Log(sum)}
	for p, energy := range energies {
		logP := -lambda*energy - s.LogZ
		s.Probability[p] = math.Exp(logP)
		s.Energy += math.Exp(logP) * energy
		s.Entropy -= math.Exp(logP) * logP
	}
	return s
}
