package guess

import (
	"slices"

	"tileprint/core/lattice"
)

// A Repair is a small change that makes a board connected and covers its centre.
type Repair struct {
	// Adrift holds the tiles that are cut off from the largest piece.
	Adrift lattice.Pattern
	// Lay and Lift hold the tiles to add and to remove.
	Lay, Lift lattice.Pattern
}

// Apply returns the repaired board.
func (r Repair) Apply(p lattice.Pattern) lattice.Pattern { return p.Union(r.Lay).Without(r.Lift) }

// planRepair keeps the largest piece of a board that has tiles. Each other
// piece is joined to it or lifted, whichever changes fewer squares.
func planRepair(p lattice.Pattern) Repair {
	pieces := p.Pieces()
	slices.SortStableFunc(pieces, func(a, b lattice.Pattern) int { return b.Count() - a.Count() })
	kept := pieces[0]
	join := func(path lattice.Pattern) {
		for s := range kept.Tiles() {
			kept = p.Union(kept).Union(path).Reach(s)
			return
		}
	}

	centre := lattice.NewPattern(p.Grid(), p.Grid().Centre())
	if !kept.Has(p.Grid().Centre()) {
		join(bridge(kept, centre).Union(centre))
	}
	for _, piece := range pieces[1:] {
		if piece.Intersection(kept) == piece {
			continue
		}
		if path := bridge(kept, piece); path.Without(p).Count() < piece.Count() {
			join(path)
		}
	}
	// One missed tile can part several pieces, which the loop above takes one by one.
	if kept.Without(p).Count()+p.Without(kept).Count() > 1 {
		for s := range pieces[0].Border().Tiles() {
			if whole := p.Union(lattice.NewPattern(p.Grid(), s)); whole.Has(p.Grid().Centre()) && whole.Connected() {
				kept = whole
				break
			}
		}
	}
	return Repair{Adrift: p.Without(pieces[0]), Lay: kept.Without(p), Lift: p.Without(kept)}
}

// bridge returns the squares of a shortest path between two separate sets of squares.
func bridge(from, to lattice.Pattern) lattice.Pattern {
	var rings []lattice.Pattern
	for from.Border().Intersection(to).Count() == 0 {
		rings = append(rings, from.Border())
		from = from.Union(from.Border())
	}
	path := lattice.NewPattern(from.Grid())
	for _, ring := range slices.Backward(rings) {
		for s := range ring.Intersection(to.Border()).Tiles() {
			path.Set(s, true)
			to = lattice.NewPattern(path.Grid(), s)
			break
		}
	}
	return path
}
