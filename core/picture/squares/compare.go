package squares

import (
	"math"
	"slices"

	"tileprint/core/picture/convnet"
)

// A Comparison calibrates a picture by itself: a square is probably a tile if
// it looks like other tiles and unlike empty squares, above all those nearby
// and its mirror images, which have the same premium.
type Comparison struct {
	patches []Patch
	glances []Glance
	// likeness holds, for each pair of squares, several measures from 0 to 1.
	likeness [][measures]float32
	odds     []float32
}

const measures = 6

// The measures that take in the print as well as the ground.
const sameLook, similarLook = 4, 5

// Compare starts from the glances' beliefs.
func Compare(patches []Patch, glances []Glance) *Comparison {
	c := &Comparison{patches, glances, make([][measures]float32, count*count), make([]float32, count)}
	near := func(squared, width float32) float32 {
		k := width * width / (width*width + squared)
		return k * k
	}
	for i := range patches {
		c.odds[i] = glances[i][IsTile]
		a := &patches[i]
		for j := range i {
			b := &patches[j]
			rows, columns := i/side-j/side, i%side-j%side
			apart := float32(rows*rows + columns*columns)
			ground := a.Ground.squaredDistance(b.Ground)
			red, yellow := a.Ground[1]-b.Ground[1], a.Ground[2]-b.Ground[2]
			contrast, cover := (a.contrast-b.contrast)/(a.contrast+b.contrast+30), a.cover-b.cover
			look := ground + a.ink.squaredDistance(b.ink)/16 + contrast*contrast/8 + cover*cover/4
			c.likeness[i*count+j] = [measures]float32{
				near(ground, 0.025) * near(apart, 4), near(ground, 0.08) * near(apart, 3),
				near(ground, 0.06), near(red*red+yellow*yellow, 0.03) * near(apart, 8),
				sameLook: near(look, 0.04), similarLook: near(look, 0.15),
			}
			c.likeness[j*count+i] = c.likeness[i*count+j]
		}
	}
	return c
}

// Revise runs the context network, whose inputs stay in the batch, and adopts its beliefs.
func (c *Comparison) Revise(batch *convnet.Batch) {
	var chances [count]float32
	var tiles, contrast, cover float32 = 1e-3, 0, 0
	for i, odds := range c.odds {
		chances[i] = convnet.Chance(odds)
		tiles, contrast, cover = tiles+chances[i], contrast+chances[i]*c.patches[i].contrast, cover+chances[i]*c.patches[i].cover
	}
	for i := range count {
		p, g := &c.patches[i], &c.glances[i]
		features := append(batch.Input(i)[:0], squash(g[IsTile]), squash(g[IsLetter]), squash(g[IsPrinted]),
			log((p.contrast+8)/(contrast/tiles+8)), log(p.contrast+8)-4, 4*p.cover, 4*cover/tiles, log(tiles+1)-4)
		features = c.appendLikeness(features, i, &chances)
		features = c.appendMirrors(features, i, &chances)
		appendNeighbours(features, i, &chances)
	}
	batch.Run()
	for i := range c.odds {
		c.odds[i] = batch.Output(i)[0]
	}
}

func log(x float32) float32 { return float32(math.Log(float64(x))) }

func squash(logOdds float32) float32 { return 2 * float32(math.Tanh(float64(logOdds)/6)) }

// appendLikeness appends how many tiles, and how many empty squares, are like square i.
func (c *Comparison) appendLikeness(features []float32, i int, chances *[count]float32) []float32 {
	var tiles, all [measures]float32
	for j, chance := range chances {
		for m, likeness := range &c.likeness[i*count+j] {
			tiles[m] += chance * likeness
			all[m] += likeness
		}
	}
	for m := range measures {
		features = append(features, log(tiles[m]+0.01)/3, log(all[m]-tiles[m]+0.01)/3)
	}
	return features
}

// appendMirrors appends the same among square i's images under the board's symmetries.
func (c *Comparison) appendMirrors(features []float32, i int, chances *[count]float32) []float32 {
	var empty, sameEmpty, similarEmpty, similarTiles, images float32
	seen := append(make([]int, 0, 8), i)
	for symmetry := range 8 {
		row, column := i/side, i%side
		if symmetry&1 != 0 {
			row = side - 1 - row
		}
		if symmetry&2 != 0 {
			column = side - 1 - column
		}
		if symmetry&4 != 0 {
			row, column = column, row
		}
		if j := row*side + column; !slices.Contains(seen, j) {
			seen = append(seen, j)
			likeness := &c.likeness[i*count+j]
			images, empty = images+1, empty+1-chances[j]
			sameEmpty += (1 - chances[j]) * likeness[sameLook]
			similarEmpty += (1 - chances[j]) * likeness[similarLook]
			similarTiles += chances[j] * likeness[similarLook]
		}
	}
	return append(features, images/4, empty/3, root(sameEmpty/(empty+0.1)), 2*similarEmpty/(empty+0.1), similarTiles/2)
}

// appendNeighbours appends how well a tile on square i would join the others.
func appendNeighbours(features []float32, i int, chances *[count]float32) []float32 {
	at := func(down, right int) float32 {
		row, column := i/side+down, i%side+right
		if row < 0 || row >= side || column < 0 || column >= side {
			return 0
		}
		return chances[row*side+column]
	}
	up, down, left, right := at(-1, 0), at(1, 0), at(0, -1), at(0, 1)
	upLeft, upRight, downLeft, downRight := at(-1, -1), at(-1, 1), at(1, -1), at(1, 1)
	// stranded counts neighbours that would touch no other tile.
	stranded := up*(1-upLeft)*(1-upRight)*(1-at(-2, 0)) + down*(1-downLeft)*(1-downRight)*(1-at(2, 0)) +
		left*(1-upLeft)*(1-downLeft)*(1-at(0, -2)) + right*(1-upRight)*(1-downRight)*(1-at(0, 2))
	blocks := up*left*upLeft + up*right*upRight + down*left*downLeft + down*right*downRight
	return append(features, (up+down+left+right)/2, 2*(1-up)*(1-down)*(1-left)*(1-right), up*down+left*right,
		(upLeft+upRight+downLeft+downRight)/2, stranded, blocks)
}
