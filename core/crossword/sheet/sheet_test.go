package sheet

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

func at(row, column int) lattice.Square { return lattice.Square{Row: row, Column: column} }

// ring has the entries CAT, BED (across), COB and TAD (down).
func ring() *crossword.Puzzle { return crossword.FromRows("CAT", "O#A", "BED") }

func (s *Sheet) typeWord(word string) {
	for _, letter := range word {
		s.Type(string(letter), false)
	}
}

func wantCursor(t *testing.T, s Sheet, square lattice.Square, direction crossword.Direction) {
	t.Helper()
	if s.Cursor() != square || s.Clue().Direction != direction {
		t.Errorf("the cursor is at %v going %s, want %v going %s", s.Cursor(), s.Clue().Direction, square, direction)
	}
}

func TestTheKeysThatSolversExpect(t *testing.T) {
	s := New(ring(), nil)
	s.typeWord("CAT")
	wantCursor(t, s, at(0, 2), crossword.Across)
	s.Arrow(crossword.Down, +1)
	wantCursor(t, s, at(0, 2), crossword.Down)
	s.Arrow(crossword.Down, +1)
	s.Arrow(crossword.Across, -1)
	wantCursor(t, s, at(1, 0), crossword.Down)
	s.End()
	s.Touch(at(2, 0))
	wantCursor(t, s, at(2, 0), crossword.Across)
	s.Touch(at(1, 1))
	if s.Skip(-1) {
		t.Error("skipped back to a finished entry")
	}
	s.Cycle(-1)
	wantCursor(t, s, at(1, 2), crossword.Down)
	s.Backspace()
	if s.Mark(at(0, 2)).Text != "" {
		t.Error("backspace on an empty square left the one before it")
	}
}

func TestCheckingRevealingAndSolving(t *testing.T) {
	p := ring()
	p.At(at(2, 2)).Solution = "DING"
	p.At(at(1, 0)).Given = true
	s := New(p, nil)
	s.typeWord("COT")
	before := s
	if wrong := s.Check(s.Lights()); wrong != 1 || !s.Mark(at(0, 1)).Wrong || before.Mark(at(0, 1)).Wrong {
		t.Errorf("%d wrong, with marks %v; a copy has %v", wrong, s.Marks(), before.Marks())
	}
	s.Reveal(s.Clue().Squares)
	s.Erase(s.Lights()...)
	if s.Mark(at(0, 1)) != (crossword.Mark{Text: "A", Revealed: true}) || s.Written(s.Lights()) != 2 {
		t.Errorf("only the revealed and the given letter should stay: %v", s.Marks())
	}
	for entry, word := range []string{"CAT", "BED", "COB", "TAD"} {
		s.Select(entry)
		s.Home()
		if s.typeWord(word); s.Solved() != (entry == 3) {
			t.Errorf("after %s, solved is %v", word, s.Solved())
		}
	}
}

func TestTheCursorReachesEverySquareOfAnyGridAndNeverSticks(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 200 {
		rows := make([]string, 1+random.IntN(5))
		for r := range rows {
			for range 4 {
				rows[r] += string("AA?#_"[random.IntN(5)])
			}
		}
		rows[0] = "A" + rows[0][1:]
		p := crossword.FromRows(rows...)
		p.Clues = slices.DeleteFunc(p.Clues, func(crossword.Clue) bool { return random.IntN(3) == 0 })
		s := New(p, nil)
		for range len(s.Entries) {
			for range s.Clue().Squares {
				s.Type("A", false)
			}
			s.Cycle(+1)
		}
		if !s.Full(s.Lights()) {
			t.Fatalf("typing through every entry left gaps in %q", rows)
		}
		for range 50 {
			[]func(){
				s.Turn, s.Backspace, s.End,
				func() { s.Cycle(-1) },
				func() { s.Touch(p.Grid.Square(random.IntN(len(p.Cells)))) },
				func() { s.Arrow(crossword.Down, 1-2*random.IntN(2)) },
			}[random.IntN(6)]()
			if !p.IsLight(s.Cursor()) {
				t.Fatalf("the cursor is on %v in %q", s.Cursor(), rows)
			}
		}
	}
}
