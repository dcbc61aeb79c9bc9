package integrate

import (
	"math"
	"slices"

	"tileprint/core/maxent/sample"
)

const (
	chains = 4
	// A warm-up ends when a trial has warmESS effective samples, or longestTrial sweeps a chain.
	warmESS      = 100
	longestTrial = 1 << 14
	// Each ensemble first records firstESS effective samples, so that its error is known well enough to plan by.
	firstESS = 300
	// warmShare is the part of the progress bar that stands for the warm-up.
	warmShare = 0.05
)

// A stratum is an ensemble that gives one independent part of a result.
type stratum struct {
	*sample.Ensemble
	// first is the number of sweeps to record before any plan.
	first int
}

// newStratum starts a new record on a settled ensemble. Readings are spaced by the
// correlation time of the quantity that matters, and the record's length is set by the slowest.
func newStratum(e *sample.Ensemble, observer sample.Observer, mattersESS float64) stratum {
	const readingsPerTime = 4
	sweeps := float64(e.Sweeps())
	first := min(firstESS*sweeps/e.Mixing().ESS, chains*longestTrial)
	e.Observe(observer, max(int(min(sweeps/mattersESS/readingsPerTime, first/firstESS)), 1))
	return stratum{e, int(first)}
}

// refine runs the strata until the squares of their errors add up to at most
// the square of the target. It shares sweeps in proportion to the error that a
// sweep leaves in each, which gives the least total (Neyman allocation).
func refine(job *sample.Job, strata []stratum, squares int, settings Settings, errors func() []float64) (Diagnostics, error) {
	const (
		// Plans aim a little past the target, so that one more round is seldom needed.
		margin = 1.04
		// A plan is trusted only so far beyond the record that it rests on.
		growth = 8
	)
	ensembles, more := make([]*sample.Ensemble, len(strata)), make([]int, len(strata))
	pending := 0.0
	for i, s := range strata {
		ensembles[i], more[i] = s.Ensemble, s.first
		pending += float64(s.first)
	}
	job.Expect(pending, 2*warmShare)
	allowed := settings.Effort / float64(squares)
	for {
		if err := job.Run(ensembles, more); err != nil {
			return Diagnostics{}, err
		}
		var variance, spent, sum float64
		perSweep := errors()
		for i, e := range ensembles {
			variance += perSweep[i] * perSweep[i]
			spent += float64(e.Sweeps())
			perSweep[i] *= math.Sqrt(float64(e.Sweeps()))
			sum += perSweep[i]
		}
		wanted := margin * sum * sum / (settings.Error * settings.Error)
		met := variance <= settings.Error*settings.Error
		// Chains that are stuck need ever more sweeps, and are given up early.
		hopeless := wanted > 4*allowed && spent > allowed/16
		if met || hopeless || spent*margin > allowed || !(sum > 0) {
			if secondChance(ensembles, more) {
				continue
			}
			job.Finish()
			return diagnose(ensembles, met), nil
		}
		pending = 0
		for i, e := range ensembles {
			need := max(min(wanted, allowed)*perSweep[i]/sum-float64(e.Sweeps()), 0)
			pending += need
			more[i] = int(math.Ceil(min(need, float64(growth*e.Sweeps()))))
		}
		job.Expect(pending, 0.99)
	}
}

// secondChance plans to double each short record whose chains disagree, and reports whether
// there is one. Among hundreds of short records, a few disagree by chance.
func secondChance(ensembles []*sample.Ensemble, more []int) bool {
	clear(more)
	for i, e := range ensembles {
		if e.Sweeps() < chains*longestTrial && !e.Mixing().Agree() {
			more[i] = e.Sweeps()
		}
	}
	return slices.Max(more) > 0
}

func diagnose(ensembles []*sample.Ensemble, met bool) Diagnostics {
	worst := ensembles[0].Mixing()
	for _, e := range ensembles[1:] {
		worst = worst.Worst(e.Mixing())
	}
	return Diagnostics{Mixing: worst, Poor: !worst.Agree(), Short: !met}
}
