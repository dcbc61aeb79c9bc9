package main

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"

	"tileprint/build/table"
	"tileprint/core/boardfile"
	"tileprint/core/corpus"
	"tileprint/core/guess"
	"tileprint/core/guess/train"
	"tileprint/core/lattice"
)

// A report prints a guesser's figures on some boards.
type report struct {
	guesser *guess.Guesser
	boards  *train.Boards
}

// A group is the answers to boards from one source.
type group struct {
	name    string
	answers train.Answers
}

func (r report) print(records string) error {
	finished := train.Judge(r.guesser, r.boards.Balanced(train.Finished))
	real := r.realGroups()
	fmt.Printf("Lean toward each language's people: %.2f nats. Overlap in a pool: %.2f. Sharpness for finished boards: %.2f.\n",
		r.guesser.Lean, r.guesser.Overlap, r.guesser.StageOf(guess.FinishedTiles.Most).Sharpness)
	r.languages(finished, real)
	r.paperClasses()
	r.levels(finished, real)
	r.stages(finished)
	r.misreadings()
	r.pools()
	r.evidence()
	r.nonGames()
	leftOut(finished)
	return r.records(records)
}

func (r report) real() (tournament, club []train.Sample) {
	return train.Label(guess.KindOf(0, guess.Tournament), r.boards.Tournament), train.Label(guess.KindOf(0, guess.Club), r.boards.Club)
}

func (r report) realGroups() []group {
	tournament, club := r.real()
	return []group{{"Real English, tournament", train.Judge(r.guesser, tournament)}, {"Real English, club", train.Judge(r.guesser, club)}}
}

func refused(a train.Answer) bool { return a.Posterior == nil }

func byPeople(a train.Answer) bool { return a.Truth.Style().Player() == guess.Human }

func decimal(x float64) string { return fmt.Sprintf("%.3f", x) }

func languageNames() (names []string) {
	for _, language := range guess.Languages {
		names = append(names, string(language))
	}
	return names
}

func (r report) languages(finished train.Answers, real []group) {
	groups := slices.Clone(real)
	for i, language := range guess.Languages {
		groups = append(groups, group{"Simulated people, " + string(language), finished.Where(func(a train.Answer) bool { return byPeople(a) && a.Truth.Language() == i })})
	}
	for i, language := range guess.Languages {
		groups = append(groups, group{"Quackle, " + string(language), train.Judge(r.guesser, train.Label(guess.KindOf(i, guess.TournamentBot), r.boards.Quackle[i]))})
	}
	table.Heading(slices.Concat([]string{"Finished boards", "Number"}, languageNames(), []string{"Refused"})...)
	for _, g := range groups {
		cells := []string{g.name, fmt.Sprint(len(g.answers))}
		for _, language := range guess.Languages {
			cells = append(cells, table.Percent(g.answers.Share(func(a train.Answer) bool { return a.Top().Language == language })))
		}
		table.Row(append(cells, table.Percent(g.answers.Share(refused)))...)
	}

	table.Heading(append([]string{"Right language, simulated"}, languageNames()...)...)
	for _, band := range guess.Bands {
		cells := []string{band.String()}
		for i := range guess.Languages {
			cells = append(cells, table.Percent(finished.Where(func(a train.Answer) bool { return a.Truth == guess.KindOf(i, band) }).Right()))
		}
		table.Row(cells...)
	}
}

// paperClasses prints the confusion matrix with the answer kept to the six classes, and the recall when it is not.
func (r report) paperClasses() {
	columns := []string{"True class"}
	for _, set := range corpus.Sets {
		columns = append(columns, set.Class.String())
	}
	table.Heading(append(columns, "Recall among ten")...)
	mean, boards := 0.0, r.boards.PaperClasses()
	for _, truth := range corpus.Sets {
		answers := train.Judge(r.guesser, train.Label(0, boards[truth.Class]))
		for _, a := range answers {
			maps.DeleteFunc(a.Posterior, func(class guess.Class, _ float64) bool { return boards[class] == nil })
		}
		cells := []string{truth.Class.String()}
		for _, set := range corpus.Sets {
			share := answers.Share(func(a train.Answer) bool { return a.Posterior.Likeliest() == set.Class })
			if cells = append(cells, table.Percent(share)); set.Class == truth.Class {
				mean += share / float64(len(corpus.Sets))
			}
		}
		table.Row(append(cells, table.Percent(guess.Score{truth.Class: r.guesser.Scores[guess.Best][truth.Class]}.MeanRecall()))...)
	}
	score := r.guesser.Scores[guess.Best]
	fmt.Printf("\nMean recall: %s among the six, and %s among all ten. People taken for people: %s. Bots taken for bots: %s.\n",
		table.Percent(mean), table.Percent(score.MeanRecall()), table.Percent(score.Recognised(guess.Human)), table.Percent(score.Recognised(guess.Bot)))
}

func (r report) levels(finished train.Answers, real []group) {
	columns, groups := []string{"Level given to"}, slices.Clone(real)
	for _, band := range guess.Bands {
		columns = append(columns, band.String())
		groups = append(groups, group{"Simulated, " + band.String(), finished.Where(func(a train.Answer) bool { return a.Truth.Style() == band })})
	}
	table.Heading(append(columns, "Marked vague")...)
	for _, g := range groups {
		cells := []string{g.name}
		for _, band := range guess.Bands {
			cells = append(cells, table.Percent(g.answers.Share(func(a train.Answer) bool { return a.Level != nil && a.Level.Band == band })))
		}
		table.Row(append(cells, table.Percent(g.answers.Share(func(a train.Answer) bool { return a.Level != nil && a.Level.Vague })))...)
	}
}

func (r report) stages(finished train.Answers) {
	table.Heading(slices.Concat([]string{"Tiles", "Calibration error", "Mean recall"}, languageNames(), []string{"Refused"})...)
	row := func(name string, answers train.Answers) {
		cells := []string{name, decimal(answers.CalibrationError()), table.Percent(answers.Right())}
		for i := range guess.Languages {
			cells = append(cells, table.Percent(answers.Where(func(a train.Answer) bool { return a.Truth.Language() == i }).Right()))
		}
		table.Row(append(cells, table.Percent(answers.Share(refused)))...)
	}
	for _, tiles := range []int{20, 40, 60, 80} {
		row(fmt.Sprint(tiles), train.Judge(r.guesser, r.boards.Balanced(tiles)))
	}
	row("Finished", finished)
	row("Finished, bots", finished.Where(func(a train.Answer) bool { return !byPeople(a) }))
	row("Finished, people", finished.Where(byPeople))
}

func (r report) misreadings() {
	table.Heading("Misread squares", "Calibration error", "Mean recall", "Real tournament", "Real club", "Refused")
	random := seeded("misreadings")
	for squares := range 3 {
		misread := func(samples []train.Sample) train.Answers {
			for i := range samples {
				samples[i].Board = train.Misread(samples[i].Board, squares, random)
			}
			return train.Judge(r.guesser, samples)
		}
		all := misread(r.boards.Balanced(train.Finished))
		tournament, club := r.real()
		table.Row(fmt.Sprint(squares), decimal(all.CalibrationError()), table.Percent(all.Right()),
			table.Percent(misread(tournament).Right()), table.Percent(misread(club).Right()), table.Percent(all.Share(refused)))
	}

	var full, overfull []train.Sample
	for _, sample := range r.boards.Balanced(train.Finished) {
		set, _ := corpus.Of(guess.KindOf(sample.Kind.Language(), guess.TournamentBot).Class())
		if sample.Board.Count() == set.Domain().Tiles.Most {
			full, overfull = append(full, sample), append(overfull, train.Sample{Kind: sample.Kind, Board: train.Extend(sample.Board, random)})
		}
	}
	fmt.Printf("\nOf %d boards as full as their bag allows, %s get the right language, and %s with one tile more.\n",
		len(full), table.Percent(train.Judge(r.guesser, full).Right()), table.Percent(train.Judge(r.guesser, overfull).Right()))
}

// pools prints how often pools are right, and in brackets how sure they are. Real boards pool in the order of their files.
func (r report) pools() {
	table.Heading("Boards pooled", "Simulated people", "Their calibration error", "Real tournament", "Real club")
	summary := func(answers train.Answers) string {
		return fmt.Sprintf("%s (%s)", table.Percent(answers.Right()), table.Percent(answers.Confidence()))
	}
	for _, length := range []int{1, 2, 3, 5, 10} {
		pool := func(kind guess.Kind, boards []lattice.Pattern) train.Answer {
			verdict, _ := r.guesser.Pool(boards)
			return train.Answer{Truth: kind, Verdict: verdict}
		}
		var people train.Answers
		for _, series := range r.boards.BalancedSeries(length) {
			if series.Kind.Style().Player() == guess.Human {
				people = append(people, pool(series.Kind, series.Boards))
			}
		}
		cells := []string{fmt.Sprint(length), summary(people), decimal(people.CalibrationError())}
		for _, real := range [][]lattice.Pattern{r.boards.Tournament, r.boards.Club} {
			var answers train.Answers
			for ; len(real) >= length; real = real[length:] {
				answers = append(answers, pool(0, real[:length]))
			}
			cells = append(cells, summary(answers))
		}
		table.Row(cells...)
	}
}

// evidence lifts the tile with the most evidence for the top language, and then that with the most against.
func (r report) evidence() {
	var changes [2]float64
	var inOrder, boards float64
	for i, sample := range r.boards.Balanced(train.Finished) {
		if i%10 > 0 {
			continue
		}
		verdict, refusal := r.guesser.Explain(sample.Board)
		if refusal != nil {
			continue
		}
		top := verdict.Posterior.Languages()[0].Language
		odds := func(v guess.Verdict) float64 {
			others := 0.0
			for _, c := range v.Posterior.Languages() {
				if c.Language != top {
					others += c.Probability
				}
			}
			return math.Log(v.Posterior.Of(top) / others)
		}
		tiles := slices.Collect(sample.Board.Removable().Without(lattice.NewPattern(lattice.Scrabble, lattice.Scrabble.Centre())).Tiles())
		slices.SortFunc(tiles, func(a, b lattice.Square) int {
			return cmp.Compare(verdict.Evidence[lattice.Scrabble.Index(b)], verdict.Evidence[lattice.Scrabble.Index(a)])
		})
		strongest, refusedFirst := r.guesser.Guess(sample.Board.Without(lattice.NewPattern(lattice.Scrabble, tiles[0])), guess.Best)
		weakest, refusedLast := r.guesser.Guess(sample.Board.Without(lattice.NewPattern(lattice.Scrabble, tiles[len(tiles)-1])), guess.Best)
		if refusedFirst != nil || refusedLast != nil {
			continue
		}
		changes[0], changes[1] = changes[0]+odds(strongest)-odds(verdict), changes[1]+odds(weakest)-odds(verdict)
		if boards++; odds(strongest) < odds(weakest) {
			inOrder++
		}
	}
	fmt.Printf("\nLifting the tile most for the top language moves its log odds by %+.2f, and the tile most against by %+.2f. The first is the lower on %s of %.0f boards.\n",
		changes[0]/boards, changes[1]/boards, table.Percent(inOrder/boards), boards)
}

func sure(a train.Answer) bool { return a.Top().Probability > 0.8 }

func (r report) nonGames() {
	table.Heading("Not a game", "Refused", "Given a language at over 80%")
	random := seeded("shapes")
	for _, shape := range slices.Concat(train.Shapes, train.Surprises) {
		samples := make([]train.Sample, 500)
		for i := range samples {
			samples[i].Board = shape.Draw(random)
		}
		answers := train.Judge(r.guesser, samples)
		table.Row(shape.Name, table.Percent(answers.Share(refused)), table.Percent(answers.Share(sure)))
	}
}

// leftOut drops a language's classes from its own boards' posteriors, and scales up the rest.
func leftOut(finished train.Answers) {
	table.Heading("Left out", "Called another at over 80%", "Most often")
	for i, language := range guess.Languages {
		answers, called := finished.Where(func(a train.Answer) bool { return a.Truth.Language() == i }), map[guess.Language]int{}
		share := answers.Share(func(a train.Answer) bool {
			others := slices.DeleteFunc(a.Posterior.Languages(), func(c guess.Chance) bool { return c.Language == language })
			total := 0.0
			for _, c := range others {
				total += c.Probability
			}
			if total == 0 || others[0].Probability/total <= 0.8 {
				return false
			}
			called[others[0].Language]++
			return true
		})
		table.Row(string(language), table.Percent(share), string(slices.MaxFunc(guess.Languages[:], func(a, b guess.Language) int { return called[a] - called[b] })))
	}
}

func (r report) records(pattern string) error {
	paths, err := filepath.Glob(pattern)
	if len(paths) > 0 {
		table.Heading(append([]string{"Game", "Tiles"}, languageNames()...)...)
	}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		boards, err := boardfile.Read(bytes.NewReader(file))
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		for _, board := range boards {
			verdict, _ := r.guesser.Guess(board.Pattern, guess.Best)
			cells := []string{filepath.Base(path), fmt.Sprint(board.Pattern.Count())}
			for _, language := range guess.Languages {
				cells = append(cells, table.Percent(verdict.Posterior.Of(language)))
			}
			table.Row(cells...)
		}
	}
	return err
}
