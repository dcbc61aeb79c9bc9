package dense

import (
	"math/rand/v2"
	"strings"

	"tileprint/core/crossword"
)

// shortest is the fewest letters in an entry.
const shortest = 3

// A pattern is a square grid of blocks that looks the same upside down.
type pattern struct {
	size int
	// blocked is indexed by row*size + column.
	blocked [MaxSize * MaxSize]bool
	blocks  int
}

// A run is a line of light squares between blocks or edges.
type run struct{ start, stride, length int }

func (r run) square(i int) int { return r.start + i*r.stride }

// appendRuns appends the runs across and down.
func (p *pattern) appendRuns(runs []run) []run {
	for line := range p.size {
		for _, whole := range [...]run{{line * p.size, 1, p.size}, {line, p.size, p.size}} {
			length := 0
			for i := 0; i <= p.size; i++ {
				if i < p.size && !p.blocked[whole.square(i)] {
					length++
				} else if length > 0 {
					runs, length = append(runs, run{whole.square(i - length), whole.stride, length}), 0
				}
			}
		}
	}
	return runs
}

// block blocks a square and its mate, and then every run that has become too short.
func (p *pattern) block(square int) {
	if p.blocked[square] {
		return
	}
	mate := p.size*p.size - 1 - square
	p.blocked[square], p.blocked[mate] = true, true
	if p.blocks++; mate != square {
		p.blocks++
	}
	for _, step := range steps {
		var stub []int
		for next := p.neighbour(square, step); next >= 0 && len(stub) < shortest; next = p.neighbour(next, step) {
			stub = append(stub, next)
		}
		if len(stub) < shortest {
			for _, next := range stub {
				p.block(next)
			}
		}
	}
}

var steps = [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

// neighbour returns the light square that is one step away, or -1.
func (p *pattern) neighbour(square int, step [2]int) int {
	row, column := square/p.size+step[0], square%p.size+step[1]
	if min(row, column) < 0 || max(row, column) >= p.size || p.blocked[row*p.size+column] {
		return -1
	}
	return row*p.size + column
}

// whole reports whether the light squares are connected, and reach every edge.
func (p *pattern) whole() bool {
	reached, count := p.blocked, 0
	var visit func(square int)
	visit = func(square int) {
		if square >= 0 && !reached[square] {
			reached[square] = true
			count++
			for _, step := range steps {
				visit(p.neighbour(square, step))
			}
		}
	}
	top, left := -1, -1
	for i := range p.size {
		if !p.blocked[i] {
			top = i
		}
		if !p.blocked[i*p.size] {
			left = i
		}
	}
	visit(top)
	return left >= 0 && count+p.blocks == p.size*p.size
}

func (p *pattern) puzzle() *crossword.Puzzle {
	rows := make([]string, p.size)
	for r := range rows {
		var row strings.Builder
		for _, blocked := range p.blocked[r*p.size:][:p.size] {
			if blocked {
				row.WriteByte('#')
			} else {
				row.WriteByte('?')
			}
		}
		rows[r] = row.String()
	}
	return crossword.FromRows(rows...)
}

func newPattern(size int, random *rand.Rand) pattern {
	p := pattern{size: size}
	for range 200 {
		longest := run{}
		runs := p.appendRuns(nil)
		for range 4 {
			if r := runs[random.IntN(len(runs))]; r.length > longest.length {
				longest = r
			}
		}
		if longest.length < 5 {
			continue
		}
		next := p
		next.block(longest.square(random.IntN(longest.length)))
		if next.blocks*100 <= 28*size*size && next.blocks <= p.blocks+6 && next.whole() {
			p = next
		}
	}
	return p
}
