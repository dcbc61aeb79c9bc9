package main

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/player"
)

const traits = len(player.Habits{})

// usualPoints is what a player of each level is taken to score, since the real boards have no scores.
var usualPoints = map[player.Skill]float64{player.Club: 360, player.Tournament: 418}

const usualPointsError = 1.5

// fit matches the mean measures of each level's training boards, by the method of simulated
// moments. It starts from the habits in the player package, and prints those to put there.
func (s *study) fit(out io.Writer, rounds int) error {
	for _, level := range levels {
		target, weights, err := s.target(level)
		if err != nil {
			return err
		}
		habits := level.Habits()
		for range rounds {
			outcomes := s.outcomes(level, func(int) player.Habits { return habits })
			gap := means(outcomes)
			gap.SubVec(target, gap)
			if habits, err = s.improve(level, habits, gap, weights); err != nil {
				return err
			}
			fmt.Fprintf(out, "%s: χ² was %.0f on %d means; now %v\n", level, mat.Inner(gap, weights, gap), gap.Len(), habits)
		}
	}
	return nil
}

// target returns the real means of the measures and then the points, and the inverse covariance of a gap from them.
func (s *study) target(level player.Skill) (target *mat.VecDense, weights *mat.Dense, err error) {
	real, n := measured(s.real[level].Train), len(measures)
	target = mat.NewVecDense(n+1, append(means(real).RawVector().Data, usualPoints[level]))
	var covariance mat.SymDense
	stat.CovarianceMatrix(&covariance, real, nil)
	covariance.ScaleSym(1/float64(len(s.real[level].Train))+1/float64(s.games), &covariance)
	weights = mat.DenseCopyOf(covariance.GrowSym(1))
	for j := range n {
		weights.Set(j, j, 1.1*weights.At(j, j)) // some measures are sums of others
	}
	weights.Set(n, n, usualPointsError*usualPointsError)
	return target, weights, weights.Inverse(weights)
}

// outcomes has a row for each of a run's games, with its measures and then its points. The players are
// drawn around the level, with their habits shifted by as much as that game's differ from the level's.
func (s *study) outcomes(level player.Skill, habitsIn func(game int) player.Habits) *mat.Dense {
	typical := level.Habits()
	boards, points := s.simulate(func(game int, seed uint64) *scrabble.Game {
		var habits [2]player.Habits
		tried := habitsIn(game)
		for p, skill := range player.Around(level).Draw(seed) {
			for t, amount := range skill.Habits() {
				habits[p][t] = max(amount+tried[t]-typical[t], 0)
			}
		}
		return s.player.PlayWith(seed, habits)
	})
	var table mat.Dense
	table.Augment(measured(boards), mat.NewVecDense(len(points), points))
	return &table
}

// improve takes one Gauss-Newton step. Each game has its own random habits near the present
// ones, so one regression over one run gives the slope of every outcome along every trait.
func (s *study) improve(level player.Skill, habits player.Habits, gap *mat.VecDense, weights *mat.Dense) (player.Habits, error) {
	// A unit is a modest change in a trait. The design holds each game's changes in units, and then a 1.
	unit := func(t int) int32 { return 12 + habits[t]/3 }
	design, first := mat.NewDense(s.games, traits+1, nil), s.seed
	outcomes := s.outcomes(level, func(game int) player.Habits {
		random, tried := rand.New(rand.NewPCG(first, uint64(game))), habits
		for t := range tried {
			tried[t] = max(tried[t]+unit(t)*(2*random.Int32N(2)-1), 0)
			design.Set(game, t, float64(tried[t]-habits[t])/float64(unit(t)))
		}
		design.Set(game, traits, 1)
		return tried
	})
	var fitted, weighted, curvature mat.Dense
	if err := fitted.Solve(design, outcomes); err != nil {
		return habits, err
	}
	slopes := fitted.Slice(0, traits, 0, gap.Len())
	weighted.Mul(slopes, weights)
	curvature.Mul(&weighted, slopes.T())
	var pull, step mat.VecDense
	pull.MulVec(&weighted, gap)
	// The damping keeps still the traits that boards say little about. A trait that would go below 0 is held there.
	const damping, held = 6, 1e9
	for t := range traits {
		curvature.Set(t, t, curvature.At(t, t)+damping)
	}
	// A board cannot tell a word unknown from a word unseen, so the vocabulary stays as it is set.
	for t := int(player.KnowTwo); t <= int(player.KnowLonger); t++ {
		curvature.Set(t, t, held)
	}
	improved := habits
	for again := true; again; {
		if err := step.SolveVec(&curvature, &pull); err != nil {
			return habits, err
		}
		again = false
		for t := range traits {
			if improved[t] = habits[t] + int32(math.Round(step.AtVec(t)*float64(unit(t)))); improved[t] < 0 {
				curvature.Set(t, t, held)
				pull.SetVec(t, -held*float64(habits[t])/float64(unit(t)))
				again = true
			}
		}
	}
	return improved, nil
}
