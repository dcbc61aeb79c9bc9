package crosswordview

import (
	"slices"
	"strings"
	"time"

	"tileprint/core/crossword"
	"tileprint/core/crossword/sheet"
	"tileprint/core/lattice"
	"tileprint/web/jobs"
	"tileprint/web/text"
)

// askForHints searches for the present clue, with the letters that are in ink and not known to be wrong.
func (v *view) askForHints() {
	s := v.game.sheet()
	var pattern strings.Builder
	for _, square := range s.Clue().Squares {
		if mark := s.Mark(square); mark.Text == "" || mark.Pencil || mark.Wrong {
			pattern.WriteByte('?')
		} else {
			pattern.WriteRune([]rune(mark.Text)[0])
		}
	}
	v.hints = nil
	hint := &jobs.Hint{Clue: s.Clue().Text, Pattern: pattern.String()}
	v.run(text.Searching, jobs.Request{Hint: hint}, nil, func(reply jobs.Reply) { v.hints = reply.Answers })
}

// pencilIn writes a word along the present entry, in pencil, and leaves the letters in ink alone.
func pencilIn(s *sheet.Sheet, word string) {
	letters, squares := []rune(word), s.Clue().Squares
	if len(letters) != len(squares) {
		return
	}
	s.Write(squares, func(square lattice.Square) crossword.Mark {
		if mark := s.Mark(square); mark.Text != "" && !mark.Pencil && !mark.Wrong {
			return mark
		}
		return crossword.Mark{Text: string(letters[slices.Index(squares, square)]), Pencil: true}
	})
}

// A watch is a solution on a sheet of its own: the machine's, played back, or the puzzle's key.
type watch struct {
	sheet   sheet.Sheet
	answers []jobs.Answer
	// shown counts the answers written so far. done is set a moment after the last.
	shown     int
	done, key bool
}

func answerKey(puzzle *crossword.Puzzle) *watch {
	w := &watch{sheet: sheet.New(puzzle, nil), done: true, key: true}
	w.sheet.Write(w.sheet.Lights(), func(square lattice.Square) crossword.Mark { return crossword.Mark{Text: puzzle.At(square).Solution} })
	return w
}

func (v *view) startWatching() {
	puzzle := v.game.puzzle
	// The solution does not even reach the worker.
	blind := *puzzle
	blind.Cells = slices.Clone(puzzle.Cells)
	for i, cell := range blind.Cells {
		if !cell.Given {
			blind.Cells[i].Solution = ""
		}
	}
	v.game.pad().clock.Run(false)
	v.run(text.Solving, jobs.Request{Solve: &jobs.Solve{Puzzle: &blind}}, nil, func(reply jobs.Reply) {
		v.watch = &watch{sheet: sheet.New(puzzle, nil), answers: reply.Answers}
		v.playBack(v.watch)
	})
}

// playBack writes the next answer after a pause, so that the whole takes some ten to twenty seconds.
func (v *view) playBack(w *watch) {
	pause := min(max(15*time.Second/time.Duration(len(w.answers)+1), 200*time.Millisecond), 900*time.Millisecond)
	v.host.Await(func() func() {
		time.Sleep(pause)
		return func() {
			if v.watch != w {
				return
			}
			if w.done = w.shown == len(w.answers); w.done {
				w.sheet.Check(w.sheet.Lights())
				return
			}
			w.sheet.Select(w.answers[w.shown].Clue)
			pencilIn(&w.sheet, w.answers[w.shown].Word)
			w.shown++
			v.playBack(w)
		}
	})
}

// right counts the clues that the machine has right.
func (w *watch) right() int {
	right := 0
	for _, clue := range w.sheet.Puzzle.Clues {
		if !slices.ContainsFunc(clue.Squares, func(square lattice.Square) bool { return !w.sheet.Right(square) }) {
			right++
		}
	}
	return right
}
