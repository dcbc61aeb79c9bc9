package fit

import (
	"context"

	"gonum.org/v1/gonum/floats"

	"tileprint/core/maxent"
)

// fieldPenalty weighs (1/2) Σ b_i², where b_i is the log odds of a tile on i
// among average surroundings. It keeps finite the field of a square that never varies.
const fieldPenalty = 1.0

// An objective is the penalised loss, summed over boards, as a function of
// whitened variables. Its own parameters are centred: their a is b, the log
// odds when every other square has its mean occupancy.
type objective struct {
	*passer
	*whitening
	tallies []tally
	mean    []float64
	l2      float64
	// The penalty pulls toward centre, and zero variables stand for start.
	centre, start parameters
	// at is the point last evaluated, and slope is working memory.
	at, slope parameters
}

func newObjective(ctx context.Context, p *passer, l2 float64, prior *maxent.Model) (*objective, error) {
	pairs, err := p.pairCounts(ctx)
	if err != nil {
		return nil, err
	}
	o := &objective{passer: p, tallies: p.tallies(), l2: l2, at: p.newParameters(), slope: p.newParameters()}
	for _, t := range o.tallies {
		o.mean = append(o.mean, t.tiles/float64(p.count))
	}
	if prior == nil {
		o.centre, o.start = p.newParameters(), p.independent(o.tallies)
	} else {
		o.centre = o.shift(p.parametersOf(prior), 1)
		o.start = o.centre
	}
	o.whitening = newWhitening(p.boardSet, o.tallies, pairs, l2)
	return o, nil
}

// shift returns p with its fields centred (sign 1) or uncentred (sign -1). The couplings are shared.
func (o *objective) shift(p parameters, sign float64) parameters {
	size := o.passer.size
	shifted := parameters{make([]float64, size), p.k}
	for i := range o.mean {
		shifted.a[i] = p.a[i] + sign*floats.Dot(p.k[i*size:][:len(o.mean)], o.mean)
	}
	return shifted
}

// parametersAt returns the model that the variables, times scale, stand for.
// It is valid until the next call.
func (o *objective) parametersAt(variables []float64, scale float64) parameters {
	o.move(o.at, o.start, variables, scale)
	return o.shift(o.at, -1)
}

// evaluate returns the loss at the variables times scale, with and without the
// penalty, and sets the gradient of the former in those scaled variables.
func (o *objective) evaluate(ctx context.Context, gradient, variables []float64, scale float64) (penalised, loss float64, err error) {
	if loss, err = o.loss(ctx, o.parametersAt(variables, scale), &o.slope, o.tallies); err != nil {
		return 0, 0, err
	}
	size, slope, penalty := o.passer.size, o.slope, 0.0
	for i, mean := range o.mean {
		for j := range i {
			gap := o.at.k[i*size+j] - o.centre.k[i*size+j]
			penalty += o.l2 * gap * gap / 2
			slope.k[i*size+j] += slope.k[j*size+i] - slope.a[i]*o.mean[j] - slope.a[j]*mean + o.l2*gap
		}
	}
	for i := range o.mean {
		gap := o.at.a[i] - o.centre.a[i]
		penalty += fieldPenalty * gap * gap / 2
		slope.a[i] += fieldPenalty * gap
	}
	o.pullBack(gradient, slope)
	return loss + penalty, loss, nil
}
