package train

import (
	"context"
	"math"

	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/core/work"
)

// An Answer is a verdict, and the truth. A refused board has no posterior, and counts as a miss.
type Answer struct {
	Truth guess.Kind
	guess.Verdict
}

// Top returns the likeliest language, or none for a refusal.
func (a Answer) Top() guess.Chance {
	if a.Posterior == nil {
		return guess.Chance{}
	}
	return a.Posterior.Languages()[0]
}

// Right reports whether the likeliest language is the true one.
func (a Answer) Right() bool { return a.Top().Language == a.Truth.Class().Language }

// Answers are those to a set of boards.
type Answers []Answer

// Label makes samples of boards that are all of one kind.
func Label(kind guess.Kind, boards []lattice.Pattern) []Sample {
	samples := make([]Sample, len(boards))
	for i, board := range boards {
		samples[i] = Sample{kind, board}
	}
	return samples
}

// Judge guesses each sample by guess.Best.
func Judge(g *guess.Guesser, samples []Sample) Answers {
	answers := make(Answers, len(samples))
	work.Chunks(context.Background(), len(samples), 0, nil, func(i int) error {
		verdict, _ := g.Guess(samples[i].Board, guess.Best)
		answers[i] = Answer{samples[i].Kind, verdict}
		return nil
	})
	return answers
}

// Where returns the answers that pass a test.
func (answers Answers) Where(test func(Answer) bool) (kept Answers) {
	for _, a := range answers {
		if test(a) {
			kept = append(kept, a)
		}
	}
	return kept
}

// Share returns the share of the answers that pass a test.
func (answers Answers) Share(test func(Answer) bool) float64 {
	return float64(len(answers.Where(test))) / float64(len(answers))
}

// Right returns the share with the right language.
func (answers Answers) Right() float64 { return answers.Share(Answer.Right) }

// Confidence returns the mean probability of the top language.
func (answers Answers) Confidence() (mean float64) {
	for _, a := range answers {
		mean += a.Top().Probability / float64(len(answers))
	}
	return mean
}

// CalibrationError is the mean gap between the top language's probability and how often it is right, in ten equal bins.
func (answers Answers) CalibrationError() (mean float64) {
	var gaps [10]float64
	for _, a := range answers {
		top := a.Top().Probability
		bin := min(int(top*float64(len(gaps))), len(gaps)-1)
		if gaps[bin] += top; a.Right() {
			gaps[bin]--
		}
	}
	for _, gap := range gaps {
		mean += math.Abs(gap) / float64(len(answers))
	}
	return mean
}
