package crossword

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"tileprint/core/lattice"
)

// FromRows returns the puzzle with these rows, numbered, and with an empty clue
// for each run of light squares. In a row # is a block, _ a void, and ? a light
// square whose solution is unknown. It panics if the rows differ in length.
func FromRows(rows ...string) *Puzzle {
	p := &Puzzle{Grid: lattice.Grid{Rows: len(rows), Columns: utf8.RuneCountInString(rows[0])}}
	for r, row := range rows {
		for _, letter := range row {
			switch letter {
			case '#':
				p.Cells = append(p.Cells, Cell{Kind: Block})
			case '_':
				p.Cells = append(p.Cells, Cell{Kind: Void})
			case '?':
				p.Cells = append(p.Cells, Cell{})
			default:
				p.Cells = append(p.Cells, Cell{Solution: string(letter)})
			}
		}
		if len(p.Cells) != (r+1)*p.Grid.Columns {
			panic("crossword: the rows differ in length")
		}
	}
	p.Clues = p.Number()
	return p
}

// Rows is the inverse of FromRows. A rebus square shows its first letter.
func (p *Puzzle) Rows() []string {
	rows := make([]string, p.Grid.Rows)
	for r := range rows {
		var row strings.Builder
		for _, cell := range p.Cells[r*p.Grid.Columns:][:p.Grid.Columns] {
			letter, _ := utf8.DecodeRuneInString(cell.Solution + "?")
			row.WriteRune([...]rune{Light: letter, Block: '#', Void: '_'}[cell.Kind])
		}
		rows[r] = row.String()
	}
	return rows
}

// Number numbers the cells in the usual way. It returns an empty clue for each
// run of two or more light squares: those across, and then those down.
func (p *Puzzle) Number() []Clue {
	var clues [2][]Clue
	numbers := 0
	for i := range p.Cells {
		s, number := p.Grid.Square(i), ""
		for list, direction := range [...]Direction{Across, Down} {
			if p.joined(direction.Step(s, -1), direction) || !p.joined(s, direction) {
				continue
			}
			if number == "" {
				numbers++
				number = strconv.Itoa(numbers)
			}
			clues[list] = append(clues[list], Clue{Direction: direction, Number: number, Squares: p.Run(s, direction)})
		}
		p.Cells[i].Number = number
	}
	return append(clues[0], clues[1]...)
}

// Run returns the squares from a light square up to the next block, void, bar or edge.
func (p *Puzzle) Run(s lattice.Square, direction Direction) []lattice.Square {
	run := []lattice.Square{s}
	for p.joined(s, direction) {
		s = direction.Step(s, 1)
		run = append(run, s)
	}
	return run
}

// joined reports whether a word can run from a square into the next.
func (p *Puzzle) joined(s lattice.Square, direction Direction) bool {
	if !p.IsLight(s) || !p.IsLight(direction.Step(s, 1)) {
		return false
	}
	if direction == Down {
		return !p.At(s).BarBelow
	}
	return !p.At(s).BarRight
}

// Step returns the square that is so many further down, or for any other direction, across.
func (d Direction) Step(s lattice.Square, squares int) lattice.Square {
	if d == Down {
		s.Row += squares
	} else {
		s.Column += squares
	}
	return s
}
