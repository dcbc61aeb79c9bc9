package drawn

import (
	"image"
	"math"
	"math/rand/v2"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A paint is red, green and blue from 0 to 255.
type paint [3]float32

var black, white = paint{}, paint{255, 255, 255}

func (p paint) towards(q paint, share float64) paint {
	s := float32(share)
	return paint{p[0] + s*(q[0]-p[0]), p[1] + s*(q[1]-p[1]), p[2] + s*(q[2]-p[2])}
}

func (p paint) lightness() float32 { return (p[0] + 2*p[1] + p[2]) / 4 }

// dice make the random choices.
type dice struct{ *rand.Rand }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }
func (d dice) chance(p float64) bool             { return d.Float64() < p }
func (d dice) paint() paint {
	return paint{255 * d.Float32(), 255 * d.Float32(), 255 * d.Float32()}
}
func (d dice) near(p paint, share float64) paint { return p.towards(d.paint(), d.between(0, share)) }
func pick[T any](d dice, choices ...T) T         { return choices[d.IntN(len(choices))] }

// inkOn returns a colour that can be read on the ground.
func (d dice) inkOn(ground paint) paint {
	if ground.lightness() < float32(d.between(85, 165)) {
		return d.near(white, 0.25)
	}
	return d.near(black, pick(d, 0.15, 0.15, 0.5))
}

// A canvas is drawn on in units of squares.
type canvas struct {
	width, height int
	pitch         float64 // pixels to a square
	originX       float64 // where (0, 0) is, in pixels
	originY       float64
	pixels        []paint
}

// A frame is a place to draw: its middle in squares, and its angle clockwise.
type frame struct{ x, y, angle float64 }

func (f frame) moved(x, y float64) frame {
	sin, cos := math.Sincos(f.angle)
	return frame{f.x + x*cos - y*sin, f.y + x*sin + y*cos, f.angle}
}

// fill paints within a half width and half height of the frame's middle, as
// opaquely as the cover at each place in the frame.
func (c *canvas) fill(f frame, halfWidth, halfHeight float64, p paint, cover func(x, y float64) float64) {
	sin, cos := math.Sincos(f.angle)
	reachX := (halfWidth*math.Abs(cos)+halfHeight*math.Abs(sin))*c.pitch + 1
	reachY := (halfWidth*math.Abs(sin)+halfHeight*math.Abs(cos))*c.pitch + 1
	midX, midY := c.originX+f.x*c.pitch, c.originY+f.y*c.pitch
	sin, cos = sin/c.pitch, cos/c.pitch
	for y := max(int(midY-reachY), 0); y < min(int(midY+reachY)+1, c.height); y++ {
		for x := max(int(midX-reachX), 0); x < min(int(midX+reachX)+1, c.width); x++ {
			dx, dy := float64(x)+0.5-midX, float64(y)+0.5-midY
			if share := cover(dx*cos+dy*sin, dy*cos-dx*sin); share >= 1 {
				c.pixels[y*c.width+x] = p
			} else if share > 0 {
				c.pixels[y*c.width+x] = c.pixels[y*c.width+x].towards(p, share)
			}
		}
	}
}

// outside is the signed distance from a box with round corners.
func outside(x, y, halfWidth, halfHeight, radius float64) float64 {
	x, y = math.Abs(x)-halfWidth+radius, math.Abs(y)-halfHeight+radius
	switch {
	case x > 0 && y > 0:
		return math.Sqrt(x*x+y*y) - radius
	case x > y:
		return x - radius
	}
	return y - radius
}

func (c *canvas) box(f frame, halfWidth, halfHeight, radius float64, p paint) {
	c.fill(f, halfWidth, halfHeight, p, func(x, y float64) float64 {
		return 0.5 - outside(x, y, halfWidth, halfHeight, radius)*c.pitch
	})
}

func (c *canvas) star(f frame, radius float64, points int, p paint) {
	c.fill(f, radius, radius, p, func(x, y float64) float64 {
		off := math.Abs(math.Remainder(math.Atan2(x, -y)*float64(points)/(2*math.Pi), 1))
		return 0.5 + (radius/(1+2.8*off)-math.Hypot(x, y))*c.pitch
	})
}

// A glyph is a summed-area table of a character's ink, which can be sampled at any size.
type glyph struct {
	width float64 // in capital heights
	sums  [glyphSide + 1][glyphSide + 1]float32
}

const glyphSide, capitalHeight = 64, 32

const (
	latin    = "AAAABBCCDDEEEEEEFFGGHHIIIIJKLLLMMNNNOOOOPPQRRRSSSTTTUUVWXYZÄÖÜÅØÆÇŞİÑ"
	greek    = "ΑΑΒΓΔΕΕΖΗΘΙΚΛΜΝΞΟΟΠΡΣΤΥΦΧΨΩ"
	cyrillic = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЫЬЭЮЯ"
	lower    = "abcdeghilmnoprstuwy"
)

// A typeface is a font, stretched and thickened.
type typeface struct {
	glyphs          map[rune]*glyph
	stretch, weight float64
}

var fonts = sync.OnceValue(func() (all []map[rune]*glyph) {
	for i, data := range [][]byte{goregular.TTF, gomedium.TTF, gobold.TTF, gomono.TTF, gomonobold.TTF} {
		parsed, err := opentype.Parse(data)
		if err != nil {
			panic(err)
		}
		face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: capitalHeight / 0.72, DPI: 72})
		if err != nil {
			panic(err)
		}
		glyphs := map[rune]*glyph{}
		for _, r := range latin + greek + cyrillic + lower + "0123456789x? " {
			if glyphs[r] == nil {
				glyphs[r] = newGlyph(face, r, i < 3)
			}
		}
		all = append(all, glyphs)
	}
	return all
})

func newGlyph(face font.Face, r rune, sans bool) *glyph {
	advance, _ := face.GlyphAdvance(r)
	mask := image.NewAlpha(image.Rect(0, 0, glyphSide, glyphSide))
	pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(glyphSide/2, (glyphSide+capitalHeight)/2)}
	pen.Dot.X -= advance / 2
	pen.DrawString(string(r))
	g := &glyph{width: float64(advance) / 64 / capitalHeight}
	for y := range glyphSide {
		from := y
		if sans && r == 'I' && mask.AlphaAt(glyphSide/2, y).A > 0 {
			from = glyphSide / 2 // The Go fonts' I has serifs, which most tiles' lacks.
		}
		for x := range glyphSide {
			g.sums[y+1][x+1] = g.sums[y][x+1] + g.sums[y+1][x] - g.sums[y][x] + float32(mask.AlphaAt(x, from).A)/255
		}
	}
	return g
}

func (d dice) typeface() typeface {
	return typeface{fonts()[pick(d, 0, 0, 1, 1, 2, 2, 3, 4)], d.between(0.8, 1.2), d.between(0.85, 1.35)}
}

// text writes a centred line of capitals of some height, squeezed to fit a width.
func (c *canvas) text(f frame, line string, t typeface, height, widest float64, p paint) {
	width := 0.0
	for _, r := range line {
		width += t.glyphs[r].width
	}
	wide := min(height*t.stretch, widest/width)
	scaleX, scaleY := capitalHeight/wide, capitalHeight/height
	halfX, halfY := max(scaleX/c.pitch/2, 0.5), max(scaleY/c.pitch/2, 0.5)
	index := func(x float64) int { return max(min(int(x+glyphSide/2+0.5), glyphSide), 0) }
	left := -width * wide / 2
	for _, r := range line {
		g := t.glyphs[r]
		c.fill(f.moved(left+g.width*wide/2, 0), g.width*wide/2, 0.8*height, p, func(x, y float64) float64 {
			x0, x1, y0, y1 := index(x*scaleX-halfX), index(x*scaleX+halfX), index(y*scaleY-halfY), index(y*scaleY+halfY)
			return t.weight * float64(g.sums[y1][x1]-g.sums[y0][x1]-g.sums[y1][x0]+g.sums[y0][x0]) / float64(max((x1-x0)*(y1-y0), 1))
		})
		left += g.width * wide
	}
}
