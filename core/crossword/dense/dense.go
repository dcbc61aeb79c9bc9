// Package dense makes fully crossed, symmetric crosswords from the bank, and the daily puzzles.
package dense

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"tileprint/core/crossword"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/fill"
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
	p, err := Make(ctx, b, size, uint64(date.number()), progress)
	if err != nil {
		return nil, err
	}
	p.Title = fmt.Sprintf("%s, %v", name, date)
	return p, nil
}

// Make returns a clued puzzle with size squares along each side.
func Make(ctx context.Context, b *bank.Bank, size int, seed uint64, progress work.Progress) (*crossword.Puzzle, error) {
	if size < MinSize || size > MaxSize {
		return nil, fmt.Errorf("the size is %d, and must be from %d to %d", size, MinSize, MaxSize)
	}
	random := rand.New(rand.NewPCG(seed, uint64(size)))
	clues := map[string]string{}
	for _, entry := range b.Entries {
		clues[entry.Word] = entry.Clue
	}
	list := fill.FromBank(b)
	for range 1000 {
		blocks := newPattern(size, random)
		p, err := fill.Grid(ctx, blocks.puzzle(), list, fill.Settings{Seed: random.Uint64(), Effort: 1 << 20, Progress: progress})
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err == nil {
			for i := range p.Clues {
				p.Clues[i].Text = clues[p.Answer(p.Clues[i])]
			}
			p.Title = fmt.Sprintf("%dx%[1]d crossword, seed %d", size, seed)
			return p, nil
		}
	}
	return nil, errors.New("the bank has too few words for a puzzle of this size")
}
