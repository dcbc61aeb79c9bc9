// Package dense makes fully crossed, symmetric crosswords from the bank, and the daily puzzles.
//
// It draws block patterns, gives the filler a fixed effort for each, and keeps
// the best of the first few fills. Nothing depends on the clock or the platform.
package dense

import (
	"context"
	"fmt"
	"math/rand/v2"

	"tileprint/core/crossword"
	"tileprint/core/crossword/bank"
	"tileprint/core/work"
)

// The fewest and most squares along a side.
const (
	MinSize = 5
	MaxSize = 15
)

// A Kind is one of a day's puzzles.
type Kind uint8

// The daily puzzles.
const (
	Mini  Kind = iota // 5x5
	Large             // 11x11
)

// Daily returns a day's puzzle.
func Daily(ctx context.Context, b *bank.Bank, date Date, kind Kind, progress work.Progress) (*crossword.Puzzle, error) {
	size, name := 11, "Daily crossword"
	if kind == Mini {
		size, name = 5, "Daily mini"
	}
	// The offset keeps the seeds that people type from showing a day's puzzle.
	p, err := Make(ctx, b, size, uint64(date.number()+1<<40), progress)
	if err != nil {
		return nil, err
	}
	p.Title = fmt.Sprintf("%s, %v", name, date)
	return p, nil
}

const (
	// choices is the number of fills to choose among. One is enough after so many patterns have been tried.
	choices, enoughTries = 3, 12
	// fairTries is the number of patterns to try before offering every word, and mostTries before giving up.
	fairTries, mostTries = 60, 400
	// effortPerSquare is the filler's steps for a pattern.
	effortPerSquare = 3000
)

// Make returns a clued puzzle with size squares along each side. It is connected
// and the same upside down, at most 30% of it is blocks, and every letter is in
// two words of three letters or more. No two answers are forms of one word.
func Make(ctx context.Context, b *bank.Bank, size int, seed uint64, progress work.Progress) (*crossword.Puzzle, error) {
	if size < MinSize || size > MaxSize {
		return nil, fmt.Errorf("the size is %d, and must be from %d to %d", size, MinSize, MaxSize)
	}
	var (
		random       = rand.New(rand.NewPCG(seed, uint64(size)))
		words        stock
		best         *crossword.Puzzle
		least, found int
	)
	report := func(int, int) { progress.Report(found, choices) }
	for try := 0; try < mostTries && found < choices && (found == 0 || try < enoughTries); try++ {
		if report(0, 0); ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if try == 0 || try == fairTries {
			words = newStock(b, size, seed, try == fairTries, random)
		}
		blocks, ok := newPlan(size, try, random).draw(random)
		if !ok {
			continue
		}
		p, ok := words.fill(ctx, blocks.puzzle(), words.openers(seed, try, random), random, report)
		if !ok {
			continue // to an easier pattern, or to notice the cancellation
		}
		if drawbacks, ok := words.clue(p); ok {
			if found++; best == nil || drawbacks < least {
				best, least = p, drawbacks
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if best == nil {
		return nil, fmt.Errorf("the bank has too few words for a %dx%[1]d puzzle", size)
	}
	best.Title = fmt.Sprintf("%dx%[1]d crossword, seed %d", size, seed)
	return best, nil
}

// newPlan asks for more blocks at each try, since they make a grid easier to fill.
func newPlan(size, try int, random *rand.Rand) plan {
	percent := 15 + try/2 + random.IntN(8)
	if size < 9 {
		// A small grid with few blocks has so few fills that they would soon come round again.
		percent += 5
	}
	return plan{size: size, blocks: min(percent*size*size/100, mostBlocks(size)), long: min(size, 7+random.IntN(3))}
}
