package lattice_test

import (
	"math"
	"slices"
	"testing"

	. "tileprint/core/lattice"
	"tileprint/core/lattice/latticetest"
)

func TestShapeOfAKnownPattern(t *testing.T) {
	p := Draw(`
		###..
		#.#..
		#####
		....#`)
	lengths := p.WordLengths()
	if p.Words() != 5 || !slices.Equal(lengths[:6], []int{0, 0, 1, 3, 0, 1}) || p.Perimeter() != 22 || p.Holes() != 1 {
		t.Errorf("%d words of lengths %v, perimeter %d, %d holes", p.Words(), lengths, p.Perimeter(), p.Holes())
	}
}

func TestWordsMatchAWalk(t *testing.T) {
	for p := range assorted() {
		var lengths [MaxSide + 1]int
		words := 0
		for s := range p.Tiles() {
			for _, step := range []Square{{0, 1}, {1, 0}} {
				has := func(k int) bool { return p.Has(Square{s.Row + k*step.Row, s.Column + k*step.Column}) }
				length := 1
				for has(length) {
					length++
				}
				if !has(-1) && length > 1 {
					lengths[length]++
					words++
				}
			}
		}
		if p.Words() != words || p.WordLengths() != lengths {
			t.Fatalf("wrong words in\n%v", p)
		}
	}
}

func TestPerimeterAndHolesMatchASearch(t *testing.T) {
	for p := range assorted() {
		perimeter, holes := 0, 0
		for s := range p.Tiles() {
			for _, next := range latticetest.Neighbours(s) {
				if !p.Has(next) {
					perimeter++
				}
			}
		}
		g := p.Grid()
		onEdge := func(s Square) bool {
			return s.Row == 0 || s.Column == 0 || s.Row == g.Rows-1 || s.Column == g.Columns-1
		}
		for _, region := range slowPieces(p.Complement()) {
			if !slices.ContainsFunc(slices.Collect(region.Tiles()), onEdge) {
				holes++
			}
		}
		if p.Perimeter() != perimeter || p.Holes() != holes {
			t.Fatalf("perimeter %d and %d holes, not %d and %d, in\n%v", p.Perimeter(), p.Holes(), perimeter, holes, p)
		}
	}
}

func TestCentroidAndRadiusMatchSumsOverTiles(t *testing.T) {
	for p := range assorted() {
		n := float64(p.Count())
		if n == 0 {
			continue
		}
		var row, column, squares float64
		for s := range p.Tiles() {
			r, c := float64(s.Row), float64(s.Column)
			row, column, squares = row+r/n, column+c/n, squares+(r*r+c*c)/n
		}
		gotRow, gotColumn := p.Centroid()
		radius := p.RadiusOfGyration()
		if math.Abs(gotRow-row)+math.Abs(gotColumn-column)+math.Abs(radius*radius-(squares-row*row-column*column)) > 1e-9 {
			t.Fatalf("wrong centroid or radius of\n%v", p)
		}
	}
}
