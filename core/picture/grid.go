package picture

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
)

// A grid is a lattice laid over the picture.
type grid struct {
	place homography // from squares, with A1's outer corner at the origin, to pixels
	level *level
}

// A span is a rectangle of squares, by the lines that bound it.
type span struct{ left, top, right, bottom int }

var wholeBoard = span{0, 0, side, side}

func (s span) grown(by int) span { return span{s.left - by, s.top - by, s.right + by, s.bottom + by} }

// findGrid grows the strongest seeds into boards, and returns the best ruled.
func findGrid(ctx context.Context, levels pyramid) (grid, error) {
	const mostTries, leastRuling = 24, 0.06
	var best grid
	var found []grid
	bestScore, tries := 0.0, 0
	for _, s := range findSeeds(levels) {
		if err := ctx.Err(); err != nil {
			return grid{}, err
		}
		// Two seeds may grow differently, but a third on the same lattice adds nothing.
		covered := 0
		for _, g := range found {
			if g.covers(s) {
				covered++
			}
		}
		if covered >= 2 {
			continue
		}
		if tries++; tries > mostTries {
			break
		}
		g, ok := grow(levels, s)
		if !ok {
			continue
		}
		found = append(found, g)
		ruling := g.ruling()
		if score := ruling * (0.3 + g.symmetry()); ruling > leastRuling && score > bestScore && g.isBoard() {
			best, bestScore = g, score
		}
	}
	if bestScore == 0 {
		return grid{}, ErrNoBoard
	}
	return best, nil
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

// covers reports whether the seed is a part of this grid.
func (g grid) covers(s seed) bool {
	toSquares := g.place.inverse()
	origin := s.place.at(0, 0)
	p := toSquares.at(origin.X, origin.Y)
	return p.X > -1 && p.X < side+1 && p.Y > -1 && p.Y < side+1 &&
		p.distance(Point{math.Round(p.X), math.Round(p.Y)}) < 0.25 &&
		math.Abs(g.place.pitch(p.X, p.Y)/s.place.pitch(0, 0)-1) < 0.15
}

// grow fits the lattice to ever more lines round a seed, moving towards where
// they are clearest, and then picks the board's squares out of it.
func grow(levels pyramid, s seed) (grid, bool) {
	g := grid{s.place, levels.forPitch(s.place.pitch(0, 0))}
	area := span{-2, -2, 2, 2}
	for size := 4; size < side; size += 2 {
		if !g.fit(area) {
			return g, false
		}
		area = g.survey(area.grown(2)).best(min(size+2, side))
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
			if score := lines.sum(area) * (1 + colours.symmetry(area)/2); score > most {
				most, bestU, bestV = score, u, v
			}
		}
	}
	g.place = g.place.shifted(float64(bestU), float64(bestV))
	return bestU != 0 || bestV != 0
}

// A scan holds the evidence for a line at offsets across one side of a square.
type scan [2*scanReach + 1]float32

const scanReach, scanStep = 6, 1.0 / 18 // in steps, and in squares

// scan looks across the side that runs from (u, v) one square down, or else one square right.
func (g *grid) scan(u, v float64, down bool) (s scan) {
	const samples = 8
	du, dv := 1.0, 0.0
	if down {
		du, dv = 0, 1
	}
	from, to, beside := g.place.at(u, v), g.place.at(u+du, v+dv), g.place.at(u+dv*scanStep, v+du*scanStep)
	shrink := 1 / g.level.scale
	alongX, alongY := (to.X-from.X)*shrink/samples, (to.Y-from.Y)*shrink/samples
	acrossX, acrossY := (beside.X-from.X)*shrink, (beside.Y-from.Y)*shrink
	if !(alongX*alongX+alongY*alongY > 0.1) {
		return s
	}
	normal := facing(-alongY, alongX)
	var raw [len(s) + 2]float32
	for i := range raw {
		offset := float64(i - scanReach - 1)
		x, y := from.X*shrink+offset*acrossX+alongX/2, from.Y*shrink+offset*acrossY+alongY/2
		var sum edge
		for range samples {
			e := g.level.at(x, y)
			sum.cos, sum.sin = sum.cos+e.cos, sum.sin+e.sin
			x, y = x+alongX, y+alongY
		}
		if a := sum.along(normal); a > 0 {
			raw[i] = a / samples
		}
	}
	for i := range s {
		s[i] = (raw[i] + raw[i+1] + raw[i+2]) / 3
	}
	return s
}

// contrast is how much more of a line there is in the scan's middle than at its ends.
func (s *scan) contrast() float64 {
	return float64(s[scanReach-1]+s[scanReach]+s[scanReach+1])/3 - float64(s[0]+s[1]+s[len(s)-2]+s[len(s)-1])/4
}

// peak returns the offset of the line in squares, and how far it stands out.
func (s *scan) peak() (offset, height float64) {
	top, mean := scanReach, float32(0)
	prominence := func(i int) float32 { return s[i] * (1 - float32((i-scanReach)*(i-scanReach))/60) }
	for i := range s {
		mean += s[i] / float32(len(s))
		if prominence(i) > prominence(top) {
			top = i
		}
	}
	var sum, moment float32
	for i := max(top-3, 0); i <= min(top+3, len(s)-1); i++ {
		if above := s[i] - mean; above > 0 {
			sum, moment = sum+above, moment+above*float32(i-scanReach)
		}
	}
	if sum == 0 {
		return 0, 0
	}
	return float64(moment/sum) * scanStep, float64(s[top] - mean)
}

// sides visits every side of every square in the span.
func (s span) sides(visit func(u, v int, down bool)) {
	for v := s.top; v <= s.bottom; v++ {
		for u := s.left; u <= s.right; u++ {
			if v < s.bottom {
				visit(u, v, true)
			}
			if u < s.right {
				visit(u, v, false)
			}
		}
	}
}

// fit moves the lattice onto the lines near it in the area, by robust least
// squares, and reports whether there were enough.
func (g *grid) fit(area span) bool {
	// The correction is a homography near the identity, in units of half the
	// area, and linear in its eight terms. A sighting is one line's offset.
	type sighting struct {
		terms          [8]float64
		offset, weight float64
	}
	midU, midV := float64(area.left+area.right)/2, float64(area.top+area.bottom)/2
	half := float64(area.right-area.left) / 2
	sightings := make([]sighting, 0, 2*side*(side+1))
	area.sides(func(u, v int, down bool) {
		s := g.scan(float64(u), float64(v), down)
		offset, height := s.peak()
		if height < 0.02 {
			return
		}
		x, y := (float64(u)-midU)/half, (float64(v)-midV)/half
		if down {
			y += 0.5 / half
			sightings = append(sightings, sighting{[8]float64{x, y, 1, 0, 0, 0, -x * x, -x * y}, offset, height})
		} else {
			x += 0.5 / half
			sightings = append(sightings, sighting{[8]float64{0, 0, 0, x, y, 1, -x * y, -y * y}, offset, height})
		}
	})
	if len(sightings) < 16 {
		return false
	}
	var d [8]float64
	for _, tolerance := range [...]float64{0.2, 0.1, 0.07} { // in squares
		var normal [64]float64
		var right [8]float64
		for i := range sightings {
			s := &sightings[i]
			miss := s.offset
			for k, term := range s.terms {
				miss -= term * d[k]
			}
			weight := s.weight / (1 + miss*miss/(tolerance*tolerance))
			for j, term := range s.terms {
				if term != 0 {
					right[j] += weight * term * s.offset
					for k := j; k < 8; k++ {
						normal[8*j+k] += weight * term * s.terms[k]
					}
				}
			}
		}
		for k := range 8 {
			normal[9*k] += 0.05 // Terms that the lines leave open stay as they are.
		}
		var factors mat.Cholesky
		if !factors.Factorize(mat.NewSymDense(8, normal[:])) || factors.SolveVecTo(mat.NewVecDense(8, d[:]), mat.NewVecDense(8, right[:])) != nil {
			return false
		}
	}
	correction := homography{half + d[0], d[1], d[2], d[3], half + d[4], d[5], d[6] / half, d[7] / half, 1}
	var corners [4]Point
	for i, c := range [4]Point{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		p := correction.at(c.X, c.Y)
		corners[i] = g.place.at(midU+p.X, midV+p.Y)
	}
	g.place = ontoCorners(corners, 2*half).shifted(-float64(area.left), -float64(area.top))
	return true
}

// A survey holds, for each square of an area, how clearly it is ruled.
type survey struct {
	area    span
	squares []float64
}

func (s span) index(u, v int) int { return (v-s.top)*(s.right-s.left+1) + u - s.left }

func (g *grid) survey(area span) survey {
	size := area.index(area.right, area.bottom) + 1
	downs, acrosses := make([]float64, size), make([]float64, size)
	area.sides(func(u, v int, down bool) {
		s := g.scan(float64(u), float64(v), down)
		if down {
			downs[area.index(u, v)] = s.contrast()
		} else {
			acrosses[area.index(u, v)] = s.contrast()
		}
	})
	squares := make([]float64, size)
	for v := area.top; v < area.bottom; v++ {
		for u := area.left; u < area.right; u++ {
			// The weaker sides count most: a frame or stripes give a square only one or two.
			c := [4]float64{downs[area.index(u, v)], downs[area.index(u+1, v)], acrosses[area.index(u, v)], acrosses[area.index(u, v+1)]}
			slices.Sort(c[:])
			squares[area.index(u, v)] = min(0.3*c[0]+0.4*c[1]+0.2*c[2]+0.1*c[3], 0.3)
		}
	}
	return survey{area, squares}
}

func (s survey) sum(area span) (sum float64) {
	for v := area.top; v < area.bottom; v++ {
		for _, ruling := range s.squares[s.area.index(area.left, v):s.area.index(area.right, v)] {
			sum += ruling
		}
	}
	return sum
}

// best returns the best ruled block of size by size squares.
func (s survey) best(size int) (best span) {
	most := math.Inf(-1)
	for v := s.area.top; v+size <= s.area.bottom; v++ {
		for u := s.area.left; u+size <= s.area.right; u++ {
			area := span{u, v, u + size, v + size}
			if sum := s.sum(area); sum > most {
				most, best = sum, area
			}
		}
	}
	return best
}

// ruling is the mean clarity of the board's squares.
func (g grid) ruling() float64 { return g.survey(wholeBoard).sum(wholeBoard) / (side * side) }

// snap returns the corners of the best ruled grid within about half a square
// of the given ones, or those if there is none.
func snap(levels pyramid, corners [4]Point) [4]Point {
	given := ontoCorners(corners, side)
	toSquares := given.inverse()
	l := levels.forPitch(given.pitch(side/2, side/2))
	best, most := corners, 0.05
	for _, shift := range []Point{{0, 0}, {0.3, 0.3}, {-0.3, 0.3}, {0.3, -0.3}, {-0.3, -0.3}} {
		g := grid{given.shifted(shift.X, shift.Y), l}
		near := true
		for _, inset := range []int{5, 5, 4, 3, 2, 1, 0, 0} {
			near = near && g.fit(wholeBoard.grown(-inset))
		}
		for i, c := range g.outline() {
			near = near && toSquares.at(c.X, c.Y).distance(toSquares.at(corners[i].X, corners[i].Y)) < 0.9
		}
		if ruling := g.ruling(); near && ruling > most {
			best, most = g.outline(), ruling
		}
	}
	return best
}
