package sample

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"

	"tileprint/core/kernel"
	"tileprint/core/lattice"
)

// A Chain is a Metropolis chain whose stationary distribution is p_λ.
//
// A sweep offers a flip to each square in turn, which mixes faster than random
// squares do and skips whole runs of squares that cannot flip. It then offers
// to move tiles, which is the only way to change when the size cannot.
type Chain struct {
	target  *Target
	lambda  float64
	random  *rand.Rand
	cluster *lattice.Cluster
	// field holds Σ_j K_ij x_j for each square i, as lanes.
	field []kernel.Row
	// logWeight is the energy of the empty board minus E, in the target's units.
	logWeight int64
	// free lists the squares that are not pinned, the first laid of them with tiles.
	// place gives each square's position in it.
	free         []spot
	place        []uint16
	laid, pinned int
}

// A spot is a square together with its index.
type spot struct {
	row, column uint8
	index       uint16
}

func (s spot) square() lattice.Square { return lattice.Square{Row: int(s.row), Column: int(s.column)} }

// NewChain starts a chain at λ from a random pattern, far from equilibrium.
// Chains with different seeds or streams are independent. Successive streams
// start from the smallest size, the largest and twice from the middle.
func (t *Target) NewChain(lambda float64, seed, stream uint64) (*Chain, error) {
	c := &Chain{target: t, random: rand.New(rand.NewPCG(seed, stream))}
	if err := c.SetLambda(lambda); err != nil {
		return nil, err
	}
	fewest, most := t.domain.Tiles.Fewest, t.domain.Tiles.Most
	sizes := [...]int{fewest, most, (fewest + most) / 2, (fewest + most) / 2}
	start, err := randomStart(t.domain, sizes[stream%4], c.random)
	if err != nil {
		return nil, err
	}
	return c, c.SetPattern(start)
}

// SetLambda changes λ: 0 is the uniform model and 1 the model itself.
func (c *Chain) SetLambda(lambda float64) error {
	if !(math.Abs(lambda) <= MaxLambda) {
		return fmt.Errorf("λ must be between %d and %d, not %g", -MaxLambda, MaxLambda, lambda)
	}
	c.lambda = lambda
	return nil
}

// SetPattern moves the chain to a pattern of its domain.
func (c *Chain) SetPattern(p lattice.Pattern) error {
	t, g := c.target, p.Grid()
	if !t.domain.Contains(p) {
		return fmt.Errorf("a chain starts from a connected %v pattern of %v tiles that covers the pinned squares", t.domain.Grid(), t.domain.Tiles)
	}
	*c = Chain{
		target: t, lambda: c.lambda, random: c.random, cluster: lattice.NewCluster(p),
		field: make([]kernel.Row, t.stride), place: make([]uint16, t.squares), pinned: t.domain.Pinned.Count(),
	}
	for i := range c.field {
		for word := range c.field[i] {
			c.field[i][word] = zeroLanes
		}
	}
	for s := range t.domain.Pinned.Complement().Tiles() {
		c.place[g.Index(s)] = uint16(len(c.free))
		c.free = append(c.free, spot{uint8(s.Row), uint8(s.Column), uint16(g.Index(s))})
	}
	for s := range t.domain.Pinned.Tiles() {
		c.couple(g.Index(s), 0)
	}
	for s := range p.Without(t.domain.Pinned).Tiles() {
		c.flipped(g.Index(s), 0)
	}
	return nil
}

// Pattern returns the chain's state.
func (c *Chain) Pattern() lattice.Pattern { return c.cluster.Pattern() }

// Energy returns E of the chain's state in nats, without the factor λ.
func (c *Chain) Energy() float64 { return c.target.empty - c.target.unit*float64(c.logWeight) }

// Sweep advances the chain. One sweep of a Scrabble board changes a few dozen squares.
func (c *Chain) Sweep(sweeps int) {
	sizes := c.target.domain.Tiles
	for range sweeps {
		if sizes.Fewest == sizes.Most {
			c.sweepAtOneSize()
			continue
		}
		c.flipSquares()
		c.moveTiles(c.target.squares/32 + 1)
	}
}

func (c *Chain) sweepAtOneSize() { c.moveTiles(min(c.target.squares, 2*(len(c.free)-c.laid))) }

func (c *Chain) flipSquares() {
	t, g := c.target, c.target.domain.Grid()
	fewest, most := t.domain.Tiles.Fewest-c.pinned, t.domain.Tiles.Most-c.pinned
	dice := dice(c.random.Uint64())
	for row := range g.Rows {
		first := row * g.Columns
		for ahead := ^t.domain.Pinned.Row(row); ; {
			tiles := c.cluster.Row(row)
			offered := tiles&^c.cluster.Bridges(row)&ifBelow(fewest, c.laid) | c.cluster.Border(row)&ifBelow(c.laid, most)
			var column int
			if column, dice = c.firstAccepted(first, offered&ahead, tiles, dice); column < 0 {
				break
			}
			ahead &= ^uint32(1) << (column & 31)
			if c.cluster.Flip(lattice.Square{Row: row, Column: column}) {
				c.flipped(first+column, int(tiles>>(column&31)&1))
			}
		}
	}
}

// ifBelow returns all ones if a < b, and otherwise none.
func ifBelow(a, b int) uint32 { return uint32(int64(a-b) >> 63) }

// firstAccepted puts the offered squares of a row to the Metropolis test, and
// returns the column of the first to pass, or -1. first is the index of column 0.
func (c *Chain) firstAccepted(first int, offered, tiles uint32, dice dice) (int, dice) {
	scale := c.lambda * c.target.unit
	for ; offered != 0; offered &= offered - 1 {
		column := bits.TrailingZeros32(offered) & 31
		gain := scale * float64(signed(c.logOdds(first+column), int(tiles>>column&1)))
		if dice = dice.roll(); !dice.surelyRefuses(gain) && dice.accepts(gain) {
			return column, dice
		}
	}
	return -1, dice
}

// signed negates x if had is 1, without a branch.
func signed(x int64, had int) int64 { return (x ^ -int64(had)) + int64(had) }

// moveTiles offers to move a random tile to a random empty square, which is a symmetric proposal.
func (c *Chain) moveTiles(offers int) {
	t := c.target
	tiles, empty := c.free[:c.laid], c.free[c.laid:]
	if len(tiles) == 0 || len(empty) == 0 {
		return
	}
	alone := c.laid+c.pinned == 1
	scale, dice := c.lambda*t.unit, dice(c.random.Uint64())
	for range offers {
		dice = dice.roll()
		to := empty[dice.below(len(empty))]
		if c.cluster.Border(int(to.row))>>(to.column&31)&1 == 0 && !alone {
			continue
		}
		dice = dice.roll()
		from := tiles[dice.below(len(tiles))]
		gain := scale * float64(c.logOdds(int(to.index))-c.logOdds(int(from.index))-t.coupling(int(from.index), int(to.index)))
		if dice = dice.roll(); dice.surelyRefuses(gain) || !dice.accepts(gain) {
			continue
		}
		if c.cluster.Move(from.square(), to.square()) {
			c.flipped(int(from.index), 1)
			c.flipped(int(to.index), 0)
		}
	}
}

// logOdds returns the fall in E when a tile is laid on a square, in the target's units.
func (c *Chain) logOdds(square int) int64 {
	return c.target.alone[square] + laneValue(c.field[uint(square)/kernel.Lanes][uint(square)%kernel.Lanes/2], square)
}

// couple updates the energy and the fields for a square that had no tile (0) or one (1), and has flipped.
func (c *Chain) couple(square, had int) {
	c.logWeight += signed(c.logOdds(square), had)
	if c.target.couplings != nil {
		kernel.AddRows(c.field, c.target.change(square, had))
	}
}

// flipped is couple for a free square, which also crosses the boundary in the list of them.
func (c *Chain) flipped(square, had int) {
	c.couple(square, had)
	at, boundary := c.place[square], c.laid-had
	other := c.free[boundary]
	c.free[at], c.free[boundary] = other, c.free[at]
	c.place[other.index], c.place[square] = at, uint16(boundary)
	c.laid += 1 - 2*had
}
