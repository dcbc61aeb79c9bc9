package env

import (
	"cmp"
	"slices"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

// A span is the fewest and most letters that an answer can have.
type span struct{ fewest, most int }

// inferLengths returns the answers' lengths, given clues that hold their whole runs.
// Each is the stated one, or the nearest that the grid allows.
func inferLengths(p *crossword.Puzzle, stated []int, trusted bool) []int {
	spans := make([]span, len(stated))
	for i, clue := range p.Clues {
		spans[i] = span{1, len(clue.Squares)}
	}
	if !trusted {
		if narrowed := slices.Clone(spans); narrow(p, narrowed, true) {
			spans = narrowed
		} else {
			narrow(p, spans, false)
		}
	}
	lengths := make([]int, len(stated))
	for i, s := range spans {
		lengths[i] = min(max(cmp.Or(stated[i], s.most), s.fewest), s.most)
	}
	return lengths
}

// narrow applies two facts until they tell no more: every light square is in some
// answer, and, if ordered is set, no answer is longer than the one listed before it.
// It reports whether they can hold.
func narrow(p *crossword.Puzzle, spans []span, ordered bool) bool {
	for before := []span(nil); !slices.Equal(before, spans); {
		before = slices.Clone(spans)
		reach := make([]int, len(p.Cells)) // how many answers can reach each square
		count := func(s lattice.Square) *int { return &reach[p.Grid.Index(s)] }
		for i, clue := range p.Clues {
			for _, s := range clue.Squares[:spans[i].most] {
				*count(s)++
			}
		}
		for i, clue := range p.Clues {
			for j, s := range clue.Squares[:spans[i].most] {
				if *count(s) == 1 {
					spans[i].fewest = max(spans[i].fewest, j+1)
				}
			}
		}
		for i, j := 1, len(spans)-2; ordered && j >= 0; i, j = i+1, j-1 {
			spans[i].most = min(spans[i].most, spans[i-1].most)
			spans[j].fewest = max(spans[j].fewest, spans[j+1].fewest)
		}
		if slices.ContainsFunc(spans, func(s span) bool { return s.fewest > s.most }) {
			return false
		}
	}
	return true
}
