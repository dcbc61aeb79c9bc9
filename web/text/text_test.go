package text

import (
	"testing"

	"tileprint/core/guess"
)

func TestFiguresClaimNoMoreThanTheyMay(t *testing.T) {
	chances := func(top float64) []guess.Chance {
		return []guess.Chance{{Language: "greek", Probability: top}, {Language: "french", Probability: 0.1}}
	}
	for _, c := range [][2]string{
		{Percent(0), "0%"}, {Percent(1e-9), "<1%"}, {Percent(0.504), "50%"}, {Percent(0.9999), ">99%"},
		{Verdict(chances(0.9), true), "Perhaps Greek"},
		{Number(1_002_030), "1,002,030"},
		{Verdict(chances(0.9), false), "This looks Greek"}, {Verdict(chances(0.6), false), "Perhaps Greek"}, {Verdict(chances(0.4), false), "Greek or French?"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
