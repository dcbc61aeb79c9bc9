package lattice

// Border returns the empty squares that share an edge with a tile.
func (p Pattern) Border() Pattern {
	border := p
	var above uint32
	for r, row := range p.bits[:p.rows] {
		near := above | row<<1 | row>>1
		if r+1 < MaxSide {
			near |= p.bits[r+1]
		}
		border.SetRow(r, near&^row)
		above = row
	}
	return border
}

// Reach returns the tiles that are joined, edge to edge, to the tile on s.
func (p Pattern) Reach(s Square) Pattern {
	var reached frame
	if p.Has(s) {
		tiles := p.frame()
		reached.flood(&tiles, s.Row+1, 2<<s.Column, byEdges)
	}
	return reached.pattern(p)
}

// Pieces splits the pattern into its connected parts, in the order of their first squares.
func (p Pattern) Pieces() []Pattern {
	var pieces []Pattern
	for rest := p.frame(); rest != (frame{}); {
		var piece frame
		piece.takeRegion(&rest, 1, byEdges)
		pieces = append(pieces, piece.pattern(p))
	}
	return pieces
}

// Connected reports whether the tiles form exactly one piece.
func (p Pattern) Connected() bool {
	var piece frame
	rest := p.frame()
	top, _ := piece.takeRegion(&rest, 1, byEdges)
	return top != 0 && rest == frame{}
}

// Removable returns the tiles of a connected pattern that can be lifted and leave it connected.
//
// Going round a tile, the empty squares form gaps between its neighbours. If
// two gaps belong to one empty region, lifting the tile closes a ring of empty
// squares round a neighbour and cuts it off; otherwise nothing is cut off. So
// the cost is one flood of the empty squares, however many tiles there are.
func (p Pattern) Removable() Pattern {
	if p.Count() == 1 {
		return NewPattern(p.Grid())
	}
	tiles := p.frame()
	removable := tiles
	outside, enclosed := p.splitEmpty(byCorners)
	removable.dropCuts(&tiles, &outside, 1, int(p.rows))
	var hole frame
	for top, bottom := hole.takeRegion(&enclosed, 1, byCorners); top != 0; top, bottom = hole.takeRegion(&enclosed, top, byCorners) {
		removable.dropCuts(&tiles, &hole, top-1, bottom+1)
		clear(hole[top : bottom+1])
	}
	return removable.pattern(p)
}

// dropCuts clears, in rows top to bottom, the tiles that have two gaps in the empty region.
func (f *frame) dropCuts(tiles, region *frame, top, bottom int) {
	for r := top; r <= bottom; r++ {
		f[r] &^= tiles.twoGaps(r, region[r-1], region[r], region[r+1])
	}
}

// twoGaps returns the squares of row r that have two gaps in an empty region, given its three rows there.
func (f *frame) twoGaps(r int, above, beside, below uint64) uint64 {
	// Each gap is found at the neighbour that comes before it, clockwise.
	north, south := f[r-1]&((above|beside)>>1), f[r+1]&((below|beside)<<1)
	east, west := f[r]>>1&(below>>1|below), f[r]<<1&(above<<1|above)
	return north&east | south&west | (north|east)&(south|west)
}
