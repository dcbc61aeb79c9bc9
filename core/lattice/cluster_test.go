package lattice_test

import (
	"math/rand/v2"
	"testing"

	. "tileprint/core/lattice"
)

func TestClusterAgreesWithConnectedAtEveryStep(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, g := range []Grid{{1, 32}, {32, 1}, {2, 2}, {3, 3}, {5, 6}, {8, 8}, Scrabble, {6, 32}, {32, 32}} {
		// Lifting less often fills the board, and makes more and smaller holes.
		for _, lifting := range []float64{1, 0.4, 0.1} {
			p := NewPattern(g, g.Centre())
			cluster := NewCluster(p)
			for step := range 2000 + 8*g.Squares() {
				s, from := g.Square(random.IntN(g.Squares())), g.Square(random.IntN(g.Squares()))
				border := cluster.Border(s.Row)>>s.Column&1 != 0
				bridge := cluster.Bridges(s.Row)>>s.Column&1 != 0
				next, done := flipped(p, s), false
				if border != (!p.Has(s) && next.Connected()) || bridge && (!p.Has(s) || next.Connected()) {
					t.Fatalf("%v is wrongly a border (%v) or a bridge (%v) of\n%v", s, border, bridge, p)
				}
				switch {
				case step%3 == 0 && p.Has(from) && !p.Has(s) && (border || p.Count() == 1):
					next, done = flipped(next, from), cluster.Move(from, s)
				case border || p.Has(s) && p.Count() > 1 && random.Float64() < lifting:
					done = cluster.Flip(s)
				default:
					continue
				}
				if done != next.Connected() {
					t.Fatalf("allowed is %v for the step from\n%v\nto\n%v", done, p, next)
				}
				if done {
					p = next
				}
				if cluster.Pattern() != p {
					t.Fatalf("the cluster holds\n%v\nnot\n%v", cluster.Pattern(), p)
				}
				if step%1000 == 999 {
					cluster = NewCluster(p)
				}
			}
		}
	}
}
