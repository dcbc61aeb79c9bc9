package train

import (
	"errors"
	"slices"

	"tileprint/core/guess"
	"tileprint/core/lattice"
)

// Publish gives a guesser its scores and examples, from boards that it has not seen.
func Publish(g *guess.Guesser, unseen *Boards) error {
	score := guess.Score{}
	for class, boards := range unseen.PaperClasses() {
		score[class] = g.Tally(boards, guess.Best)
	}
	g.Scores = map[guess.Method]guess.Score{guess.Best: score}
	for i := range g.Stages {
		stage := &g.Stages[i]
		answers := Judge(g, unseen.Balanced(at(stage)))
		stage.HitRate, stage.Boards = answers.Right(), len(answers)
	}

	g.Examples = nil
	add := func(kind guess.Kind, origin guess.Origin, boards []lattice.Pattern, count int) {
		for _, board := range boards {
			if verdict, refusal := g.Guess(board, guess.Best); count > 0 && refusal == nil && len(verdict.Warnings()) == 0 {
				g.Examples, count = append(g.Examples, guess.Example{Class: kind.Class(), Origin: origin, Level: kind.Style(), Board: board}), count-1
			}
		}
	}
	// Each language has 15 boards by bots and 15 by people, taken as they come, so that a quiz on them is fair.
	const bots = 15
	for language := range guess.Languages {
		add(guess.KindOf(language, guess.TournamentBot), guess.Quackle, unseen.Quackle[language], bots)
		simulated := [...]int{3, 3, 4, 5}
		if language == 0 {
			simulated = [...]int{2, 1, 0, 0}
			add(guess.KindOf(language, guess.Club), guess.Real, unseen.Club, 5)
			add(guess.KindOf(language, guess.Tournament), guess.Real, unseen.Tournament, 7)
		}
		for i, band := range guess.Bands {
			kind := guess.KindOf(language, band)
			add(kind, guess.Simulated, finals(unseen.Games[kind][:4*simulated[i]]), simulated[i])
		}
	}

	// The first is French, as the paper's is, and clearly so by its shape: its count of tiles suits the other bags too.
	for _, board := range unseen.Quackle[1][2*bots:] {
		if verdict, refusal := g.Guess(board, guess.Best); refusal == nil && verdict.Posterior.Of("french") > 0.95 && board.Count() >= 97 && board.Count() <= 99 {
			g.Examples = slices.Insert(g.Examples, 0, guess.Example{Class: guess.KindOf(1, guess.TournamentBot).Class(), Origin: guess.Quackle, Board: board})
			return nil
		}
	}
	return errors.New("no unseen board is clearly French")
}

func finals(games []Game) []lattice.Pattern {
	boards := make([]lattice.Pattern, len(games))
	for i := range games {
		boards[i] = games[i].Final()
	}
	return boards
}

// PaperClasses returns the boards of the paper's six classes.
func (b *Boards) PaperClasses() map[guess.Class][]lattice.Pattern {
	classes := map[guess.Class][]lattice.Pattern{{Language: "english", Player: guess.Human}: slices.Concat(b.Tournament, b.Club)}
	for i, language := range guess.Languages {
		classes[guess.Class{Language: language, Player: guess.Bot}] = b.Quackle[i]
	}
	return classes
}
