package integrate

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"tileprint/core/maxent"
	"tileprint/core/maxent/sample"
)

// An Integral compares a model with the uniform one on its domain.
type Integral struct {
	// DeltaF is F_1 - F_0 = -ln(Z/|C|).
	DeltaF Estimate
	// Energy is ⟨E⟩ under the model.
	Energy Estimate
	// DeltaH is H - H0 = ⟨E⟩ - ΔF. Its error allows for the samples that the two share.
	DeltaH Estimate
	// Curve runs from λ = 0 to 1. The area under it is ΔF.
	Curve []Point
	Diagnostics
}

// A Point is ⟨E⟩ under p_λ.
type Point struct {
	Lambda float64
	Energy Estimate
}

// FreeEnergy integrates ⟨E⟩ over λ until both ΔF and H - H0 have the standard error asked for.
//
// There is no quadrature rule, and so no error from one. Samples at a node λ
// give the whole curve nearby by reweighting, and its integral from a to b is exactly
//
//	ln⟨exp((λ-a)E)⟩_λ - ln⟨exp((λ-b)E)⟩_λ.
//
// Each node covers the stretch halfway to its neighbours.
func FreeEnergy(ctx context.Context, m *maxent.Model, settings Settings) (Integral, error) {
	settings, err := settings.withDefaults()
	if err != nil {
		return Integral{}, err
	}
	target, err := sample.NewTarget(m)
	if err != nil {
		return Integral{}, err
	}
	job := sample.NewJob(ctx, settings.Threads, settings.Progress)
	nodes, err := placeNodes(job, target, settings.Seed)
	if err != nil {
		return Integral{}, err
	}
	strata := make([]stratum, len(nodes))
	for i, n := range nodes {
		n.below = (n.lambda - nodes[max(i-1, 0)].lambda) / 2
		n.above = (nodes[min(i+1, len(nodes)-1)].lambda - n.lambda) / 2
		strata[i] = newStratum(n.Ensemble, sample.Observer{Quantities: nodeQuantities, Read: n.read}, n.trial.ESS)
	}
	var integral Integral
	integral.Diagnostics, err = refine(job, strata, len(m.H), settings, func() []float64 {
		worse := make([]float64, len(nodes))
		for i, n := range nodes {
			area, entropy := n.shares()
			worse[i] = max(area.Error, entropy.Error)
		}
		return worse
	})
	if err != nil {
		return Integral{}, err
	}
	for _, n := range nodes {
		area, entropy := n.shares()
		integral.DeltaF, integral.DeltaH = integral.DeltaF.Plus(area), integral.DeltaH.Plus(entropy)
		integral.Energy = Estimate{n.Summary(sample.Energy).Mean, math.Hypot(n.Summary(sample.Energy).Error, n.unseen())}
		integral.Curve = append(integral.Curve, Point{n.lambda, integral.Energy})
	}
	return integral, nil
}

// A node samples at one λ, and covers the stretch from λ-below to λ+above.
type node struct {
	*sample.Ensemble
	lambda, below, above float64
	// trial describes the energy during the warm-up.
	trial sample.Summary
}

// A node reads two weights after the quantities of sample.Shape.
const (
	weightBelow = sample.Tiles + 1 + iota
	weightAbove
	nodeQuantities
)

func (n *node) read(c *sample.Chain, values []float64) {
	sample.Shape.Read(c, values)
	// Only a chain that is far from equilibrium comes near the bound, which keeps its sums finite.
	weight := func(step float64) float64 {
		return math.Exp(max(-100, min(-step*(values[sample.Energy]-n.trial.Mean), 100)))
	}
	values[weightBelow], values[weightAbove] = weight(-n.below), weight(n.above)
}

// shares returns the node's parts of ΔF and of H - H0.
func (n *node) shares() (area, entropy Estimate) {
	below, above := n.Summary(weightBelow).Mean, n.Summary(weightAbove).Mean
	terms := []sample.Term{n.Term(1/below, weightBelow), n.Term(-1/above, weightAbove)}
	area = Estimate{(n.below+n.above)*n.trial.Mean + math.Log(below/above), sample.StandardError(terms...)}
	if n.lambda < 1 {
		return area, Estimate{-area.Value, area.Error}
	}
	terms = append(terms, n.Term(-1, sample.Energy))
	return area, Estimate{n.Summary(sample.Energy).Mean - area.Value, math.Hypot(sample.StandardError(terms...), n.unseen())}
}

// unseen is the error in ⟨E⟩ from patterns too rare to have turned up: N samples miss those of
// probability 1/N, which lie about ln(N)/λ higher. It matters only where a chain hardly leaves one pattern.
func (n *node) unseen() float64 {
	if n.lambda == 0 {
		return 0
	}
	samples := max(n.Summary(sample.Energy).ESS, 1)
	return math.Log(samples) / samples / n.lambda
}

// placeNodes returns settled nodes from λ = 0 to 1, halving each stretch until its two ends overlap well.
func placeNodes(job *sample.Job, target *sample.Target, seed uint64) ([]*node, error) {
	const mostNodes = 400
	var nodes []*node
	job.Expect(40*chains*1000, warmShare)
	for lambdas := []float64{0, 0.25, 0.5, 0.75, 1}; len(lambdas) > 0; {
		if len(nodes)+len(lambdas) > mostNodes {
			return nil, errors.New("the model is too stiff to integrate: its chains freeze at different energies")
		}
		ensembles := make([]*sample.Ensemble, len(lambdas))
		err := job.Each(len(lambdas), func(i int) (err error) {
			ensembles[i], err = target.NewEnsemble(lambdas[i], chains, seed, len(nodes)+i)
			return err
		})
		if err == nil {
			err = job.Settle(ensembles, warmESS, longestTrial)
		}
		if err != nil {
			return nil, err
		}
		for i, e := range ensembles {
			nodes = append(nodes, &node{Ensemble: e, lambda: lambdas[i], trial: e.Summary(sample.Energy)})
		}
		slices.SortFunc(nodes, func(a, b *node) int { return cmp.Compare(a.lambda, b.lambda) })
		lambdas = nil
		for i, right := range nodes[1:] {
			if left := nodes[i]; !overlap(left, right) {
				lambdas = append(lambdas, (left.lambda+right.lambda)/2)
			}
		}
	}
	return nodes, nil
}

// overlap reports whether two nodes can both be reweighted to the λ between them.
//
// The step times the fall in ⟨E⟩ is the sum of their two Kullback-Leibler
// divergences. It bounds the variance of the weights, and it sees a sudden
// transition between the nodes, which their own spreads of energy would miss.
func overlap(left, right *node) bool {
	step := right.lambda - left.lambda
	return step*(left.trial.Mean-right.trial.Mean) <= 1 && step*step*max(left.trial.Variance, right.trial.Variance) <= 2
}
