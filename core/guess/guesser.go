package guess

import (
	"math"
	"slices"

	"tileprint/core/lattice"
	"tileprint/core/maxent"
)

// A Guesser holds the fitted models of each class, and how well they did.
type Guesser struct {
	Sources  []Source
	Familiar Familiar
	// Scores holds each method's results on boards that no model was fitted to.
	Scores map[Method]Score
	// Examples are some of those boards. The page opens with the first.
	Examples []Example
}

// A Source is what was learned about one class.
type Source struct {
	Class                 Class
	Pairwise, Independent Distribution
	// LogPatterns is ln|C|, for the domain that both distributions share.
	LogPatterns float64
	// MeanWords and WordsDeviation describe the number of words, taken as Gaussian.
	MeanWords, WordsDeviation float64
}

// A Distribution is a model with its free energy, which makes it a probability.
type Distribution struct {
	// DeltaF is Eq. 5's free energy relative to the uniform model, in nats.
	// Bits is the entropy. Each has its standard error.
	DeltaF, DeltaFError, Bits, BitsError float64

	model *maxent.Model
	// occupancy is the model in the form whose energy is quickest to find.
	occupancy *maxent.Occupancy
}

// SetModel gives the distribution its model.
func (d *Distribution) SetModel(m *maxent.Model) { d.model, d.occupancy = m, m.Occupancy() }

// Model returns the model, which must not be changed.
func (d *Distribution) Model() *maxent.Model { return d.model }

// An Example is a board whose class is known.
type Example struct {
	Class Class
	Board lattice.Pattern
}

// A Verdict is what a method makes of a board.
type Verdict struct {
	Posterior Posterior
	// Unrecognised is set when the board is like no game's, so that the
	// posterior means little. Best refuses such a board instead.
	Unrecognised bool
}

// Warnings returns what a reader of the posterior should know.
func (v Verdict) Warnings() []string {
	if v.Unrecognised {
		return []string{unrecognised + ", so these probabilities mean little"}
	}
	return nil
}

// Guess returns the verdict on a board, or else why there is none.
func (g *Guesser) Guess(p lattice.Pattern, method Method) (Verdict, *Refusal) {
	refusal := &Refusal{Board: p, Finished: g.Finished()}
	switch tiles := p.Count(); {
	case p.Grid() != lattice.Scrabble:
		refusal.Cause = WrongSize
	case tiles == 0:
		refusal.Cause = Empty
	case !p.Has(p.Grid().Centre()) || !p.Connected():
		refusal.Cause, refusal.Repair = Broken, planRepair(p)
	case tiles < refusal.Finished.Fewest:
		refusal.Cause = Unfinished
	case tiles > refusal.Finished.Most:
		refusal.Cause = Overfull
	default:
		if verdict := g.judge(p, method); !verdict.Unrecognised || method != Best {
			return verdict, nil
		}
		refusal.Cause = Unrecognised
	}
	return Verdict{}, refusal
}

// Finished returns the range of tiles that some class allows.
func (g *Guesser) Finished() lattice.TileRange {
	all := g.Sources[0].Tiles()
	for _, s := range g.Sources {
		all = lattice.TileRange{Fewest: min(all.Fewest, s.Tiles().Fewest), Most: max(all.Most, s.Tiles().Most)}
	}
	return all
}

// NarrowlyExcluded returns the languages that the count of tiles rules out, but only by one tile.
func (g *Guesser) NarrowlyExcluded(tiles int) []Language {
	var languages []Language
	for _, s := range g.Sources {
		if (tiles == s.Tiles().Fewest-1 || tiles == s.Tiles().Most+1) && !slices.Contains(languages, s.Class.Language) {
			languages = append(languages, s.Class.Language)
		}
	}
	return languages
}

// Tiles returns the range of tiles on the class's finished boards.
func (s *Source) Tiles() lattice.TileRange { return s.Pairwise.model.Domain.Tiles }

// judge applies Bayes' rule to a connected board that some class allows.
func (g *Guesser) judge(p lattice.Pattern, method Method) Verdict {
	transposed, tiles, words := p.Transpose(), p.Count(), float64(p.Words())
	logs := make([]float64, len(g.Sources))
	beatsChance := false
	for i, s := range g.Sources {
		// gain is ln p(board) less its value under the uniform model, ΔF - E.
		gain := func(d Distribution, board lattice.Pattern) float64 {
			if !s.Tiles().Contains(tiles) {
				return math.Inf(-1)
			}
			return d.DeltaF - d.occupancy.Energy(board)
		}
		upright := gain(s.Pairwise, p)
		eitherWay := logSum(upright, gain(s.Pairwise, transposed)) - math.Ln2
		beatsChance = beatsChance || eitherWay > 0

		switch method {
		case Best:
			logs[i] = eitherWay - s.LogPatterns
		case Pairwise:
			logs[i] = upright - s.LogPatterns
		case Independent:
			logs[i] = gain(s.Independent, p) - s.LogPatterns
		case Words:
			z := (words - s.MeanWords) / s.WordsDeviation
			logs[i] = -z*z/2 - math.Log(s.WordsDeviation)
		default:
			panic("guess: unknown method " + method)
		}
	}

	posterior, total := Posterior{}, logSum(logs...)
	for i, s := range g.Sources {
		posterior[s.Class] = math.Exp(logs[i] - total)
	}
	return Verdict{posterior, !beatsChance || !g.Familiar.Contains(p)}
}
