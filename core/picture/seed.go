package picture

import (
	"cmp"
	"math"
	"slices"
)

// A window is a disc of a level, small enough for perspective not to matter,
// in which to look for lines at an even pitch. All are in the level's pixels.
const (
	windowRadius                = 44
	shortestPitch, longestPitch = 9, 25
)

// A seed is a guess at a few squares of the grid, with a crossing at its origin.
type seed struct {
	place    homography // from squares to the picture's pixels
	strength float64
}

// A mark is an edge in a window, placed from its middle.
type mark struct {
	x, y float32
	edge
}

// A comb is a family of parallel lines: those where (x, y)·(cos, sin) is
// phase plus a multiple of pitch.
type comb struct{ angle, pitch, phase, strength float64 }

// findSeeds returns a seed for each window that has two crossing combs, strongest first.
func findSeeds(levels pyramid) []seed {
	var seeds []seed
	var marks []mark
	for _, l := range levels {
		stride := max(windowRadius*2/3, min(max(l.width, l.height)/12, 2*windowRadius))
		for y := windowRadius; y < l.height-windowRadius; y += stride {
			for x := windowRadius; x < l.width-windowRadius; x += stride {
				marks = l.window(marks[:0], x, y)
				if len(marks) < 200 {
					continue
				}
				first, second := mainAngles(marks)
				a, b := findComb(marks, first), findComb(marks, second)
				if a.strength > 0 && b.strength > 0 && a.pitch < 1.7*b.pitch && b.pitch < 1.7*a.pitch {
					seeds = append(seeds, seed{crossing(a, b, float64(x), float64(y), l.scale), a.strength * b.strength})
				}
			}
		}
	}
	slices.SortStableFunc(seeds, func(a, b seed) int { return cmp.Compare(b.strength, a.strength) })
	return seeds
}

func (l *level) window(marks []mark, x, y int) []mark {
	for dy := -windowRadius; dy <= windowRadius; dy++ {
		reach := int(math.Sqrt(float64(windowRadius*windowRadius - dy*dy)))
		for i, e := range l.edges[(y+dy)*l.width+x-reach:][:2*reach+1] {
			if e.along(e) > 0.15*0.15 {
				marks = append(marks, mark{float32(i - reach), float32(dy), e})
			}
		}
	}
	return marks
}

// mainAngles returns the two commonest directions of gradient that are 50° or more apart.
func mainAngles(marks []mark) (first, second float64) {
	// The histogram is kept as its first Fourier terms, which smooths it and needs no arctangent.
	const terms, steps = 8, 90
	var sums [terms]complex128
	for i := 0; i < len(marks); i += 2 {
		m := marks[i]
		size := math.Sqrt(float64(m.along(m.edge)))
		turn, term := complex(float64(m.cos)/size, float64(m.sin)/size), complex(size, 0)
		for k := range sums {
			term *= turn
			sums[k] += term
		}
	}
	var density [steps]float64
	for i := range density {
		sin, cos := math.Sincos(-2 * math.Pi * float64(i) / steps)
		term := complex(1, 0)
		for k, sum := range sums {
			term *= complex(cos, sin)
			density[i] += real(sum*term) * (1 - float64(k)/terms)
		}
	}
	a := slices.Index(density[:], slices.Max(density[:]))
	b := a + steps/2
	for i := a + 25; i <= a+steps-25; i++ {
		if density[i%steps] > density[b%steps] {
			b = i
		}
	}
	return math.Pi * float64(a) / steps, math.Pi * float64(b) / steps
}

// A profile sums a window's edges along one direction, in bins of a pixel.
type profile [2*windowRadius + 4]float32

const profileMiddle = windowRadius + 1

// findComb returns the best comb within a few degrees of the angle.
func findComb(marks []mark, angle float64) comb {
	sin, cos := math.Sincos(angle)
	normal := facing(cos, sin)
	var store [1024]mark
	parallel := store[:0]
	for _, m := range marks {
		if a := m.along(normal); a > 0 && a*a > 0.6*m.along(m.edge) {
			parallel = append(parallel, mark{m.x, m.y, edge{cos: a}})
		}
	}
	var best comb
	var sharpest profile
	most := float32(0)
	for step := -3; step <= 3; step++ {
		tried := angle + float64(step)*0.03
		sin, cos := math.Sincos(tried)
		var sums, smooth profile
		for _, m := range parallel {
			at := m.x*float32(cos) + m.y*float32(sin) + profileMiddle
			past := at - float32(int(at))
			sums[int(at)] += m.cos * (1 - past)
			sums[int(at)+1] += m.cos * past
		}
		energy := float32(0)
		for i := 1; i < len(sums)-1; i++ {
			smooth[i] = (sums[i-1] + sums[i] + sums[i+1]) / 3
			energy += smooth[i] * smooth[i]
		}
		if energy > most {
			most, sharpest, best.angle = energy, smooth, tried
		}
	}
	// A tooth scores by how far it stands above the profile a quarter of a
	// pitch to either side, and above the middle of the square.
	at := func(x float64) float32 {
		if x < 0 || x >= float64(len(sharpest)-1) {
			return 0
		}
		past := float32(x - float64(int(x)))
		return sharpest[int(x)]*(1-past) + sharpest[int(x)+1]*past
	}
	for pitch := float64(shortestPitch); pitch < longestPitch; pitch *= 1.025 {
		for phase := 0.0; phase < pitch; phase++ {
			var sum, teeth float32
			for x := phase + 8; x < 2*profileMiddle-8; x += pitch {
				sum += at(x) - (at(x-pitch/4)+at(x+pitch/4)+at(x-pitch/2)+at(x+pitch/2))/4
				teeth++
			}
			if strength := float64(sum) / math.Sqrt(float64(teeth)); strength > best.strength {
				best.pitch, best.phase, best.strength = pitch, phase+8-profileMiddle, strength
			}
		}
	}
	best.phase = math.Remainder(best.phase, best.pitch)
	return best
}

// crossing returns the lattice of two combs in the window at (x, y). The
// second's angle is the greater, so the lattice is not mirrored.
func crossing(a, b comb, x, y, scale float64) homography {
	row := func(c comb) (dx, dy, offset float64) {
		sin, cos := math.Sincos(c.angle)
		return cos / scale / c.pitch, sin / scale / c.pitch, -(x*cos + y*sin + c.phase) / c.pitch
	}
	toSquares := homography{8: 1}
	toSquares[0], toSquares[1], toSquares[2] = row(a)
	toSquares[3], toSquares[4], toSquares[5] = row(b)
	return toSquares.inverse()
}
