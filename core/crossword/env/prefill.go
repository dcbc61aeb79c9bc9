package env

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"tileprint/core/crossword"
)

// A Level says how much of a grid is filled in at the start.
type Level string

// The levels. The empty level is None too.
const (
	None   Level = "none"
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// givenOf81 is the number of squares in every 81 that a level fills.
var givenOf81 = map[Level]int{"": 0, None: 0, Easy: 50, Medium: 40, Hard: 30}

// Check returns an error unless the level is one of those above.
func (l Level) Check() error {
	if _, ok := givenOf81[l]; !ok {
		return fmt.Errorf("prefill is none, easy, medium or hard, not %q", l)
	}
	return nil
}

// Prefill returns a copy of a puzzle in which the level's share of the empty squares
// is given, to the nearest square but never all. With one seed, an easier level
// gives every square that a harder one does.
func Prefill(p *crossword.Puzzle, level Level, seed uint64) *crossword.Puzzle {
	filled := *p
	filled.Cells = slices.Clone(p.Cells)
	var open []int
	for i, cell := range p.Cells {
		if isOpen(cell) {
			open = append(open, i)
		}
	}
	// The shuffle is spelled out, since only the generator's own output is fixed for all time.
	random := rand.NewPCG(seed, 81)
	for i := range min((len(open)*givenOf81[level]+40)/81, len(open)-1) {
		j := i + int(random.Uint64()%uint64(len(open)-i))
		open[i], open[j] = open[j], open[i]
		filled.Cells[open[i]].Given = true
	}
	return &filled
}
