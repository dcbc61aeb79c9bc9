package lattice

import "math/bits"

// A Cluster is a connected pattern that changes a tile at a time, as in a
// Monte Carlo chain. It keeps a label on each empty region, so the rule of
// Pattern.Removable takes constant time. Only a tile that closes or opens a
// loop costs a flood. A Cluster is a plain value, of about 6 kB.
type Cluster struct {
	blank Pattern
	// tiles and empty share the grid's squares. edge holds those next to the margin, and
	// outside the empty region that holds the margin.
	tiles, empty, edge, outside frame
	// label is indexed by cell. It is 0 on the outside, and stale under tiles.
	label     [len(frame{}) * cellsInRow]uint32
	lastLabel uint32
}

// The square in row r and bit b of a frame is cell r*cellsInRow + b.
const cellsInRow = MaxSide + 2

// NewCluster returns a cluster that starts as p, which must be connected.
func NewCluster(p Pattern) *Cluster {
	c := &Cluster{blank: NewPattern(p.Grid()), tiles: p.frame()}
	whole, empty := c.blank.Complement(), p.Complement()
	grid := whole.frame()
	for r := 1; r <= int(p.rows); r++ {
		c.edge[r] = grid[r] &^ (grid[r-1] & grid[r+1] & (grid[r] << 1) & (grid[r] >> 1))
	}
	c.empty = empty.frame()
	c.outside, _ = p.splitEmpty(byCorners)
	for s := range empty.Tiles() {
		if cell := cellOf(s); c.label[cell] == 0 {
			c.relabel(cell, c.newLabel())
		}
	}
	return c
}

// Pattern returns the tiles as they stand.
func (c *Cluster) Pattern() Pattern { return c.tiles.pattern(c.blank) }

// Row returns the tiles of one row as a mask, with column 0 in the lowest bit.
func (c *Cluster) Row(row int) uint32 { return uint32(c.tiles[row+1] >> 1) }

// Border returns the empty squares of one row that touch a tile.
func (c *Cluster) Border(row int) uint32 {
	here := c.tiles[row+1]
	return uint32((c.tiles[row] | c.tiles[row+2] | here<<1 | here>>1) & c.empty[row+1] >> 1)
}

// Bridges returns the tiles of one row that have the outside in two gaps.
// They are most of those that cannot be lifted.
func (c *Cluster) Bridges(row int) uint32 {
	return uint32(c.tiles.twoGaps(row+1, c.outside[row], c.outside[row+1], c.outside[row+2])>>1) & c.Row(row)
}

// Flip lays a tile on s or lifts the one there, if the other tiles stay
// connected, and reports whether they do. An empty s must touch a tile.
func (c *Cluster) Flip(s Square) bool {
	ring, cell := c.ring(s), cellOf(s)
	switch {
	case ring.gaps == 1:
		// The usual case changes no region, and needs no branch on which way it goes.
		c.toggle(s, c.label[ring.gap(cell, 0)])
	case c.Row(s.Row)>>s.Column&1 == 0:
		c.toggle(s, 0)
		c.split(ring, cell)
	case ring.neighbours == 0:
		c.toggle(s, 0)
	case ring.gaps == 0:
		c.toggle(s, c.newLabel())
	case c.onLoops(ring, cell):
		c.toggle(s, c.merge(ring, cell))
	default:
		return false
	}
	return true
}

// Move moves the tile on from to the empty square to, if the tiles stay
// connected, and reports whether they do. Unless the tile is the only one, to must touch a tile.
func (c *Cluster) Move(from, to Square) bool {
	if c.ring(from).neighbours == 0 {
		return c.Flip(from) && c.Flip(to)
	}
	c.Flip(to)
	if c.Flip(from) {
		return true
	}
	c.Flip(to)
	return false
}

// toggle flips a square, and gives it a label in case it is now empty.
func (c *Cluster) toggle(s Square, label uint32) {
	r, bit := s.Row+1, uint64(2)<<(s.Column&31)
	c.tiles[r] ^= bit
	c.empty[r] ^= bit
	c.outside[r] = c.outside[r]&^bit | bit&c.empty[r]&ifOutside(label)
	c.label[cellOf(s)] = label
}

// ifOutside returns all ones for the label 0, and otherwise none.
func ifOutside(label uint32) uint64 { return uint64((int64(label) - 1) >> 63) }

// onLoops reports whether a tile's gaps, of which it has two or more, all lie in different regions.
func (c *Cluster) onLoops(ring *ring, cell int) bool {
	for k := 1; k < int(ring.gaps); k++ {
		for earlier := range k {
			if c.label[ring.gap(cell, k)] == c.label[ring.gap(cell, earlier)] {
				return false
			}
		}
	}
	return true
}

// split makes each gap of a new tile a region of its own. One keeps the old label: the outside, or else the last.
func (c *Cluster) split(ring *ring, cell int) {
	kept := false
	for k := range int(ring.gaps) {
		if kept || k < int(ring.gaps)-1 {
			kept = !c.relabel(ring.gap(cell, k), c.newLabel()) || kept
		}
	}
}

// merge gives all gaps of a tile their lowest label, so the outside keeps its own, and returns it.
func (c *Cluster) merge(ring *ring, cell int) uint32 {
	lowest := c.label[ring.gap(cell, 0)]
	for k := 1; k < int(ring.gaps); k++ {
		lowest = min(lowest, c.label[ring.gap(cell, k)])
	}
	for k := range int(ring.gaps) {
		if gap := ring.gap(cell, k); c.label[gap] != lowest {
			c.relabel(gap, lowest)
		}
	}
	return lowest
}

func cellOf(s Square) int { return (s.Row+1)*cellsInRow + s.Column + 1 }

func (c *Cluster) newLabel() uint32 {
	c.lastLabel = max(c.lastLabel+1, 1)
	return c.lastLabel
}

// relabel labels the empty region that holds a cell, if it is enclosed, and reports whether it is.
func (c *Cluster) relabel(cell int, label uint32) (enclosed bool) {
	row, seed := cell/cellsInRow, uint64(1)<<(cell%cellsInRow)
	var region frame
	empty := c.empty
	rows := uint64(region.floodWithin(&c.edge, &empty, row, seed, byCorners))
	for rest := rows; rest != 0; rest &= rest - 1 {
		r := bits.TrailingZeros64(rest)
		c.outside[r] = c.outside[r]&^region[r] | region[r]&ifOutside(label)
		for squares := region[r]; squares != 0; squares &= squares - 1 {
			c.label[r*cellsInRow+bits.TrailingZeros64(squares)] = label
		}
	}
	return rows != 0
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
