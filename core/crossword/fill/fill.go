// Package fill completes crossword grids from a word list.
//
// Each slot holds the set of words that still fit it, and loses those that a
// crossing slot cannot agree with (propagate.go). The search tries one letter
// in one square, and rules it out if that fails (search.go). It works where
// words are few and failures have been many, and tries the letter that belief
// propagation finds likeliest (belief.go).
//
// The daily puzzles come from this search, so any change in its choices changes
// them. A test in package dense holds them still.
package fill

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"tileprint/core/crossword"
	"tileprint/core/work"
)

// Settings steer a fill. The zero value is ready to use.
type Settings struct {
	// Seed chooses among the fills. It gives the same one on every platform.
	Seed uint64
	// Effort, unless 0, is the number of steps after which to give up. A step is about the work of reading one word.
	Effort int64
	// Progress hears the most entries that have been filled at once. It is
	// called every few milliseconds, and the context is checked after it.
	Progress work.Progress
}

// ErrGaveUp is returned when Settings.Effort is spent. A fill may yet exist.
var ErrGaveUp = errors.New("no fill was found within the effort allowed")

// A Cause is the reason why a grid has no fill.
type Cause uint8

// The causes.
const (
	Exhausted  Cause = iota // every way of filling the grid fails
	NoWord                  // no word of the list fits the entry as it stands
	NoCrossing              // words fit the entry, but none agrees with the entries around it
	Repeated                // the entry is complete, and repeats another
	TooFew                  // the entry and others of its length have too few words between them
)

// A NoFillError is the proof that a grid has no fill.
type NoFillError struct {
	Cause Cause
	// Entry is where the cause lies, unless that is Exhausted.
	Entry crossword.Clue
	// Pattern is the entry as it stands, with a full stop for each empty square.
	Pattern string
}

func (e *NoFillError) Error() string {
	if e.Cause == Exhausted {
		return "no fill exists: every way of fitting the list's words together fails"
	}
	start := e.Entry.Squares[0]
	entry := fmt.Sprintf("%s %s (%s at row %d, column %d)", e.Entry.Number, e.Entry.Direction, e.Pattern, start.Row+1, start.Column+1)
	return "no fill exists: " + fmt.Sprintf([...]string{
		NoWord:     "no word in the list fits %s",
		NoCrossing: "no word that fits %s agrees with the entries around it",
		Repeated:   "%s repeats another entry",
		TooFew:     "the list has too few different words for %s and the other entries of its length",
	}[e.Cause], entry)
}

// Grid returns a copy of a puzzle with a letter in every light square, so that
// each run of two or more squares is a different word of the list. Squares that
// have a solution keep it, and so a complete entry need not be in the list.
//
// The error is a *NoFillError if no fill exists, the context's if that ends
// first, or ErrGaveUp.
func Grid(ctx context.Context, p *crossword.Puzzle, list *List, settings Settings) (*crossword.Puzzle, error) {
	if len(list.entries) == 0 {
		return nil, errors.New("the word list is empty")
	}
	filled := *p
	filled.Cells, filled.Clues = slices.Clone(p.Cells), slices.Clone(p.Clues)
	s := newSearch(ctx, list, settings)
	if err := s.lay(p); err != nil {
		return nil, err
	}
	if err := s.run(); err != nil {
		return nil, err
	}
	s.write(&filled)
	return &filled, nil
}
