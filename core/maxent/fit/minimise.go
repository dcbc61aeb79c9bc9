package fit

import (
	"context"
	"errors"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
)

const (
	// A fit has converged when an iteration gains less than both of these.
	relativeGain     = 1e-5  // as a share of the penalised loss
	gainPerParameter = 0.002 // in nats; sampling noise is worth 0.5
	// negligibleGain, in nats a board, is within the kernels' rounding.
	negligibleGain = 1e-7
	maxIterations  = 300
)

// A descent adapts an objective to gonum, which asks for the value and the
// gradient separately, and begins with a step of length 1.
type descent struct {
	objective *objective
	// scale is the length of the first gradient. With gonum's variables in that
	// unit, its first step is the Newton step of the whitening.
	scale float64
	// The last evaluation.
	variables, gradient []float64
	penalised, loss     float64
	err                 error
	// The penalised loss at the last iteration, and the loss a board at each.
	reached float64
	curve   []float64
}

// minimise returns the best parameters, the loss a board at the start and after
// each iteration, and whether it stopped before maxIterations.
func minimise(ctx context.Context, o *objective) (best parameters, curve []float64, converged bool, err error) {
	d := &descent{objective: o, variables: make([]float64, o.dimension()), gradient: make([]float64, o.dimension())}
	if d.penalised, d.loss, err = o.evaluate(ctx, d.gradient, d.variables, 1); err != nil {
		return best, nil, false, err
	}
	d.scale = max(floats.Norm(d.gradient, 2), 1e-9)
	visit := func(variables []float64) {
		if d.err == nil && !slices.Equal(variables, d.variables) {
			copy(d.variables, variables)
			d.penalised, d.loss, d.err = o.evaluate(ctx, d.gradient, variables, d.scale)
		}
	}
	problem := optimize.Problem{
		Func:   func(variables []float64) float64 { visit(variables); return d.penalised },
		Grad:   func(gradient, variables []float64) { visit(variables); floats.ScaleTo(gradient, d.scale, d.gradient) },
		Status: func() (optimize.Status, error) { return optimize.NotTerminated, d.err },
	}
	// The loss is convex, so any step that lowers it is safe for L-BFGS.
	method := &optimize.LBFGS{Linesearcher: &optimize.Backtracking{}, Store: 10}
	result, err := optimize.Minimize(problem, make([]float64, o.dimension()), &optimize.Settings{Converger: d, MajorIterations: maxIterations}, method)
	if d.err != nil {
		return best, nil, false, d.err
	}
	// A line search that stalls has reached the minimum, to within rounding.
	stalled := errors.Is(err, optimize.ErrNoProgress) || errors.Is(err, optimize.ErrLinesearcherFailure) || errors.Is(err, optimize.ErrNonDescentDirection)
	if err != nil && !stalled {
		return best, nil, false, err
	}
	if len(d.curve) == 0 { // the start was already a minimum
		d.curve = []float64{d.loss / float64(o.count)}
	}
	return o.parametersAt(result.X, d.scale), d.curve, result.Status != optimize.IterationLimit, nil
}

// Init is part of optimize.Converger.
func (d *descent) Init(int) {}

// Converged hears of the start and of each iteration.
func (d *descent) Converged(at *optimize.Location) optimize.Status {
	o, gain := d.objective, d.reached-at.F
	d.reached, d.curve = at.F, append(d.curve, d.loss/float64(o.count))
	enough := min(relativeGain*at.F, gainPerParameter*float64(o.dimension()))
	if o.u == nil {
		enough /= 10 // each iteration then closes less of the gap
	}
	if len(d.curve) > 1 && gain < max(enough, negligibleGain*float64(o.count)) {
		return optimize.FunctionConvergence
	}
	return optimize.NotTerminated
}
