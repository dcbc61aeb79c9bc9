package drawn

import (
	"math"
	"math/rand/v2"
	"strconv"

	"tileprint/core/lattice"
)

// Game returns a connected pattern of about that many tiles, laid as words through the centre.
func Game(random *rand.Rand, tiles int) lattice.Pattern {
	p := lattice.NewPattern(lattice.Scrabble, lattice.Scrabble.Centre())
	for p.Count() < tiles {
		start, length, down := lattice.Scrabble.Square(random.IntN(225)), 2+random.IntN(7), random.IntN(2)
		word := lattice.NewPattern(lattice.Scrabble)
		for i := range length {
			if s := (lattice.Square{Row: start.Row + i*down, Column: start.Column + i*(1-down)}); lattice.Scrabble.Contains(s) {
				word.Set(s, true)
			}
		}
		// Words that run alongside others are rare.
		fresh := word.Without(p)
		if touching := fresh.Intersection(p.Border()).Count(); touching > 0 && random.IntN(1+touching*touching*touching) < 2 {
			p = p.Union(word)
		}
	}
	return p
}

// A tileSet is how the tiles look. Lengths are in squares.
type tileSet struct {
	faces, inks             [2]paint // the second is for the last move, or the other player
	face                    typeface
	alphabet                []rune
	half, radius, outline   float64
	letterHeight            float64
	letterX, letterY        float64
	valueHeight             float64
	valueX, valueY          float64
	lift                    frame // from the square to the tile's top, by parallax
	shadow                  frame
	shade, grain, variation float64
	slack                   float64 // how carelessly tiles are laid
	shadowColour            paint
	softness, sheen         float64
}

func newTileSet(d dice, e *edition, photo bool) tileSet {
	t := tileSet{
		face: d.typeface(), alphabet: []rune(pick(d, latin, latin, latin, latin, latin, latin, greek, cyrillic)),
		half: d.between(0.44, 0.52), radius: d.between(0, pick(d, 0.08, 0.22)), outline: pick(d, 0, 0, d.between(0.1, 0.7)),
		letterHeight: d.between(0.42, 0.72), letterX: d.between(-0.1, 0.02), letterY: d.between(-0.07, 0.03),
		valueHeight: pick(d, 0.0, 1, 1, 1) * d.between(0.14, 0.27), valueX: d.between(0.27, 0.36), valueY: d.between(0.2, 0.33),
	}
	wood := paint{235, 210, 165}.towards(paint{160, 105, 55}, d.Float64())
	t.faces[0] = d.near(pick(d, wood, wood, paint{240, 232, 210}, paint{240, 232, 210}, white, paint{245, 195, 70}, d.paint(), d.paint(), d.near(black, 0.6), e.grounds[0]), 0.12)
	t.faces[1] = pick(d, t.faces[0], d.near(paint{250, 220, 90}, 0.3), d.paint())
	t.inks = [2]paint{d.inkOn(t.faces[0]), d.inkOn(t.faces[1])}
	t.softness, t.sheen = 0.14, pick(d, 0, 0, d.between(0.05, 0.4))
	if photo {
		t.inks[0] = t.inks[0].towards(t.faces[0], pick(d, 0, d.between(0, 0.65))) // Engraved letters wear thin.
		t.faces[1], t.inks[1] = t.faces[0], t.inks[0]
		t.half, t.letterHeight = d.between(0.42, 0.49), d.between(0.36, 0.62)
		lift := pick(d, 0.06, 0.12, 0.2, 0.28)
		t.lift = frame{x: d.between(-lift, lift), y: d.between(-lift, lift)}
		reach := pick(d, 0.1, 0.2, 0.4)
		t.shadow, t.softness = frame{x: d.between(-reach, reach), y: d.between(-reach, reach)}, d.between(0.08, 0.1+reach)
		t.shadowColour = black.towards(t.faces[0], d.between(0, 0.7)) // Light bounces off the tiles.
		t.shade, t.grain, t.variation, t.slack = d.between(0.1, 0.6), pick(d, 0, d.between(0, 0.3)), d.between(0, 0.25), d.between(0.005, 0.05)
		return t
	}
	if d.chance(0.15) {
		t.valueX, t.letterX = -t.valueX, -t.letterX
	}
	if d.chance(0.4) { // The value is above the letter's shoulder.
		t.valueY, t.letterY = -d.between(0.24, 0.33), d.between(-0.02, 0.08)
	}
	t.variation = pick(d, 0, 0, 0, 0.15)
	if d.chance(0.3) {
		t.shadow, t.shade = frame{x: 0.03, y: 0.05}, d.between(0.1, 0.5)
	}
	return t
}

// cast draws a tile's shadow.
func (t *tileSet) cast(c *canvas, f frame) {
	if t.shade == 0 {
		return
	}
	c.fill(f.moved(t.shadow.x, t.shadow.y), t.half+t.softness, t.half+t.softness, t.shadowColour, func(x, y float64) float64 {
		return t.shade * min(0.6-outside(x, y, t.half, t.half, 0.1)/t.softness, 1)
	})
}

// sides draws what shows of a tile below its top.
func (t *tileSet) sides(c *canvas, f frame) {
	if t.shade > 0 {
		c.box(f, t.half, t.half, t.radius, t.faces[0].towards(black, t.shade))
	}
}

// top draws a tile's face in one of the set's two colours.
func (t *tileSet) top(c *canvas, d dice, f frame, colour int, lettered bool) {
	face, ink := t.faces[colour].towards(pick(d, black, white, paint{120, 70, 30}), d.between(0, t.variation)), t.inks[colour]
	half := t.half
	if t.outline > 0 {
		c.box(f, half, half, t.radius, face.towards(black, t.outline))
		half -= 0.035
	}
	c.box(f, half, half, t.radius, face)
	if t.sheen > 0 {
		c.fill(f, half, half, white, func(x, y float64) float64 {
			return t.sheen * (0.3 - y) * min(max(0.5-outside(x, y, half, half, t.radius)*c.pitch, 0), 1)
		})
	}
	if t.grain > 0 {
		rate, slant, phase, depth := d.between(8, 45), d.between(-4, 4), d.between(0, 7), d.between(0, t.grain)
		c.fill(frame{f.x, f.y, f.angle + pick(d, 0, math.Pi/2)}, half-0.04, half-0.04, paint{70, 40, 10}, func(x, y float64) float64 {
			return depth * (0.5 + 0.5*math.Sin(rate*x+slant*y+phase+9*x*x))
		})
	}
	if !lettered {
		return
	}
	letter := string(pick(d, t.alphabet...))
	if t.slack == 0 && d.chance(0.06) { // An app's blank, with its letter shown in some other way.
		switch d.IntN(4) {
		case 0, 3:
			badge := pick(d, d.paint(), face.towards(ink, d.between(0.4, 1)))
			c.box(frame{f.x, f.y, pick(d, 0, math.Pi/4)}, 0.36, 0.36, pick(d, 0.36, 0.36, 0.1), badge)
			ink = pick(d, face, d.inkOn(badge))
		case 1:
			letter = string(pick(d, []rune(lower)...))
		default:
			ink = pick(d, paint{220, 30, 30}, ink.towards(face, 0.5))
		}
		c.text(f, letter, t.face, t.letterHeight*d.between(0.7, 1), 0.7, ink)
		return
	}
	c.text(f.moved(t.letterX, t.letterY), letter, t.face, t.letterHeight, 0.72, ink)
	if t.valueHeight > 0 {
		c.text(f.moved(t.valueX, t.valueY), strconv.Itoa(pick(d, 1, 1, 1, 1, 2, 3, 4, 5, 8, 10)), t.face, t.valueHeight, 0.25, ink)
	}
}
