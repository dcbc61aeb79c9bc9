package rank

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestShortlistMatchesAFullSort(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, count := range []int{0, 1, Shortlist, 2 * Shortlist, 5000} {
		candidates, want := make([]Candidate, count), make([]int, count)
		for i := range candidates {
			candidates[i].Score, want[i] = float32(random.IntN(400)), i
		}
		slices.SortStableFunc(want, func(a, b int) int { return cmp.Compare(candidates[b].Score, candidates[a].Score) })
		if got := best(candidates); !slices.Equal(got, want[:min(count, Shortlist)]) {
			t.Errorf("%d candidates: %v", count, got)
		}
	}
}

func TestAsidesAreDropped(t *testing.T) {
	for clue, want := range map[string]string{
		"Frozen treat (3,5)":        "Frozen treat ",
		"Five-letter word for glad": " glad",
		"Another word for glad":     " glad",
		"Oak, for one":              "Oak",
		"Capital letters":           "Capital letters",
	} {
		if got := aside.ReplaceAllString(clue, ""); got != want {
			t.Errorf("%q becomes %q, want %q", clue, got, want)
		}
	}
}
