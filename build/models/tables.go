package main

import (
	"fmt"
	"strings"

	"tileprint/core/guess"
)

// printTables prints the models' figures as Markdown.
func printTables(g *guess.Guesser) {
	heading("Method", "Mean recall, six classes", "Right language, bots", "Right language, people", "People taken for people")
	for _, method := range guess.Methods {
		bots, _ := g.Scores[method].HitRate(guess.Bot)
		people, _ := g.Scores[method].HitRate(guess.Human)
		row("`"+string(method)+"`", percent(g.Scores[method].MeanRecall()), percent(bots), percent(people), percent(g.Scores[method].Recognised(guess.Human)))
	}

	columns := []string{"True class", "Boards"}
	for _, s := range g.Sources {
		columns = append(columns, s.Class.String())
	}
	heading(columns...)
	for _, truth := range g.Sources {
		tally := g.Scores[guess.Pairwise][truth.Class]
		cells := []string{truth.Class.String(), fmt.Sprint(tally.Boards)}
		for _, s := range g.Sources {
			cells = append(cells, percent(float64(tally.Classes[s.Class])/float64(tally.Boards)))
		}
		row(cells...)
	}

	heading("Class", "Tiles", "Words a board", "ΔF, nats", "Entropy of p2, bits", "Entropy of p1, bits")
	for _, s := range g.Sources {
		row(s.Class.String(), s.Tiles().String(), fmt.Sprintf("%.1f", s.MeanWords),
			estimate(s.Pairwise.DeltaF, s.Pairwise.DeltaFError),
			estimate(s.Pairwise.Bits, s.Pairwise.BitsError), estimate(s.Independent.Bits, s.Independent.BitsError))
	}
}

func heading(columns ...string) {
	fmt.Println()
	row(columns...)
	fmt.Println("|---|" + strings.Repeat("--:|", len(columns)-1))
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func estimate(value, standardError float64) string {
	return fmt.Sprintf("%.2f ± %.2f", value, standardError)
}
