package lattice_test

import (
	"testing"

	. "tileprint/core/lattice"
)

func TestSetOperationsWorkSquareBySquare(t *testing.T) {
	previous := NewPattern(Scrabble)
	for p := range assorted() {
		q, g := previous, p.Grid()
		if previous = p; q.Grid() != g {
			continue
		}
		union, both, without, complement, transpose := p.Union(q), p.Intersection(q), p.Without(q), p.Complement(), p.Transpose()
		tiles := 0
		for i := range g.Squares() {
			s := g.Square(i)
			a, b := p.Has(s), q.Has(s)
			if a {
				tiles++
			}
			if g.Index(s) != i || union.Has(s) != (a || b) || both.Has(s) != (a && b) || without.Has(s) != (a && !b) ||
				complement.Has(s) == a || transpose.Has(Square{s.Column, s.Row}) != a {
				t.Fatalf("wrong at %v for\n%v\nand\n%v", s, p, q)
			}
		}
		if p.Count() != tiles || complement.Count() != g.Squares()-tiles || transpose.Transpose() != p {
			t.Fatalf("tiles were gained or lost from\n%v", p)
		}
	}
}

func TestSquaresAreNamedAsPlayersDo(t *testing.T) {
	for s, want := range map[Square]string{{0, 0}: "A1", Scrabble.Centre(): "H8", {9, 25}: "Z10", {31, 31}: "AF32"} {
		if s.String() != want {
			t.Errorf("got %v, want %s", s, want)
		}
	}
}
