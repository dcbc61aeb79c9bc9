package train

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/optimize"

	"tileprint/core/guess"
	"tileprint/core/guess/network"
	"tileprint/core/lattice"
)

// stageTiles places the stages. The last is that of finished boards, and starts where they do.
var stageTiles = []int{10, 20, 30, 40, 50, 60, 70, 80, 88, 97}

// at returns what to ask Boards for, to get those of a stage.
func at(stage *guess.Stage) int {
	if guess.FinishedTiles.Contains(stage.Tiles) {
		return Finished
	}
	return stage.Tiles
}

// Calibrate makes a guesser of a trained network, from the validation boards.
func Calibrate(trained *network.Network, validation *Boards) (*guess.Guesser, error) {
	// All is fitted to the network as it is shipped, with its weights rounded.
	g := &guess.Guesser{Network: new(network.Network)}
	file, _ := trained.MarshalBinary()
	if err := g.Network.UnmarshalBinary(file); err != nil {
		return nil, err
	}
	for _, tiles := range stageTiles {
		stage := guess.Stage{Tiles: tiles}
		stage.Sharpness = fitSharpness(g.Network, validation.Balanced(at(&stage)))
		g.Stages = append(g.Stages, stage)
	}
	if err := fitBounds(g, validation); err != nil {
		return nil, err
	}
	fitLean(g, validation)
	fitOverlap(g, validation)
	g.Norms = guess.NormsOf(slices.DeleteFunc(slices.Concat(validation.Tournament, validation.Club), unfinished))
	var err error
	g.People, err = fitCorrection(g, validation)
	return g, err
}

func unfinished(p lattice.Pattern) bool { return p.Count() < guess.FinishedTiles.Fewest }

// minimum finds where a function with one dip is least, by golden sections.
func minimum(low, high float64, f func(float64) float64) float64 {
	for range 12 {
		if step := (high - low) / math.Phi; f(high-step) < f(low+step) {
			high = low + step
		} else {
			low = high - step
		}
	}
	return (low + high) / 2
}

// chance returns the probability of the kinds that pass a test.
func chance(logs [guess.NotAGame]float64, counts func(guess.Kind) bool) float64 {
	top, part, whole := slices.Max(logs[:]), 0.0, 0.0
	for kind := range guess.NotAGame {
		weight := math.Exp(logs[kind] - top)
		if whole += weight; counts(kind) {
			part += weight
		}
	}
	return part / whole
}

// fitSharpness gives the right languages the greatest likelihood.
func fitSharpness(n *network.Network, samples []Sample) float64 {
	pass, logits := n.NewPass(), make([][]float32, len(samples))
	for i, sample := range samples {
		logits[i] = slices.Clone(pass.Forward(sample.Board))
	}
	return minimum(0.3, 1.5, func(sharpness float64) (loss float64) {
		for i, sample := range samples {
			loss -= math.Log(chance(guess.Sharpen(logits[i], sharpness), func(k guess.Kind) bool { return k.Language() == sample.Kind.Language() }))
		}
		return loss
	})
}

// fitLean raises the lean of each language whose simulated people are recalled too seldom, by as little as will do.
func fitLean(g *guess.Guesser, validation *Boards) {
	const leastRecall, step, most = 0.75, 0.05, 1
	people := slices.DeleteFunc(validation.Balanced(Finished), func(s Sample) bool { return s.Kind.Style().Player() == guess.Bot })
	answers := Judge(g, people)
	for raised := true; raised; {
		raised = false
		for language := range guess.Languages {
			recall := answers.Where(func(a Answer) bool { return a.Truth.Language() == language }).Share(func(a Answer) bool {
				var leaning [len(guess.Languages)]float64
				for i, l := range guess.Languages {
					leaning[i] = a.Posterior[guess.Class{Language: l, Player: guess.Bot}] + math.Exp(g.Lean[i])*a.Posterior[guess.Class{Language: l, Player: guess.Human}]
				}
				return a.Posterior != nil && leaning[language] == slices.Max(leaning[:])
			})
			if recall < leastRecall && g.Lean[language] < most {
				g.Lean[language], raised = g.Lean[language]+step, true
			}
		}
	}
}

// fitOverlap gives the right languages of pools the greatest likelihood.
func fitOverlap(g *guess.Guesser, validation *Boards) {
	pools := validation.BalancedSeries(SeriesGames / 2)
	pools = slices.DeleteFunc(pools, func(s Series) bool { return s.Kind.Style().Player() == guess.Bot })
	g.Overlap = minimum(0, 0.5, func(overlap float64) (loss float64) {
		g.Overlap = overlap
		for _, series := range pools {
			if verdict, _ := g.Pool(series.Boards); verdict.Boards > 0 {
				loss -= math.Log(verdict.Posterior.Of(series.Kind.Class().Language))
			}
		}
		return loss
	})
}

// fitCorrection is a logistic regression of people against bots on finished English boards. Both have half the weight.
func fitCorrection(g *guess.Guesser, validation *Boards) (guess.Correction, error) {
	// simulatedShare is of the people's weight, and keeps the correction right for weaker players than the real ones.
	const simulatedShare, l2 = 0.25, 0.002
	type row struct {
		pooled             []float32
		odds, sign, weight float64
	}
	var rows []row
	pass, sharpness := g.Network.NewPass(), g.StageOf(guess.FinishedTiles.Most).Sharpness
	add := func(boards []lattice.Pattern, sign, weight float64) {
		boards = slices.DeleteFunc(boards, unfinished)
		for _, board := range boards {
			logs := guess.Sharpen(pass.Forward(board), sharpness)
			by := func(player guess.Player) float64 {
				return chance(logs, func(k guess.Kind) bool { return k.Class() == guess.Class{Language: "english", Player: player} })
			}
			rows = append(rows, row{slices.Clone(pass.Pooled()), g.Lean[0] + math.Log(by(guess.Human)/by(guess.Bot)), sign, weight / float64(len(boards))})
		}
	}
	english := map[guess.Player][]lattice.Pattern{}
	for _, sample := range validation.Balanced(Finished) {
		if class := sample.Kind.Class(); class.Language == "english" {
			english[class.Player] = append(english[class.Player], sample.Board)
		}
	}
	add(english[guess.Bot], -1, 0.5)
	add(english[guess.Human], 1, 0.5*simulatedShare)
	add(slices.Concat(validation.Tournament, validation.Club), 1, 0.5*(1-simulatedShare))

	correction := func(x []float64) guess.Correction { return guess.Correction{Weights: x[1:], Bias: x[0]} }
	evaluate := func(gradient, x []float64) (loss float64) {
		gradient[0] = 0
		for i := 1; i < len(x); i++ {
			loss, gradient[i] = loss+l2*x[i]*x[i]/2, l2*x[i]
		}
		for _, r := range rows {
			against := math.Exp(-r.sign * (r.odds + correction(x).Of(r.pooled)))
			loss += r.weight * math.Log1p(against)
			slope := -r.sign * r.weight / (1 + 1/against)
			gradient[0] += slope
			for i, v := range r.pooled {
				gradient[1+i] += slope * float64(v)
			}
		}
		return loss
	}
	start := make([]float64, 1+g.Network.Width)
	result, err := optimize.Minimize(optimize.Problem{
		Func: func(x []float64) float64 { return evaluate(make([]float64, len(x)), x) },
		Grad: func(gradient, x []float64) { evaluate(gradient, x) },
	}, start, &optimize.Settings{GradientThreshold: 1e-5}, &optimize.LBFGS{})
	if err != nil {
		return guess.Correction{}, err
	}
	return correction(result.X), nil
}
