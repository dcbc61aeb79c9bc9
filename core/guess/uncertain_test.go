package guess_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"tileprint/core/corpus"
	"tileprint/core/guess"
	"tileprint/core/lattice"
)

func turned(p lattice.Pattern) lattice.Pattern {
	q := lattice.NewPattern(lattice.Scrabble)
	for s := range p.Tiles() {
		q.Set(lattice.Square{Row: 14 - s.Column, Column: s.Row}, true)
	}
	return q
}

func TestUnknownTurnsAverageTheFourHoweverTheBoardLies(t *testing.T) {
	g := shipped(t)
	for _, example := range g.Examples[:4] {
		board, mean, judged := example.Board, map[guess.Language]float64{}, 0.0
		for range 4 {
			if verdict, refusal := g.Guess(board, guess.Best); refusal == nil {
				for _, chance := range verdict.Posterior.Languages() {
					mean[chance.Language] += chance.Probability
				}
				judged++
			}
			board = turned(board)
		}
		first, _ := g.GuessUncertain(board, guess.Doubts{Turns: true})
		for _, lying := range []lattice.Pattern{turned(board), turned(turned(board)), turned(board).Transpose()} {
			verdict, refusal := g.GuessUncertain(lying, guess.Doubts{Turns: true})
			if refusal != nil || !strings.Contains(strings.Join(verdict.Warnings(), ""), "four turns") {
				t.Fatalf("refusal %v, warnings %q", refusal, verdict.Warnings())
			}
			for language, sum := range mean {
				// The chance that the board is no game is averaged apart, which moves a probability a little.
				if got := verdict.Posterior.Of(language); math.Abs(got-first.Posterior.Of(language)) > 1e-9 || math.Abs(got-sum/judged) > 0.05 {
					t.Errorf("%s: %v, but %v as given and %v by four guesses", language, got, first.Posterior.Of(language), sum/judged)
				}
			}
		}
	}
}

// lengthened adds tiles that each touch just one other.
func lengthened(p lattice.Pattern, tiles int) lattice.Pattern {
	for _, s := range slices.Collect(p.Border().Tiles()) {
		longer := p.Union(lattice.NewPattern(lattice.Scrabble, s))
		if p.Count() < tiles && longer.Perimeter() == p.Perimeter()+2 {
			p = longer
		}
	}
	return p
}

func TestALargerBagIsNoEvidenceInAnotherGame(t *testing.T) {
	g := shipped(t)
	split, err := corpus.Sets[0].Load(site)
	if err != nil {
		t.Fatal(err)
	}
	const boards = 60
	var english, greek, plainEnglish int
	for _, board := range split.Test[:boards] {
		board = lengthened(board, 102)
		if verdict, refusal := g.Guess(board, guess.Best); refusal == nil && verdict.Posterior.Languages()[0].Language == "english" {
			plainEnglish++
		}
		verdict, refusal := g.GuessUncertain(board, guess.Doubts{OtherGame: true})
		if refusal != nil {
			continue
		}
		if warnings := verdict.Warnings(); len(warnings) != 1 || !strings.Contains(warnings[0], "less reliable") {
			t.Fatalf("warnings %q", warnings)
		}
		switch verdict.Posterior.Languages()[0].Language {
		case "english":
			english++
		case "greek":
			greek++
		}
	}
	if english < plainEnglish+boards/10 || greek > boards/3 {
		t.Errorf("of %d English boards of 102 tiles, %d were called English and %d Greek; by the count, %d English", boards, english, greek, plainEnglish)
	}
}

func TestDoubtsKeepRefusalsAndRepairs(t *testing.T) {
	g, both := shipped(t), guess.Doubts{Turns: true, OtherGame: true}
	empty := lattice.NewPattern(lattice.Scrabble)
	for cause, board := range map[guess.Cause]lattice.Pattern{
		guess.Empty: empty, guess.Overfull: empty.Complement(), guess.WrongSize: lattice.NewPattern(lattice.Grid{Rows: 9, Columns: 21}),
	} {
		if _, refusal := g.GuessUncertain(board, both); refusal == nil || refusal.Cause != cause {
			t.Errorf("got %v, want cause %d", refusal, cause)
		}
	}
	board := g.Examples[0].Board
	for s := range board.Union(board.Border()).Complement().Tiles() {
		board.Set(s, true)
		break
	}
	if verdict, refusal := g.GuessUncertain(board, both); refusal != nil || verdict.Repair == nil || len(verdict.Warnings()) != 3 {
		t.Errorf("refusal %v, warnings %q", refusal, verdict.Warnings())
	}
}

func BenchmarkGuessUncertain(b *testing.B) {
	g := shipped(b)
	for b.Loop() {
		g.GuessUncertain(g.Examples[0].Board, guess.Doubts{Turns: true, OtherGame: true})
	}
}
