package solve

import (
	"context"
	"fmt"
	"slices"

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

// MaxClues is the most clues that Solve takes: three times those of a 25x25 grid.
const MaxClues = 700

// Solve answers a puzzle's clues, surest first. The steps agree with each other and with
// the given squares. A clue gets no step if its squares are all given, or if no known
// word fits it. Solve reads no solution but those of the given squares.
func (s *Solver) Solve(ctx context.Context, puzzle *crossword.Puzzle, progress work.Progress) ([]Step, error) {
	clues := len(puzzle.Clues)
	if clues > MaxClues {
		return nil, fmt.Errorf("the puzzle has %d clues, and the solver takes at most %d", clues, MaxClues)
	}
	// Each clue is searched for, updated in each sweep, and committed.
	const searchCost = 20 // in updates
	done, total := 0, clues*(searchCost+firstSweeps+1)
	advance := func(cost int) error {
		progress.Report(done, total)
		done += cost
		return ctx.Err()
	}
	g, banked := newGrid(len(puzzle.Cells)), lookUpAll(s.bank.Entries, puzzle.Clues)
	for i, clue := range puzzle.Clues {
		if err := advance(searchCost); err != nil {
			return nil, err
		}
		squares, open := make([]int, len(clue.Squares)), false
		for place, square := range clue.Squares {
			squares[place], open = puzzle.Grid.Index(square), open || !puzzle.At(square).Given
		}
		if open {
			g.add(i, squares, favour(banked[i], s.rank(clue.Text, blankPattern(clue))))
		}
	}
	for square, cell := range puzzle.Cells {
		if cell.Given && len(cell.Solution) == 1 && cell.Solution[0] != rank.Unknown {
			g.write(square, cell.Solution[0])
		} else if cell.Given {
			g.write(square, '#') // a rebus, or a letter of another alphabet
		}
	}
	for range firstSweeps {
		for _, e := range g.open {
			if err := advance(1); err != nil {
				return nil, err
			}
			g.update(e)
		}
		g.remix()
	}
	var steps []Step
	for len(g.open) > 0 {
		if err := advance(1); err != nil {
			return nil, err
		}
		e := slices.MaxFunc(g.open, bySureness)
		if e.confidence > 0 {
			steps = append(steps, Step{e.clue, e.best, e.confidence})
		}
		g.commit(e)
	}
	progress.Report(total, total)
	return steps, nil
}
