package crossword

import (
	"reflect"
	"testing"
)

func TestTextRoundTrip(t *testing.T) {
	p := FromRows("CAT_", "É#?O", "BEEN")
	p.Title, p.Clues[0].Text, p.Cells[1].Number, p.Clues[1].Number = "T", "Pet", "x", "9"
	text, err := p.MarshalText()
	var q Puzzle
	if err != nil || q.UnmarshalText(text) != nil || !reflect.DeepEqual(p, &q) {
		t.Fatal(err, q)
	}
}
