package player

import (
	"tileprint/core/lattice"
	"tileprint/core/scrabble"
)

// beside returns the squares on either side of one in a word.
func beside(s lattice.Square, down bool) [2]lattice.Square {
	if down {
		return [2]lattice.Square{{Row: s.Row, Column: s.Column - 1}, {Row: s.Row, Column: s.Column + 1}}
	}
	return [2]lattice.Square{{Row: s.Row - 1, Column: s.Column}, {Row: s.Row + 1, Column: s.Column}}
}

// bridges counts the stretches of a word that touch no tile on the board, between two that do.
func bridges(b *scrabble.Board, word scrabble.Word) int32 {
	contacts, touched, s := int32(0), false, word.Start
	for range word.Length {
		sides := beside(s, word.Down)
		touches := b.At(s)|b.At(sides[0])|b.At(sides[1]) != 0
		if touches && !touched {
			contacts++
		}
		touched = touches
		s = beside(s, !word.Down)[1]
	}
	return max(contacts-1, 0)
}

// exposure counts the empty premium squares on either side of a tile in a word.
func exposure(b *scrabble.Board, s lattice.Square, down bool) (squares int32) {
	for _, side := range beside(s, down) {
		if lattice.Scrabble.Contains(side) && b.At(side) == 0 && scrabble.PremiumAt(side) != scrabble.Plain {
			squares++
		}
	}
	return squares
}

// tripleWords has a bit for each triple-word square.
type tripleWords uint8

// reach gives the triple-word squares that a word through a square can easily cover: those up to four away along the rim.
var reach = func() (reach [scrabble.Side][scrabble.Side]tripleWords) {
	const last, most = scrabble.Side - 1, 4
	next := tripleWords(1)
	for r := range reach {
		for c := range reach {
			if scrabble.PremiumAt(lattice.Square{Row: r, Column: c}) != scrabble.TripleWord {
				continue
			}
			for i := range reach {
				if r%last == 0 && max(i-c, c-i) <= most {
					reach[r][i] |= next
				}
				if c%last == 0 && max(i-r, r-i) <= most {
					reach[i][c] |= next
				}
			}
			next <<= 1
		}
	}
	return reach
}()
