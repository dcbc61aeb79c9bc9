// Package scrabble holds the rules of the game, for two players. It knows no
// words: the packages beneath it hold lexica, find moves and play.
package scrabble

import "tileprint/core/lattice"

// A Premium is what a square multiplies.
type Premium uint8

// The premiums, from the least valuable to the most.
const (
	Plain Premium = iota
	DoubleLetter
	TripleLetter
	DoubleWord
	TripleWord
)

// quadrant is the top left of the board, a digit for each Premium. The rest mirrors it.
var quadrant = [8]string{
	"40010004",
	"03000200",
	"00300010",
	"10030001",
	"00003000",
	"02000200",
	"00100010",
	"40010003",
}

// PremiumAt returns the premium of a square on the standard board.
func PremiumAt(s lattice.Square) Premium {
	return Premium(quadrant[min(s.Row, 14-s.Row)][min(s.Column, 14-s.Column)] - '0')
}

// LetterTimes returns what the premium multiplies a tile's points by.
func (p Premium) LetterTimes() int { return [...]int{1, 2, 3, 1, 1}[p] }

// WordTimes returns what the premium multiplies a word's points by.
func (p Premium) WordTimes() int { return [...]int{1, 1, 1, 2, 3}[p] }
