package env

import (
	"errors"
	"slices"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

// Rules say how a game is lost.
type Rules struct {
	// MaxTurns is the number of turns allowed. Zero means no limit.
	MaxTurns int
	// Lenient follows later versions of TextArena: the first invalid move in a row
	// only warns and costs no turn, and a loss pays the share of squares filled.
	Lenient bool
}

// A Cause says why a move ended the game or drew a warning.
type Cause string

// The causes. All but the first three are invalid moves.
const (
	Accepted      Cause = "" // the game goes on
	Solved        Cause = "solved"
	OutOfTurns    Cause = "out_of_turns"
	NoGuess       Cause = "no_guess"
	OffGrid       Cause = "off_grid"
	OnBlock       Cause = "on_block"
	AlreadyFilled Cause = "already_filled"
	WrongLetter   Cause = "wrong_letter"
)

// Invalid reports whether the cause is an invalid move.
func (c Cause) Invalid() bool { return c != Accepted && c != Solved && c != OutOfTurns }

// An Outcome is the result of a move. An invalid move that is not Done is a warning.
type Outcome struct {
	Done bool
	// Reward is zero until the game is done.
	Reward float64
	Cause  Cause
	// Guess is the offending guess of an invalid move, if it had any.
	Guess Guess
}

// A Game is the rules alone, played on any puzzle. A rebus square takes its first
// letter or its whole text. A square that holds a digit or a symbol, which no
// [row col letter] can name, is filled from the start, as given squares are.
type Game struct {
	puzzle *crossword.Puzzle
	rules  Rules
	// filledBy is, in the order of Grid.Index, the move that filled each square: 0 for none yet.
	filledBy     []int
	moves, turn  int
	toFill, left int // squares that were empty at the start, and that still are
	last         Outcome
}

// fromStart stands in Game.filledBy for a square that no move filled.
const fromStart = -1

// NewGame starts a game on a puzzle, which it never changes.
func NewGame(p *crossword.Puzzle, rules Rules) (*Game, error) {
	if !p.HasSolution() {
		return nil, errors.New("the puzzle comes without its solution, so guesses cannot be judged")
	}
	g := &Game{puzzle: p, rules: rules, filledBy: make([]int, len(p.Cells))}
	for i, cell := range p.Cells {
		if isOpen(cell) {
			g.toFill++
		} else if cell.Kind == crossword.Light {
			g.filledBy[i] = fromStart
		}
	}
	if g.left = g.toFill; g.left == 0 {
		return nil, errors.New("the puzzle has no square left for a letter")
	}
	return g, nil
}

// isOpen reports whether a square is the player's to fill.
func isOpen(cell crossword.Cell) bool {
	return cell.Kind == crossword.Light && !cell.Given && firstLetter.MatchString(cell.Solution)
}

// Filled reports whether a square shows its solution.
func (g *Game) Filled(s lattice.Square) bool {
	return g.puzzle.Grid.Contains(s) && g.filledBy[g.puzzle.Grid.Index(s)] != 0
}

// Turn returns the number of turns taken.
func (g *Game) Turn() int { return g.turn }

// Outcome returns the result of the last move.
func (g *Game) Outcome() Outcome { return g.last }

// Step plays one move. Its guesses are taken in order up to the first invalid one,
// and those before that stay on the grid. After the end, Step repeats the last outcome.
func (g *Game) Step(guesses []Guess) Outcome {
	if g.last.Done {
		return g.last
	}
	g.moves++
	var o Outcome
	if len(guesses) == 0 {
		o.Cause = NoGuess
	}
	for _, guess := range guesses {
		if o.Cause = g.place(guess); o.Cause != Accepted {
			o.Guess = guess
			break
		}
	}
	forgiven := o.Cause.Invalid() && g.rules.Lenient && !g.last.Cause.Invalid()
	if forgiven && g.left > 0 {
		g.last = o
		return o
	}
	g.turn++
	switch {
	case o.Cause.Invalid() && !forgiven:
		o.Done, o.Reward = true, g.loss(-1)
	case g.left == 0:
		o = Outcome{Done: true, Reward: 1, Cause: Solved}
	case g.turn == g.rules.MaxTurns:
		o = Outcome{Done: true, Reward: g.loss(0), Cause: OutOfTurns}
	}
	g.last = o
	return o
}

// loss returns the reward for losing, given what the strict rules pay.
func (g *Game) loss(strict float64) float64 {
	if g.rules.Lenient {
		return float64(g.toFill-g.left) / float64(g.toFill)
	}
	return strict
}

func (g *Game) place(guess Guess) Cause {
	p := g.puzzle
	if !p.Grid.Contains(guess.Square) {
		return OffGrid
	}
	cell, filledBy := p.At(guess.Square), &g.filledBy[p.Grid.Index(guess.Square)]
	switch {
	case cell.Kind != crossword.Light:
		return OnBlock
	case *filledBy != 0 && *filledBy != g.moves:
		return AlreadyFilled
	case !slices.Contains([]string{cell.Solution, shown(*cell)}, crossword.Capitals(guess.Letter)):
		return WrongLetter
	case *filledBy == 0:
		*filledBy = g.moves
		g.left--
	}
	return Accepted
}
