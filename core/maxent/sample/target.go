// Package sample draws patterns from p_λ ∝ exp(-λE) on a model's domain by
// Markov chain Monte Carlo, and judges how well the chains mix.
//
// Draw and Stream give nearly independent patterns. A Chain can be stepped by
// hand, and a Series of what it shows gives R-hat and the effective sample size.
package sample

import (
	"fmt"
	"math"
	"slices"

	"tileprint/core/kernel"
	"tileprint/core/lattice"
	"tileprint/core/maxent"
)

// Limits that keep a chain's fixed-point arithmetic exact. Fitted models stay far below them.
const (
	// MaxLambda bounds the size of λ.
	MaxLambda = 1000
	// maxField bounds, in nats, the sum of a square's field and couplings in 0/1 form.
	maxField = 1e6
)

// A Target is a model prepared for sampling. Any number of chains may share it.
//
// It holds the model's 0/1 form (maxent.Occupancy) in fixed point, so fields
// and energies never drift, however long a chain runs. The step is at most
// 2^-30 of the largest sum of one square's couplings.
type Target struct {
	domain  lattice.Domain
	squares int
	// unit is the fixed-point step, and empty the energy of no tiles, in nats.
	unit, empty float64
	// alone holds A_i.
	alone []int64
	// couplings holds each row of K and then its negative, stride long, or is nil if K is 0.
	couplings []kernel.Row
	stride    int
}

// NewTarget prepares a model. It fails if the domain is impossible or the parameters are absurd.
func NewTarget(m *maxent.Model) (*Target, error) {
	t, err := UniformTarget(m.Domain)
	if err != nil {
		return nil, err
	}
	o, n := m.Occupancy(), t.squares
	strongest := 0.0
	for i, a := range o.A {
		sum := 0.0
		for _, k := range o.K[i*n:][:n] {
			sum += math.Abs(k)
		}
		if !(sum+math.Abs(a) <= maxField) {
			return nil, fmt.Errorf("the field and couplings of square %v are too strong to sample: together they pass %g nats", m.Domain.Grid().Square(i), float64(maxField))
		}
		strongest = max(strongest, sum)
	}
	t.empty, t.unit = o.Empty, max(strongest, 1)/(1<<30)
	fixed := func(nats float64) int64 { return int64(math.Round(nats / t.unit)) }
	for i, a := range o.A {
		t.alone[i] = fixed(a)
	}
	if strongest > 0 {
		t.couplings = make([]kernel.Row, 0, 2*n*t.stride)
		for row := range slices.Chunk(o.K, n) {
			for _, sign := range [...]float64{1, -1} {
				for part := range slices.Chunk(row, kernel.Lanes) {
					var lanes [kernel.Lanes]int32
					for j, k := range part {
						lanes[j] = int32(fixed(sign * k))
					}
					t.couplings = append(t.couplings, kernel.SignedRow(&lanes))
				}
			}
		}
	}
	return t, nil
}

// UniformTarget is NewTarget(maxent.Uniform(d)) without the cost of a matrix of zeros.
func UniformTarget(d lattice.Domain) (*Target, error) {
	if err := d.Check(); err != nil {
		return nil, err
	}
	n := d.Grid().Squares()
	return &Target{domain: d, squares: n, unit: 1, alone: make([]int64, n), stride: (n + kernel.Lanes - 1) / kernel.Lanes}, nil
}

// change returns what a square adds to the fields when its tile is laid (had is 0) or lifted (had is 1).
func (t *Target) change(square, had int) []kernel.Row {
	return t.couplings[(2*square+had)*t.stride:][:t.stride]
}

// coupling returns K_ij in the target's units.
func (t *Target) coupling(i, j int) int64 {
	if t.couplings == nil {
		return 0
	}
	return laneValue(t.change(i, 0)[uint(j)/kernel.Lanes][uint(j)%kernel.Lanes/2]+zeroLanes, j)
}

// Sums of couplings start from zeroLanes, so that the low lane of a word never borrows from the high one.
const zeroLanes = 1<<63 | 1<<31

// laneValue returns a square's sum from the word that holds it.
func laneValue(word uint64, square int) int64 { return int64(uint32(word>>(square&1*32))) - 1<<31 }
