package picture

import (
	"image"
	"math"

	"tileprint/core/picture/squares"
)

// A Point is a place in a picture, in pixels from its top left corner. The
// first pixel's middle is (0.5, 0.5).
type Point struct{ X, Y float64 }

func (p Point) distance(q Point) float64 {
	return math.Sqrt((p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y))
}

// cross is twice the area of a triangle, positive if it runs clockwise on screen.
func cross(a, b, c Point) float64 { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }

// holdsBoard reports whether the corners are convex, with a few pixels to a square.
func holdsBoard(c [4]Point) bool {
	const least, most = 4 * side, 1e6
	sense := math.Copysign(1, cross(c[0], c[1], c[2]))
	for i := range c {
		length := c[i].distance(c[(i+1)%4])
		height := sense * cross(c[i], c[(i+1)%4], c[(i+2)%4]) / length
		if !(length >= least && length < most && height >= least) {
			return false
		}
	}
	return true
}

// A homography is a perspective map, a 3x3 matrix row by row.
type homography [9]float64

// ontoCorners maps the square from (0, 0) to (size, size) onto the corners.
func ontoCorners(c [4]Point, size float64) homography {
	sx, sy := c[0].X-c[1].X+c[2].X-c[3].X, c[0].Y-c[1].Y+c[2].Y-c[3].Y
	ax, ay, bx, by := c[1].X-c[2].X, c[1].Y-c[2].Y, c[3].X-c[2].X, c[3].Y-c[2].Y
	g, h := (sx*by-sy*bx)/(ax*by-ay*bx), (ax*sy-ay*sx)/(ax*by-ay*bx)
	return homography{
		c[1].X*(1+g) - c[0].X, c[3].X*(1+h) - c[0].X, c[0].X * size,
		c[1].Y*(1+g) - c[0].Y, c[3].Y*(1+h) - c[0].Y, c[0].Y * size,
		g, h, size,
	}
}

func (h *homography) at(u, v float64) Point {
	w := 1 / (h[6]*u + h[7]*v + h[8])
	return Point{(h[0]*u + h[1]*v + h[2]) * w, (h[3]*u + h[4]*v + h[5]) * w}
}

// inverse returns the adjugate, since scale does not matter.
func (h *homography) inverse() homography {
	return homography{
		h[4]*h[8] - h[5]*h[7], h[2]*h[7] - h[1]*h[8], h[1]*h[5] - h[2]*h[4],
		h[5]*h[6] - h[3]*h[8], h[0]*h[8] - h[2]*h[6], h[2]*h[3] - h[0]*h[5],
		h[3]*h[7] - h[4]*h[6], h[1]*h[6] - h[0]*h[7], h[0]*h[4] - h[1]*h[3],
	}
}

// shifted returns the map whose origin is h's (u, v).
func (h homography) shifted(u, v float64) homography {
	for row := 0; row < 9; row += 3 {
		h[row+2] += h[row]*u + h[row+1]*v
	}
	return h
}

// Straighten returns the board with these corners as seen from above, side
// pixels square. It is transparent if the corners cannot be a board's.
func Straighten(img *image.RGBA, corners [4]Point, side int) *image.RGBA {
	if !holdsBoard(corners) || img.Rect.Empty() {
		return image.NewRGBA(image.Rect(0, 0, side, side))
	}
	return warp(img, ontoCorners(corners, float64(side)), side)
}

// View returns what package squares reads: the board from above, with a rim.
func View(img *image.RGBA, corners [4]Point) *image.RGBA {
	return warp(img, ontoCorners(corners, side*squares.Pitch).shifted(-squares.Rim, -squares.Rim), squares.ViewSide)
}

// warp resamples the square from (0, 0) to (size, size) under h. Where that
// shrinks the picture, it averages several samples so that thin strokes survive.
func warp(img *image.RGBA, h homography, size int) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, size, size))
	middle := float64(size) / 2
	n := 1
	if shrink := h.at(middle, middle).distance(h.at(middle+1, middle+1)) / math.Sqrt2; shrink > 1.3 {
		n = min(int(shrink/2)+2, 3)
	}
	step, share := 1/float64(n), 1/float32(n*n)
	for y := range size {
		for x := range size {
			var r, g, b float32
			for j := range n {
				for i := range n {
					dr, dg, db := colourAt(img, h.at(float64(x)+(float64(i)+0.5)*step, float64(y)+(float64(j)+0.5)*step))
					r, g, b = r+dr, g+dg, b+db
				}
			}
			pixel := out.Pix[y*out.Stride+4*x:][:4]
			pixel[0], pixel[1], pixel[2], pixel[3] = uint8(r*share+0.5), uint8(g*share+0.5), uint8(b*share+0.5), 255
		}
	}
	return out
}

// colourAt interpolates between four pixels. The picture's rim extends outward.
func colourAt(img *image.RGBA, p Point) (r, g, b float32) {
	x, fx, right := between(p.X, img.Rect.Dx())
	y, fy, down := between(p.Y, img.Rect.Dy())
	at := y*img.Stride + 4*x
	right, down = 4*right, img.Stride*down
	p00, p01, p10, p11 := img.Pix[at:][:3], img.Pix[at+right:][:3], img.Pix[at+down:][:3], img.Pix[at+down+right:][:3]
	w00, w01, w10, w11 := (1-fx)*(1-fy), fx*(1-fy), (1-fx)*fy, fx*fy
	return w00*float32(p00[0]) + w01*float32(p01[0]) + w10*float32(p10[0]) + w11*float32(p11[0]),
		w00*float32(p00[1]) + w01*float32(p01[1]) + w10*float32(p10[1]) + w11*float32(p11[1]),
		w00*float32(p00[2]) + w01*float32(p01[2]) + w10*float32(p10[2]) + w11*float32(p11[2])
}

// between returns the pixel before x, how far x is past its middle, and the step to the next.
func between(x float64, size int) (pixel int, past float32, next int) {
	x -= 0.5
	if !(x > 0) {
		return 0, 0, 0
	}
	if x >= float64(size-1) {
		return size - 1, 0, 0
	}
	return int(x), float32(x - float64(int(x))), 1
}
