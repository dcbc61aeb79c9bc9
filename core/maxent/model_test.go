package maxent

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tileprint/core/lattice"
	"tileprint/core/lattice/latticetest"
)

func randomModel(random *rand.Rand, g lattice.Grid) *Model {
	m, n := Uniform(lattice.Centred(g, lattice.TileRange{Fewest: 1, Most: g.Squares()})), g.Squares()
	m.L2 = 12.5
	for i := range n {
		m.H[i] = random.NormFloat64()
		for j := range i {
			m.J[i*n+j] = random.NormFloat64() / 10
			m.J[j*n+i] = m.J[i*n+j]
		}
	}
	return m
}

// eq2 is the energy as the paper writes it.
func eq2(m *Model, p lattice.Pattern) (energy float64) {
	spins := make([]float64, len(m.H))
	for i := range spins {
		if spins[i] = -1; p.Has(p.Grid().Square(i)) {
			spins[i] = 1
		}
	}
	for i := range spins {
		energy -= m.H[i] * spins[i]
		for j := range spins {
			energy -= m.J[i*len(spins)+j] * spins[i] * spins[j]
		}
	}
	return energy
}

func near(tolerance float64) func(a, b float64) bool {
	return func(a, b float64) bool { return math.Abs(a-b) <= tolerance }
}

func TestBothFormsGiveTheEnergyOfEq2(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, g := range []lattice.Grid{{Rows: 1, Columns: 1}, {Rows: 3, Columns: 7}, lattice.Scrabble, {Rows: 32, Columns: 32}} {
		m := randomModel(random, g)
		o := m.Occupancy()
		for _, density := range []float64{0, 0.1, 0.3, 0.4, 0.5, 1} {
			p := latticetest.Scatter(random, g, density)
			if want := eq2(m, p); !near(1e-8)(m.Energy(p), want) || !near(1e-8)(o.Energy(p), want) {
				t.Errorf("%v: energies %v and %v, want %v", g, m.Energy(p), o.Energy(p), want)
			}
		}
		if back := o.Model(m.Domain); !slices.EqualFunc(back.H, m.H, near(1e-10)) || !slices.Equal(back.J, m.J) {
			t.Errorf("%v: the 0/1 form does not convert back", g)
		}
	}
}

func TestCheckRefusesBrokenModels(t *testing.T) {
	for name, spoil := range map[string]func(*Model){
		"short h":    func(m *Model) { m.H = m.H[1:] },
		"NaN":        func(m *Model) { m.H[2] = math.NaN() },
		"huge":       func(m *Model) { m.J[1], m.J[9] = 1e9, 1e9 },
		"asymmetric": func(m *Model) { m.J[1]++ },
		"diagonal":   func(m *Model) { m.J[0] = 1 },
		"penalty":    func(m *Model) { m.L2 = -1 },
		"range":      func(m *Model) { m.Domain.Tiles.Most = 10 },
	} {
		m := randomModel(rand.New(rand.NewPCG(2, 2)), lattice.Grid{Rows: 3, Columns: 3})
		if spoil(m); m.Check() == nil {
			t.Errorf("%s: passed", name)
		}
	}
}

func BenchmarkEnergy(b *testing.B) {
	random := rand.New(rand.NewPCG(3, 3))
	m, p := randomModel(random, lattice.Scrabble), latticetest.Scatter(random, lattice.Scrabble, 0.43)
	for name, energy := range map[string]func(lattice.Pattern) float64{"Model": m.Energy, "Occupancy": m.Occupancy().Energy} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				energy(p)
			}
		})
	}
}
