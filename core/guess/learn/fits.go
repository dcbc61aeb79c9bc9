// Package learn fits the paper's models to the shipped boards. It is apart from
// package guess so that guessing needs no optimiser.
package learn

import (
	"context"
	"fmt"
	"io/fs"

	"gonum.org/v1/gonum/stat"

	"tileprint/core/corpus"
	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/core/maxent/fit"
	"tileprint/core/work"
)

// Fits are the models of one class, and its boards.
type Fits struct {
	corpus.Split
	Pairwise, Independent fit.Result
}

// peopleL2 is the pull of the people's couplings toward the bot's. It gave the
// lowest loss on a quarter of the people's training split, held out from the rest.
const peopleL2 = 300.0

// Fit fits p1 and p2 to a class's training split. There are too few games
// between people to fix 25,200 couplings, so theirs start from those of the
// bot that plays the same language.
func Fit(ctx context.Context, data fs.FS, class guess.Class, progress work.Progress) (Fits, error) {
	set, ok := corpus.Of(class)
	if !ok {
		return Fits{}, fmt.Errorf("there are no boards of %v", class)
	}
	settings := fit.Settings{Progress: progress}
	if class.Player == guess.Human {
		half := func(first int) work.Progress {
			return func(done, total int) { progress.Report(first*total+done, 2*total) }
		}
		bot, err := Fit(ctx, data, guess.Class{Language: class.Language, Player: guess.Bot}, half(0))
		if err != nil {
			return Fits{}, err
		}
		settings = fit.Settings{Progress: half(1), Prior: bot.Pairwise.Model, L2: new(peopleL2)}
	}

	split, err := set.Load(data)
	if err != nil {
		return Fits{}, err
	}
	pairwise, err := fit.Pairwise(ctx, set.Domain(), split.Train, settings)
	if err != nil {
		return Fits{}, err
	}
	independent, err := fit.Independent(ctx, set.Domain(), split.Train, fit.Settings{})
	return Fits{split, pairwise, independent}, err
}

// Words returns the mean and standard deviation of the number of words on a board.
func Words(boards []lattice.Pattern) (mean, deviation float64) {
	words := make([]float64, len(boards))
	for i, board := range boards {
		words[i] = float64(board.Words())
	}
	return stat.MeanStdDev(words, nil)
}
