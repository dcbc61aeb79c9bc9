package integrate

import (
	"context"
	"math"

	"tileprint/core/maxent"
)

// An Entropy holds a model's two integrals, and their sum.
type Entropy struct {
	Integral Integral
	// H and H0 are the entropies of the model and of the uniform model on its domain.
	// They are nil if the domain has several pinned squares.
	H, H0 *Estimate
	Diagnostics
}

// EntropyOf runs FreeEnergy and then LogCount, until H has the standard error asked for.
func EntropyOf(ctx context.Context, m *maxent.Model, settings Settings) (Entropy, error) {
	settings, err := settings.withDefaults()
	if err != nil {
		return Entropy{}, err
	}
	stages := 2
	if m.Domain.Pinned.Count() > 1 {
		stages = 1
	}
	stage := func(number int) Settings {
		part := settings
		part.Error /= math.Sqrt(float64(stages))
		part.Progress = func(done, total int) { settings.Progress.Report(number*total+done, stages*total) }
		return part
	}
	integral, err := FreeEnergy(ctx, m, stage(0))
	if err != nil || stages == 1 {
		return Entropy{Integral: integral, Diagnostics: integral.Diagnostics}, err
	}
	count, err := LogCount(ctx, m.Domain, stage(1))
	if err != nil {
		return Entropy{}, err
	}
	return Entropy{integral, new(count.Plus(integral.DeltaH)), &count.Estimate, integral.Worst(count.Diagnostics)}, nil
}
