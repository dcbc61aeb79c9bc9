package sample

import (
	"context"
	"fmt"
	"math"

	"tileprint/core/lattice"
	"tileprint/core/maxent"
	"tileprint/core/work"
)

// MaxPatterns is the most patterns that one call will draw.
const MaxPatterns = 100_000_000

// Settings control Draw and Stream. The zero value samples the model itself.
type Settings struct {
	// Lambda points to λ in p_λ ∝ exp(-λE). Nil means 1; new(0.0) gives the uniform model.
	Lambda *float64
	Seed   uint64
	// Threads limits the goroutines; 0 means one for each CPU. It does not change the result.
	Threads  int
	Progress work.Progress
}

// Diagnostics say how good a draw was, by the worst of the quantities in Shape.
type Diagnostics struct {
	// Mixing describes the patterns drawn. If they are too few to judge, it comes from the warm-up.
	Mixing
	// Gap is the number of sweeps between one pattern and the next.
	Gap int
	// Poor is set if the chains disagree, or the patterns are far from independent.
	Poor bool
}

// Draw returns n nearly independent patterns from p_λ, in chain order.
func Draw(ctx context.Context, m *maxent.Model, n int, settings Settings) ([]lattice.Pattern, Diagnostics, error) {
	var patterns []lattice.Pattern
	diagnostics, err := Stream(ctx, m, n, settings, func(block []lattice.Pattern) error {
		patterns = append(patterns, block...)
		return nil
	})
	if err != nil {
		return nil, diagnostics, err
	}
	return patterns, diagnostics, nil
}

const (
	// blockLength is the most patterns that a chain draws before the next has its turn in the output.
	blockLength = 2048
	// Patterns are one autocorrelation time apart, within these bounds in sweeps. The lower
	// one outlasts a square that flips at nearly every sweep, which that time does not show.
	narrowestGap, widestGap = 24, 1 << 13
	// longestTrial bounds the warm-up, in sweeps a chain.
	longestTrial = 1 << 17
)

// Stream is Draw in constant memory: it hands emit the same patterns in
// blocks, each a stretch of one chain. A block is valid only during the call.
func Stream(ctx context.Context, m *maxent.Model, n int, settings Settings, emit func([]lattice.Pattern) error) (Diagnostics, error) {
	if n < 1 || n > MaxPatterns {
		return Diagnostics{}, fmt.Errorf("the number of patterns must be from 1 to %d, not %d", MaxPatterns, n)
	}
	job := NewJob(ctx, settings.Threads, settings.Progress)
	e, err := warmUp(job, m, n, settings)
	if err != nil {
		return Diagnostics{}, err
	}
	mixing := e.Mixing()
	correlationTime := float64(e.Sweeps()) / mixing.ESS
	gap := int(math.Ceil(max(narrowestGap, min(correlationTime, widestGap))))
	mixing.ESS = float64(n) * min(float64(gap)/correlationTime, 1)

	e.Observe(Shape, gap)
	job.Expect(float64(n)*float64(gap), 1)
	blocks := make([][]lattice.Pattern, len(e.chains))
	for left := n; left > 0; {
		length := min((left+len(blocks)-1)/len(blocks), blockLength)
		err := job.Each(len(blocks), func(chain int) error {
			blocks[chain] = blocks[chain][:0]
			return job.record(e, chain, length, func(c *Chain) { blocks[chain] = append(blocks[chain], c.Pattern()) })
		})
		for chain := 0; err == nil && chain < len(blocks) && left > 0; chain++ {
			block := blocks[chain][:min(length, left)]
			left -= len(block)
			err = emit(block)
		}
		if err != nil {
			return Diagnostics{}, err
		}
	}
	job.Finish()

	const enoughToJudge = 1000
	if n >= enoughToJudge {
		mixing = e.Mixing()
		mixing.ESS = min(mixing.ESS, float64(n))
	}
	return Diagnostics{Mixing: mixing, Gap: gap, Poor: !mixing.Agree() || mixing.ESS < float64(n)/4}, nil
}

// warmUp returns settled chains, with a trial on record that gives their autocorrelation time.
// A large draw repays more chains and a closer estimate.
func warmUp(job *Job, m *maxent.Model, n int, settings Settings) (*Ensemble, error) {
	target, err := NewTarget(m)
	if err != nil {
		return nil, err
	}
	lambda := 1.0
	if settings.Lambda != nil {
		lambda = *settings.Lambda
	}
	e, err := target.NewEnsemble(lambda, min(4+n/50_000*4, 16), settings.Seed, 0)
	if err != nil {
		return nil, err
	}
	ess := min(200+float64(n)/100, 1000)
	job.Expect(longestTrial, 3*ess/(3*ess+float64(n)))
	return e, job.Settle([]*Ensemble{e}, ess, longestTrial)
}
