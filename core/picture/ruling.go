package picture

import (
	"math"
	"slices"
)

// A span is a rectangle of squares, by the lines that bound it.
type span struct{ left, top, right, bottom int }

var wholeBoard = span{0, 0, side, side}

func (s span) grown(by int) span { return span{s.left - by, s.top - by, s.right + by, s.bottom + by} }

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

// A survey holds, for each square of an area, how clearly it is ruled.
type survey struct {
	area    span
	squares []float64
}

func (s span) index(u, v int) int { return (v-s.top)*(s.right-s.left+1) + u - s.left }

func (g *grid) survey(area span) survey {
	const clearest = 0.28 // A bold line is no better evidence than a clear one.
	size := area.index(area.right, area.bottom) + 1
	downs, acrosses := make([]float64, size), make([]float64, size)
	area.sides(func(u, v int, down bool) {
		s := g.scan(float64(u), float64(v), down)
		if down {
			downs[area.index(u, v)] = min(s.contrast(), clearest)
		} else {
			acrosses[area.index(u, v)] = min(s.contrast(), clearest)
		}
	})
	squares := make([]float64, size)
	for v := area.top; v < area.bottom; v++ {
		for u := area.left; u < area.right; u++ {
			// The weaker sides count most: a frame or stripes give a square only one or two.
			c := [4]float64{downs[area.index(u, v)], downs[area.index(u+1, v)], acrosses[area.index(u, v)], acrosses[area.index(u, v+1)]}
			slices.Sort(c[:])
			squares[area.index(u, v)] = 0.3*c[0] + 0.4*c[1] + 0.2*c[2] + 0.1*c[3]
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

func (s survey) mean(area span) float64 {
	return s.sum(area) / float64((area.right-area.left)*(area.bottom-area.top))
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
func (g grid) ruling() float64 { return g.survey(wholeBoard).mean(wholeBoard) }

// isBoard tells a board from a part of a larger grid, and from a smaller grid with its surroundings.
func (g grid) isBoard() bool {
	lines := g.survey(wholeBoard.grown(2))
	inside := lines.mean(wholeBoard)
	continued := 0
	for _, s := range [4]span{{-2, 0, 0, side}, {side, 0, side + 2, side}, {0, -2, side, 0}, {0, side, side, side + 2}} {
		if lines.mean(s) > 0.6*inside {
			continued++
		}
	}
	for _, s := range [4]span{{0, 0, 2, side}, {side - 2, 0, side, side}, {0, 0, side, 2}, {0, side - 2, side, side}} {
		if lines.mean(s) < 0.2*inside {
			return false
		}
	}
	return continued < 2
}
