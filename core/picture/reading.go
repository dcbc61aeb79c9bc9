package picture

import (
	"image"
	"math"
	"slices"

	"tileprint/core/lattice"
	"tileprint/core/picture/squares"
)

// readSquares reads the board at the corners, and turns it so that its letters are upright.
// It also reports whether what it saw is like a game, and not some other grid.
func readSquares(img *image.RGBA, corners [4]Point) (r Reading, game bool) {
	const doubtfulOdds = 2.2 // between 10% and 90%
	found := squares.Shipped().Look(View(img, corners))
	tiles := connect(found.Odds)
	doubtful := lattice.NewPattern(lattice.Scrabble)
	for i, odds := range found.Odds {
		s := lattice.Scrabble.Square(i)
		doubtful.Set(s, tiles.Has(s) && odds < doubtfulOdds || !tiles.Has(s) && odds > -doubtfulOdds)
	}
	premiums := newPremiumMap(found.Grounds, tiles)
	r = Reading{Corners: corners, Tiles: tiles, Doubtful: doubtful, Standard: premiums.standard()}

	var turns int
	turns, r.Upright = wayUp(found.Turned, corners)
	r.Corners = turned(corners, turns)
	for range (4 - turns) % 4 {
		r.Tiles, r.Doubtful = r.Tiles.Turn(), r.Doubtful.Turn()
	}

	count, largest := tiles.Count(), 0
	for _, piece := range tiles.Pieces() {
		largest = max(largest, piece.Count())
	}
	played := found.Letters > 1.5 && 2*found.Letters > float32(count) && 2*largest > count && count < 150
	unplayed := count < 2 && found.Printed > 25 && found.Printed < 80
	return r, played || unplayed || premiums.agreement() > 0.6
}

// wayUp returns how many quarter turns clockwise the letters lie, and whether
// that is sure. Most pictures are upright as they stand, and a screenshot, whose
// grid is exactly level, nearly always is.
func wayUp(votes [4]float32, c [4]Point) (turns int, sure bool) {
	slant := math.Abs(c[0].Y-c[1].Y) + math.Abs(c[2].Y-c[3].Y) + math.Abs(c[0].X-c[3].X) + math.Abs(c[1].X-c[2].X)
	level := c[1].X > c[0].X && slant < 0.006*c[0].distance(c[1])
	if level {
		votes[0] *= 2.5
	} else {
		votes[0] *= 1.1
	}
	turns = slices.Index(votes[:], slices.Max(votes[:]))
	slices.Sort(votes[:])
	sure = votes[3] > 1.5*votes[2]+1
	if votes[3] < 1 || level && !sure {
		return 0, false
	}
	return turns, sure
}

// connect returns the likely tiles, made one piece where that is cheap: a
// stray piece is joined by one more tile or dropped, whichever goes less against the odds.
func connect(odds []float32) lattice.Pattern {
	const dearest = 7 // Past these log odds, the board is taken to be as it looks.
	tiles := lattice.NewPattern(lattice.Scrabble)
	for i := range odds {
		tiles.Set(lattice.Scrabble.Square(i), odds[i] > 0)
	}
	for {
		pieces := tiles.Pieces()
		if len(pieces) < 2 {
			return tiles
		}
		best, least := tiles, float32(dearest)
		for _, piece := range pieces {
			var cost float32
			for s := range piece.Tiles() {
				cost += odds[lattice.Scrabble.Index(s)]
			}
			if cost < least {
				best, least = tiles.Without(piece), cost
			}
			for s := range piece.Border().Intersection(tiles.Without(piece).Border()).Tiles() {
				if cost := -odds[lattice.Scrabble.Index(s)]; cost < least {
					best, least = tiles, cost
					best.Set(s, true)
				}
			}
		}
		if best == tiles {
			return tiles
		}
		tiles = best
	}
}
