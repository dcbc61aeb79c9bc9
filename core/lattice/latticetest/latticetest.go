// Package latticetest lists and makes patterns for tests.
package latticetest

import (
	"iter"
	"math/rand/v2"
	"slices"

	"tileprint/core/lattice"
)

// All visits every pattern of a domain once, by Redelmeier's method, which
// uses none of lattice's own connectivity. The time grows with the number of
// connected patterns of up to d.Tiles.Most tiles: 2.3 million on 5x5.
func All(d lattice.Domain) iter.Seq[lattice.Pattern] {
	return func(yield func(lattice.Pattern) bool) {
		g := d.Grid()
		p := lattice.NewPattern(g)
		offered := make([]bool, g.Squares())
		// grow visits each way to extend p that starts with a square of queue[from:].
		var grow func(queue []lattice.Square, from, tiles int) bool
		grow = func(queue []lattice.Square, from, tiles int) bool {
			for i := from; i < len(queue); i++ {
				s := queue[i]
				p.Set(s, true)
				if tiles >= d.Tiles.Fewest && p.Intersection(d.Pinned) == d.Pinned && !yield(p) {
					return false
				}
				if tiles < d.Tiles.Most {
					longer := queue
					for _, next := range Neighbours(s) {
						if g.Contains(next) && !offered[g.Index(next)] {
							offered[g.Index(next)] = true
							longer = append(longer, next)
						}
					}
					if !grow(longer, i+1, tiles+1) {
						return false
					}
					for _, next := range longer[len(queue):] {
						offered[g.Index(next)] = false
					}
				}
				p.Set(s, false)
			}
			return true
		}
		// A pattern grows from the first pinned square or, with none, from its own first square.
		roots := slices.Collect(p.Complement().Tiles())
		if d.Pinned.Count() > 0 {
			roots = slices.Collect(d.Pinned.Tiles())[:1]
		}
		for _, root := range roots {
			offered[g.Index(root)] = true
			if !grow(append(make([]lattice.Square, 0, g.Squares()), root), 0, 1) {
				return
			}
		}
	}
}

// Neighbours returns the four squares that share an edge with s, on the grid or off it.
func Neighbours(s lattice.Square) [4]lattice.Square {
	r, c := s.Row, s.Column
	return [...]lattice.Square{{Row: r - 1, Column: c}, {Row: r, Column: c + 1}, {Row: r + 1, Column: c}, {Row: r, Column: c - 1}}
}

// Scatter returns a pattern in which each square holds a tile with the given probability.
func Scatter(random *rand.Rand, g lattice.Grid, density float64) lattice.Pattern {
	p := lattice.NewPattern(g)
	for i := range g.Squares() {
		p.Set(g.Square(i), random.Float64() < density)
	}
	return p
}
