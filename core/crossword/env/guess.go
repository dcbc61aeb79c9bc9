package env

import (
	"fmt"
	"regexp"
	"strconv"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

// A Guess puts a letter in a square, which may be off the grid.
type Guess struct {
	Square lattice.Square
	Letter string
}

// String returns the guess as a player types it.
func (g Guess) String() string {
	return fmt.Sprintf("[%d %d %s]", g.Square.Row, g.Square.Column, g.Letter)
}

const (
	letterPattern = `\pL\pM*` // a letter of any alphabet, with its accents
	spacePattern  = `[\s\pZ]`
)

var (
	guessPattern = regexp.MustCompile(fmt.Sprintf(`\[%[1]s*(\d+)%[1]s+(\d+)%[1]s+(%[2]s)%[1]s*\]`, spacePattern, letterPattern))
	firstLetter  = regexp.MustCompile(`^` + letterPattern)
)

// ParseGuesses returns every [row col letter] in a text, in order and in capitals.
func ParseGuesses(text string) []Guess {
	var guesses []Guess
	for _, match := range guessPattern.FindAllStringSubmatch(text, -1) {
		guesses = append(guesses, Guess{squareAt(match[1], match[2]), crossword.Capitals(match[3])})
	}
	return guesses
}

func squareAt(row, column string) lattice.Square {
	return lattice.Square{Row: number(row), Column: number(column)}
}

// number reads digits. Too many give the largest int, which is off every grid.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
