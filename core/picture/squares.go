package picture

import (
	"image"

	"tileprint/core/lattice"
)

func readSquares(img *image.RGBA, corners [4]Point) Reading {
	r := Reading{Corners: corners, Tiles: lattice.NewPattern(lattice.Scrabble), Doubtful: lattice.NewPattern(lattice.Scrabble)}
	flat := Straighten(img, corners, side*20)
	var grounds [side * side]colour
	for i := range grounds {
		s := lattice.Scrabble.Square(i)
		// A letter is a square's middle standing out from its margin.
		var margin colour
		var pixels [14 * 14]colour
		for k := range pixels {
			c := flat.RGBAAt(s.Column*20+3+k%14, s.Row*20+3+k/14)
			pixels[k] = newColour(float32(c.R), float32(c.G), float32(c.B))
			if k%14 == 0 || k%14 == 13 {
				for j := range margin {
					margin[j] += pixels[k][j] / 28
				}
			}
		}
		ink := 0
		for _, c := range pixels {
			if c.distance(margin) > 0.25 {
				ink++
			}
		}
		grounds[i] = margin
		r.Tiles.Set(s, ink > 8)
	}
	r.Standard = standardLayout(&grounds, r.Tiles)
	return r
}
