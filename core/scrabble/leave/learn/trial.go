package learn

import (
	"math/rand/v2"
	"slices"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/engine"
	"tileprint/core/scrabble/leave"
)

// A trial is a leave, and the best equity that one random refill of it had on one board.
type trial struct {
	leave  scrabble.Rack
	equity int32
}

// try plays a chunk of games, and on each of their boards tries leaves from its earlier games.
// A leave's own next turn would mislead: what a player keeps depends on how open the board is.
func try(lexicon *engine.Lexicon, values *leave.Values, seed uint64, chunk int) []trial {
	const triesOnBoard = 3
	language, random := lexicon.Language(), rand.New(rand.NewPCG(seed, uint64(chunk)))
	searcher, style := lexicon.NewSearcher(), &engine.Style{Leaves: values}
	var trials []trial
	leaves := []scrabble.Rack{{}}
	for range gamesInChunk {
		g, earlier := scrabble.NewGame(language, random.Uint64()), leaves
		for !g.Over && g.CanExchange() {
			rack := g.Rack()
			for range triesOnBoard {
				kept := earlier[random.IntN(len(earlier))]
				letters := refill(language, kept, random)
				g.Racks[g.Player()] = scrabble.NewRack(letters...)
				equity := searcher.Best(g, style, 0).Equity
				// The leave with its first draws is a leave too, and the rest of the draws are as random.
				for size := kept.Len(); size < min(kept.Len()+3, scrabble.RackSize); size++ {
					trials = append(trials, trial{scrabble.NewRack(letters[:size]...), equity})
				}
			}
			g.Racks[g.Player()] = rack
			choice := searcher.Best(g, style, random.Uint64())
			// The fit must be good on what is kept, and on what might have been.
			kept, _ := choice.Move.Leave(rack)
			leaves = append(leaves, kept, scrabble.NewRack(slices.DeleteFunc(rack.Letters(), func(scrabble.Letter) bool { return random.IntN(2) == 0 })...))
			g.Commit(choice.Move, choice.Score)
		}
	}
	return trials
}

// refill returns a leave's letters, and after them draws from the rest of the set, to make a rack.
func refill(l *scrabble.Language, kept scrabble.Rack, random *rand.Rand) []scrabble.Letter {
	letters := append(make([]scrabble.Letter, 0, scrabble.RackSize), kept.Letters()...)
	for tiles := l.BagSize(); len(letters) < scrabble.RackSize; {
		drawn, place := scrabble.Blank, random.IntN(tiles)
		for ; place >= l.Kinds[drawn].Count; drawn++ {
			place -= l.Kinds[drawn].Count
		}
		// The tiles in hand are the first of their kind.
		for _, letter := range letters {
			if letter == drawn {
				place--
			}
		}
		if place >= 0 {
			letters = append(letters, drawn)
		}
	}
	return letters
}
