package dense

import (
	"math/rand/v2"
	"slices"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

// shortest is the fewest letters in an entry.
const shortest = 3

// A pattern is a square grid of blocks that looks the same upside down.
type pattern struct {
	size int
	// blocked is indexed by row*size + column.
	blocked [MaxSize * MaxSize]bool
}

// A plan says what a pattern should be like.
type plan struct {
	size, blocks int
	// long is the fewest letters in the two or more entries that stand out.
	long int
}

// draw anneals a pattern towards the plan, and reports whether the result keeps the rules.
func (want plan) draw(random *rand.Rand) (p pattern, ok bool) {
	p = pattern{size: want.size}
	squares := p.size * p.size
	cost, ok := want.cost(&p)
	for moves, left := 12*squares, 12*squares; left > 0; left-- {
		// A move sets up to three squares in a line, so that an arm of blocks can come or go at once.
		next, square, step := p, random.IntN(squares), steps[random.IntN(len(steps))]
		blocked := !p.blocked[square]
		for n := random.IntN(shortest); n >= 0 && square >= 0; n-- {
			next.blocked[square], next.blocked[squares-1-square] = blocked, blocked
			square = p.neighbour(square, step)
		}
		if nextCost, nextOK := want.cost(&next); nextCost <= cost+random.IntN(20+2*brokenRule*left/moves) {
			p, cost, ok = next, nextCost, nextOK
		}
	}
	return p, ok && p.whole()
}

// The costs of a pattern's faults. An awkward crossing of a and d letters costs a*d - easyCrossing.
const (
	brokenRule    = 120
	blockOffPlan  = 14
	shortestEntry = 10 // there are few such words, and solvers tire of them
	missingLong   = 40
	clump         = 16 // four blocks in a square
	easyCrossing  = 25
)

// cost says how far a pattern is from the plan, and whether its entries are long enough and its blocks few enough.
func (want plan) cost(p *pattern) (cost int, ok bool) {
	var across [MaxSize * MaxSize]uint8
	size, blocks, broken, long := p.size, 0, 0, 0
	for _, stride := range [...]int{1, size} {
		// By symmetry, the second half of the lines repeats the first.
		for line := range (size + 1) / 2 {
			copies := min(2, size-2*line)
			for i, length, square := 0, 0, line*size/stride; i <= size; i, square = i+1, square+stride {
				if i < size && !p.blocked[square] {
					length++
					continue
				}
				switch {
				case length == 0:
				case length < shortest:
					broken += copies
				case length == shortest:
					cost += copies * shortestEntry
				case length >= want.long:
					long += copies
				}
				for back := square - length*stride; back < square; back += stride {
					if stride == 1 {
						across[back], across[size*size-1-back] = uint8(length), uint8(length)
					} else {
						cost += copies * max(0, length*int(across[back])-easyCrossing) / 4
					}
				}
				if length = 0; stride == 1 && i < size {
					blocks += copies
					if i+1 < size && p.blocked[square+1] && p.blocked[square+size] && p.blocked[square+size+1] {
						cost += copies * clump
					}
				}
			}
		}
	}
	broken += max(0, blocks-mostBlocks(size))
	cost += broken*brokenRule + max(blocks-want.blocks, want.blocks-blocks)*blockOffPlan + max(0, 2-long)*missingLong
	return cost, broken == 0
}

// mostBlocks is 30% of the squares.
func mostBlocks(size int) int { return 3 * size * size / 10 }

var steps = [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

// neighbour returns the square that is one step away, or -1.
func (p *pattern) neighbour(square int, step [2]int) int {
	row, column := square/p.size+step[0], square%p.size+step[1]
	if min(row, column) < 0 || max(row, column) >= p.size {
		return -1
	}
	return row*p.size + column
}

// whole reports whether the light squares are connected, and reach every edge.
func (p *pattern) whole() bool {
	reached, top, left := p.blocked, -1, -1
	var visit func(square int)
	visit = func(square int) {
		if square >= 0 && !reached[square] {
			reached[square] = true
			for _, step := range steps {
				visit(p.neighbour(square, step))
			}
		}
	}
	for i := range p.size {
		if !p.blocked[i] {
			top = i
		}
		if !p.blocked[i*p.size] {
			left = i
		}
	}
	visit(top)
	return left >= 0 && !slices.Contains(reached[:p.size*p.size], false)
}

func (p *pattern) puzzle() *crossword.Puzzle {
	puzzle := &crossword.Puzzle{Grid: lattice.Grid{Rows: p.size, Columns: p.size}, Cells: make([]crossword.Cell, p.size*p.size)}
	for i := range puzzle.Cells {
		if p.blocked[i] {
			puzzle.Cells[i].Kind = crossword.Block
		}
	}
	puzzle.Clues = puzzle.Number()
	return puzzle
}
