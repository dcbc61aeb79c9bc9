package sheet

import (
	"slices"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

// Entry returns the index of the entry that the cursor runs along, and the cursor's place in it.
func (s Sheet) Entry() (entry, place int) { return s.entry, s.place }

// Clue returns that entry.
func (s Sheet) Clue() crossword.Clue { return s.Entries[s.entry] }

// Cursor returns the square that the next letter goes in.
func (s Sheet) Cursor() lattice.Square { return s.Clue().Squares[s.place] }

// Select goes to an entry's first empty square, or else to its start.
func (s *Sheet) Select(entry int) {
	s.entry = entry
	s.place = max(slices.IndexFunc(s.Clue().Squares, func(square lattice.Square) bool { return s.Mark(square).Text == "" }), 0)
}

// Skip goes to the next unfinished entry, forward (+1) or back (-1), or to the
// very next if all are finished. It stays and reports false at the end of the list.
func (s *Sheet) Skip(by int) bool {
	allFull := s.Full(s.Lights())
	for entry := s.entry + by; 0 <= entry && entry < len(s.Entries); entry += by {
		if allFull || !s.Full(s.Entries[entry].Squares) {
			s.Select(entry)
			return true
		}
	}
	return false
}

// Cycle is Skip, going round from one end of the list to the other.
func (s *Sheet) Cycle(by int) {
	if !s.Skip(by) {
		s.entry = len(s.Entries)
		if by > 0 {
			s.entry = -1
		}
		s.Skip(by) // It finds at least the entry that it left, or one that is unfinished.
	}
}

// Turn changes to the next entry through the cursor's square.
func (s *Sheet) Turn() {
	through := s.Through(s.Cursor())
	s.enter(through[(slices.Index(through, s.entry)+1)%len(through)], s.Cursor())
}

// Touch moves to a light square, keeping the direction if it can. On the cursor's own square it turns.
func (s *Sheet) Touch(square lattice.Square) {
	if square == s.Cursor() {
		s.Turn()
	} else if s.Puzzle.IsLight(square) {
		s.land(square, s.Clue().Direction)
	}
}

// Arrow moves to the next light square in a direction, forward (+1) or back (-1).
// If the cursor's square has a word that way and the cursor is not along it, it only turns.
func (s *Sheet) Arrow(direction crossword.Direction, by int) {
	before := s.entry
	if s.land(s.Cursor(), direction); s.entry != before {
		return
	}
	for square := direction.Step(s.Cursor(), by); s.Puzzle.Grid.Contains(square); square = direction.Step(square, by) {
		if s.Puzzle.IsLight(square) {
			s.land(square, direction)
			return
		}
	}
}

// Home goes to the start of the entry.
func (s *Sheet) Home() { s.place = 0 }

// End goes to the end of the entry.
func (s *Sheet) End() { s.place = len(s.Clue().Squares) - 1 }

// land puts the cursor on a square. It prefers an entry in the direction, and then the present entry.
func (s *Sheet) land(square lattice.Square, direction crossword.Direction) {
	merit := func(entry int) int {
		merit := 0
		if s.Entries[entry].Direction == direction {
			merit = 2
		}
		if entry == s.entry {
			merit++
		}
		return merit
	}
	s.enter(slices.MaxFunc(s.Through(square), func(a, b int) int { return merit(a) - merit(b) }), square)
}

func (s *Sheet) enter(entry int, square lattice.Square) {
	s.entry, s.place = entry, slices.Index(s.Entries[entry].Squares, square)
}
