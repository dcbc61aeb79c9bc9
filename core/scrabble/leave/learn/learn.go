// Package learn finds the values of leaves by self-play, for any language and lexicon.
//
// A leave is worth the equity of the turn that follows it, less that after keeping nothing.
// That equity includes the next leave's value, so each round plays with the values of the
// round before, and regresses the equities it sees on the leaves' terms (fitted value iteration).
package learn

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"tileprint/core/scrabble/engine"
	"tileprint/core/scrabble/leave"
	"tileprint/core/work"
)

// The numbers of games to learn from.
const (
	DefaultGames = 8000
	MaxGames     = 500_000
)

// Settings say how long to learn. The zero Settings are the defaults.
type Settings struct {
	// Games counts those of all rounds, each of which has at least a few.
	Games int
	// Seed gives the same values at any number of Threads.
	Seed     uint64
	Threads  int
	Progress work.Progress
}

// shares divide the games among the rounds. The error of a round about halves in the next, so the early ones are short.
var shares = [...]int{2, 2, 3, 5, 13, 75}

const gamesInChunk = 16

// Leaves returns the values for a lexicon.
func Leaves(ctx context.Context, lexicon *engine.Lexicon, s Settings) (*leave.Values, error) {
	if s.Games == 0 {
		s.Games = DefaultGames
	}
	if s.Games < 0 || s.Games > MaxGames {
		return nil, fmt.Errorf("the number of games is from 1 to %d, not %d", MaxGames, s.Games)
	}
	chunks, done, total := shares, 0, 0
	for round, percent := range shares {
		chunks[round] = max(s.Games*percent/100/gamesInChunk, 1)
		total += chunks[round]
	}
	prior := leave.Default(lexicon.Language())
	values := prior
	for _, count := range chunks {
		trials := make([][]trial, count)
		progress := func(more, _ int) { s.Progress.Report(done+more, total) }
		err := work.Chunks(ctx, count, s.Threads, progress, func(chunk int) error {
			trials[chunk] = try(lexicon, values, s.Seed, done+chunk)
			return nil
		})
		if err != nil {
			return nil, err
		}
		if values, err = regress(prior, slices.Concat(trials...)); err != nil {
			return nil, err
		}
		done += count
	}
	return values.Map(func(_ int, term int32) int32 { return term * emphasis / 100 }), nil
}

// emphasis is the percentage of the fitted values that is kept. From 100 to 120, an English
// player's spread stays the same, while the games have more bingos and points.
const emphasis = 115

// ridge is the number of trials that the prior is worth, for each term.
const ridge = 60

// regress fits the trials' equities by least squares, with each term drawn toward the prior's.
func regress(prior *leave.Values, trials []trial) (*leave.Values, error) {
	// No leave has term 0, so it serves as the intercept: the equity after keeping nothing.
	n := prior.TermCount()
	gram, sums := make([]float64, n*n), make([]float64, n)
	terms := []int{0}
	for _, t := range trials {
		terms = prior.Terms(terms[:1], t.leave)
		residual := float64(t.equity - prior.Of(t.leave))
		for _, i := range terms {
			sums[i] += residual
			for _, j := range terms {
				gram[i*n+j]++
			}
		}
	}
	gram[0] += 1e-6 // there are no trials if the bag is too small for a leave to matter
	for i := 1; i < n; i++ {
		gram[i*n+i] += ridge
	}
	var factors mat.Cholesky
	var change mat.VecDense
	if !factors.Factorize(mat.NewSymDense(n, gram)) || factors.SolveVecTo(&change, mat.NewVecDense(n, sums)) != nil {
		return nil, errors.New("the games do not determine the leaves' values")
	}
	return prior.Map(func(i int, term int32) int32 { return term + int32(math.Round(change.AtVec(i))) }), nil
}
