package drawn

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"slices"
)

func load(pixel []uint8) paint { return paint{float32(pixel[0]), float32(pixel[1]), float32(pixel[2])} }

// Light gives a picture a room's light and a camera's noise, in place: a tint,
// a slope, a shadow's edge, and with that chance a patch of glare.
func Light(random *rand.Rand, img *image.RGBA, glareChance float64) {
	d, size := dice{random}, float64(max(img.Rect.Dx(), img.Rect.Dy()))
	tint := d.near(white, 0.3).towards(black, d.between(-0.1, 0.45))
	slopeX, slopeY, haze := d.between(-0.35, 0.35), d.between(-0.35, 0.35), d.between(0, 0.15)
	sin, cos := math.Sincos(d.between(0, 2*math.Pi))
	shadow, shadowAt, sharpness := pick(d, 0, 0, d.between(0.1, 0.5)), d.between(-0.1, 0.3), d.between(5, 40)
	glare, glareX, glareY, glareSize := 0.0, d.between(-0.35, 0.35), d.between(-0.35, 0.35), d.between(0.05, 0.25)
	if d.chance(glareChance) {
		glare = d.between(0.3, 0.85)
	}
	noise := float32(d.between(0, 12)) / 256
	for row := range img.Rect.Dy() {
		for column := range img.Rect.Dx() {
			x, y := float64(column-img.Rect.Dx()/2)/size, float64(row-img.Rect.Dy()/2)/size
			edge := (x*cos + y*sin - shadowAt) * sharpness
			gain := float32((1+slopeX*x+slopeY*y)*(1-shadow*(0.5+0.5*edge/(1+math.Abs(edge))))) / 255
			spot := 1 + ((x-glareX)*(x-glareX)+(y-glareY)*(y-glareY))/(glareSize*glareSize)
			pixel, grain := img.Pix[row*img.Stride+4*column:], d.Uint32()
			p := load(pixel).towards(paint{128, 128, 128}, haze)
			for k := range p {
				p[k] = p[k]*tint[k]*gain + noise*(float32(int8(grain))+float32(int8(grain>>(8+8*k)))/2)
			}
			p.towards(white, glare/(spot*spot)).store(pixel)
		}
	}
}

// Blur spreads each pixel over its neighbours, in place, adding a variance of
// twice the share in square pixels. A share below 0 sharpens, as phones do.
func Blur(img *image.RGBA, share float64) {
	for _, step := range []int{4, img.Stride} {
		from := slices.Clone(img.Pix)
		for i := step; i+step < len(from); i += 4 {
			load(from[i:]).towards(load(from[i-step:]).towards(load(from[i+step:]), 0.5), 2*share).store(img.Pix[i:])
		}
	}
}

// Compress passes a picture through JPEG, in place.
func Compress(img *image.RGBA, quality int) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: quality}); err != nil {
		panic(err)
	}
	decoded, err := jpeg.Decode(&file)
	if err != nil {
		panic(err)
	}
	draw.Draw(img, img.Rect, decoded, image.Point{}, draw.Src)
}

// Table returns a surface with no board on it: plain, striped or checked, with things lying about.
func Table(random *rand.Rand, width, height int) *image.RGBA {
	d := dice{random}
	c := &canvas{width, height, float64(width) / 20, 0, 0, make([]paint, width*height)}
	ground := d.paint()
	for i := range c.pixels {
		c.pixels[i] = ground
	}
	angle, step, stripe := d.between(0, math.Pi), d.between(0.4, 3), d.near(ground, 0.7)
	for way := range d.IntN(3) {
		c.fill(frame{10, 10, angle + float64(way)*math.Pi/2}, 30, 30, stripe, func(x, _ float64) float64 {
			return min(0.5+(step/4-math.Abs(x-step*math.Round(x/step)))*c.pitch, 1) / 2
		})
	}
	for range d.IntN(14) {
		f, p := frame{d.between(0, 20), d.between(0, 20), d.between(0, 7)}, d.paint()
		c.box(f, d.between(0.4, 3), d.between(0.4, 2), d.between(0, 0.4), p)
		c.text(f, "TOTAL 365", d.typeface(), 0.4, 3, d.inkOn(p))
	}
	return c.image()
}
