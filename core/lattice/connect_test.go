package lattice_test

import (
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	. "tileprint/core/lattice"
	"tileprint/core/lattice/latticetest"
)

// assorted visits every pattern on 3x4, and random ones of all densities on grids of all shapes.
func assorted() iter.Seq[Pattern] {
	return func(yield func(Pattern) bool) {
		for n := range uint32(1 << 12) {
			p := NewPattern(Grid{3, 4})
			for r := range 3 {
				p.SetRow(r, n>>(4*r))
			}
			if !yield(p) {
				return
			}
		}
		random := rand.New(rand.NewPCG(1, 2))
		for _, g := range []Grid{{1, 1}, {1, 32}, {32, 1}, {2, 31}, {7, 6}, {7, 6}, {7, 6}, Scrabble, Scrabble, {9, 32}, {32, 9}, {32, 32}} {
			for _, density := range []float64{0, 0.2, 0.5, 0.55, 0.6, 0.65, 0.7, 0.9, 1} {
				if !yield(latticetest.Scatter(random, g, density)) {
					return
				}
			}
		}
	}
}

func slowReach(p Pattern, from Square) Pattern {
	reached := NewPattern(p.Grid())
	var visit func(Square)
	visit = func(s Square) {
		if p.Has(s) && !reached.Has(s) {
			reached.Set(s, true)
			for _, next := range latticetest.Neighbours(s) {
				visit(next)
			}
		}
	}
	visit(from)
	return reached
}

func slowPieces(p Pattern) (pieces []Pattern) {
	rest := p
	for s := range p.Tiles() {
		if rest.Has(s) {
			piece := slowReach(p, s)
			pieces, rest = append(pieces, piece), rest.Without(piece)
		}
	}
	return pieces
}

func flipped(p Pattern, s Square) Pattern {
	p.Set(s, !p.Has(s))
	return p
}

func TestPiecesMatchASearch(t *testing.T) {
	for p := range assorted() {
		want, centre := slowPieces(p), p.Grid().Centre()
		if !slices.Equal(p.Pieces(), want) || p.Connected() != (len(want) == 1) || p.Reach(centre) != slowReach(p, centre) {
			t.Fatalf("wrong pieces of\n%v", p)
		}
	}
}

// Connected is the judge here, and is itself judged above.
func TestFlippableSquaresKeepThePatternInTheDomain(t *testing.T) {
	for scattered := range assorted() {
		for _, p := range scattered.Pieces() {
			g, n := p.Grid(), p.Count()
			if n < 4 && g.Squares() > 50 {
				continue
			}
			first := NewPattern(g, slices.Collect(p.Tiles())[0])
			for _, d := range []Domain{{TileRange{1, g.Squares()}, NewPattern(g)}, {TileRange{1, n}, first}, {TileRange{n, g.Squares()}, first}} {
				want := NewPattern(g)
				for s := range p.Union(p.Border()).Tiles() {
					want.Set(s, d.Contains(flipped(p, s)))
				}
				if got := d.Flippable(p); got != want {
					t.Fatalf("with %v tiles,\n%v\nhas flippable squares\n%v\nnot\n%v", d.Tiles, p, want, got)
				}
			}
		}
	}
}

func TestBorderTouchesATile(t *testing.T) {
	for p := range assorted() {
		want := NewPattern(p.Grid())
		for s := range p.Complement().Tiles() {
			near := latticetest.Neighbours(s)
			want.Set(s, slices.ContainsFunc(near[:], p.Has))
		}
		if p.Border() != want {
			t.Fatalf("wrong border of\n%v", p)
		}
	}
}

func BenchmarkFlippable(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	d := Centred(Scrabble, TileRange{85, 110})
	var boards []Pattern
	for len(boards) < 4096 {
		if p := latticetest.Scatter(random, Scrabble, 0.58).Reach(Scrabble.Centre()); d.Contains(p) {
			boards = append(boards, p)
		}
	}
	for i := 0; b.Loop(); i++ {
		d.Flippable(boards[i%len(boards)])
	}
}
