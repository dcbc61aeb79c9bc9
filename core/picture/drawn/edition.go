package drawn

import (
	"math"
	"strings"

	"tileprint/core/lattice"
	"tileprint/core/scrabble"
)

// A Layout is an arrangement of premium squares.
type Layout int

// The layouts. Wordfeud also deals its premiums at random.
const (
	Scrabble Layout = iota
	Wordfeud
	WordsWithFriends
	Shuffled
)

// quadrants holds the top left of each board, a digit for each scrabble.Premium.
var quadrants = map[Layout][8]string{
	Wordfeud:         {"20004001", "01000200", "00300010", "00020003", "40003010", "02000200", "00101000", "10030000"},
	WordsWithFriends: {"00040020", "00100300", "01001000", "40020003", "00100010", "03000200", "20001000", "00030000"},
}

func (l Layout) premiumAt(d dice, s lattice.Square) scrabble.Premium {
	switch l {
	case Scrabble:
		return scrabble.PremiumAt(s)
	case Shuffled:
		return pick[scrabble.Premium](d, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 4)
	}
	return scrabble.Premium(quadrants[l][min(s.Row, 14-s.Row)][min(s.Column, 14-s.Column)] - '0')
}

// An edition is how the empty board looks. Lengths are in squares.
type edition struct {
	grounds, inks    [5]paint // by premium
	line, surround   paint
	gap, radius      float64
	relief, mottling float64
	grain            float64
	labels           [5]string // with a space between lines
	face             typeface
	labelHeight      float64
	labelAngle       float64
	spikes, dotted   bool
}

var wordings = [][5]string{
	{"", "DOUBLE LETTER SCORE", "TRIPLE LETTER SCORE", "DOUBLE WORD SCORE", "TRIPLE WORD SCORE"},
	{"", "DOUBLE LETTER SCORE", "TRIPLE LETTER SCORE", "DOUBLE WORD SCORE", "TRIPLE WORD SCORE"},
	{"", "LETTRE DOUBLE", "LETTRE TRIPLE", "MOT DOUBLE", "MOT TRIPLE"},
	{"", "2x LETTER", "3x LETTER", "2x WORD", "3x WORD"},
	{"", "2x LS", "3x LS", "2x WS", "3x WS"},
	{"", "DL", "TL", "DW", "TW"}, {"", "DL", "TL", "DW", "TW"}, {"", "2L", "3L", "2W", "3W"},
	{"", "LD", "LT", "MD", "MT"}, {"", "DB", "TB", "DO", "TO"}, {"", "H2", "H3", "K2", "K3"},
	{"", "2x", "3x", "x2", "x3"}, {"", "DLS", "TLS", "DWS", "TWS"}, {}, {}, {},
}

func newEdition(d dice, photo bool) edition {
	plain := d.near(pick(d, white, white, paint{205, 195, 170}, paint{225, 205, 165}, paint{220, 222, 228},
		paint{40, 120, 85}, paint{45, 45, 50}, paint{25, 30, 45}, d.paint()), 0.2)
	e := edition{
		grounds: [5]paint{plain, {160, 205, 235}, {30, 110, 190}, {240, 165, 165}, {205, 45, 45}},
		line:    pick(d, white, black, plain.towards(white, 0.5), plain.towards(black, 0.4), plain.towards(d.inkOn(plain), 0.15), d.paint()),
		gap:     d.between(0.025, pick(d, 0.06, 0.14)), radius: pick(d, 0, 0, d.between(0, 0.22)),
		labels: pick(d, wordings...), face: d.typeface(), labelHeight: d.between(0.26, 0.52),
		spikes: d.chance(0.3), dotted: d.chance(0.08), relief: pick(d, 0, 0, d.between(0.1, 0.5)),
	}
	if math.Abs(float64(e.line.lightness()-plain.lightness())) < 18 {
		e.line = plain.towards(d.inkOn(plain), d.between(0.15, 0.7))
	}
	e.surround = pick(d, plain, e.line, d.paint(), d.near(white, 0.2), d.near(black, 0.3))
	if photo {
		e.mottling, e.grain = d.between(0, 0.08), pick(d, 0, 0, 0, d.between(0, 0.1))
		e.labelAngle = pick(d, 0, 0, 0, 0, 0, 0, 0, 0, math.Pi/2, math.Pi, -math.Pi/4)
	}
	variety, fade, sharedInk := pick(d, 0.15, 0.3, 1), pick(d, 0, 0, d.between(0, 0.55)), pick(d, black, white, paint{1}, paint{1})
	faint := pick(d, 0, 0, d.between(0, 0.6))
	for p := 1; p < 5; p++ {
		e.grounds[p] = d.near(e.grounds[p], variety).towards(plain, fade)
		if e.inks[p] = sharedInk; sharedInk == (paint{1}) {
			e.inks[p] = d.inkOn(e.grounds[p])
		}
		e.inks[p] = e.inks[p].towards(e.grounds[p], faint)
	}
	return e
}

// square draws an empty square, and reports whether anything is printed on it.
func (e *edition) square(c *canvas, d dice, f frame, p scrabble.Premium, centre bool) bool {
	half, ground := 0.5-e.gap/2, e.grounds[p].towards(black, d.between(0, e.mottling))
	if e.relief > 0 {
		c.box(f, half, half, e.radius, ground.towards(black, e.relief))
		c.box(f.moved(0.025, 0.025), half-0.025, half-0.025, e.radius, ground)
	} else {
		c.box(f, half, half, e.radius, ground)
	}
	if e.grain > 0 {
		rate, phase := d.between(10, 40), d.between(0, 7)
		c.fill(f, half-0.05, half-0.05, black, func(x, y float64) float64 { return e.grain * math.Sin(rate*x+3*y+phase) })
	}
	f.angle = e.labelAngle
	lines := strings.Fields(e.labels[p])
	switch {
	case centre && d.chance(0.2): // a maker's badge
		badge := d.inkOn(ground)
		c.box(f, 0.33, 0.33, d.between(0.1, 0.33), badge)
		c.star(f, 0.25, pick(d, 4, 5), ground)
	case centre:
		c.star(f, d.between(0.25, 0.46), pick(d, 4, 5, 5, 5, 8), d.inkOn(ground))
	case e.dotted && p != scrabble.Plain:
		c.star(f, e.labelHeight*0.8, 2+2*int(p), e.inks[p])
	case len(lines) == 0:
		return false
	default:
		height := e.labelHeight / [...]float64{1: 1, 2: 1.7, 3: 2.5}[len(lines)]
		for i, line := range lines {
			c.text(f.moved(0, (float64(i)-float64(len(lines)-1)/2)*height*1.4), line, e.face, height, 1.75*half, e.inks[p])
		}
	}
	return true
}

// points draws the teeth that stick out from a premium square, to be seen round a tile.
func (e *edition) points(c *canvas, f frame, p scrabble.Premium) {
	teeth := 3 - int(p)%2
	for side := range 4 {
		f.angle = float64(side) * math.Pi / 2
		for i := range teeth {
			tooth := f.moved((float64(i)-float64(teeth-1)/2)*0.2, 0.5)
			tooth.angle += math.Pi / 4
			c.box(tooth, 0.065, 0.065, 0, e.grounds[p])
		}
	}
}
