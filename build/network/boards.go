package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"

	"github.com/google/renameio/v2"

	"tileprint/core/corpus"
	"tileprint/core/guess"
	"tileprint/core/guess/train"
	"tileprint/core/lattice"
	"tileprint/core/scrabble"
	"tileprint/core/scrabble/leave"
	"tileprint/core/scrabble/lexicon"
	"tileprint/core/scrabble/player"
	"tileprint/core/work"
)

// A part is one of three sets of boards that share no game.
type part string

const training, validation, test part = "training", "validation", "test"

// A round is a file of one language's games.
type round struct {
	name string
	// styles is the number of tables of each style, and series the games at each table.
	styles [6]int
	series int
}

// roundGames is the number of games in a round.
const roundGames = 1000

var (
	// Quackle's boards add to the first style, so training needs fewer of them.
	trainingRound = round{"games", [...]int{280, 40, 125, 125, 190, 240}, 1}
	// These two follow the priors.
	heldRound   = round{"games", [...]int{450, 50, 90, 90, 140, 180}, 1}
	seriesRound = round{"series", [...]int{45, 5, 9, 9, 14, 18}, train.SeriesGames}
)

// heldRounds is the size of the validation part and of the test part.
const heldRounds = 4

// seeded returns random numbers that depend only on a name.
func seeded(name string) *rand.Rand {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return rand.New(rand.NewPCG(hash.Sum64(), 0))
}

// boards returns a part. It plays the games that the work folder lacks.
func (b *build) boards(p part) (*train.Boards, error) {
	boards, rounds := new(train.Boards), heldRounds
	var err error
	if p == training {
		rounds = b.rounds
		err = b.fill(&boards.Games, p, trainingRound, rounds)
	} else {
		err = cmp.Or(b.fill(&boards.Games, p, heldRound, rounds), b.fill(&boards.Series, p, seriesRound, rounds/2))
	}
	if err != nil {
		return nil, err
	}
	random := seeded(string(p))
	for i := range max(rounds*roundGames/4, 2500) {
		boards.NonGames = append(boards.NonGames, train.Shapes[i%len(train.Shapes)].Draw(random))
	}
	return boards, addCorpus(boards, p)
}

// fill adds so many rounds in each language to the games of each kind.
func (b *build) fill(byKind *[guess.NotAGame][]train.Game, p part, r round, rounds int) error {
	var engines [len(guess.Languages)]func() (train.Players, error)
	for i, language := range guess.Languages {
		engines[i] = sync.OnceValues(func() (train.Players, error) { return b.players(string(language)) })
	}
	played := make([][]train.Game, rounds*len(engines))
	progress := func(done, total int) {
		if done > 0 && done%100 == 0 {
			log.Printf("%s games: %d of %d", p, done*roundGames, total*roundGames)
		}
	}
	err := work.Chunks(context.Background(), len(played), b.threads, progress, func(i int) (err error) {
		language := i % len(engines)
		played[i], err = b.round(r, fmt.Sprintf("%s-%s-%d.%s", p, guess.Languages[language], i/len(engines), r.name), engines[language])
		return err
	})
	for i, games := range played {
		for _, game := range games {
			kind := guess.KindOf(i%len(engines), guess.Style(game.Style))
			byKind[kind] = append(byKind[kind], game)
		}
	}
	return err
}

// round reads a file of games, or else plays them and writes it.
func (b *build) round(r round, name string, engines func() (train.Players, error)) ([]train.Game, error) {
	path, games := filepath.Join(b.work, name), make([]train.Game, 0, roundGames)
	file, err := os.ReadFile(path)
	if size := binary.Size(train.Game{}); err == nil && len(file) == roundGames*size {
		for ; len(file) > 0; file = file[size:] {
			games = append(games, train.Game{Style: file[0], Counts: [len(train.Game{}.Counts)]uint8(file[1:])})
		}
		return games, nil
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, errors.Join(fmt.Errorf("%s is not a round of games", path), err)
	}

	players, err := engines()
	if err != nil {
		return nil, err
	}
	random := seeded(name)
	for style, count := range r.styles {
		for range count {
			table := players.Seat(guess.Style(style), random)
			for range r.series {
				game := table.Play(random)
				games, file = append(games, game), append(append(file, game.Style), game.Counts[:]...)
			}
		}
	}
	return games, renameio.WriteFile(path, file, 0o644)
}

func (b *build) players(name string) (train.Players, error) {
	everyday, err := player.Load(site, name)
	if err != nil {
		return train.Players{}, err
	}
	tournament, err := tournamentPlayer(everyday.Language(), filepath.Join(b.lexica, name+".dawg"))
	return train.Players{Tournament: tournament, Everyday: everyday}, err
}

func tournamentPlayer(language *scrabble.Language, path string) (*player.Player, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	words, _, err := lexicon.Read(bytes.NewReader(file), language)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	leaves, err := leave.Load(site, language)
	if err != nil {
		return nil, err
	}
	return player.New(language, words, leaves), nil
}

// addCorpus adds a part's share of the shipped boards. Validation has the end of each
// of Quackle's training splits, and all of the people's, on which the network never trains.
func addCorpus(boards *train.Boards, p part) error {
	const heldBack = 2000
	for i, language := range guess.Languages {
		set, _ := corpus.Of(guess.Class{Language: language, Player: guess.Bot})
		split, err := set.Load(site)
		if err != nil {
			return err
		}
		cut := len(split.Train) - heldBack
		boards.Quackle[i] = map[part][]lattice.Pattern{training: split.Train[:cut], validation: split.Train[cut:], test: split.Test}[p]
	}
	people, _ := corpus.Of(guess.Class{Language: "english", Player: guess.Human})
	for i, real := range []*[]lattice.Pattern{&boards.Tournament, &boards.Club} {
		split, err := corpus.Set{Class: people.Class, Names: people.Names[i : i+1]}.Load(site)
		if err != nil {
			return err
		}
		*real = map[part][]lattice.Pattern{validation: split.Train, test: split.Test}[p]
	}
	return nil
}
