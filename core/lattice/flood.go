package lattice

import "math/bits"

// A frame is a set of squares with a margin all round, so that every square of
// a grid has eight neighbours. Square (r, c) is bit c+1 of row r+1.
type frame [MaxSide + 2]uint64

// A rowSet has bit r set for row r of a frame.
type rowSet uint64

func (p *Pattern) frame() (f frame) {
	for r, row := range p.bits[:p.rows] {
		f[r+1] = uint64(row) << 1
	}
	return f
}

func (f *frame) pattern(like Pattern) Pattern {
	for r := range int(like.rows) {
		like.SetRow(r, uint32(f[r+1]>>1))
	}
	return like
}

// Tiles are joined by their edges. Empty squares are also joined by their
// corners, which makes each loop of tiles part the empty squares in two.
const (
	byEdges   uint64 = 0
	byCorners uint64 = 1<<64 - 1
)

// flood moves from pool to f the seeds in row r and every square of pool that
// is joined to them. It returns the rows that changed. pool's margin must be empty.
func (f *frame) flood(pool *frame, r int, seeds, joined uint64) (changed rowSet) {
	return f.floodWithin(&nowhere, pool, r, seeds, joined)
}

var nowhere frame

// floodWithin is flood, but it gives up and returns no rows on reaching a square of the fence.
func (f *frame) floodWithin(fence, pool *frame, r int, seeds, joined uint64) (changed rowSet) {
	var pending rowSet
	for {
		if seeds &= pool[r]; seeds != 0 {
			runs := runsThrough(seeds, pool[r])
			if runs&fence[r] != 0 {
				return 0
			}
			f[r] |= runs
			pool[r] ^= runs
			changed |= 1 << (r & 63)
			runs |= (runs<<1 | runs>>1) & joined
			pending |= rowIf(runs&pool[r-1], r-1) | rowIf(runs&pool[r+1], r+1)
		}
		if pending == 0 {
			return changed
		}
		r = bits.TrailingZeros64(uint64(pending))
		pending &= pending - 1
		seeds = f[r-1] | f[r+1]
		seeds |= (seeds<<1 | seeds>>1) & joined
	}
}

// rowIf returns row r alone if there are any squares, and otherwise no row.
func rowIf(squares uint64, r int) rowSet { return rowSet(-squares >> 63 << (r & 63)) }

// runsThrough returns the runs of set bits in row that hold a seed.
func runsThrough(seeds, row uint64) uint64 {
	// A carry runs upward; downward, the reach doubles at each step.
	runs := ((row+seeds)^row)&row | seeds
	runs |= row & (runs >> 1)
	row &= row >> 1
	runs |= row & (runs >> 2)
	row &= row >> 2
	runs |= row & (runs >> 4)
	row &= row >> 4
	runs |= row & (runs >> 8)
	row &= row >> 8
	return runs | row&(runs>>16)
}

// splitEmpty parts the empty squares into those that reach the margin, which
// come with the margin, and the rest.
func (p *Pattern) splitEmpty(joined uint64) (outside, enclosed frame) {
	last := int(p.rows)
	inside, sides := uint64(p.fullRow())<<1, uint64(2)|1<<p.columns
	outside[0], outside[last+1] = ^uint64(0), ^uint64(0)
	for r, row := range p.bits[:last] {
		outside[r+1], enclosed[r+1] = ^inside, inside&^(uint64(row)<<1)
	}
	outside.flood(&enclosed, 1, inside, joined)
	outside.flood(&enclosed, last, inside, joined)
	for r := 2; r < last; r++ {
		if enclosed[r]&sides != 0 {
			outside.flood(&enclosed, r, sides, joined)
		}
	}
	return outside, enclosed
}

// takeRegion moves the first joined part of pool at or below row from into f.
// It returns the rows that the part spans, or 0 and 0 if there is none.
func (f *frame) takeRegion(pool *frame, from int, joined uint64) (top, bottom int) {
	for r := from; r <= MaxSide; r++ {
		if row := pool[r]; row != 0 {
			return r, bits.Len64(uint64(f.flood(pool, r, row&-row, joined))) - 1
		}
	}
	return 0, 0
}
