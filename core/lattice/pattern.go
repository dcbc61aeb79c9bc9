package lattice

import (
	"iter"
	"math/bits"
)

// A Pattern is a set of squares on a grid, usually those that hold a tile.
// It is a plain value: assignment copies it and == compares it.
type Pattern struct {
	rows, columns uint8
	// Bit c of bits[r] is the square in row r and column c. Bits off the grid are 0.
	bits [MaxSide]uint32
}

// NewPattern returns a pattern with tiles on the given squares. It panics if
// the grid fails Check or a square is off it.
func NewPattern(g Grid, tiles ...Square) Pattern {
	if err := g.Check(); err != nil {
		panic(err)
	}
	p := Pattern{rows: uint8(g.Rows), columns: uint8(g.Columns)}
	for _, s := range tiles {
		p.Set(s, true)
	}
	return p
}

// Grid returns the size of the board.
func (p Pattern) Grid() Grid { return Grid{int(p.rows), int(p.columns)} }

// Has reports whether s holds a tile. A square off the grid holds none.
func (p Pattern) Has(s Square) bool {
	return p.Grid().Contains(s) && p.bits[s.Row]>>s.Column&1 != 0
}

// Set lays or lifts the tile on s. It panics if s is off the grid.
func (p *Pattern) Set(s Square, tile bool) {
	if !p.Grid().Contains(s) {
		panic("lattice: square is off the grid")
	}
	p.bits[s.Row] &^= 1 << s.Column
	if tile {
		p.bits[s.Row] |= 1 << s.Column
	}
}

// Row returns one row as a bit mask, with column 0 in the lowest bit.
func (p *Pattern) Row(row int) uint32 { return p.bits[row] }

// SetRow replaces one row. Bits past the last column are dropped.
func (p *Pattern) SetRow(row int, mask uint32) { p.bits[:p.rows][row] = mask & p.fullRow() }

func (p *Pattern) fullRow() uint32 { return 1<<p.columns - 1 }

// Count returns the number of tiles.
func (p Pattern) Count() int {
	n := 0
	for _, row := range p.bits[:p.rows] {
		n += bits.OnesCount32(row)
	}
	return n
}

// Tiles visits the occupied squares row by row.
func (p Pattern) Tiles() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for r, row := range p.bits[:p.rows] {
			for ; row != 0; row &= row - 1 {
				if !yield(Square{r, bits.TrailingZeros32(row)}) {
					return
				}
			}
		}
	}
}

// Union returns the squares in p or q. Both must be on the same grid.
func (p Pattern) Union(q Pattern) Pattern {
	for r := range p.rows {
		p.bits[r] |= q.bits[r]
	}
	return p
}

// Intersection returns the squares in both p and q.
func (p Pattern) Intersection(q Pattern) Pattern {
	for r := range p.rows {
		p.bits[r] &= q.bits[r]
	}
	return p
}

// Without returns the squares in p that are not in q.
func (p Pattern) Without(q Pattern) Pattern {
	for r := range p.rows {
		p.bits[r] &^= q.bits[r]
	}
	return p
}

// Complement returns the empty squares.
func (p Pattern) Complement() Pattern {
	for r := range p.rows {
		p.bits[r] ^= p.fullRow()
	}
	return p
}

// Transpose swaps rows and columns, which turns across into down.
func (p Pattern) Transpose() Pattern {
	t := Pattern{rows: p.columns, columns: p.rows}
	for s := range p.Tiles() {
		t.bits[s.Column] |= 1 << s.Row
	}
	return t
}

// Turn gives the pattern a quarter turn clockwise.
func (p Pattern) Turn() Pattern {
	t := Pattern{rows: p.columns, columns: p.rows}
	for s := range p.Tiles() {
		t.bits[s.Column] |= 1 << (int(p.rows) - 1 - s.Row)
	}
	return t
}
