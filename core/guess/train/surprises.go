package train

import (
	"math"
	"math/rand/v2"

	"tileprint/core/lattice"
)

// Surprises lists non-games that nothing is trained on. They show what becomes of a shape that nobody thought of.
var Surprises = []Shape{{"Rings, untrained", rings}, {"Staircases, untrained", staircases}, {"Boxes, untrained", boxes}, {"Mirrored walks, untrained", mirrored}}

func rings(random *rand.Rand, tiles int) lattice.Pattern {
	p := centre()
	for p.Count() < tiles-15 {
		middle, radius := anySquare(random), 2+5*random.Float64()
		for s := range p.Complement().Tiles() {
			p.Set(s, math.Abs(math.Hypot(float64(s.Row-middle.Row), float64(s.Column-middle.Column))-radius) < 0.65)
		}
	}
	return p
}

func staircases(random *rand.Rand, tiles int) lattice.Pattern {
	p := centre()
	for p.Count() < tiles-5 {
		s, first := anyOf(p, random), random.IntN(len(steps))
		for step := 0; p.Grid().Contains(s); step++ {
			p.Set(s, true)
			s = beside(s, (first+step%2)%len(steps))
		}
	}
	return p
}

// boxes draws the outlines of rectangles that touch.
func boxes(random *rand.Rand, tiles int) lattice.Pattern {
	p := centre()
	for p.Count() < tiles-10 {
		s, first, sides := anyOf(p, random), random.IntN(len(steps)), [2]int{2 + random.IntN(7), 2 + random.IntN(7)}
		for side := range steps {
			for range sides[side%2] {
				if s = beside(s, (first+side)%len(steps)); p.Grid().Contains(s) {
					p.Set(s, true)
				}
			}
		}
	}
	return p
}

func mirrored(random *rand.Rand, tiles int) lattice.Pattern {
	p := walk(random, tiles*3/5)
	for s := range p.Tiles() {
		p.Set(lattice.Square{Row: s.Row, Column: p.Grid().Columns - 1 - s.Column}, true)
	}
	return p
}
