package squares

import (
	"image"
	"math"
	"slices"
)

// The board is seen from above at Pitch pixels to a square, with a Rim of
// pixels round it, in an image ViewSide pixels square.
const (
	Pitch, Rim = 18, 2
	ViewSide   = side*Pitch + 2*Rim
	patchSide  = Pitch + 2*Rim
)

// A Colour is a lightness and two hues, in logarithms, so that shade changes only the first.
type Colour [3]float32

// NewColour converts red, green and blue from 0 to 255.
func NewColour(r, g, b float32) Colour {
	const floor = 24 // keeps the noise in dark pixels from passing for colour
	lr, lg, lb := math.Log(float64(r+floor)), math.Log(float64(g+floor)), math.Log(float64(b+floor))
	return Colour{float32(lr+lg+lb) / 3, float32(lr - lg), float32((lr+lg)/2 - lb)}
}

// Distance counts hue for more than lightness, which varies over a photo.
func (c Colour) Distance(d Colour) float32 { return root(c.squaredDistance(d)) }

func (c Colour) squaredDistance(d Colour) float32 {
	l, a, b := c[0]-d[0], c[1]-d[1], c[2]-d[2]
	return l*l/4 + a*a + b*b
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// A Patch is one square and a little of its neighbours, with its colours taken out.
type Patch struct {
	// Ground is the colour of the square or tile itself, and ink that of what is printed on it.
	Ground, ink Colour
	// contrast is the ink's, in grey levels, and cover the share of the square that it covers.
	contrast, cover float32
	// pixels holds how much lighter than the ground each is, and how far from it in colour.
	pixels [patchSide * patchSide][2]int8
}

const pixelUnit = 64 // a difference as large as the contrast

// Cut returns the patches of a view, row by row.
func Cut(view *image.RGBA) []Patch {
	patches := make([]Patch, count)
	for i := range patches {
		patches[i].cut(view, i%side*Pitch, i/side*Pitch)
	}
	return patches
}

func (p *Patch) cut(view *image.RGBA, left, top int) {
	const inset = Rim + 2
	const inner = patchSide - 2*inset
	pixel := func(x, y int) []uint8 { return view.Pix[(top+y)*view.Stride+4*(left+x):][:3] }

	// Sorted by lightness, the ground is the half of the pixels that lie closest together.
	var order [inner * inner]int32
	for i := range order {
		c := pixel(inset+i%inner, inset+i/inner)
		order[i] = (int32(c[0])+2*int32(c[1])+int32(c[2]))<<8 | int32(i)
	}
	slices.Sort(order[:])
	const run = len(order) * 2 / 5
	start := 0
	for i := range len(order) - run {
		if order[i+run]>>8-order[i]>>8 < order[start+run]>>8-order[start]>>8 {
			start = i
		}
	}
	mean := func(keys []int32) (sum [3]float32) {
		for _, key := range keys {
			for k, value := range pixel(inset+int(key&255)%inner, inset+int(key&255)/inner) {
				sum[k] += float32(value) / float32(len(keys))
			}
		}
		return sum
	}
	ground := mean(order[start:][:run])
	difference := func(r, g, b float32) (lighter, distance float32) {
		r, g, b = r-ground[0], g-ground[1], b-ground[2]
		return (r + 2*g + b) / 4, root((r*r + g*g + b*b) / 3)
	}
	const extreme = 10
	dark, light := mean(order[:extreme]), mean(order[len(order)-extreme:])
	ink := dark
	_, p.contrast = difference(dark[0], dark[1], dark[2])
	if _, d := difference(light[0], light[1], light[2]); d > p.contrast {
		ink, p.contrast = light, d
	}
	p.Ground, p.ink = NewColour(ground[0], ground[1], ground[2]), NewColour(ink[0], ink[1], ink[2])

	gain := pixelUnit / (p.contrast + 8) // The constant keeps grain from looking like ink.
	for y := range patchSide {
		for x := range patchSide {
			c := pixel(x, y)
			lighter, distance := difference(float32(c[0]), float32(c[1]), float32(c[2]))
			p.pixels[y*patchSide+x] = [2]int8{int8(max(min(int(lighter*gain), 100), -100)), int8(min(int(distance*gain), 100))}
			if x >= inset && x < inset+inner && y >= inset && y < inset+inner && distance*gain > 0.4*pixelUnit {
				p.cover += 1.0 / (inner * inner)
			}
		}
	}
}

// blocks is the number of 4x4 blocks, 2 pixels apart, along a patch.
const blocks = patchSide/2 - 1

// Fill writes the input of the letter network: the patch in overlapping
// blocks, after some quarter turns clockwise.
func (p *Patch) Fill(input []float32, turns int) {
	const last = patchSide - 1
	from := [4]struct{ start, right, down int }{
		{0, 1, patchSide}, {last * patchSide, -patchSide, 1}, {last*patchSide + last, -1, -patchSide}, {last, patchSide, -1},
	}[turns]
	var plane [patchSide][2 * patchSide]float32
	for y := range plane {
		for x := range patchSide {
			pixel := p.pixels[from.start+x*from.right+y*from.down]
			plane[y][2*x], plane[y][2*x+1] = float32(pixel[0])/pixelUnit, float32(pixel[1])/pixelUnit
		}
	}
	for y := range blocks {
		for x := range blocks {
			for row := range 4 {
				*(*[8]float32)(input[(y*blocks+x)*32+8*row:]) = [8]float32(plane[2*y+row][4*x:])
			}
		}
	}
}
