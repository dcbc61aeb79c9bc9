package guess

import (
	"math"
	"slices"

	"tileprint/core/lattice"
	"tileprint/core/maxent"
)

// Paper holds the paper's models of each class, and how well they did.
type Paper struct {
	Sources  []Source
	Familiar Familiar
	// Scores holds each of its methods' results on boards that no model was fitted to.
	Scores map[Method]Score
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

func (paper *Paper) guess(p lattice.Pattern, method Method) (Verdict, *Refusal) {
	if refusal := refuse(p, paper.Finished(), paper.Finished()); refusal != nil {
		return Verdict{}, refusal
	}
	return paper.judge(p, method), nil
}

// Finished returns the range of tiles that some class allows.
func (paper *Paper) Finished() lattice.TileRange {
	all := paper.Sources[0].Tiles()
	for _, s := range paper.Sources {
		all = lattice.TileRange{Fewest: min(all.Fewest, s.Tiles().Fewest), Most: max(all.Most, s.Tiles().Most)}
	}
	return all
}

// Tiles returns the range of tiles on the class's finished boards.
func (s *Source) Tiles() lattice.TileRange { return s.Pairwise.model.Domain.Tiles }

// judge applies Bayes' rule to a connected board that some class allows.
func (paper *Paper) judge(p lattice.Pattern, method Method) Verdict {
	transposed, tiles, words := p.Transpose(), p.Count(), float64(p.Words())
	// logs holds each class's log likelihood. nearLogs is the same with each range of tiles one wider.
	logs, nearLogs := make([]float64, len(paper.Sources)), make([]float64, len(paper.Sources))
	beatsChance := false
	for i := range paper.Sources {
		s := &paper.Sources[i]
		upright := s.Pairwise.gain(p)
		eitherWay := logSum(upright, s.Pairwise.gain(transposed)) - math.Ln2
		beatsChance = beatsChance || eitherWay > 0 && s.Tiles().Contains(tiles)

		switch method {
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

	verdict := Verdict{Posterior: Posterior{}, Unrecognised: !beatsChance || !paper.Familiar.Contains(p)}
	total := logSum(logs...)
	for i := range paper.Sources {
		verdict.Posterior[paper.Sources[i].Class] = math.Exp(logs[i] - total)
	}
	if nearest := slices.Index(nearLogs, slices.Max(nearLogs)); logs[nearest] != nearLogs[nearest] {
		verdict.NarrowlyExcluded = paper.Sources[nearest].Class.Language
	}
	return verdict
}

// gain returns ln p(board) less its value under the uniform model: ΔF - E.
func (d *Distribution) gain(p lattice.Pattern) float64 { return d.DeltaF - d.occupancy.Energy(p) }
