//go:build js

package canvas

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// stencils are the white shapes that a square is stamped with. They are
// antialiased once for each size of square, which makes a frame one batch of quads.
type stencils struct {
	side                                            int
	ground, tile, ring, cross, slash, circle, solid *ebiten.Image
	texts                                           map[lettering]*ebiten.Image
}

type lettering struct {
	text string
	size int
}

// text returns the stencil of some text, whose size is a share of the square.
func (s *stencils) text(surface Surface, text string, size float64) *ebiten.Image {
	key := lettering{text, max(int(math.Round(size*float64(s.side))), 1)}
	if s.texts[key] == nil {
		s.texts[key] = ebiten.NewImageFromImage(surface.Letter(text, key.size, s.side*9/10))
	}
	return s.texts[key]
}

// A shape returns the distance from a point to its edge, negative inside, and
// its brightness there. Both x and y run from -0.5 to 0.5 across the square.
type shape func(x, y float64) (distance, brightness float64)

func (s *stencils) resize(side int) {
	if side == s.side {
		return
	}
	for _, text := range s.texts {
		text.Deallocate()
	}
	s.side, s.texts = side, map[lettering]*ebiten.Image{}
	s.cut(&s.solid, func(_, _ float64) (float64, float64) { return -1, 1 })
	s.cut(&s.circle, func(x, y float64) (float64, float64) { return math.Abs(math.Hypot(x, y)-0.46) - 0.016, 1 })
	s.cut(&s.slash, func(x, y float64) (float64, float64) { return max(math.Abs(x+y)-0.035, math.Abs(x-y)-0.84), 1 })
	s.cut(&s.ground, func(x, y float64) (float64, float64) { return roundedSquare(x, y, 0.46, 0.12), 1 })
	s.cut(&s.tile, func(x, y float64) (float64, float64) {
		// The tile's face stands a little above its darker lower edge.
		face := coverage(roundedSquare(x, y+0.08, 0.48, 0.16), side)
		return roundedSquare(x, y, 0.48, 0.16), 0.74 + 0.26*face
	})
	s.cut(&s.ring, func(x, y float64) (float64, float64) { return math.Abs(roundedSquare(x, y, 0.42, 0.12)) - 0.06, 1 })
	s.cut(&s.cross, func(x, y float64) (float64, float64) {
		x, y = math.Abs(x), math.Abs(y+0.03)
		along := min((x+y)/2, 0.16)
		return math.Hypot(x-along, y-along) - 0.05, 1
	})
}

func (s *stencils) cut(stencil **ebiten.Image, outline shape) {
	pixels := make([]byte, 0, 4*s.side*s.side)
	at := func(pixel int) float64 { return (float64(pixel)+0.5)/float64(s.side) - 0.5 }
	for y := range s.side {
		for x := range s.side {
			distance, brightness := outline(at(x), at(y))
			alpha := 255 * coverage(distance, s.side)
			grey := byte(alpha * brightness)
			pixels = append(pixels, grey, grey, grey, byte(alpha))
		}
	}
	if *stencil != nil {
		(*stencil).Deallocate()
	}
	*stencil = ebiten.NewImage(s.side, s.side)
	(*stencil).WritePixels(pixels)
}

// coverage returns the share of a pixel that a shape covers, given the distance to its edge.
func coverage(distance float64, side int) float64 { return min(max(0.5-distance*float64(side), 0), 1) }

func roundedSquare(x, y, half, radius float64) float64 {
	x, y = math.Abs(x)-half+radius, math.Abs(y)-half+radius
	return math.Hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - radius
}
