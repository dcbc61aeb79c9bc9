package sample

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"tileprint/core/lattice"
)

// randomStart returns a pattern of the domain: it joins the pinned squares,
// then grows at random until it has at least size tiles.
func randomStart(d lattice.Domain, size int, random *rand.Rand) (lattice.Pattern, error) {
	// The shortest way to join squares is a hard problem, so try the greedy way many times.
	const attempts = 300
	p := joinPinned(d.Pinned, random)
	for attempt := 1; p.Count() > d.Tiles.Most; attempt++ {
		if attempt == attempts {
			return p, fmt.Errorf("found no way to join the pinned squares with at most %d tiles", d.Tiles.Most)
		}
		p = joinPinned(d.Pinned, random)
	}
	for tiles := p.Count(); tiles < size; tiles++ {
		p.Set(pick(p.Border(), random), true)
	}
	return p, nil
}

// joinPinned starts from one pinned square and keeps adding a shortest path to the nearest other.
// With none pinned, it returns one tile anywhere.
func joinPinned(pinned lattice.Pattern, random *rand.Rand) lattice.Pattern {
	g := pinned.Grid()
	if pinned.Count() == 0 {
		return lattice.NewPattern(g, pick(pinned.Complement(), random))
	}
	tree := lattice.NewPattern(g, pick(pinned, random))
	for apart := pinned.Without(tree); apart.Count() > 0; apart = pinned.Without(tree) {
		var nearer []lattice.Pattern
		reach := tree
		for reach.Intersection(apart).Count() == 0 {
			nearer = append(nearer, reach)
			reach = reach.Union(reach.Border())
		}
		s := pick(reach.Intersection(apart), random)
		for _, squares := range slices.Backward(nearer) {
			tree.Set(s, true)
			s = pick(lattice.NewPattern(g, s).Border().Intersection(squares), random)
		}
	}
	return tree
}

// pick returns one of the squares at random.
func pick(squares lattice.Pattern, random *rand.Rand) (picked lattice.Square) {
	skip := random.IntN(squares.Count())
	for picked = range squares.Tiles() {
		if skip--; skip < 0 {
			break
		}
	}
	return picked
}
