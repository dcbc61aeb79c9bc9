package sample

// An Observer reads quantities from a chain's state into values. Calls for different chains may overlap.
type Observer struct {
	Quantities int
	Read       func(c *Chain, values []float64)
}

// The quantities that Shape reads.
const (
	Energy = iota
	Words
	CentroidRow
	CentroidColumn
	Tiles
)

// Shape reads the energy and the slowest quantities that we know of. They judge a chain's mixing.
var Shape = Observer{Tiles + 1, func(c *Chain, values []float64) {
	p := c.Pattern()
	values[Energy], values[Words], values[Tiles] = c.Energy(), float64(p.Words()), float64(c.laid+c.pinned)
	values[CentroidRow], values[CentroidColumn] = p.Centroid()
}}

// An Ensemble is a few independent chains on one distribution, with a record of what they showed.
// A Job runs it.
type Ensemble struct {
	chains   []*Chain
	observer Observer
	// gap is the number of sweeps between readings.
	gap int
	// record is indexed by quantity, then by chain.
	record [][]Series
}

// NewEnsemble starts chains at λ. Ensembles with different seeds or numbers are independent.
func (t *Target) NewEnsemble(lambda float64, chains int, seed uint64, number int) (*Ensemble, error) {
	e := &Ensemble{chains: make([]*Chain, chains)}
	for i := range e.chains {
		var err error
		if e.chains[i], err = t.NewChain(lambda, seed, uint64(number)<<16|uint64(i)); err != nil {
			return nil, err
		}
	}
	e.Observe(Shape, 1)
	return e, nil
}

// Observe starts a new record, with a reading after every gap sweeps.
func (e *Ensemble) Observe(observer Observer, gap int) {
	e.observer, e.gap = observer, gap
	e.record = make([][]Series, observer.Quantities)
	for q := range e.record {
		e.record[q] = make([]Series, len(e.chains))
	}
}

// Sweeps returns the number of sweeps on record, over all chains.
func (e *Ensemble) Sweeps() int { return e.record[0][0].count * e.gap * len(e.chains) }

// Summary describes one of the observer's quantities.
func (e *Ensemble) Summary(quantity int) Summary { return Summarise(e.record[quantity]...) }

// Term returns a multiple of a quantity's mean, for StandardError.
func (e *Ensemble) Term(weight float64, quantity int) Term { return Term{weight, e.record[quantity]} }

// Mixing returns the worst of all quantities.
func (e *Ensemble) Mixing() Mixing {
	worst := e.Summary(0).Mixing
	for q := 1; q < len(e.record); q++ {
		worst = worst.Worst(e.Summary(q).Mixing)
	}
	return worst
}
