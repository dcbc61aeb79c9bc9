package picture

import "gonum.org/v1/gonum/mat"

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

// snap returns the corners of the best ruled grid within about half a square
// of the given ones, or those if there is none.
func snap(levels pyramid, corners [4]Point) [4]Point {
	given := ontoCorners(corners, side)
	toSquares := given.inverse()
	l := levels.forPitch(given.pitch(side/2, side/2))
	best, most := corners, 0.05
	for _, shift := range []Point{{0, 0}, {0.3, 0.3}, {-0.3, 0.3}, {0.3, -0.3}, {-0.3, -0.3}} {
		g := grid{place: given.shifted(shift.X, shift.Y), level: l}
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
