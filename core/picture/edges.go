package picture

import (
	"image"
	"math"
)

// An edge is a pixel's gradient with its angle θ doubled, so that both sides
// of a line agree: strength times (cos 2θ, sin 2θ). Noise averages to nothing.
type edge struct{ cos, sin float32 }

// facing returns the unit edge whose gradient lies along (x, y).
func facing(x, y float64) edge {
	norm := x*x + y*y
	return edge{float32((x*x - y*y) / norm), float32(2 * x * y / norm)}
}

// along is positive if the edges are parallel and negative if they cross.
func (e edge) along(f edge) float32 { return e.cos*f.cos + e.sin*f.sin }

// A level is the picture's edges at one scale.
type level struct {
	img           *image.RGBA
	width, height int
	scale         float64 // the picture's pixels to one of the level's
	edges         []edge
}

// A pyramid holds levels, each half the size of the one before.
type pyramid []*level

func newPyramid(img *image.RGBA) pyramid {
	var levels pyramid
	for scale := 1.0; ; scale *= 2 {
		width, height := img.Rect.Dx(), img.Rect.Dy()
		if max(width, height) <= 3*WorkingSide/2 || min(width, height) < 2*side*shortestPitch {
			levels = append(levels, &level{img, width, height, scale, findEdges(img)})
		}
		if min(width, height) < 2*side*shortestPitch*3/4 {
			return levels
		}
		img = halve(img)
	}
}

// forPitch returns the level on which squares of this size are 12 to 24 pixels wide.
func (p pyramid) forPitch(pitch float64) *level {
	for _, l := range p {
		if pitch/l.scale < 24 {
			return l
		}
	}
	return p[len(p)-1]
}

func halve(img *image.RGBA) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, img.Rect.Dx()/2, img.Rect.Dy()/2))
	for y := range out.Rect.Dy() {
		upper, lower, row := img.Pix[2*y*img.Stride:], img.Pix[(2*y+1)*img.Stride:], out.Pix[y*out.Stride:][:out.Stride]
		for x := 0; x < len(row); x += 4 {
			a, b := upper[2*x:][:8], lower[2*x:][:8]
			row[x] = uint8((int(a[0]) + int(a[4]) + int(b[0]) + int(b[4]) + 2) >> 2)
			row[x+1] = uint8((int(a[1]) + int(a[5]) + int(b[1]) + int(b[5]) + 2) >> 2)
			row[x+2] = uint8((int(a[2]) + int(a[6]) + int(b[2]) + int(b[6]) + 2) >> 2)
		}
	}
	return out
}

// findEdges returns the edge at the top left corner of each pixel, from the
// four pixels that meet there. Strength saturates, so that a faint ruled line
// counts for nearly as much as a black letter.
func findEdges(img *image.RGBA) []edge {
	const halfStrength = 24 // about 7 grey levels in each channel
	width, height := img.Rect.Dx(), img.Rect.Dy()
	edges := make([]edge, width*height)
	for y := 1; y < height; y++ {
		upper, lower := img.Pix[(y-1)*img.Stride:], img.Pix[y*img.Stride:]
		for x := 1; x < width; x++ {
			a, b := upper[4*x-4:][:8], lower[4*x-4:][:8]
			// Differences along the two diagonals, whose sum and difference are the gradient.
			p0, q0 := int32(b[4])-int32(a[0]), int32(a[4])-int32(b[0])
			p1, q1 := int32(b[5])-int32(a[1]), int32(a[5])-int32(b[1])
			p2, q2 := int32(b[6])-int32(a[2]), int32(a[6])-int32(b[2])
			pp, qq, pq := p0*p0+p1*p1+p2*p2, q0*q0+q1*q1+q2*q2, p0*q0+p1*q1+p2*q2
			if pp+qq > 0 {
				size := float32(math.Sqrt(float64(2 * (pp + qq))))
				weight := 2 / (size * (size + halfStrength))
				edges[y*width+x] = edge{float32(2*pq) * weight, float32(pp-qq) * weight}
			}
		}
	}
	return edges
}

// at returns the edge nearest to a place on the level, or none outside it.
func (l *level) at(x, y float64) edge {
	if !(x >= 0 && y >= 0 && x < float64(l.width-1) && y < float64(l.height-1)) {
		return edge{}
	}
	return l.edges[int(y+0.5)*l.width+int(x+0.5)]
}
