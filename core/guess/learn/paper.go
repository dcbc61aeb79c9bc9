package learn

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"tileprint/core/corpus"
	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/core/maxent"
	"tileprint/core/maxent/integrate"
	"tileprint/core/work"
)

// Paper fits and normalises the models of all six classes, and scores each
// method on the test split. standardError is that of every ΔF and ln|C|, in nats.
func Paper(ctx context.Context, data fs.FS, standardError float64, seed uint64, progress work.Progress) (*guess.Paper, error) {
	paper := &guess.Paper{Scores: map[guess.Method]guess.Score{}}
	integrals := integrator{ctx, integrate.Settings{Error: standardError, Seed: seed}, map[lattice.Domain]integrate.Count{}}
	tests := map[guess.Class][]lattice.Pattern{}
	var trained []lattice.Pattern
	for i, set := range corpus.Sets {
		progress.Report(i, len(corpus.Sets))
		fits, err := Fit(ctx, data, set.Class, nil)
		if err != nil {
			return nil, err
		}
		source, err := integrals.source(set.Class, fits)
		if err != nil {
			return nil, fmt.Errorf("%v: %w", set.Class, err)
		}
		paper.Sources = append(paper.Sources, source)
		tests[set.Class] = fits.Test
		trained = append(trained, slices.DeleteFunc(fits.Train, func(p lattice.Pattern) bool { return !set.Domain().Contains(p) })...)
	}
	paper.Familiar = guess.FamiliarFrom(trained)

	for _, method := range guess.Methods[1:] {
		paper.Scores[method] = guess.Score{}
		for class, boards := range tests {
			paper.Scores[method][class] = (&guess.Guesser{Paper: paper}).Tally(boards, method)
		}
	}
	return paper, nil
}

// An integrator normalises models. Classes with the same domain share one
// estimate of its size, so that the error in it cancels between them.
type integrator struct {
	ctx      context.Context
	settings integrate.Settings
	counts   map[lattice.Domain]integrate.Count
}

// next returns the settings with a seed of their own, which makes errors independent.
func (in *integrator) next() integrate.Settings {
	in.settings.Seed++
	return in.settings
}

func (in *integrator) source(class guess.Class, fits Fits) (guess.Source, error) {
	domain := fits.Pairwise.Model.Domain
	if _, known := in.counts[domain]; !known {
		count, err := integrate.LogCount(in.ctx, domain, in.next())
		if err != nil {
			return guess.Source{}, err
		}
		in.counts[domain] = count
	}
	source := guess.Source{Class: class, LogPatterns: in.counts[domain].Value}
	source.MeanWords, source.WordsDeviation = Words(fits.Train)
	var pairwiseErr, independentErr error
	source.Pairwise, pairwiseErr = in.distribution(fits.Pairwise.Model)
	source.Independent, independentErr = in.distribution(fits.Independent.Model)
	return source, errors.Join(pairwiseErr, independentErr)
}

// distribution integrates the model as it is shipped, with its couplings rounded.
func (in *integrator) distribution(exact *maxent.Model) (guess.Distribution, error) {
	model := new(maxent.Model)
	stored, err := exact.MarshalBinary()
	if err := errors.Join(err, model.UnmarshalBinary(stored)); err != nil {
		return guess.Distribution{}, err
	}
	integral, err := integrate.FreeEnergy(in.ctx, model, in.next())
	if err != nil {
		return guess.Distribution{}, err
	}
	count := in.counts[model.Domain]
	if d := integral.Diagnostics.Worst(count.Diagnostics); d.Poor || d.Short {
		return guess.Distribution{}, fmt.Errorf("the chains mixed too poorly: %+v", d)
	}
	bits := integral.DeltaH.Plus(count.Estimate).Bits()
	d := guess.Distribution{DeltaF: integral.DeltaF.Value, DeltaFError: integral.DeltaF.Error, Bits: bits.Value, BitsError: bits.Error}
	d.SetModel(model)
	return d, nil
}
