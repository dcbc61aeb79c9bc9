package main

import (
	"fmt"
	"io"
	"math"

	"gonum.org/v1/gonum/stat"

	"tileprint/core/lattice"
	"tileprint/core/scrabble"
	"tileprint/core/scrabble/player"
)

// compare prints a Markdown table of the measures of real and simulated boards, and how far a classifier tells them apart.
func (s *study) compare(out io.Writer, test bool) error {
	rows, verdicts := make([]string, len(measures)), ""
	heading, rule := "| A board's |", "|---|"
	for _, level := range levels {
		simulated, points := s.simulate(s.around(level))
		fresh, _ := s.simulate(s.around(level))
		// The classifier is always judged on boards that it has not seen.
		known, shown, unseen := s.real[level].Train, s.real[level].Test, s.real[level].Test
		if !test {
			shown = known
			known, unseen = alternate(known)
		}
		weights, err := discriminant(windows(known), windows(simulated))
		if err != nil {
			return err
		}
		area, standardError := separation(weights, windows(unseen), windows(fresh))
		verdicts += fmt.Sprintf("\n%s: %d real boards; area under the ROC curve %.3f ± %.3f; %.0f points a simulated player\n", level, len(shown), area, standardError, stat.Mean(points, nil))

		heading, rule = heading+fmt.Sprintf(" Real %s | Simulated | Gap |", level), rule+"--:|--:|--:|"
		real, ours := measured(shown), measured(simulated)
		for j := range measures {
			a, b := summarise(real, j), summarise(ours, j)
			rows[j] += fmt.Sprintf(" %.2f (%.2f) | %.2f (%.2f) | %+.2f ± %.2f |", a.mean, a.deviation, b.mean, b.deviation, b.mean-a.mean, math.Hypot(a.error, b.error))
		}
	}
	fmt.Fprintf(out, "%s\n%s\n", heading, rule)
	for j, m := range measures {
		fmt.Fprintf(out, "| %s |%s\n", m.name, rows[j])
	}
	_, err := fmt.Fprint(out, verdicts)
	return err
}

// around plays games as "tileprint selfplay --skill" does at a level.
func (s *study) around(level player.Skill) func(int, uint64) *scrabble.Game {
	return func(_ int, seed uint64) *scrabble.Game { return s.player.Play(seed, player.Around(level).Draw(seed)) }
}

// alternate deals boards into two halves.
func alternate(boards []lattice.Pattern) (first, second []lattice.Pattern) {
	for _, board := range boards {
		first, second = second, append(first, board)
	}
	return first, second
}
