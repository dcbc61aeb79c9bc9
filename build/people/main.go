// People compares the simulated people's English boards with real ones, or fits their habits.
//
//	go run ./build/people -lexicon FILE [-n GAMES] [-test] [-fit ROUNDS]
//
// Only -test looks at the test split of the real boards.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"

	"tileprint/core/corpus"
	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/core/scrabble"
	"tileprint/core/scrabble/leave"
	"tileprint/core/scrabble/lexicon"
	"tileprint/core/scrabble/player"
	"tileprint/core/work"
)

func main() {
	var s study
	words := flag.String("lexicon", "", "`file` of the English words that the real players used (default the shipped list)")
	test := flag.Bool("test", false, "compare with the test split, and not the training one")
	rounds := flag.Int("fit", 0, "fit the habits to the training split for so many `rounds`, and print them")
	flag.IntVar(&s.games, "n", 4000, "simulated `games` for each comparison or round")
	flag.Uint64Var(&s.seed, "seed", 1, "the first game's seed")
	flag.Parse()
	err := s.load(os.DirFS("static"), *words)
	if err == nil {
		err = s.run(os.Stdout, *rounds, *test)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "people:", err)
		os.Exit(1)
	}
}

// A study holds the real boards of each level, and the means to simulate more.
type study struct {
	player *player.Player
	real   map[player.Skill]corpus.Split
	games  int
	seed   uint64
}

// levels are those of which there are real boards.
var levels = []player.Skill{player.Club, player.Tournament}

func (s *study) load(data fs.FS, wordFile string) error {
	language, err := scrabble.LoadLanguage(data, "english")
	if err != nil {
		return fmt.Errorf("%w; run this from the top of the checkout", err)
	}
	words, err := readWords(data, language, wordFile)
	if err != nil {
		return err
	}
	leaves, err := leave.Load(data, language)
	if err != nil {
		return err
	}
	s.player, s.real = player.New(language, words, leaves), map[player.Skill]corpus.Split{}
	for _, level := range levels {
		set := corpus.Set{Class: guess.Class{Language: "english", Player: guess.Human}, Names: []string{"human-english-" + level.String()}}
		if s.real[level], err = set.Load(data); err != nil {
			return err
		}
	}
	return nil
}

func readWords(data fs.FS, language *scrabble.Language, path string) (*lexicon.Words, error) {
	if path == "" {
		return lexicon.Load(data, language)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	words, _, err := lexicon.Read(file, language)
	return words, err
}

func (s *study) run(out io.Writer, rounds int, test bool) error {
	const fewestGames = 100
	switch {
	case s.games < fewestGames:
		return fmt.Errorf("a comparison needs at least %d games", fewestGames)
	case rounds > 0 && test:
		return errors.New("nothing is fitted to the test split")
	case rounds > 0:
		return s.fit(out, rounds)
	}
	return s.compare(out, test)
}

// simulate plays games of seeds not used before. Each call of play gets a game's index and seed.
// It returns each game's board, and the mean of its two scores.
func (s *study) simulate(play func(i int, seed uint64) *scrabble.Game) (boards []lattice.Pattern, points []float64) {
	games := make([]*scrabble.Game, s.games)
	_ = work.Chunks(context.Background(), s.games, 0, nil, func(i int) error { // nothing here fails
		games[i] = play(i, s.seed+uint64(i))
		return nil
	})
	s.seed += uint64(s.games)
	for _, g := range games {
		boards = append(boards, g.Board.Pattern())
		points = append(points, float64(g.Scores[0]+g.Scores[1])/2)
	}
	return boards, points
}
