package main

import (
	"fmt"

	"tileprint/build/table"
	"tileprint/core/guess"
)

// printTables prints the models' figures as Markdown.
func printTables(g *guess.Paper) {
	table.Heading("Method", "Mean recall, six classes", "Right language, bots", "Right language, people", "People taken for people")
	for _, method := range guess.Methods[1:] {
		bots, _ := g.Scores[method].HitRate(guess.Bot)
		people, _ := g.Scores[method].HitRate(guess.Human)
		table.Row("`"+string(method)+"`", table.Percent(g.Scores[method].MeanRecall()), table.Percent(bots), table.Percent(people), table.Percent(g.Scores[method].Recognised(guess.Human)))
	}

	columns := []string{"True class", "Boards"}
	for _, s := range g.Sources {
		columns = append(columns, s.Class.String())
	}
	table.Heading(columns...)
	for _, truth := range g.Sources {
		tally := g.Scores[guess.Pairwise][truth.Class]
		cells := []string{truth.Class.String(), fmt.Sprint(tally.Boards)}
		for _, s := range g.Sources {
			cells = append(cells, table.Percent(float64(tally.Classes[s.Class])/float64(tally.Boards)))
		}
		table.Row(cells...)
	}

	table.Heading("Class", "Tiles", "Words a board", "ΔF, nats", "Entropy of p2, bits", "Entropy of p1, bits")
	for _, s := range g.Sources {
		table.Row(s.Class.String(), s.Tiles().String(), fmt.Sprintf("%.1f", s.MeanWords),
			estimate(s.Pairwise.DeltaF, s.Pairwise.DeltaFError),
			estimate(s.Pairwise.Bits, s.Pairwise.BitsError), estimate(s.Independent.Bits, s.Independent.BitsError))
	}
}

func estimate(value, standardError float64) string {
	return fmt.Sprintf("%.2f ± %.2f", value, standardError)
}
