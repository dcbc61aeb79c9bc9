// Package drawn makes pictures of boards in invented editions and apps, to
// train and to test the picture reader.
package drawn

import (
	"image"
	"math"
	"math/rand/v2"
	"strconv"

	"tileprint/core/lattice"
	"tileprint/core/scrabble"
)

// Options say what to draw. Everything else is left to chance.
type Options struct {
	Tiles  lattice.Pattern
	Layout Layout
	// Photo asks for real tiles, with thickness and shadows, and not an app's.
	Photo bool
	// Pitch is the size of a square in pixels, and Margin the room round the grid in squares.
	Pitch, Margin float64
}

// A Board is a picture from straight above, and what is in it.
type Board struct {
	Image *image.RGBA
	// Lettered holds the tiles with a letter, and Printed the empty squares with words or a sign.
	Lettered, Printed lattice.Pattern
}

// Draw draws a board, with A1's outer corner at Margin squares from the top and the left.
func Draw(random *rand.Rand, o Options) Board {
	d, size := dice{random}, int((15+2*o.Margin)*o.Pitch)
	c := &canvas{size, size, o.Pitch, o.Margin * o.Pitch, o.Margin * o.Pitch, make([]paint, size*size)}
	e := newEdition(d, o.Photo)
	t := newTileSet(d, &e, o.Photo)
	b := Board{Lettered: o.Tiles, Printed: lattice.NewPattern(lattice.Scrabble)}
	for i := range c.pixels {
		c.pixels[i] = e.surround
	}
	drawSurroundings(c, d, &e, &t)

	middle := func(s lattice.Square) frame { return frame{x: float64(s.Column) + 0.5, y: float64(s.Row) + 0.5} }
	c.box(frame{x: 7.5, y: 7.5}, 7.5+e.gap/2, 7.5+e.gap/2, 0, e.line)
	var premiums [225]scrabble.Premium
	for i := range premiums {
		s := lattice.Scrabble.Square(i)
		premiums[i] = o.Layout.premiumAt(d, s)
		b.Printed.Set(s, e.square(c, d, middle(s), premiums[i], s == lattice.Scrabble.Centre()) && !o.Tiles.Has(s))
	}
	for i, p := range premiums {
		if e.spikes && p != scrabble.Plain {
			e.points(c, middle(lattice.Scrabble.Square(i)), p)
		}
	}

	var places [225]frame
	for s := range o.Tiles.Tiles() {
		f := middle(s).moved(d.NormFloat64()*t.slack, d.NormFloat64()*t.slack)
		f.angle = d.NormFloat64() * t.slack
		places[lattice.Scrabble.Index(s)] = f
		t.cast(c, f)
	}
	for s := range o.Tiles.Tiles() {
		t.sides(c, places[lattice.Scrabble.Index(s)])
	}
	// The second colour goes to a row's tiles, or to several rows' and columns'.
	rows, columns := 1<<d.IntN(15), 0
	if d.chance(0.2) {
		rows, columns = d.Int()&d.Int(), d.Int()&d.Int()
	}
	blanks, spread := pick(d, 0.02, 0.05), 0.0
	if o.Photo {
		spread = d.between(0, 0.025) // Near a camera, tiles lean outward.
	}
	lean := func(lift, at float64) float64 { return max(min(lift+spread*(at-7.5), 0.33), -0.33) }
	for s := range o.Tiles.Tiles() {
		f := places[lattice.Scrabble.Index(s)]
		f = f.moved(lean(t.lift.x, f.x), lean(t.lift.y, f.y))
		b.Lettered.Set(s, !d.chance(blanks))
		t.top(c, d, f, (rows>>s.Row|columns>>s.Column)&1, b.Lettered.Has(s))
	}
	if !o.Photo && d.chance(0.25) { // A badge with the last move's score.
		f, badge := frame{x: float64(1 + d.IntN(14)), y: float64(1 + d.IntN(14))}, d.paint()
		c.box(f, 0.35, 0.22, 0.2, badge)
		c.text(f, strconv.Itoa(d.IntN(90)), t.face, 0.28, 0.6, d.inkOn(badge))
	}
	b.Image = c.image()
	return b
}

// drawSurroundings draws what may be taken for more of the grid: a frame, labels, a rack and panels.
func drawSurroundings(c *canvas, d dice, e *edition, t *tileSet) {
	ink := d.inkOn(e.surround)
	if d.chance(0.4) {
		half := 7.5 + d.between(0.2, 1.3)
		c.box(frame{x: 7.5, y: 7.5}, half+0.1, half+0.1, 0, ink)
		c.box(frame{x: 7.5, y: 7.5}, half, half, 0, e.surround)
	}
	if d.chance(0.5) {
		height := d.between(0.25, 0.5)
		for i := range 15 {
			c.text(frame{x: float64(i) + 0.5, y: -0.45}, lattice.ColumnName(i), e.face, height, 0.8, ink)
			c.text(frame{x: -0.45, y: float64(i) + 0.5}, strconv.Itoa(i+1), e.face, height, 0.8, ink)
		}
	}
	if c.originX < c.pitch {
		return
	}
	left, y := d.between(1, 7), d.between(15.7, 17)
	for i := range 7 {
		t.top(c, d, frame{x: left + float64(i), y: y}, 0, true)
	}
	for row, step := 0.0, d.between(0.6, 1.5); row < 14; row += step {
		c.box(frame{x: 18.5, y: row}, 2.5, 0.02, 0, ink)
		c.text(frame{x: 18, y: row + step/2}, "SCORE "+strconv.Itoa(d.IntN(500)), e.face, 0.35, 4, ink)
	}
	c.text(frame{x: 7.5, y: -1.8, angle: pick(d, 0, math.Pi)}, "W O R D S", t.face, 0.8, 12, ink)
}

func (c *canvas) image() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, c.width, c.height))
	for i, p := range c.pixels {
		p.store(img.Pix[4*i:])
	}
	return img
}

func (p paint) store(pixel []uint8) {
	level := func(v float32) uint8 { return uint8(max(min(int(v+0.5), 255), 0)) }
	pixel[0], pixel[1], pixel[2], pixel[3] = level(p[0]), level(p[1]), level(p[2]), 255
}
