package guess

import (
	"fmt"
	"slices"
	"strings"

	"tileprint/core/lattice"
)

// A Repair is a small change that makes a board connected and covers its centre.
type Repair struct {
	// Adrift holds the tiles that are cut off from the largest piece.
	Adrift lattice.Pattern
	// Lay and Lift hold the tiles to add and to remove.
	Lay, Lift lattice.Pattern
	// CentreEmpty is set if the board misses its centre square.
	CentreEmpty bool
}

// Apply returns the repaired board.
func (r Repair) Apply(p lattice.Pattern) lattice.Pattern { return p.Union(r.Lay).Without(r.Lift) }

// Changes returns the number of squares that the repair flips.
func (r Repair) Changes() int { return r.Lay.Count() + r.Lift.Count() }

// String names the faults, and the steps that mend them.
func (r Repair) String() string {
	var faults, steps []string
	if r.CentreEmpty {
		faults = append(faults, fmt.Sprintf("the centre square %v is empty", r.Lay.Grid().Centre()))
	}
	if r.Adrift.Count() > 0 {
		faults = append(faults, "the board is disconnected at "+ListSquares(r.Adrift))
	}
	if r.Lay.Count() > 0 {
		steps = append(steps, "add "+ListSquares(r.Lay))
	}
	if r.Lift.Count() > 0 {
		steps = append(steps, "remove "+ListSquares(r.Lift))
	}
	return strings.Join(faults, ", and ") + "; to repair it, " + strings.Join(steps, " and ")
}

// PlanRepair keeps the largest piece of a board that has tiles. Each other
// piece is joined to it or lifted, whichever changes fewer squares.
func PlanRepair(p lattice.Pattern) Repair {
	// Ties go the same way for a board and its transpose.
	if q, turned := upright(p); turned {
		r := PlanRepair(q)
		return Repair{r.Adrift.Transpose(), r.Lay.Transpose(), r.Lift.Transpose(), r.CentreEmpty}
	}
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
	return Repair{Adrift: p.Without(pieces[0]), Lay: kept.Without(p), Lift: p.Without(kept), CentreEmpty: !p.Has(p.Grid().Centre())}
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

// upright returns the same one of a board and its transpose, whichever it is given.
func upright(p lattice.Pattern) (_ lattice.Pattern, turned bool) {
	q := p.Transpose()
	for row := range min(p.Grid().Rows, q.Grid().Rows) {
		if q.Row(row) < p.Row(row) {
			return q, true
		} else if q.Row(row) > p.Row(row) {
			break
		}
	}
	return p, false
}
