// Package sheet is a puzzle as a person solves it: the letters written so far,
// and a cursor that moves as solvers expect.
package sheet

import (
	"slices"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

// A Sheet is a puzzle with marks and a cursor. It is a value: no method changes
// marks that a copy shares, so an old copy serves for undo.
type Sheet struct {
	*layout
	marks []crossword.Mark
	// entry is the one that the cursor runs along, and place is the cursor's position in it.
	entry, place int
}

type layout struct {
	Puzzle *crossword.Puzzle
	// Entries holds the puzzle's clues, and then an empty clue for whatever they leave out.
	Entries []crossword.Clue
	// through lists, for each cell, the entries that hold it.
	through [][]int
	lights  []lattice.Square
}

// New returns a sheet with the cursor on the first empty square. The puzzle must
// pass its Check. Marks that do not fit it are ignored.
func New(p *crossword.Puzzle, marks []crossword.Mark) Sheet {
	s := Sheet{layout: newLayout(p), marks: make([]crossword.Mark, len(p.Cells))}
	for i, cell := range p.Cells {
		if cell.Given {
			s.marks[i].Text = cell.Solution
		} else if cell.Kind == crossword.Light && len(marks) == len(s.marks) {
			s.marks[i] = marks[i]
		}
	}
	s.Select(max(slices.IndexFunc(s.Entries, func(e crossword.Clue) bool { return !s.Full(e.Squares) }), 0))
	return s
}

func newLayout(p *crossword.Puzzle) *layout {
	l := &layout{Puzzle: p, through: make([][]int, len(p.Cells))}
	add := func(entry crossword.Clue) {
		for _, square := range entry.Squares {
			l.through[p.Grid.Index(square)] = append(l.Through(square), len(l.Entries))
		}
		l.Entries = append(l.Entries, entry)
	}
	for _, clue := range p.Clues {
		add(clue)
	}
	unclued := func(square lattice.Square) bool { return p.IsLight(square) && len(l.Through(square)) == 0 }
	var runs []crossword.Clue
	for _, run := range (&crossword.Puzzle{Grid: p.Grid, Cells: slices.Clone(p.Cells)}).Number() {
		if run.Number = p.At(run.Squares[0]).Number; slices.ContainsFunc(run.Squares, unclued) {
			runs = append(runs, run)
		}
	}
	for _, run := range runs {
		add(run)
	}
	for i := range p.Cells {
		square := p.Grid.Square(i)
		if p.IsLight(square) {
			l.lights = append(l.lights, square)
		}
		if unclued(square) {
			add(crossword.Clue{Direction: crossword.Across, Number: p.Cells[i].Number, Squares: []lattice.Square{square}})
		}
	}
	return l
}

// Through returns the indices of the entries that hold a square of the grid.
func (l *layout) Through(square lattice.Square) []int { return l.through[l.Puzzle.Grid.Index(square)] }

// Lights returns every square that takes a letter. The caller must not change them.
func (l *layout) Lights() []lattice.Square { return l.lights }

// Marks returns a mark for each cell. The caller must not change them.
func (s Sheet) Marks() []crossword.Mark { return s.marks }

// Mark returns what stands in a square.
func (s Sheet) Mark(square lattice.Square) crossword.Mark {
	return s.marks[s.Puzzle.Grid.Index(square)]
}

// Written counts the squares that are not empty.
func (s Sheet) Written(squares []lattice.Square) int {
	written := 0
	for _, square := range squares {
		if s.Mark(square).Text != "" {
			written++
		}
	}
	return written
}

// Full reports whether none of the squares is empty.
func (s Sheet) Full(squares []lattice.Square) bool { return s.Written(squares) == len(squares) }

// Right reports whether a square holds its solution. As in print, a rebus square's first letter will do.
func (s Sheet) Right(square lattice.Square) bool {
	text, solution := s.Mark(square).Text, s.Puzzle.At(square).Solution
	return solution != "" && (text == solution || text == string([]rune(solution)[0]))
}

// Solved reports whether every light square is right.
func (s Sheet) Solved() bool {
	return !slices.ContainsFunc(s.Lights(), func(square lattice.Square) bool { return !s.Right(square) })
}
