package worker

import (
	"context"
	"errors"
	"io/fs"

	"tileprint/core/guess/learn"
	"tileprint/core/maxent/fit"
	"tileprint/core/maxent/integrate"
	"tileprint/core/maxent/sample"
	"tileprint/web/jobs"
)

const (
	// entropyError, in nats, is a tenth of a bit: enough to order the languages, in a few seconds.
	entropyError = 0.07
	// Of the boards drawn to compare the model with the games, a few are shown.
	samplesDrawn, samplesShown = 1000, 50
)

func study(ctx context.Context, data fs.FS, request jobs.Study, stage reporter) (*jobs.Findings, error) {
	fits, err := learn.Fit(ctx, data, request.Class, stage(jobs.Fitting))
	if err != nil {
		return nil, err
	}
	model := fits.Pairwise.Model
	entropy, err := integrate.EntropyOf(ctx, model, integrate.Settings{Error: entropyError, Seed: request.Seed, Progress: stage(jobs.Integrating)})
	if err != nil {
		return nil, err
	}
	samples, mixing, err := sample.Draw(ctx, model, samplesDrawn, sample.Settings{Seed: request.Seed, Progress: stage(jobs.Sampling)})
	if err != nil {
		return nil, err
	}

	bits, uniform := entropy.H.Bits(), entropy.H0.Bits()
	f := &jobs.Findings{
		Boards: fits.Pairwise.Used, Iterations: fits.Pairwise.Iterations,
		Bits: bits.Value, BitsError: bits.Error, UniformBits: uniform.Value, UniformBitsError: uniform.Error,
		RHat: mixing.RHat, EffectiveSamples: mixing.ESS, Samples: samples[:samplesShown],
	}
	f.ModelWords, _ = learn.Words(samples)
	f.DataWords, _ = learn.Words(fits.Train)
	var pairwiseErr, independentErr error
	f.PairwiseLoss, pairwiseErr = fit.Loss(model, fits.Test)
	f.IndependentLoss, independentErr = fit.Loss(fits.Independent.Model, fits.Test)
	return f, errors.Join(pairwiseErr, independentErr)
}
