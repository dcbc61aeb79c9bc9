// Package crossword describes puzzles and a solver's progress through them. The
// packages beneath it read, make, fill and solve puzzles, and play them as a text game.
package crossword

import (
	"strings"

	"tileprint/core/lattice"
)

// MaxSide is the most rows or columns that a puzzle may have.
const MaxSide = 64

// A Puzzle is a grid and its clues. All its text is plain text, never markup.
type Puzzle struct {
	Title, Author, Copyright, Notes string
	Grid                            lattice.Grid
	// Cells is in the order of Grid.Index.
	Cells []Cell
	// Clues is in the order in which they are listed.
	Clues []Clue
}

// A Kind says whether a square takes a letter.
type Kind uint8

// The kinds of square.
const (
	Light Kind = iota // takes a letter
	Block
	Void // is not part of the grid, and is not drawn
)

// A Cell is one square.
type Cell struct {
	Kind Kind
	// Solution is in capitals. It is empty if unknown, and has several letters in a rebus square.
	Solution string
	// Given is set if the solution is printed in the square from the start.
	Given bool
	// Number is printed in the corner.
	Number             string
	Circled, Shaded    bool
	BarRight, BarBelow bool
}

// A Direction is the list that a clue is in. A file may have others than Across and Down.
type Direction string

// The usual directions.
const (
	Across Direction = "across"
	Down   Direction = "down"
)

// A Clue is one entry of the grid.
type Clue struct {
	Direction Direction
	Number    string
	// Text may be empty.
	Text string
	// Squares holds the answer's light squares, in order. There is at least one.
	Squares []lattice.Square
}

// At returns the cell on a square of the grid.
func (p *Puzzle) At(s lattice.Square) *Cell { return &p.Cells[p.Grid.Index(s)] }

// IsLight reports whether a square is on the grid and takes a letter.
func (p *Puzzle) IsLight(s lattice.Square) bool { return p.Grid.Contains(s) && p.At(s).Kind == Light }

// Answer returns the solution of a clue's squares.
func (p *Puzzle) Answer(clue Clue) string {
	var answer strings.Builder
	for _, s := range clue.Squares {
		answer.WriteString(p.At(s).Solution)
	}
	return answer.String()
}

// HasSolution reports whether the solution of every light square is known.
func (p *Puzzle) HasSolution() bool {
	for _, cell := range p.Cells {
		if cell.Kind == Light && cell.Solution == "" {
			return false
		}
	}
	return true
}

// Progress is what a solver has written so far.
type Progress struct {
	// Marks is in the order of Grid.Index.
	Marks   []Mark `json:"marks"`
	Seconds int    `json:"seconds"`
}

// A Mark is what stands in one square.
type Mark struct {
	Text   string `json:"text,omitempty"`
	Pencil bool   `json:"pencil,omitempty"`
	// Wrong is set when a check has found the text wrong, and Revealed when the solution was asked for.
	Wrong    bool `json:"wrong,omitempty"`
	Revealed bool `json:"revealed,omitempty"`
}
