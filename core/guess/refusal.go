package guess

import (
	"fmt"
	"strings"

	"tileprint/core/lattice"
)

// A Cause is why a board gets no verdict.
type Cause int

// The causes, in the order in which they are looked for.
const (
	WrongSize    Cause = iota // the grid is not the models'
	Empty                     // there is no tile
	Broken                    // the tiles are disconnected or miss the centre
	Unfinished                // there are too few tiles
	Overfull                  // there are too many
	Unrecognised              // the shape is like no game's
)

// A Refusal is the error for a board that a method cannot judge.
type Refusal struct {
	Cause Cause
	Board lattice.Pattern
	// Finished is the range of tiles on finished boards, and Judged the range that the method takes.
	Finished, Judged lattice.TileRange
	// Repair is set when the cause is Broken.
	Repair Repair
}

const unrecognised = "the shape is unlike any game that the models have seen"

// refuse returns nil for a connected board through the centre whose number of tiles is judged.
func refuse(p lattice.Pattern, finished, judged lattice.TileRange) *Refusal {
	var cause Cause
	var repair Repair
	switch tiles := p.Count(); {
	case p.Grid() != lattice.Scrabble:
		cause = WrongSize
	case tiles == 0:
		cause = Empty
	case !p.Has(p.Grid().Centre()) || !p.Connected():
		cause, repair = Broken, PlanRepair(p)
	case tiles < judged.Fewest:
		cause = Unfinished
	case tiles > judged.Most:
		cause = Overfull
	default:
		return nil
	}
	return &Refusal{cause, p, finished, judged, repair}
}

func (r *Refusal) Error() string {
	switch r.Cause {
	case WrongSize:
		return fmt.Sprintf("the board is %v, and the models know only %v", r.Board.Grid(), lattice.Scrabble)
	case Empty:
		return "the board is empty"
	case Broken:
		return r.Repair.String()
	case Unfinished:
		if r.Judged != r.Finished {
			return fmt.Sprintf("the game has hardly begun (tiles: %d); a guess needs %d tiles", r.Board.Count(), r.Judged.Fewest)
		}
		return fmt.Sprintf("the game looks unfinished (tiles: %d); the paper's models know only finished games, of %v tiles", r.Board.Count(), r.Finished)
	case Overfull:
		return fmt.Sprintf("the board has %d tiles, and a finished game has %v", r.Board.Count(), r.Finished)
	default:
		return unrecognised
	}
}

// CentreEmpty reports whether the board misses its centre square.
func (r *Refusal) CentreEmpty() bool { return !r.Board.Has(r.Board.Grid().Centre()) }

// ListSquares names the first few squares of a pattern: "A1, B1, C1".
func ListSquares(p lattice.Pattern) string {
	const most = 6
	var names []string
	for s := range p.Tiles() {
		if len(names) == most {
			return strings.Join(names, ", ") + "…"
		}
		names = append(names, s.String())
	}
	return strings.Join(names, ", ")
}
