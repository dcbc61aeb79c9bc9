package picture

import "tileprint/core/picture/squares"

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
