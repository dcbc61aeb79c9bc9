package crossword

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"tileprint/core/lattice"
)

// The limits on one puzzle, beside MaxSide.
const (
	MaxClues       = 2 * MaxSide * MaxSide
	MaxClueSquares = 16 * MaxSide * MaxSide // summed over the clues
	MaxRebus       = 32                     // characters in one square
	MaxLabel       = 100                    // characters in a number, or in the name of a list of clues
	MaxLine        = 2_000                  // characters in a clue, title, author or copyright
	MaxNotes       = 20_000                 // characters
	MaxTextBytes   = 1 << 20                // summed over the clues, with their numbers and lists
)

// CheckGrid returns an error unless a puzzle may have this size.
func CheckGrid(g lattice.Grid) error {
	if g.Rows < 1 || g.Columns < 1 || g.Rows > MaxSide || g.Columns > MaxSide {
		return fmt.Errorf("the grid has %d rows and %d columns, and Tileprint plays grids with 1 to %d of each", g.Rows, g.Columns, MaxSide)
	}
	return nil
}

// Check returns an error, worded for a solver, unless the puzzle is safe to show
// and play: it keeps to the limits, its text is UTF-8, it has a cell for each
// square, one at least is light, and each clue has light squares and no others.
//
// There may be no clues. A light square need not belong to one, and a clue's squares need not touch.
func (p *Puzzle) Check() error {
	if err := CheckGrid(p.Grid); err != nil {
		return err
	}
	if len(p.Cells) != p.Grid.Squares() {
		return fmt.Errorf("the %v grid has %d squares", p.Grid, len(p.Cells))
	}
	err := errors.Join(checkText("title", p.Title, MaxLine), checkText("author", p.Author, MaxLine),
		checkText("copyright", p.Copyright, MaxLine), checkText("note", p.Notes, MaxNotes))
	if err != nil {
		return err
	}
	for i, cell := range p.Cells {
		if err := cell.check(); err != nil {
			return fmt.Errorf("%s: %w", Place(p.Grid.Square(i)), err)
		}
	}
	if !slices.ContainsFunc(p.Cells, func(cell Cell) bool { return cell.Kind == Light }) {
		return errors.New("the grid has no square that takes a letter")
	}
	squares, textBytes := 0, 0
	for i, clue := range p.Clues {
		if err := p.checkClue(clue); err != nil {
			return fmt.Errorf("clue %.20s %.20s: %w", clue.Number, clue.Direction, err)
		}
		squares += len(clue.Squares)
		textBytes += len(clue.Text) + len(clue.Number) + len(clue.Direction)
		if i >= MaxClues || squares > MaxClueSquares || textBytes > MaxTextBytes {
			return fmt.Errorf("the clues pass the limit of %d clues, %d letters in their answers or %d MB of text",
				MaxClues, MaxClueSquares, MaxTextBytes>>20)
		}
	}
	return nil
}

func (c Cell) check() error {
	switch {
	case c.Kind > Void:
		return errors.New("the square is of an unknown kind")
	case c.Kind != Light && c.Solution != "":
		return errors.New("the square has a solution but takes no letter")
	case c.Given && c.Solution == "":
		return errors.New("the square's given letter is missing")
	}
	return errors.Join(checkText("solution", c.Solution, MaxRebus), checkText("number", c.Number, MaxLabel))
}

func (p *Puzzle) checkClue(clue Clue) error {
	if clue.Direction == "" {
		return errors.New("it has no direction")
	}
	if len(clue.Squares) == 0 {
		return errors.New("it has no squares")
	}
	for _, s := range clue.Squares {
		if !p.IsLight(s) {
			return fmt.Errorf("%s is not a square that takes a letter", Place(s))
		}
	}
	return errors.Join(checkText("text", clue.Text, MaxLine), checkText("number", clue.Number, MaxLabel),
		checkText("name of its list", string(clue.Direction), MaxLabel))
}

func checkText(name, text string, most int) error {
	if !utf8.ValidString(text) {
		return fmt.Errorf("the %s is not UTF-8", name)
	}
	if utf8.RuneCountInString(text) > most {
		return fmt.Errorf("the %s is longer than the limit of %d characters", name, most)
	}
	return nil
}

// Place names a square in a message, counting from 1.
func Place(s lattice.Square) string { return fmt.Sprintf("row %d, column %d", s.Row+1, s.Column+1) }
