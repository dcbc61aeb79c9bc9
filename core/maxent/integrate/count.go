package integrate

import (
	"context"
	"errors"
	"math"
	"slices"

	"tileprint/core/lattice"
	"tileprint/core/maxent/sample"
)

// A Count is the size of a domain.
type Count struct {
	// Estimate is ln|C|, which is the entropy H0 of the uniform model.
	Estimate
	Diagnostics
}

// ErrSeveralPinned is LogCount's answer for a domain with more than one pinned square.
var ErrSeveralPinned = errors.New("with several pinned squares, only the entropy relative to the uniform model is known")

// LogCount estimates ln|C|.
//
// Laying a tile on a pattern of n tiles and lifting one from a pattern of n+1
// make the same pairs of patterns, so their numbers N satisfy
//
//	N(n+1) / N(n) = ⟨addable squares⟩_n / ⟨removable tiles⟩_(n+1).
//
// LogCount samples each size, and chains these ratios from one tile or from the
// full board, whichever is faster.
func LogCount(ctx context.Context, d lattice.Domain, settings Settings) (Count, error) {
	settings, err := settings.withDefaults()
	if err == nil {
		err = d.Check()
	}
	if err != nil {
		return Count{}, err
	}
	if d.Pinned.Count() > 1 {
		return Count{}, ErrSeveralPinned
	}
	job := sample.NewJob(ctx, settings.Threads, settings.Progress)
	l := newLadder(d)
	if err := l.settle(job, settings.Seed); err != nil {
		return Count{}, err
	}
	var count Count
	count.Diagnostics, err = refine(job, l.rungs, d.Grid().Squares(), settings, func() (errors []float64) {
		count.Estimate, errors = l.estimate()
		return errors
	})
	return count, err
}

// A ladder leads from a size whose number of patterns is known to all sizes of a domain.
type ladder struct {
	domain lattice.Domain
	// sizes run from the known one, whose ln N is start. Each has a rung.
	sizes []int
	start float64
	rungs []stratum
	// onward and back are the quantities that count the ways to the next size and to the last.
	onward, back int
}

const (
	addable = iota
	removable
)

func newLadder(d lattice.Domain) *ladder {
	l, squares := &ladder{domain: d}, d.Grid().Squares()
	// Crowded boards vary much less than sparse ones, so the way down is the faster from a third full.
	if 3*d.Tiles.Most > squares {
		l.onward, l.back = removable, addable
		for n := squares; n >= d.Tiles.Fewest; n-- {
			l.sizes = append(l.sizes, n)
		}
		return l
	}
	l.onward, l.back = addable, removable
	for n := 1; n <= d.Tiles.Most; n++ {
		l.sizes = append(l.sizes, n)
	}
	if d.Pinned.Count() == 0 {
		l.start = math.Log(float64(squares))
	}
	return l
}

func (l *ladder) settle(job *sample.Job, seed uint64) error {
	// These numbers follow those of FreeEnergy's nodes, so one seed gives independent errors.
	const firstNumber = 1 << 20
	// There are many rungs, and they mix fast.
	const rungChains = 2
	pinned := l.domain.Pinned
	ways := sample.Observer{Quantities: 2, Read: func(c *sample.Chain, values []float64) {
		p := c.Pattern()
		values[addable], values[removable] = float64(p.Border().Count()), float64(p.Removable().Without(pinned).Count())
	}}
	ensembles := make([]*sample.Ensemble, len(l.sizes))
	err := job.Each(len(l.sizes), func(i int) error {
		n := l.sizes[i]
		target, err := sample.UniformTarget(lattice.Domain{Tiles: lattice.TileRange{Fewest: n, Most: n}, Pinned: pinned})
		if err == nil {
			ensembles[i], err = target.NewEnsemble(0, rungChains, seed, firstNumber+n)
		}
		if err == nil {
			ensembles[i].Observe(ways, 1)
		}
		return err
	})
	if err != nil {
		return err
	}
	job.Expect(float64(len(ensembles))*rungChains*200, warmShare)
	if err := job.Settle(ensembles, warmESS, longestTrial); err != nil {
		return err
	}
	for _, e := range ensembles {
		l.rungs = append(l.rungs, newStratum(e, ways, e.Mixing().ESS))
	}
	return nil
}

// estimate returns ln|C|, and the part of its error that comes from each rung.
func (l *ladder) estimate() (total Estimate, errors []float64) {
	n := len(l.rungs)
	logCounts, onward, back := make([]float64, n), make([]float64, n), make([]float64, n)
	logCounts[0] = l.start
	for i := 1; i < n; i++ {
		onward[i-1], back[i] = l.rungs[i-1].Summary(l.onward).Mean, l.rungs[i].Summary(l.back).Mean
		logCounts[i] = logCounts[i-1] + math.Log(onward[i-1]/back[i])
	}
	first := slices.IndexFunc(l.sizes, l.domain.Tiles.Contains)
	largest := slices.Max(logCounts[first:])
	// beyond[i] sums the domain's patterns from rung i on. An error in a ratio scales all that lie beyond it.
	beyond := make([]float64, n+1)
	for i := n - 1; i >= 0; i-- {
		if beyond[i] = beyond[i+1]; i >= first {
			beyond[i] += math.Exp(logCounts[i] - largest)
		}
	}
	total.Value = largest + math.Log(beyond[0])
	for i, rung := range l.rungs {
		// The first rung has no way back and the last none onward, and their means were left at 0.
		term := func(share, mean float64, quantity int) sample.Term {
			if mean == 0 {
				return rung.Term(0, quantity)
			}
			return rung.Term(share/beyond[0]/mean, quantity)
		}
		part := sample.StandardError(term(beyond[i+1], onward[i], l.onward), term(-beyond[i], back[i], l.back))
		total, errors = total.Plus(Estimate{0, part}), append(errors, part)
	}
	return total, errors
}
