package drawn

import (
	"image"
	"image/draw"
	"math"
	"math/rand/v2"

	"tileprint/core/picture"
)

// Screen pastes a picture somewhere on a plain screen, and returns that and the picture's place.
func Screen(random *rand.Rand, img *image.RGBA, width, height int) (*image.RGBA, image.Point) {
	screen := image.NewRGBA(image.Rect(0, 0, width, height))
	at := image.Pt(random.IntN(max(width-img.Rect.Dx(), 1)), random.IntN(max(height-img.Rect.Dy(), 1)))
	draw.Draw(screen, screen.Rect, image.NewUniform(img.At(0, 0)), image.Point{}, draw.Src)
	draw.Draw(screen, img.Rect.Add(at), img, image.Point{}, draw.Src)
	return screen, at
}

// Photograph lays a picture on a table, at any angle, and views it from up to
// mostTilt radians off the vertical. The points given stay in sight.
func Photograph(random *rand.Rand, img *image.RGBA, points [4]picture.Point, width, height int, mostTilt float64) *image.RGBA {
	d, photo := dice{random}, Table(random, width, height)
	var middle picture.Point
	for _, p := range points {
		middle = picture.Point{X: middle.X + p.X/4, Y: middle.Y + p.Y/4}
	}
	// The camera is one or two board widths away. Spin turns the board on the table.
	distance := d.between(1.1, 2) * math.Hypot(points[1].X-points[0].X, points[1].Y-points[0].Y)
	sinTilt, cosTilt := math.Sincos(d.between(0, mostTilt))
	sinSpin, cosSpin := math.Sincos(float64(d.IntN(4))*math.Pi/2 + d.between(-1, 1)*pick(d, 0.1, math.Pi/4))
	left, top, right, bottom := 0.0, 0.0, 0.0, 0.0
	for _, p := range points {
		x, y := (p.X-middle.X)*cosSpin-(p.Y-middle.Y)*sinSpin, (p.X-middle.X)*sinSpin+(p.Y-middle.Y)*cosSpin
		x, y = x/(distance-y*sinTilt), y*cosTilt/(distance-y*sinTilt)
		left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
	}
	zoom := d.between(0.6, 0.98) * min(float64(width)/(right-left), float64(height)/(bottom-top))
	originX, originY := d.between(-left*zoom, float64(width)-right*zoom), d.between(-top*zoom, float64(height)-bottom*zoom)
	for row := range height {
		v := (float64(row) - originY) / zoom
		y := v * distance / (cosTilt + v*sinTilt)
		for column := range width {
			x := (float64(column) - originX) / zoom * (distance - y*sinTilt)
			fromX, fromY := middle.X+x*cosSpin+y*sinSpin, middle.Y-x*sinSpin+y*cosSpin
			if cosTilt+v*sinTilt > 0 && fromX >= 0 && fromY >= 0 && fromX < float64(img.Rect.Dx()-1) && fromY < float64(img.Rect.Dy()-1) {
				pixels, pastX := img.Pix[img.PixOffset(int(fromX), int(fromY)):], fromX-math.Floor(fromX)
				upper, lower := load(pixels).towards(load(pixels[4:]), pastX), load(pixels[img.Stride:]).towards(load(pixels[img.Stride+4:]), pastX)
				upper.towards(lower, fromY-math.Floor(fromY)).store(photo.Pix[photo.PixOffset(column, row):])
			}
		}
	}
	Spoil(random, photo)
	return photo
}

// Spoil adds blur, uneven light, glare, noise and JPEG's artefacts, in place.
func Spoil(random *rand.Rand, img *image.RGBA) {
	Blur(img, 0.33*random.Float64())
	Light(random, img, 0.4)
	Compress(img, 50+random.IntN(45))
}

// Corners returns the outer corners of A1, O1, O15 and A15 in the picture that Draw makes.
func (o Options) Corners() [4]picture.Point {
	near, far := o.Margin*o.Pitch, (o.Margin+15)*o.Pitch
	return [4]picture.Point{{X: near, Y: near}, {X: far, Y: near}, {X: far, Y: far}, {X: near, Y: far}}
}
