package train

import (
	"math"
	"math/rand/v2"

	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/core/scrabble"
	"tileprint/core/scrabble/player"
)

// A Game is a board and, if we played it, the order in which it was laid.
type Game struct {
	// Style is a guess.Style.
	Style uint8
	// Counts holds for each square the tiles that were down once its own was laid, or 0 if it stayed empty.
	Counts [scrabble.Side * scrabble.Side]uint8
}

// Until returns the board after the last move that left at most so many tiles.
func (g *Game) Until(tiles int) lattice.Pattern {
	p := lattice.NewPattern(lattice.Scrabble)
	for row := range scrabble.Side {
		var mask uint32
		for column, count := range g.Counts[row*scrabble.Side:][:scrabble.Side] {
			if count != 0 && int(count) <= tiles {
				mask |= 1 << column
			}
		}
		p.SetRow(row, mask)
	}
	return p
}

// Final returns the finished board.
func (g *Game) Final() lattice.Pattern { return g.Until(math.MaxUint8) }

// Near returns the board after the move that leaves it closest to so many tiles, give or take.
func (g *Game) Near(tiles int) lattice.Pattern { return g.Until(tiles + 2) }

func record(played *scrabble.Game, style guess.Style) Game {
	game, board, tiles := Game{Style: uint8(style)}, scrabble.Board{}, uint8(0)
	for _, turn := range played.Turns {
		if turn.Move.Action != scrabble.Place {
			continue
		}
		tiles += turn.Move.Count
		for laid := range board.Laid(turn.Move) {
			game.Counts[lattice.Scrabble.Index(laid.Square)] = tiles
		}
		board.Lay(turn.Move)
	}
	return game
}

// Players are one language's engines, with a tournament lexicon and with the shipped list.
type Players struct{ Tournament, Everyday *player.Player }

// bandStarts holds the least skill of each of guess.Bands, and the end of the last.
var bandStarts = [...]int{0, 20, 40, 65, 101}

// A Table is two players, with their habits and words.
type Table struct {
	style  guess.Style
	engine *player.Player
	habits [2]player.Habits
}

// Play plays one of the table's games.
func (t Table) Play(random *rand.Rand) Game {
	return record(t.engine.PlayWith(random.Uint64(), t.habits), t.style)
}

// Seat draws two players of a style.
func (p Players) Seat(style guess.Style, random *rand.Rand) Table {
	engine, habits := p.Tournament, [2]player.Habits{player.Bot.Habits(), player.Bot.Habits()}
	if style == guess.EverydayBot {
		engine = p.Everyday
	}
	if style.Player() == guess.Human {
		band := style - guess.Family
		level := bandStarts[band] + random.IntN(bandStarts[band+1]-bandStarts[band])
		// The weaker the players, the likelier that they keep to a dictionary's words.
		if random.Float64() < 0.6-0.5*float64(level)/float64(player.Expert) {
			engine = p.Everyday
		}
		habits = drawHabits(level, random)
	}
	return Table{style, engine, habits}
}

// drawHabits returns those of two people at about a level. Half of all tables
// have ways of their own, so that no one trait of the simulator can stand for skill or language.
func drawHabits(level int, random *rand.Rand) (habits [2]player.Habits) {
	near := func(level, reach int) int {
		return max(int(player.Weakest), min(level-reach+random.IntN(2*reach+1), int(player.Expert)))
	}
	for i := range habits {
		habits[i] = player.Skill(near(level, 15)).Habits()
	}
	if random.IntN(2) == 0 {
		return habits
	}
	for trait := range habits[0] {
		amount := float64(player.Skill(near(level, 25)).Habits()[trait]) * math.Exp(0.4*random.NormFloat64())
		if random.IntN(5) == 0 {
			amount = 0
		}
		habits[0][trait], habits[1][trait] = int32(amount), int32(amount)
	}
	return habits
}
