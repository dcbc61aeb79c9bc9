package picture

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// A grid is a lattice laid over the picture.
type grid struct {
	place homography // from squares, with A1's outer corner at the origin, to pixels
	level *level
	score float64
}

// findGrids grows the strongest seeds into boards, and returns those that differ, the likeliest first.
func findGrids(ctx context.Context, levels pyramid) ([]grid, error) {
	const mostTries, leastRuling = 20, 0.06
	var grown, boards []grid
	seeds, clearest := findSeeds(levels), 0.0
	for tries := 0; len(seeds) > 0 && tries < mostTries; {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s := seeds[0]
		seeds = seeds[1:]
		// Two seeds may grow differently, but a third on the same lattice adds nothing.
		if first := slices.IndexFunc(grown, s.within); first >= 0 && slices.ContainsFunc(grown[first+1:], s.within) {
			continue
		}
		tries++
		g, ok := grow(levels, s, max(leastRuling, clearest*0.6))
		if !ok {
			continue
		}
		grown = append(grown, g)
		if ruling := g.ruling(); ruling > leastRuling {
			if wider, ok := g.widened(); ok {
				seeds = slices.Insert(seeds, 0, wider)
			}
			if g.score = ruling * (0.5 + g.symmetry()); g.isBoard() {
				boards, clearest = append(boards, g), max(clearest, ruling)
			}
		}
	}
	slices.SortStableFunc(boards, func(a, b grid) int { return cmp.Compare(b.score, a.score) })
	return slices.CompactFunc(boards, func(a, b grid) bool {
		return a.place.at(side/2.0, side/2.0).distance(b.place.at(side/2.0, side/2.0)) < a.place.pitch(side/2, side/2)/3
	}), nil
}

// widened returns a seed with every other line of a grid whose squares are
// oblong, as when the strokes of letters were taken for lines.
func (g grid) widened() (seed, bool) {
	middle := g.place.shifted(side/2, side/2)
	width, height := middle.at(0, 0).distance(middle.at(1, 0)), middle.at(0, 0).distance(middle.at(0, 1))
	if width > 0.7*height && height > 0.7*width {
		return seed{}, false
	}
	narrowAcross := width < height
	var odd float64 // how much clearer the odd lines are than the even
	wholeBoard.sides(func(u, v int, down bool) {
		if down == narrowAcross {
			s, line := g.scan(float64(u), float64(v), down), v
			if down {
				line = u
			}
			odd += s.contrast() * float64(line%2*2-1)
		}
	})
	if odd < 0 {
		middle = middle.shifted(1, 0)
		if !narrowAcross {
			middle = middle.shifted(-1, 1)
		}
	}
	axis := 1
	if narrowAcross {
		axis = 0
	}
	middle[axis], middle[axis+3], middle[axis+6] = 2*middle[axis], 2*middle[axis+3], 2*middle[axis+6]
	return seed{place: middle}, true
}

func (g grid) outline() [4]Point {
	return [4]Point{g.place.at(0, 0), g.place.at(side, 0), g.place.at(side, side), g.place.at(0, side)}
}

// corners returns the outline, starting so that the top row runs most nearly rightward.
func (g grid) corners() [4]Point {
	rightward := func(c [4]Point) float64 { return c[1].X - c[0].X + c[2].X - c[3].X + c[3].Y - c[0].Y + c[2].Y - c[1].Y }
	best := g.outline()
	for turns := range 4 {
		if c := turned(g.outline(), turns); rightward(c) > rightward(best) {
			best = c
		}
	}
	return best
}

func turned(c [4]Point, turns int) [4]Point {
	return [4]Point{c[turns%4], c[(turns+1)%4], c[(turns+2)%4], c[(turns+3)%4]}
}

// pitch is the size of a square near (u, v), in pixels.
func (h *homography) pitch(u, v float64) float64 {
	return math.Sqrt(math.Abs(cross(h.at(u, v), h.at(u+1, v), h.at(u, v+1))))
}

// within reports whether the seed is a part of the grid.
func (s seed) within(g grid) bool {
	toSquares := g.place.inverse()
	origin := s.place.at(0, 0)
	p := toSquares.at(origin.X, origin.Y)
	return p.X > -1 && p.X < side+1 && p.Y > -1 && p.Y < side+1 &&
		p.distance(Point{math.Round(p.X), math.Round(p.Y)}) < 0.25 &&
		math.Abs(g.place.pitch(p.X, p.Y)/s.place.pitch(0, 0)-1) < 0.15
}

// grow fits the lattice to ever more lines round a seed, moving towards where
// they are clearest, and then picks the board's squares out of it. It gives up
// once the lines are less clear than leastRuling.
func grow(levels pyramid, s seed, leastRuling float64) (grid, bool) {
	g := grid{place: s.place, level: levels.forPitch(s.place.pitch(0, 0))}
	area := span{-2, -2, 2, 2}
	for size := 4; size < side; size += 2 {
		if !g.fit(area) {
			return g, false
		}
		lines := g.survey(area.grown(2))
		if area = lines.best(min(size+2, side)); size > 4 && lines.mean(area) < leastRuling {
			return g, false
		}
	}
	g.place = g.place.shifted(float64(area.left), float64(area.top))
	g.level = levels.forPitch(g.place.pitch(side/2, side/2))
	for range 4 {
		if !g.fit(wholeBoard) {
			return g, false
		}
		if !g.slide() {
			break
		}
	}
	return g, g.fit(wholeBoard) && holdsBoard(g.outline())
}

// slide moves the board by whole squares to where it is best ruled and most
// symmetric, and reports whether it moved.
func (g *grid) slide() bool {
	const reach = 3
	lines := g.survey(wholeBoard.grown(reach))
	colours := g.colours(wholeBoard.grown(reach))
	var bestU, bestV int
	most := math.Inf(-1)
	for v := -reach; v <= reach; v++ {
		for u := -reach; u <= reach; u++ {
			area := span{u, v, u + side, v + side}
			if score := lines.sum(area) * (1 + colours.symmetry(area)/4); score > most {
				most, bestU, bestV = score, u, v
			}
		}
	}
	g.place = g.place.shifted(float64(bestU), float64(bestV))
	return bestU != 0 || bestV != 0
}
