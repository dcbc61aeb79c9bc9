package guess

import (
	"math/rand/v2"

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

// Another game's board is judged by so many earlier states, of at most so many tiles.
var earlierStates, earlierTiles = 4, 84

// GuessUncertain is Guess by Best, given doubts. With any, the verdict has no Standing.
func (g *Guesser) GuessUncertain(p lattice.Pattern, doubts Doubts) (Verdict, *Refusal) {
	if doubts == (Doubts{}) {
		return g.best(p, false)
	}
	whole, refusal := g.read(p, false)
	if refusal != nil && refusal.Cause != Unrecognised {
		return Verdict{}, refusal
	}
	states := []lattice.Pattern{whole.board}
	if doubts.OtherGame && whole.tiles > earlierTiles {
		board, _ := upright(whole.board)
		random := rand.New(rand.NewPCG(1, 1))
		if doubts.Turns {
			board = whole.board
		}
		states = nil
		for range earlierStates {
			states = append(states, peel(board, earlierTiles, random))
		}
	}
	var mean reading
	count := 0.0
	for _, state := range states {
		for range 4 {
			if r, refusal := g.read(state, false); refusal == nil {
				for kind := range mean.logs {
					mean.logs[kind] += r.logs[kind]
				}
				mean.doubt, mean.people, count = mean.doubt+r.doubt, mean.people+r.people, count+1
			}
			if !doubts.Turns {
				break
			}
			state = quarterTurn(state)
		}
	}
	if count == 0 {
		return Verdict{}, &Refusal{Cause: Unrecognised, Board: p, Finished: FinishedTiles, Judged: lattice.TileRange{Fewest: FewestTiles, Most: MostTiles}}
	}
	for kind := range mean.logs {
		mean.logs[kind] /= count
	}
	mean.doubt, mean.people, mean.tiles = mean.doubt/count, mean.people/count, whole.tiles
	verdict := g.weigh([]reading{mean})
	verdict.Repair, verdict.Doubts = whole.repair, doubts
	return verdict, nil
}

// quarterTurn turns a square board clockwise.
func quarterTurn(p lattice.Pattern) lattice.Pattern {
	turned := lattice.NewPattern(p.Grid())
	for s := range p.Tiles() {
		turned.Set(lattice.Square{Row: s.Column, Column: p.Grid().Rows - 1 - s.Row}, true)
	}
	return turned
}

// peel takes back plays at random, until at most so many tiles are left or no play can go.
func peel(p lattice.Pattern, tiles int, random *rand.Rand) lattice.Pattern {
	for p.Count() > tiles {
		plays := lastPlays(p)
		if len(plays) == 0 {
			break
		}
		p = p.Without(plays[random.IntN(len(plays))])
	}
	return p
}

// lastPlays lists what may have been played last: the tiles of a word that are
// in no other, if the board is whole without them.
func lastPlays(p lattice.Pattern) (plays []lattice.Pattern) {
	grid := p.Grid()
	for _, down := range []bool{false, true} {
		q := p
		if down {
			q = p.Transpose()
		}
		for row := range grid.Rows {
			var crossed uint32
			if row > 0 {
				crossed = q.Row(row - 1)
			}
			if row+1 < grid.Rows {
				crossed |= q.Row(row + 1)
			}
			for rest := q.Row(row); rest != 0; {
				word := rest &^ (rest + rest&-rest) // the lowest run of ones
				rest &^= word
				play := lattice.NewPattern(grid)
				play.SetRow(row, word&^crossed)
				if left := q.Without(play); word&^crossed != 0 && left.Has(grid.Centre()) && left.Connected() {
					if down {
						play = play.Transpose()
					}
					plays = append(plays, play)
				}
			}
		}
	}
	return plays
}
