package scrabble

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// mostScoreless is the number of passes and exchanges in a row that ends a game.
const mostScoreless = 6

// A Game is two players' progress from a full bag. The same seed and moves give
// the same game on every platform and in every release, which saves rely on.
type Game struct {
	Language *Language
	Board    Board
	Racks    [2]Rack
	Scores   [2]int
	// Turns holds the moves so far. Player 0 made the first.
	Turns []Turn
	// Over is set at the end, and Adjustments to what the tiles left on the racks then added to Scores.
	Over        bool
	Adjustments [2]int

	bag       []Letter
	random    rand.PCG
	scoreless int
}

// A Turn is a move that was made.
type Turn struct {
	// Rack is the player's before the move.
	Rack  Rack
	Move  Move
	Score int
}

// NewGame draws both racks.
func NewGame(l *Language, seed uint64) *Game {
	g := &Game{Language: l, bag: make([]Letter, 0, l.BagSize()), Turns: make([]Turn, 0, 32)}
	g.random.Seed(seed, 0x7469_6c65_7072_6e74)
	for letter, kind := range l.Kinds {
		for range kind.Count {
			g.bag = append(g.bag, Letter(letter))
		}
	}
	g.Racks = [2]Rack{g.refill(Rack{}), g.refill(Rack{})}
	return g
}

// Player returns whose turn it is: 0 or 1.
func (g *Game) Player() int { return len(g.Turns) % 2 }

// Rack returns the rack of the player whose turn it is.
func (g *Game) Rack() Rack { return g.Racks[g.Player()] }

// InBag returns the number of tiles in the bag.
func (g *Game) InBag() int { return len(g.bag) }

// CanExchange reports whether the bag has enough tiles for an exchange.
func (g *Game) CanExchange() bool { return len(g.bag) >= RackSize }

// LastChance reports whether one more pass or exchange ends the game.
func (g *Game) LastChance() bool { return g.scoreless == mostScoreless-1 }

func (g *Game) refill(rack Rack) Rack {
	for rack.count < RackSize && len(g.bag) > 0 {
		drawn, _ := bits.Mul64(g.random.Uint64(), uint64(len(g.bag)))
		last := len(g.bag) - 1
		rack.letters[rack.count], g.bag[drawn] = g.bag[drawn], g.bag[last]
		rack.count, g.bag = rack.count+1, g.bag[:last]
	}
	slices.Sort(rack.Letters())
	return rack
}

// Check returns the Fault of a move, if it has one. The move may be any value at all.
func (g *Game) Check(m Move) error {
	switch {
	case g.Over:
		return GameOver
	case m.Action > Exchange || m.Count > RackSize || (m.Count == 0) != (m.Action == Pass):
		return NoTiles
	}
	if _, held := m.Leave(g.Rack()); !held {
		return NotOnRack
	}
	switch m.Action {
	case Exchange:
		if !g.CanExchange() {
			return BagTooSmall
		}
	case Place:
		if slices.ContainsFunc(m.Tiles[:m.Count], func(t Tile) bool { return t.Letter() == Blank || int(t.Letter()) >= len(g.Language.Kinds) }) {
			return NotOnRack
		}
		return g.Board.check(m)
	}
	return nil
}

// Play makes a move, unless Check finds a fault in it.
func (g *Game) Play(m Move) error {
	err := g.Check(m)
	if err == nil {
		g.Commit(m, g.Board.Score(g.Language, m))
	}
	return err
}

// Commit is Play for a move that is known to be legal and to have this score.
func (g *Game) Commit(m Move, score int) {
	player, rack := g.Player(), g.Rack()
	leave, _ := m.Leave(rack)
	g.Turns = append(g.Turns, Turn{rack, m, score})
	g.Board.Lay(m)
	g.Scores[player] += score
	g.Racks[player] = g.refill(leave)

	g.scoreless++
	switch m.Action {
	case Place:
		g.scoreless = 0
	case Exchange:
		for _, tile := range m.Tiles[:m.Count] {
			g.bag = append(g.bag, tile.OnRack())
		}
	}
	if g.Racks[player].Len() == 0 || g.scoreless == mostScoreless {
		g.finish(player)
	}
}

// finish scores as tournaments do. A player who goes out gains twice the other's
// rack; if neither does, each loses their own.
func (g *Game) finish(last int) {
	g.Over = true
	held := func(player int) int { return g.Language.Points(g.Racks[player].Letters()...) }
	if g.Racks[last].Len() == 0 {
		g.Adjustments[last] = 2 * held(1-last)
	} else {
		g.Adjustments = [2]int{-held(0), -held(1)}
	}
	g.Scores[0] += g.Adjustments[0]
	g.Scores[1] += g.Adjustments[1]
}
