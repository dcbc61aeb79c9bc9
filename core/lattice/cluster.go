package lattice

import "math/bits"

// A Cluster is a connected pattern that changes a tile at a time, as in a
// Monte Carlo chain. It keeps a label on each empty region, so the rule of
// Pattern.Removable takes constant time. Only a tile that closes or opens a
// loop costs a flood. A Cluster is a plain value, of about 5 kB.
type Cluster struct {
	blank Pattern
	tiles frame
	// grid holds every square of the grid, and edge those next to the margin.
	grid, edge frame
	// label is indexed by cell. It is 0 on the region that holds the margin, and stale under tiles.
	label     [len(frame{}) * cellsInRow]uint32
	lastLabel uint32
}

// The square in row r and bit b of a frame is cell r*cellsInRow + b.
const cellsInRow = MaxSide + 2

// NewCluster returns a cluster that starts as p, which must be connected.
func NewCluster(p Pattern) *Cluster {
	c := &Cluster{blank: NewPattern(p.Grid()), tiles: p.frame()}
	whole := c.blank.Complement()
	c.grid = whole.frame()
	for r := 1; r <= int(p.rows); r++ {
		c.edge[r] = c.grid[r] &^ (c.grid[r-1] & c.grid[r+1] & (c.grid[r] << 1) & (c.grid[r] >> 1))
	}
	for s := range p.Complement().Tiles() {
		if cell := cellOf(s); c.label[cell] == 0 {
			c.relabel(cell, c.newLabel())
		}
	}
	return c
}

// Pattern returns the tiles as they stand.
func (c *Cluster) Pattern() Pattern { return c.tiles.pattern(c.blank) }

// Row returns the tiles of one row, and the empty squares in it that touch a
// tile, as masks with column 0 in the lowest bit.
func (c *Cluster) Row(row int) (tiles, border uint32) {
	here := c.tiles[row+1]
	near := c.tiles[row] | c.tiles[row+2] | here<<1 | here>>1
	return uint32(here >> 1), uint32(near & c.grid[row+1] &^ here >> 1)
}

// CanLift reports whether the other tiles stay connected without the one on s.
func (c *Cluster) CanLift(s Square) bool {
	ring, cell := c.ring(s), cellOf(s)
	if ring.gaps < 2 {
		return true
	}
	first, second := c.label[ring.gap(cell, 0)], c.label[ring.gap(cell, 1)]
	if first == second || ring.gaps == 2 {
		return first != second
	}
	third, fourth := c.label[ring.gap(cell, 2)], c.label[ring.gap(cell, 3)]
	return third != first && third != second && (ring.gaps == 3 || fourth != first && fourth != second && fourth != third)
}

// Lay puts a tile on s, which must be empty and touch a tile.
func (c *Cluster) Lay(s Square) {
	c.tiles[s.Row+1] |= 2 << (s.Column & 31)
	ring, cell := c.ring(s), cellOf(s)
	// Each gap is now a region of its own. One keeps the old label: the outside, or else the last.
	kept := false
	for k := range int(ring.gaps) {
		if kept || k < int(ring.gaps)-1 {
			kept = !c.relabel(ring.gap(cell, k), c.newLabel()) || kept
		}
	}
}

// Lift takes the tile from s, where CanLift must hold.
func (c *Cluster) Lift(s Square) {
	ring, cell := c.ring(s), cellOf(s)
	lowest := c.label[ring.gap(cell, 0)]
	switch {
	case ring.neighbours == 0:
		lowest = 0
	case ring.gaps == 0:
		lowest = c.newLabel()
	case ring.gaps > 1:
		// The regions merge under the lowest label, so the outside keeps its own.
		for k := 1; k < int(ring.gaps); k++ {
			lowest = min(lowest, c.label[ring.gap(cell, k)])
		}
		for k := range int(ring.gaps) {
			if gap := ring.gap(cell, k); c.label[gap] != lowest {
				c.relabel(gap, lowest)
			}
		}
	}
	c.label[cell] = lowest
	c.tiles[s.Row+1] &^= 2 << (s.Column & 31)
}

// Move moves the tile on from to the empty square to, if the tiles stay
// connected, and reports whether they do. Unless the tile is the only one, to must touch a tile.
func (c *Cluster) Move(from, to Square) bool {
	if c.ring(from).neighbours == 0 {
		c.Lift(from)
		c.Lay(to)
		return true
	}
	c.Lay(to)
	if !c.CanLift(from) {
		c.Lift(to)
		return false
	}
	c.Lift(from)
	return true
}

func cellOf(s Square) int { return (s.Row+1)*cellsInRow + s.Column + 1 }

func (c *Cluster) newLabel() uint32 {
	c.lastLabel = max(c.lastLabel+1, 1)
	return c.lastLabel
}

// relabel labels the empty region that holds a cell, if it is enclosed, and reports whether it is.
func (c *Cluster) relabel(cell int, label uint32) (enclosed bool) {
	row, seed := cell/cellsInRow, uint64(1)<<(cell%cellsInRow)
	if seed&c.grid[row]&^c.edge[row] == 0 {
		return false
	}
	var region, empty frame
	for r := 1; r <= int(c.blank.rows); r++ {
		empty[r] = c.grid[r] &^ c.tiles[r]
	}
	rows := uint64(region.flood(&empty, row, seed, byCorners))
	top, bottom := bits.TrailingZeros64(rows), bits.Len64(rows)-1
	var touching uint64
	for r := top; r <= bottom; r++ {
		touching |= region[r] & c.edge[r]
	}
	if touching != 0 {
		return false
	}
	for r := top; r <= bottom; r++ {
		for squares := region[r]; squares != 0; squares &= squares - 1 {
			c.label[r*cellsInRow+bits.TrailingZeros64(squares)] = label
		}
	}
	return true
}

// A ring describes the eight squares round a square: the gaps that part its
// neighbours, and the step in cells to an empty square of each gap.
type ring struct {
	neighbours, gaps uint8
	steps            [4]int8
}

func (r *ring) gap(cell, k int) int { return cell + int(r.steps[k&3]) }

func (c *Cluster) ring(s Square) *ring {
	shift := s.Column & 31
	return &rings[c.tiles[s.Row]>>shift&7|c.tiles[s.Row+1]>>shift&7<<3|c.tiles[s.Row+2]>>shift&7<<6]
}

// rings is indexed by the nine squares of a 3x3 block, row by row.
var rings = func() (table [512]ring) {
	clockwise := [...]Square{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}}
	for block := range table {
		ring := &table[block]
		tile := func(s Square) bool { return block>>(3*s.Row+s.Column+4)&1 != 0 }
		for side := 0; side < 8; side += 2 {
			empty := clockwise[side+1]
			if tile(empty) {
				empty = clockwise[side+2]
			}
			if !tile(clockwise[side]) {
				continue
			}
			if ring.neighbours++; !tile(empty) {
				ring.steps[ring.gaps] = int8(empty.Row*cellsInRow + empty.Column)
				ring.gaps++
			}
		}
	}
	return table
}()
