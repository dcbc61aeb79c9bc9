package solve

import (
	"math"
	"slices"
	"testing"

	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/solve/rank"
)

func TestTheBanksOwnClueGivesItsWord(t *testing.T) {
	s := shipped(t)
	for _, clue := range []string{"Parcel deliverer", " parcel\u00a0 DELIVERER\n"} {
		if got := s.Search(clue, "???????", 1)[0]; got.Word != "COURIER" || got.Probability < 1-doubt {
			t.Errorf("%q gives %v", clue, got)
		}
	}
	for _, c := range [][2]string{{"Parcel deliverer", "CA?????"}, {"Parcel deliverer", "?????"}, {"Deliverer of a parcel", "C??????"}} {
		if want := s.rank(c[0], c[1]); !slices.Equal(favour(lookUp(s.bank.Entries, c[0], c[1]), slices.Clone(want)), want) {
			t.Errorf("the bank changes the answers to %q", c)
		}
	}
}

func TestWordsWithOneClueShareIt(t *testing.T) {
	entries := []bank.Entry{{Word: "PUG", Clue: "Pet"}, {Word: "CAT", Clue: "Pet"}, {Word: "PONY", Clue: "Pet"}}
	got := favour(lookUp(entries, "Pet", "???"), []rank.Answer{{Word: "DOG", Probability: 1}})
	want := []rank.Answer{{Word: "CAT", Probability: (1 - doubt) / 2}, {Word: "DOG", Probability: doubt}, {Word: "PUG", Probability: (1 - doubt) / 2}}
	if !slices.EqualFunc(got, want, func(a, b rank.Answer) bool { return a.Word == b.Word && math.Abs(a.Probability-b.Probability) < 1e-12 }) {
		t.Error(got)
	}
}

func TestAChanceMatchDoesNotSwayOtherPeoplesPuzzles(t *testing.T) {
	clues := square().Clues
	entries := []bank.Entry{{Word: "SCAB", Clue: clues[0].Text}}
	if got := lookUpAll(entries, clues)[0]; got != nil {
		t.Error("among eight clues:", got)
	}
	if got := lookUpAll(entries, clues[:2])[0]; !slices.Equal(got, []string{"SCAB"}) {
		t.Error("among two clues:", got)
	}
}
