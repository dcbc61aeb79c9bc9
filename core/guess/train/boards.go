// Package train builds the network that guess.Best runs, and measures it. It is
// apart from package guess so that the page links none of it.
package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"tileprint/core/corpus"
	"tileprint/core/guess"
	"tileprint/core/lattice"
)

// Boards are one part of the data: that for training, for validation or for the test.
type Boards struct {
	// Games holds our engine's games by kind.
	Games [guess.NotAGame][]Game
	// Series holds more of them for measuring pools. Each SeriesGames in a row are by the same players.
	Series [guess.NotAGame][]Game
	// Quackle holds its finished boards by language.
	Quackle  [len(guess.Languages)][]lattice.Pattern
	NonGames []lattice.Pattern
	// Tournament and Club hold real people's English games. Draw never takes them.
	Tournament, Club []lattice.Pattern
}

// SeriesGames is the length of a series.
const SeriesGames = 10

// A Sample is a board whose kind is known.
type Sample struct {
	Kind  guess.Kind
	Board lattice.Pattern
}

// A Mix is the make-up of the training boards, as shares of them.
type Mix struct {
	NonGames, Unfinished, Misread float64
	// Extra is of the boards that are as full as their bag allows. They gain
	// a tile, so that one too many, misread or played on, does not rule a language out.
	Extra float64
	// Quackle is of the finished boards of guess.TournamentBot.
	Quackle float64
}

// Broad is the mix for most of the training, and Closing for its end. Quackle's boards are too few to lean on for longer.
var (
	Broad   = Mix{NonGames: 0.03, Unfinished: 0.3, Misread: 0.15, Extra: 0.15, Quackle: 0.6}
	Closing = Mix{NonGames: 0.03, Unfinished: 0.12, Misread: 0.07, Extra: 0.1, Quackle: 1}
)

// Finished stands for the end of a game, where a number of tiles is asked for.
const Finished = 0

// Draw returns a training board.
func (b *Boards) Draw(mix Mix, random *rand.Rand) Sample {
	if random.Float64() < mix.NonGames {
		return Sample{guess.NotAGame, pick(b.NonGames, random)}
	}
	tiles := Finished
	if random.Float64() < mix.Unfinished {
		// Later boards have more to teach.
		tiles = 8 + max(random.IntN(90), random.IntN(60))
	}
	sample := b.DrawGame(mix, tiles, random)
	set, _ := corpus.Of(guess.Class{Language: sample.Kind.Class().Language, Player: guess.Bot})
	if sample.Board.Count() == set.Domain().Tiles.Most && random.Float64() < mix.Extra {
		sample.Board = Extend(sample.Board, random)
	} else if random.Float64() < mix.Misread && sample.Board.Count() > guess.FewestTiles {
		sample.Board = mend(Misread(sample.Board, 1+random.IntN(2), random))
	}
	return sample
}

// DrawGame returns a game at about so many tiles, with each kind as likely as its prior.
func (b *Boards) DrawGame(mix Mix, tiles int, random *rand.Rand) Sample {
	language, style := random.IntN(len(guess.Languages)), drawStyle(random)
	kind := guess.KindOf(language, style)
	game := &b.Games[kind][random.IntN(len(b.Games[kind]))]
	switch {
	case tiles != Finished:
		return Sample{kind, game.Near(tiles)}
	case style == guess.TournamentBot && random.Float64() < mix.Quackle:
		return Sample{kind, pick(b.Quackle[language], random)}
	}
	return Sample{kind, game.Final()}
}

func drawStyle(random *rand.Rand) (style guess.Style) {
	for left := random.Float64(); left >= style.Prior() && style < guess.Tournament; style++ {
		left -= style.Prior()
	}
	return style
}

// Balanced returns different games at about so many tiles, as many of each kind
// as its prior asks. Finished boards of guess.TournamentBot are Quackle's.
func (b *Boards) Balanced(tiles int) []Sample {
	var samples []Sample
	for kind, count := range balance(&b.Games, 1) {
		kind := guess.Kind(kind)
		quackle := b.Quackle[kind.Language()]
		for i := range count {
			sample := Sample{kind, b.Games[kind][i].Final()}
			if tiles != Finished {
				sample.Board = b.Games[kind][i].Near(tiles)
			} else if kind.Style() == guess.TournamentBot && i < len(quackle) {
				sample.Board = quackle[i]
			}
			samples = append(samples, sample)
		}
	}
	return samples
}

// balance returns the most runs of games of each kind that are in proportion to the priors.
func balance(games *[guess.NotAGame][]Game, run int) (counts [guess.NotAGame]int) {
	each := math.Inf(1)
	for kind := range guess.NotAGame {
		each = min(each, float64(len(games[kind])/run)/kind.Style().Prior())
	}
	for kind := range guess.NotAGame {
		counts[kind] = int(math.Round(each * kind.Style().Prior()))
	}
	return counts
}

// A Series is finished boards by the same players.
type Series struct {
	Kind   guess.Kind
	Boards []lattice.Pattern
}

// BalancedSeries returns series of up to SeriesGames boards, as many of each kind as its prior asks.
func (b *Boards) BalancedSeries(length int) []Series {
	var all []Series
	for kind, count := range balance(&b.Series, SeriesGames) {
		for table := range slices.Chunk(b.Series[kind][:count*SeriesGames], SeriesGames) {
			for ; len(table) >= length; table = table[length:] {
				series := Series{Kind: guess.Kind(kind)}
				for i := range length {
					series.Boards = append(series.Boards, table[i].Final())
				}
				all = append(all, series)
			}
		}
	}
	return all
}

func pick(boards []lattice.Pattern, random *rand.Rand) lattice.Pattern {
	return boards[random.IntN(len(boards))]
}
