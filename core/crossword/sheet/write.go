package sheet

import (
	"slices"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

// Fixed reports whether a square's letter was given or revealed, and so cannot be changed.
func (s Sheet) Fixed(square lattice.Square) bool {
	return s.Puzzle.At(square).Given || s.Mark(square).Revealed
}

// Write gives each square that is not fixed the mark that change returns for it.
func (s *Sheet) Write(squares []lattice.Square, change func(lattice.Square) crossword.Mark) {
	marks := slices.Clone(s.marks)
	for _, square := range squares {
		if !s.Fixed(square) {
			marks[s.Puzzle.Grid.Index(square)] = change(square)
		}
	}
	s.marks = marks
}

// Type writes in the cursor's square and moves on within the entry. It passes
// over a fixed square as over any other, so that a whole word can always be typed.
func (s *Sheet) Type(text string, pencil bool) {
	s.Write([]lattice.Square{s.Cursor()}, func(lattice.Square) crossword.Mark { return crossword.Mark{Text: text, Pencil: pencil} })
	s.place = min(s.place+1, len(s.Clue().Squares)-1)
}

// Erase empties the squares.
func (s *Sheet) Erase(squares ...lattice.Square) {
	s.Write(squares, func(lattice.Square) crossword.Mark { return crossword.Mark{} })
}

// Backspace empties the cursor's square or, if it has nothing to erase, the one before it.
func (s *Sheet) Backspace() {
	if s.Mark(s.Cursor()).Text == "" || s.Fixed(s.Cursor()) {
		s.place = max(s.place-1, 0)
	}
	s.Erase(s.Cursor())
}

// Check marks the wrong letters among the squares, and returns how many there are.
func (s *Sheet) Check(squares []lattice.Square) (wrong int) {
	s.Write(squares, func(square lattice.Square) crossword.Mark {
		mark := s.Mark(square)
		if mark.Wrong = mark.Text != "" && s.Puzzle.At(square).Solution != "" && !s.Right(square); mark.Wrong {
			wrong++
		}
		return mark
	})
	return wrong
}

// Reveal writes the solution in those of the squares that lack it.
func (s *Sheet) Reveal(squares []lattice.Square) {
	s.Write(squares, func(square lattice.Square) crossword.Mark {
		if solution := s.Puzzle.At(square).Solution; solution != "" {
			return crossword.Mark{Text: solution, Revealed: !s.Right(square)}
		}
		return s.Mark(square)
	})
}
