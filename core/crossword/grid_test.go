package crossword

import (
	"fmt"
	"slices"
	"testing"
)

func TestNumberStopsAtBlocksVoidsAndBars(t *testing.T) {
	rows := []string{"CAT_", "É#?O", "BEEN"}
	p := FromRows(rows...)
	p.Cells[8].BarRight, p.Cells[7].BarBelow = true, true
	var got []string
	for _, clue := range p.Number() {
		got = append(got, fmt.Sprint(clue.Number, " ", clue.Direction, " ", p.Answer(clue), " ", len(clue.Squares)))
	}
	want := []string{"1 across CAT 3", "3 across O 2", "4 across EEN 3", "1 down CÉB 3", "2 down TE 3"}
	if !slices.Equal(got, want) || !slices.Equal(p.Rows(), rows) || p.HasSolution() {
		t.Errorf("got %q in %q", got, p.Rows())
	}
}
