package guess

import (
	"math"

	"tileprint/core/guess/network"
	"tileprint/core/lattice"
)

// Doubts are what is not known of a board, as is common when it comes from a picture.
type Doubts struct {
	// Turns is set if any side may be the top.
	Turns bool
	// OtherGame is set if the premium squares or the bag are not Scrabble's.
	OtherGame bool
}

func (d Doubts) warnings() (warnings []string) {
	if d.Turns {
		warnings = append(warnings, "which way is up is not known, so the verdict combines the four turns")
	}
	if d.OtherGame {
		warnings = append(warnings, "this is taken as another game's board, so the number of tiles is ignored and the guess is less reliable")
	}
	return warnings
}

// The network is told that another game's board has at most uncountedTiles, which is too
// few for any bag to have run out. Its evidence is then scaled by otherGameTrust, since it
// has seen neither such boards nor their premium squares.
const uncountedTiles, otherGameTrust = 84, 0.8

// GuessUncertain is Guess by Best, given doubts. With any, the verdict has no Standing.
func (g *Guesser) GuessUncertain(p lattice.Pattern, doubts Doubts) (Verdict, *Refusal) {
	if doubts == (Doubts{}) {
		return g.best(p, false)
	}
	// Flips need no turns of their own: each is the transpose of a turn, which the network ignores.
	given, refusal := g.read(p, false)
	var turns []reading
	if refusal == nil {
		turns = append(turns, given)
	} else if refusal.Cause != Unrecognised {
		return Verdict{}, refusal
	}
	for turn, board := 1, given.board; doubts.Turns && turn < 4; turn++ {
		board = board.Turn()
		if r, refusal := g.read(board, false); refusal == nil {
			turns = append(turns, r)
		}
	}
	if len(turns) == 0 {
		return Verdict{}, refusal
	}
	if doubts.OtherGame {
		for i := range turns {
			turns[i].logs = g.uncounted(turns[i].board)
		}
	}
	verdict := g.weigh([]reading{mixture(turns)})
	verdict.Repair, verdict.Doubts = given.repair, doubts
	return verdict, nil
}

// uncounted returns a reading's logs, with no evidence from the size of the bag.
func (g *Guesser) uncounted(board lattice.Pattern) [NotAGame]float64 {
	pass, ok := g.passes.Get().(*network.Pass)
	if !ok {
		pass = g.Network.NewPass()
	}
	defer g.passes.Put(pass)
	board, _ = upright(board)
	pass.Forward(board)
	return Sharpen(pass.Recount(uncountedTiles), otherGameTrust*g.StageOf(min(board.Count(), uncountedTiles)).Sharpness)
}

// mixture averages the probabilities in readings of one board, any of which may be the true one.
func mixture(readings []reading) reading {
	mixed, share := reading{tiles: readings[0].tiles}, 1/float64(len(readings))
	var chances [NotAGame]float64
	for _, r := range readings {
		total := logSum(r.logs[:]...)
		for kind, log := range r.logs {
			chances[kind] += share * math.Exp(log-total)
		}
		mixed.doubt += share * r.doubt
		mixed.people += share * r.people
	}
	for kind, chance := range chances {
		mixed.logs[kind] = math.Log(max(chance, math.SmallestNonzeroFloat64))
	}
	return mixed
}
