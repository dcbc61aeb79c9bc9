package fit

import (
	"context"
	"math"
	"sync"

	"gonum.org/v1/gonum/floats"

	"tileprint/core/kernel"
	"tileprint/core/maxent"
	"tileprint/core/work"
)

// parameters are a model in 0/1 form on the free squares, or a gradient in the
// same shape. The log odds of a tile on i are a[i] + Σ_j k[i*size+j] x_j.
type parameters struct{ a, k []float64 }

func (set *boardSet) newParameters() parameters {
	return parameters{make([]float64, set.size), make([]float64, set.size*set.size)}
}

// parametersOf restricts a model to the free squares. Couplings to pinned squares become fields.
func (set *boardSet) parametersOf(m *maxent.Model) parameters {
	p, o, n := set.newParameters(), m.Occupancy(), len(m.H)
	for i, square := range set.free {
		couplings := o.K[square*n:][:n]
		p.a[i] = o.A[square]
		for s := range set.domain.Pinned.Tiles() {
			p.a[i] += couplings[set.domain.Grid().Index(s)]
		}
		for j, other := range set.free {
			p.k[i*set.size+j] = couplings[other]
		}
	}
	return p
}

// model is the inverse of parametersOf. Pinned squares get no field and no couplings.
func (set *boardSet) model(p parameters) *maxent.Model {
	n := set.domain.Grid().Squares()
	o := maxent.Occupancy{A: make([]float64, n), K: make([]float64, n*n)}
	for i, square := range set.free {
		o.A[square] = p.a[i]
		for j, other := range set.free {
			o.K[square*n+other] = p.k[i*set.size+j]
		}
	}
	return o.Model(set.domain)
}

const (
	// blockBoards is how many boards go through the kernels at a time: their rows stay in cache.
	blockBoards = 4096
	// drainBoards is how many residuals, each up to 2*ResidualOne, a 32-bit lane can safely sum.
	drainBoards = 15 * blockBoards
)

// scratch is the working memory of one stripe. Between stripes, sums is all zero.
type scratch struct {
	fields, sums []kernel.Table // one for each word
	rows         []kernel.Row   // one for each board of a block
}

// A passer makes passes over a board set, a stripe of 16 squares to a chunk.
// A stripe needs nothing from the others, so no sum depends on the thread count.
type passer struct {
	*boardSet
	threads  int
	progress work.Progress
	spare    sync.Pool
}

// eachStripe calls run for every stripe.
func (p *passer) eachStripe(ctx context.Context, run func(stripe int, s *scratch) error) error {
	return work.Chunks(ctx, (len(p.free)+kernel.Lanes-1)/kernel.Lanes, p.threads, p.progress, func(stripe int) error {
		s, ok := p.spare.Get().(*scratch)
		if !ok {
			words := len(p.words)
			s = &scratch{make([]kernel.Table, words), make([]kernel.Table, words), make([]kernel.Row, min(blockBoards, p.count))}
		}
		err := run(stripe, s)
		if err == nil {
			p.spare.Put(s)
		}
		return err
	})
}

// sweep has fill write a row for each board, block by block. Unless sums is
// nil, it sets sums[i*size+j], for each square i of the stripe, to the sum of
// i's lane over the boards with a tile on j.
func (p *passer) sweep(ctx context.Context, stripe int, s *scratch, sums []float64, fill func(rows []kernel.Row, first, end int)) error {
	if sums != nil {
		sums = sums[stripe*kernel.Lanes*p.size:][:kernel.Lanes*p.size]
		clear(sums)
	}
	for first := 0; first < p.count && ctx.Err() == nil; first += blockBoards {
		end := min(first+blockBoards, p.count)
		rows := s.rows[:end-first]
		fill(rows, first, end)
		if sums == nil {
			continue
		}
		for w, words := range p.words {
			kernel.Scatter(&s.sums[w], rows, words[first:end])
			if end == p.count || end%drainBoards == 0 {
				for bit, row := range s.sums[w].Drain() {
					for lane := range kernel.Lanes {
						sums[lane*p.size+32*w+bit] += float64(row.Lane(lane))
					}
				}
			}
		}
	}
	return ctx.Err()
}

// pairCounts returns, at i*size+j, the number of boards with tiles on both i and j.
func (p *passer) pairCounts(ctx context.Context) ([]float64, error) {
	var spread [256][4]uint64 // a byte's bits, one to a lane
	for value := range spread {
		for bit := range 8 {
			spread[value][bit/2] |= uint64(value>>bit&1) << (bit % 2 * 32)
		}
	}
	counts := make([]float64, p.size*p.size)
	return counts, p.eachStripe(ctx, func(stripe int, s *scratch) error {
		return p.sweep(ctx, stripe, s, counts, func(rows []kernel.Row, first, end int) {
			for b, tiles := range p.tiles[stripe][first:end] {
				*(*[4]uint64)(rows[b][:4]), *(*[4]uint64)(rows[b][4:]) = spread[byte(tiles)], spread[tiles>>8]
			}
		})
	})
}

// loss returns -Σ ln p(x_i | rest) over the flippable squares of every board.
// Unless slope is nil it also sets the derivatives, taking k_ij and k_ji as
// separate; for that it needs the tallies.
func (p *passer) loss(ctx context.Context, at parameters, slope *parameters, tallies []tally) (float64, error) {
	losses := make([]float64, p.size/kernel.Lanes)
	err := p.eachStripe(ctx, func(stripe int, s *scratch) error {
		base, unit := p.fillTables(at, stripe, s.fields)
		var sums []float64
		if slope != nil {
			sums = slope.k
		}
		var totals [kernel.Lanes]float64
		err := p.sweep(ctx, stripe, s, sums, func(rows []kernel.Row, first, end int) {
			for b := range rows {
				rows[b] = base
			}
			for w, words := range p.words {
				kernel.Gather(rows, &s.fields[w], words[first:end])
			}
			losses[stripe] += kernel.Logistic(rows, unit, p.tiles[stripe][first:end], p.flippable[stripe][first:end])
			var total kernel.Row
			for b := range rows {
				total.Add(&rows[b])
			}
			for lane := range totals {
				totals[lane] += float64(total.Lane(lane))
			}
		})
		if err != nil || slope == nil {
			return err
		}
		// The kernel adds 1 to every residual to keep it positive.
		for lane, total := range totals {
			i := stripe*kernel.Lanes + lane
			slope.a[i] = total/kernel.ResidualOne - float64(p.count)
			for j, t := range tallies {
				slope.k[i*p.size+j] = slope.k[i*p.size+j]/kernel.ResidualOne - t.tiles
			}
		}
		return nil
	})
	return floats.Sum(losses), err
}

// fillTables turns a stripe's couplings into tables, and its fields into a row,
// in the finest unit that no board can overflow.
func (set *boardSet) fillTables(at parameters, stripe int, tables []kernel.Table) (base kernel.Row, unit float32) {
	first := stripe * kernel.Lanes
	fields, couplings := at.a[first:], at.k[first*set.size:]
	reach := 1.0
	for lane := range kernel.Lanes {
		reach = max(reach, math.Abs(fields[lane])+floats.Norm(couplings[lane*set.size:][:set.size], 1))
	}
	unit = float32(reach / (1 << 30))
	scale := 1 / float64(unit)
	row := func(values []float64, stride int) kernel.Row {
		var lanes [kernel.Lanes]int32
		for lane := range lanes {
			lanes[lane] = int32(values[lane*stride] * scale)
		}
		return kernel.SignedRow(&lanes)
	}
	for w := range tables {
		var rows [32]kernel.Row
		for bit := range rows {
			rows[bit] = row(couplings[32*w+bit:], set.size)
		}
		tables[w].Fill(&rows)
	}
	return row(fields, 1), unit
}
