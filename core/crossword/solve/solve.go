package solve

import (
	"context"
	"slices"
	"strings"

	"tileprint/core/crossword"
	"tileprint/core/crossword/solve/rank"
	"tileprint/core/work"
)

// A Step is one answer, written in.
type Step struct {
	// Clue indexes Puzzle.Clues.
	Clue int `json:"clue"`
	// Word has one capital for each of the clue's squares.
	Word string `json:"word"`
	// Confidence is the answer's probability, if the steps before it are right.
	Confidence float64 `json:"confidence"`
}

// Solve answers a puzzle's clues, surest first. The steps agree with each other and with
// the given squares. A clue gets no step if its squares are all given, or if no known
// word fits it. Solve reads no solution but those of the given squares.
func (s *Solver) Solve(ctx context.Context, puzzle *crossword.Puzzle, progress work.Progress) ([]Step, error) {
	// Each clue is one unit of progress for its search, and one for its commitment.
	done, total := 0, 2*len(puzzle.Clues)
	advance := func() error {
		progress.Report(done, total)
		return ctx.Err()
	}
	g := newGrid(len(puzzle.Cells))
	for i, clue := range puzzle.Clues {
		if err := advance(); err != nil {
			return nil, err
		}
		done++
		if pattern := givenPattern(puzzle, clue); strings.ContainsRune(pattern, rank.Unknown) {
			squares := make([]int, len(clue.Squares))
			for place, square := range clue.Squares {
				squares[place] = puzzle.Grid.Index(square)
			}
			g.add(i, squares, pattern, s.rank(clue.Text, pattern))
		}
	}
	for range firstSweeps {
		for _, e := range g.open {
			if err := advance(); err != nil {
				return nil, err
			}
			g.update(e)
		}
	}
	var steps []Step
	for len(g.open) > 0 {
		if err := advance(); err != nil {
			return nil, err
		}
		done++
		e := slices.MaxFunc(g.open, bySureness)
		g.update(e)
		if e.confidence > 0 {
			steps = append(steps, Step{e.clue, e.best, e.confidence})
		}
		g.commit(e)
	}
	progress.Report(total, total)
	return steps, ctx.Err()
}

// givenPattern returns the letters that are printed in a clue's squares. A given
// square that is not one letter from A to Z gets a mark that no word fits.
func givenPattern(puzzle *crossword.Puzzle, clue crossword.Clue) string {
	pattern := make([]byte, len(clue.Squares))
	for i, square := range clue.Squares {
		switch cell := puzzle.At(square); {
		case !cell.Given:
			pattern[i] = rank.Unknown
		case len(cell.Solution) == 1 && cell.Solution >= "A" && cell.Solution <= "Z":
			pattern[i] = cell.Solution[0]
		default:
			pattern[i] = '#'
		}
	}
	return string(pattern)
}
