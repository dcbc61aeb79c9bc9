package sample_test

import (
	"math"
	"testing"

	"tileprint/core/lattice"
	"tileprint/core/maxent/sample"
)

func TestChainStaysInItsDomainAndKnowsItsEnergy(t *testing.T) {
	corners := lattice.NewPattern(lattice.Grid{Rows: 32, Columns: 32}, lattice.Square{}, lattice.Square{Row: 31, Column: 31}, lattice.Square{Column: 31})
	for _, d := range []lattice.Domain{
		lattice.Centred(lattice.Scrabble, lattice.TileRange{Fewest: 93, Most: 99}),
		lattice.Centred(lattice.Grid{Rows: 3, Columns: 32}, lattice.TileRange{Fewest: 40, Most: 40}),
		{Tiles: lattice.TileRange{Fewest: 400, Most: 600}, Pinned: corners},
	} {
		m := model(d, 0, 0, 0.05)
		target, err := sample.NewTarget(m)
		if err != nil {
			t.Fatal(err)
		}
		chain, err := target.NewChain(1, 1, 0)
		if err != nil {
			t.Fatal(err)
		}
		for range 10 {
			before := chain.Pattern()
			chain.Sweep(20)
			// Rounding the couplings is the only error.
			p := chain.Pattern()
			if p == before || !d.Contains(p) || math.Abs(chain.Energy()-m.Energy(p)) > 1e-4 {
				t.Fatalf("energy %v, not %v, on reaching\n%v", chain.Energy(), m.Energy(p), p)
			}
		}
		if chain.SetPattern(d.Pinned) == nil {
			t.Error("the chain took a pattern from outside its domain")
		}
	}
}
