package sample

import (
	"context"
	"slices"
	"sync"

	"tileprint/core/work"
)

// A Job runs ensembles, each chain as a chunk of its own, so the number of
// threads never changes a result. It reports progress and notices a
// cancellation every few milliseconds.
type Job struct {
	ctx      context.Context
	threads  int
	progress work.Progress

	mutex sync.Mutex
	// shown is the share of the job that is done. It rises by pace with each sweep, up to limit.
	shown, pace, limit float64
}

// NewJob returns a job that uses up to threads goroutines, or one for each CPU if that is 0.
func NewJob(ctx context.Context, threads int, progress work.Progress) *Job {
	return &Job{ctx: ctx, threads: threads, progress: progress}
}

// Expect says that after about so many more sweeps, the given share of the job will be done.
func (j *Job) Expect(sweeps, share float64) {
	j.limit = max(share, j.shown)
	j.pace = (j.limit - j.shown) / max(sweeps, 1)
}

// Finish reports that the job is done.
func (j *Job) Finish() {
	j.shown, j.limit = 1, 1
	j.report(0)
}

func (j *Job) report(sweeps int) {
	const steps = 1000
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.shown = min(j.shown+j.pace*float64(sweeps), j.limit)
	j.progress.Report(int(j.shown*steps), steps)
}

// Each runs count numbered chunks of short work, and reports after each.
func (j *Job) Each(count int, run func(chunk int) error) error {
	return work.Chunks(j.ctx, count, j.threads, func(int, int) { j.report(0) }, run)
}

// Run adds at least sweeps[i] sweeps, shared among its chains, to the record of each ensemble.
func (j *Job) Run(ensembles []*Ensemble, sweeps []int) error {
	type turn struct {
		ensemble        *Ensemble
		chain, readings int
	}
	var turns []turn
	for i, e := range ensembles {
		round := e.gap * len(e.chains)
		for chain := range e.chains {
			turns = append(turns, turn{e, chain, (sweeps[i] + round - 1) / round})
		}
	}
	// The longest go first, so that no thread is left with one at the end.
	slices.SortStableFunc(turns, func(a, b turn) int { return b.readings*b.ensemble.gap - a.readings*a.ensemble.gap })
	return j.Each(len(turns), func(i int) error { return j.record(turns[i].ensemble, turns[i].chain, turns[i].readings, nil) })
}

// squaresPerReport is about 3 ms of sweeping, or 10 ms in wasm.
const squaresPerReport = 1 << 18

// record takes readings from one chain, and calls visit, unless it is nil, at each.
func (j *Job) record(e *Ensemble, chain, readings int, visit func(*Chain)) error {
	c, values := e.chains[chain], make([]float64, len(e.record))
	stint, swept := squaresPerReport/(c.target.squares+32), 0
	defer func() { j.report(swept) }()
	for range readings {
		for range e.gap {
			c.Sweep(1)
			if swept++; swept == stint {
				j.report(swept)
				if swept = 0; j.ctx.Err() != nil {
					return j.ctx.Err()
				}
			}
		}
		e.observer.Read(c, values)
		for q, value := range values {
			e.record[q][chain].Add(value)
		}
		if visit != nil {
			visit(c)
		}
	}
	return nil
}

// Settle brings new ensembles to equilibrium. It cools their chains from λ = 0,
// then runs trials of doubling length until the chains agree and one trial has
// the given effective size, or has mostSweeps sweeps a chain. The last trial stays on record.
func (j *Job) Settle(ensembles []*Ensemble, ess float64, mostSweeps int) error {
	if err := j.cool(ensembles); err != nil {
		return err
	}
	const firstTrial, mostReadings = 64, 256
	unsettled := slices.Clone(ensembles)
	for length := firstTrial; len(unsettled) > 0 && length <= mostSweeps; length *= 2 {
		sweeps := make([]int, len(unsettled))
		for i, e := range unsettled {
			e.Observe(e.observer, max(length/max(mostReadings, int(ess)), 1))
			sweeps[i] = length * len(e.chains)
		}
		if err := j.Run(unsettled, sweeps); err != nil {
			return err
		}
		unsettled = slices.DeleteFunc(unsettled, func(e *Ensemble) bool {
			mixing := e.Mixing()
			return mixing.Agree() && mixing.ESS >= ess
		})
	}
	return nil
}

// cool raises λ slowly from near 0, so that a stiff model does not freeze its chains where they start.
// Chains at either end of the tile range are held there meanwhile. If the model has
// a sparse and a crowded phase, the chains then disagree instead of all missing one.
func (j *Job) cool(ensembles []*Ensemble) error {
	var chains []*Chain
	for _, e := range ensembles {
		chains = append(chains, e.chains...)
	}
	return j.Each(len(chains), func(i int) error {
		c, lambda, steps := chains[i], chains[i].lambda, 256
		if lambda == 0 {
			steps = 64
		}
		sizes, size := c.target.domain.Tiles, c.laid+c.pinned
		for step := 1; step <= steps; step++ {
			share := float64(step) / float64(steps)
			c.lambda = lambda * (share * share * share)
			if size == sizes.Fewest || size == sizes.Most {
				c.sweepAtOneSize()
			} else {
				c.Sweep(1)
			}
		}
		return nil
	})
}
