package guess

import (
	"fmt"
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
	// NarrowlyExcluded is set to the language that fits the shape best, if one tile too many or too few rules it out.
	NarrowlyExcluded Language
}

// Warnings returns what a reader of the posterior should know.
func (v Verdict) Warnings() []string {
	var warnings []string
	if v.Unrecognised {
		warnings = append(warnings, unrecognised+", so these probabilities mean little")
	}
	if v.NarrowlyExcluded != "" {
		warnings = append(warnings, fmt.Sprintf("the shape fits %s best, which the number of tiles rules out by just one", v.NarrowlyExcluded))
	}
	return warnings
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

// Tiles returns the range of tiles on the class's finished boards.
func (s *Source) Tiles() lattice.TileRange { return s.Pairwise.model.Domain.Tiles }

// judge applies Bayes' rule to a connected board that some class allows.
func (g *Guesser) judge(p lattice.Pattern, method Method) Verdict {
	transposed, tiles, words := p.Transpose(), p.Count(), float64(p.Words())
	// logs holds each class's log likelihood. nearLogs is the same with each range of tiles one wider.
	logs, nearLogs := make([]float64, len(g.Sources)), make([]float64, len(g.Sources))
	beatsChance := false
	for i := range g.Sources {
		s := &g.Sources[i]
		upright := s.Pairwise.gain(p)
		eitherWay := logSum(upright, s.Pairwise.gain(transposed)) - math.Ln2
		beatsChance = beatsChance || eitherWay > 0 && s.Tiles().Contains(tiles)

		switch method {
		case Best:
			logs[i] = eitherWay - s.LogPatterns
		case Pairwise:
			logs[i] = upright - s.LogPatterns
		case Independent:
			logs[i] = s.Independent.gain(p) - s.LogPatterns
		case Words:
			z := (words - s.MeanWords) / s.WordsDeviation
			logs[i] = -z*z/2 - math.Log(s.WordsDeviation)
		default:
			panic("guess: unknown method " + method)
		}
		nearLogs[i] = logs[i]
		if outside := max(s.Tiles().Fewest-tiles, tiles-s.Tiles().Most); outside > 0 && method != Words {
			if logs[i] = math.Inf(-1); outside > 1 {
				nearLogs[i] = logs[i]
			}
		}
	}

	verdict := Verdict{Posterior: Posterior{}, Unrecognised: !beatsChance || !g.Familiar.Contains(p)}
	total := logSum(logs...)
	for i := range g.Sources {
		verdict.Posterior[g.Sources[i].Class] = math.Exp(logs[i] - total)
	}
	if nearest := slices.Index(nearLogs, slices.Max(nearLogs)); logs[nearest] != nearLogs[nearest] {
		verdict.NarrowlyExcluded = g.Sources[nearest].Class.Language
	}
	return verdict
}

// gain returns ln p(board) less its value under the uniform model: ΔF - E.
func (d *Distribution) gain(p lattice.Pattern) float64 { return d.DeltaF - d.occupancy.Energy(p) }
