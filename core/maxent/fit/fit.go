// Package fit finds the fields and couplings that explain a set of boards, by
// pseudolikelihood on the squares that can be flipped (Eqs. 3 and 4).
//
// The loss is -Σ ln p(σ_i | the rest) over every flippable square of every
// board, in nats. Eq. 4 averages each square over its own boards first, which
// does worse on unseen boards; see docs/fitting.md.
package fit

import (
	"context"
	"fmt"
	"math"

	"tileprint/core/lattice"
	"tileprint/core/maxent"
	"tileprint/core/work"
)

// Settings adjust a fit. The zero value gives the defaults.
type Settings struct {
	// L2 adds (L2/2) Σ_{i<j} (8 J_ij)² to the loss summed over boards.
	// Write new(20.0) for 20; nil means DefaultL2, or PriorL2 with a Prior.
	L2 *float64
	// Prior, if set, is the model that the penalties pull toward in place of 0.
	// One fitted to many similar boards helps a small sample. Only its grid must match.
	Prior *maxent.Model
	// Threads is 0 for one on each CPU. It does not change the result.
	Threads  int
	Progress work.Progress
}

// MaxL2 is the largest penalty: more than enough to hold J at its centre.
const MaxL2 = 1e12

// CheckL2 returns an error unless l2 can be a penalty.
func CheckL2(l2 float64) error {
	if !(l2 >= 0 && l2 <= MaxL2) {
		return fmt.Errorf("the penalty must be a number from 0 to %g, not %v", MaxL2, l2)
	}
	return nil
}

// DefaultL2 returns the penalty that did best on held-out Scrabble boards, for a fit to that many.
func DefaultL2(boards int) float64 {
	return math.Round(min(max(28*math.Pow(1500/float64(boards), 0.15), 16), 36))
}

// PriorL2 is the default penalty around a prior. It did best on held-out human
// boards, with a model of a bot's as the prior.
const PriorL2 = 400

// A Result is a fitted model and how it was reached.
type Result struct {
	Model *maxent.Model
	// Used counts the boards in the domain, and Skipped the rest.
	Used    int
	Skipped Skipped
	// Iterations counts the steps of L-BFGS. Converged is false if they ran out.
	Iterations int
	Converged  bool
	// Curve holds the loss a board, without the penalty, at the start and after each iteration.
	Curve []float64
}

// Pairwise fits the paper's p2 to those of the boards that are in the domain.
func Pairwise(ctx context.Context, d lattice.Domain, boards []lattice.Pattern, settings Settings) (Result, error) {
	if settings.L2 != nil {
		if err := CheckL2(*settings.L2); err != nil {
			return Result{}, err
		}
	}
	if prior := settings.Prior; prior != nil {
		if prior.Domain.Grid() != d.Grid() {
			return Result{}, fmt.Errorf("the prior is a %v model, and the grid is %v", prior.Domain.Grid(), d.Grid())
		}
		if err := prior.Check(); err != nil {
			return Result{}, fmt.Errorf("the prior: %w", err)
		}
	}
	p, err := newPasser(ctx, d, boards, settings, 0.2)
	if err != nil {
		return Result{}, err
	}
	l2 := DefaultL2(p.count)
	if settings.L2 != nil {
		l2 = *settings.L2
	} else if settings.Prior != nil {
		l2 = PriorL2
	}
	o, err := newObjective(ctx, p, l2, settings.Prior)
	if err != nil {
		return Result{}, err
	}
	best, curve, converged, err := minimise(ctx, o)
	if err != nil {
		return Result{}, err
	}
	model := p.model(best)
	model.L2 = l2
	if err := model.Check(); err != nil {
		return Result{}, fmt.Errorf("these boards need a larger penalty than %v: %w", l2, err)
	}
	settings.Progress.Report(progressSteps, progressSteps)
	return Result{Model: model, Used: p.count, Skipped: p.skipped, Iterations: len(curve) - 1, Converged: converged, Curve: curve}, nil
}

// Independent fits the paper's p1, in which J = 0 and h_i = arctanh <σ_i> over
// the boards where i can be flipped. It ignores the settings' L2 and Prior.
func Independent(ctx context.Context, d lattice.Domain, boards []lattice.Pattern, settings Settings) (Result, error) {
	p, err := newPasser(ctx, d, boards, settings, 0.7)
	if err != nil {
		return Result{}, err
	}
	best := p.independent(p.tallies())
	loss, err := p.loss(ctx, best, nil, nil)
	if err != nil {
		return Result{}, err
	}
	settings.Progress.Report(progressSteps, progressSteps)
	return Result{Model: p.model(best), Used: p.count, Skipped: p.skipped, Converged: true, Curve: []float64{loss / float64(p.count)}}, nil
}

func (set *boardSet) independent(tallies []tally) parameters {
	p := set.newParameters()
	for i, t := range tallies {
		p.a[i] = math.Log(t.share() / (1 - t.share()))
	}
	return p
}

// Loss returns the model's mean loss, in nats a board, on those of the boards
// that are in its domain. Lower is better. It fails if there are none.
func Loss(m *maxent.Model, boards []lattice.Pattern) (float64, error) {
	if err := m.Check(); err != nil {
		return 0, err
	}
	p, err := newPasser(context.Background(), m.Domain, boards, Settings{Threads: 1}, 1)
	if err != nil {
		return 0, err
	}
	loss, err := p.loss(context.Background(), p.parametersOf(m), nil, nil)
	return loss / float64(p.count), err
}

const progressSteps = 1000

// newPasser packs the boards. How many passes will follow is not known, so the
// packing and each pass report a fixed share of the progress that remains.
func newPasser(ctx context.Context, d lattice.Domain, boards []lattice.Pattern, settings Settings, share float64) (*passer, error) {
	remaining := 1.0
	progress := func(done, total int) {
		left := remaining * (1 - share*float64(done)/float64(total))
		if done == total {
			remaining = left
		}
		settings.Progress.Report(int((1-left)*(progressSteps-1)), progressSteps)
	}
	set, err := newBoardSet(ctx, d, boards, settings.Threads, progress)
	if err != nil {
		return nil, err
	}
	return &passer{boardSet: set, threads: settings.Threads, progress: progress}, nil
}
