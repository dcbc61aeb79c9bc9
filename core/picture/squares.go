package picture

import (
	"image"
	"slices"

	"tileprint/core/lattice"
	"tileprint/core/picture/squares"
)

// readSquares reads the board at the corners, and turns it so that its letters are upright.
func readSquares(img *image.RGBA, corners [4]Point) Reading {
	const doubtfulOdds = 2.2 // between 10% and 90%
	found := squares.Shipped().Look(View(img, corners))
	tiles := connect(found.Odds)
	doubtful := lattice.NewPattern(lattice.Scrabble)
	for i, odds := range found.Odds {
		s := lattice.Scrabble.Square(i)
		doubtful.Set(s, tiles.Has(s) && odds < doubtfulOdds || !tiles.Has(s) && odds > -doubtfulOdds)
	}
	r := Reading{Corners: corners, Tiles: tiles, Doubtful: doubtful, Standard: standardLayout(found.Grounds, tiles)}

	votes := found.Turned
	turns := slices.Index(votes[:], slices.Max(votes[:]))
	slices.Sort(votes[:])
	if r.Upright = votes[3] > 1.6*votes[2]+1; r.Upright {
		r.Corners = turned(corners, turns)
		for range turns {
			r.Tiles, r.Doubtful = turnedBack(r.Tiles), turnedBack(r.Doubtful)
		}
	}
	return r
}

// turnedBack turns a pattern a quarter turn anticlockwise.
func turnedBack(p lattice.Pattern) lattice.Pattern {
	q := lattice.NewPattern(lattice.Scrabble)
	for s := range p.Tiles() {
		q.Set(lattice.Square{Row: side - 1 - s.Column, Column: s.Row}, true)
	}
	return q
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
