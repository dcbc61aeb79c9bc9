package picture

import (
	"slices"

	"tileprint/core/lattice"
	"tileprint/core/picture/squares"
	"tileprint/core/scrabble"
)

// A patchwork holds the mean colour of each square of an area.
type patchwork struct {
	area    span
	squares []squares.Colour
}

func (g grid) colours(area span) patchwork {
	p := patchwork{area, make([]squares.Colour, area.index(area.right, area.bottom))}
	for v := area.top; v < area.bottom; v++ {
		for u := area.left; u < area.right; u++ {
			var red, green, blue float32
			for i := range 16 {
				at := g.place.at(float64(u)+0.2+0.2*float64(i%4), float64(v)+0.2+0.2*float64(i/4))
				dr, dg, db := colourAt(g.level.img, Point{at.X / g.level.scale, at.Y / g.level.scale})
				red, green, blue = red+dr, green+dg, blue+db
			}
			p.squares[area.index(u, v)] = squares.NewColour(red/16, green/16, blue/16)
		}
	}
	return p
}

// symmetry is from 0 to 1: how much more alike squares are to their mirror
// images in a board-sized area than to the squares beside those.
func (p patchwork) symmetry(board span) float64 {
	unlike := func(u, v, x, y int) float64 {
		d := p.squares[p.area.index(board.left+u, board.top+v)].Distance(p.squares[p.area.index(board.left+x, board.top+y)])
		return float64(d / (d + 0.1))
	}
	const last = side - 1
	mirrored, beside := 0.0, 1e-6
	for v := range side {
		for u := range side / 2 {
			mirrored += unlike(u, v, last-u, v) + unlike(v, u, v, last-u)
			beside += unlike(u, v, last-u, (v+1)%side) + unlike(v, u, (v+1)%side, last-u)
		}
	}
	return max(1-mirrored/beside, 0)
}

func (g grid) symmetry() float64 { return g.colours(wholeBoard).symmetry(wholeBoard) }

// isBoard tells a board from a part of a larger grid, and from a smaller grid with its surroundings.
func (g grid) isBoard() bool {
	lines := g.survey(wholeBoard.grown(2))
	mean := func(s span) float64 { return lines.sum(s) / float64((s.right-s.left)*(s.bottom-s.top)) }
	inside := mean(wholeBoard)
	continued := 0
	for _, s := range [4]span{{-2, 0, 0, side}, {side, 0, side + 2, side}, {0, -2, side, 0}, {0, side, side, side + 2}} {
		if mean(s) > 0.6*inside {
			continued++
		}
	}
	for _, s := range [4]span{{0, 0, 2, side}, {side - 2, 0, side, side}, {0, 0, side, 2}, {0, side - 2, side, side}} {
		if mean(s) < 0.2*inside {
			return false
		}
	}
	return continued < 2
}

// standardLayout reports whether the empty squares that stand out from the
// plain ones near them are Scrabble's premium squares.
func standardLayout(grounds []squares.Colour, tiles lattice.Pattern) bool {
	var plain, premium []float32
	empty := tiles.Complement()
	for s := range empty.Tiles() {
		var distances []float32
		for t := range empty.Tiles() {
			if t != s && scrabble.PremiumAt(t) == scrabble.Plain && max(t.Row-s.Row, s.Row-t.Row, t.Column-s.Column, s.Column-t.Column) <= 3 {
				distances = append(distances, grounds[lattice.Scrabble.Index(s)].Distance(grounds[lattice.Scrabble.Index(t)]))
			}
		}
		if len(distances) < 3 {
			continue
		}
		slices.Sort(distances)
		if d := distances[len(distances)/2]; scrabble.PremiumAt(s) == scrabble.Plain {
			plain = append(plain, d)
		} else {
			premium = append(premium, d)
		}
	}
	if len(premium) == 0 {
		return true
	}
	// On Scrabble's layout, hardly a plain square stands out as much as the typical premium one.
	slices.Sort(premium)
	strays := 0
	for _, d := range plain {
		if d > 0.8*premium[len(premium)/2] {
			strays++
		}
	}
	return strays*16 <= len(plain)
}
