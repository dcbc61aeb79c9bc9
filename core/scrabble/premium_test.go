package scrabble

import (
	"maps"
	"testing"

	"tileprint/core/lattice"
)

func TestPremiumsAreThoseOfTheStandardBoard(t *testing.T) {
	counts := map[Premium]int{}
	for i := range lattice.Scrabble.Squares() {
		s := lattice.Scrabble.Square(i)
		counts[PremiumAt(s)]++
		if PremiumAt(s) != PremiumAt(lattice.Square{Row: s.Column, Column: s.Row}) {
			t.Errorf("%v differs from its transpose", s)
		}
	}
	want := map[Premium]int{Plain: 164, DoubleLetter: 24, TripleLetter: 12, DoubleWord: 17, TripleWord: 8}
	if !maps.Equal(counts, want) {
		t.Errorf("counts = %v, want %v", counts, want)
	}
}
