package fit

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"tileprint/core/lattice"
	"tileprint/core/maxent"
)

// grow returns boards of the domain, each grown at random from the pinned squares, which must be joined.
func grow(random *rand.Rand, d lattice.Domain, count int) []lattice.Pattern {
	boards := make([]lattice.Pattern, count)
	for b := range boards {
		p := d.Pinned
		if p.Count() == 0 {
			p.Set(d.Grid().Centre(), true)
		}
		for missing := d.Tiles.Fewest + random.IntN(d.Tiles.Most-d.Tiles.Fewest+1) - p.Count(); missing > 0; {
			for s := range p.Border().Tiles() {
				if missing > 0 && random.IntN(4) == 0 {
					p.Set(s, true)
					missing--
				}
			}
		}
		boards[b] = p
	}
	return boards
}

func domainOf(rows, columns, fewest, most int) lattice.Domain {
	return lattice.Centred(lattice.Grid{Rows: rows, Columns: columns}, lattice.TileRange{Fewest: fewest, Most: most})
}

func randomModel(random *rand.Rand, d lattice.Domain, field, coupling float64) *maxent.Model {
	m := maxent.Uniform(d)
	n := len(m.H)
	for i := range n {
		m.H[i] = field * random.NormFloat64()
		for j := range i {
			m.J[i*n+j] = coupling * random.NormFloat64()
			m.J[j*n+i] = m.J[i*n+j]
		}
	}
	return m
}

// slowLoss flips every square of every board, and compares energies.
func slowLoss(m *maxent.Model, boards []lattice.Pattern) (loss float64) {
	energy := m.Occupancy().Energy
	for _, p := range boards {
		own := energy(p)
		for i := range m.H {
			flipped, s := p, p.Grid().Square(i)
			if flipped.Set(s, !p.Has(s)); m.Domain.Contains(flipped) {
				loss += floats.LogSumExp([]float64{0, own - energy(flipped)})
			}
		}
	}
	return loss
}

func TestLossMatchesSlowTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		domain   lattice.Domain
		coupling float64
	}{
		{domainOf(1, 2, 1, 2), 0.1},
		{domainOf(3, 11, 5, 20), 20},
		{domainOf(15, 15, 93, 99), 0.02},
		{domainOf(32, 32, 40, 44), 0.01},
		{lattice.Domain{Tiles: lattice.TileRange{Fewest: 4, Most: 9}, Pinned: lattice.Draw("##... .#... ..... .....")}, 0.1},
		{lattice.Domain{Tiles: lattice.TileRange{Fewest: 1, Most: 64}, Pinned: lattice.NewPattern(lattice.Grid{Rows: 2, Columns: 32})}, 0.1},
	} {
		m, boards := randomModel(random, c.domain, 1, c.coupling), grow(random, c.domain, 8)
		got, err := Loss(m, append(boards, lattice.NewPattern(c.domain.Grid())))
		if want := slowLoss(m, boards) / 8; err != nil || !(math.Abs(got/want-1) < 1e-5) {
			t.Errorf("%v: got %v and %v, want %v", c.domain.Grid(), got, err, want)
		}
	}
}

func TestGradientMatchesSlowTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	d, l2 := domainOf(5, 7, 8, 20), 3.0
	distinct, prior := grow(random, d, 20), randomModel(random, d, 0.3, 0.02)
	// With the most copies, sums pass through more than one drain.
	for _, copies := range []int{1, drainBoards/len(distinct) + 7} {
		p, err := newPasser(t.Context(), d, slices.Repeat(distinct, copies), Settings{}, 1)
		if err != nil {
			t.Fatal(err)
		}
		o, err := newObjective(t.Context(), p, l2, prior)
		if err != nil {
			t.Fatal(err)
		}
		slow := func(variables []float64) float64 {
			loss := float64(copies) * slowLoss(p.model(o.parametersAt(variables, 1)), distinct)
			// The matrix holds each coupling twice.
			return loss + l2/4*math.Pow(floats.Distance(o.at.k, o.centre.k, 2), 2) + fieldPenalty/2*math.Pow(floats.Distance(o.at.a, o.centre.a, 2), 2)
		}
		normal := func() []float64 {
			v := make([]float64, o.dimension())
			for i := range v {
				v[i] = random.NormFloat64() / 4
			}
			return v
		}
		at, gradient := normal(), make([]float64, o.dimension())
		value, _, err := o.evaluate(t.Context(), gradient, at, 1)
		if want := slow(at); err != nil || !(math.Abs(value/want-1) < 1e-5) {
			t.Fatalf("got %v and %v, want %v", value, err, want)
		}
		for range 10 {
			const step = 0.01
			along, moved := normal(), make([]float64, len(at))
			want := (slow(floats.AddScaledTo(moved, at, step, along)) - slow(floats.AddScaledTo(moved, at, -step, along))) / (2 * step)
			if got := floats.Dot(gradient, along); !(math.Abs(got-want) < 1e-3*floats.Norm(gradient, 2)) {
				t.Errorf("%d copies: slope %v, want %v", copies, got, want)
			}
		}
	}
}
