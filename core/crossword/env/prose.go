package env

import (
	"fmt"
	"strings"
)

// greeting opens every game, here and in TextArena.
const greeting = "You are Player 0."

// cluesHeading stands above our own clues only, so it tells a reader that their lengths are true.
const cluesHeading = "Each clue gives its answer's length, the row and column where it starts, and the way that it runs:"

// listing returns the clue lines under their heading.
func (r Record) listing() string {
	heading := cluesHeading
	if r.loose {
		heading = "Each clue ends with the row and column where its answer starts, and the way that it runs:"
	}
	return heading + "\n" + strings.Join(r.clueLines, "\n")
}

// opening is the first message of a game. It holds nothing that reads as a guess,
// so that a player who quotes it loses nothing.
func opening(g *Game, r Record, hardcore bool, bank string) string {
	mode, stakes := "Basic", "An invalid move loses the game at once."
	if hardcore {
		mode = "Hardcore"
	}
	if g.rules.Lenient {
		stakes = "An invalid move draws a warning, and a second in a row ends the game. An unfinished grid scores the share that you filled."
	}
	if bank != "" {
		bank = " The words are from Tileprint's bank " + bank + "."
	}
	return fmt.Sprintf(`%s You are playing Crosswords (%s).%s
Fill in every square marked '_'. A square marked '.' takes no letter. Rows and columns count from 0.

Current Crosswords Grid:
%s
%s

Write each guess as [row col letter], in square brackets. A reply may hold any number of guesses, and its other text is ignored. Turns allowed: %d.
A move is invalid if it has no guess, or if a guess has the wrong letter, is off the grid, or is on a '.' or on a square that was filled before this turn. %s
`, greeting, mode, bank, gridLines(g.puzzle, g.Filled), r.listing(), g.rules.MaxTurns, stakes)
}

// report is the game's answer to a move. It ends with the grid.
func report(g *Game) string {
	o := g.Outcome()
	news := o.Reason()
	if !o.Done {
		news = strings.TrimSpace(fmt.Sprintf("%s Turns left: %d.", news, g.rules.MaxTurns-g.turn))
	}
	return news + " Board state:\n" + gridLines(g.puzzle, g.Filled)
}

// Reason words the outcome for an agent. It is empty if there is nothing to say.
func (o Outcome) Reason() string {
	place := fmt.Sprintf("row %d, column %d", o.Guess.Square.Row, o.Guess.Square.Column)
	var fault string
	switch o.Cause {
	case Accepted:
		return ""
	case Solved:
		return "The crossword is complete. You win."
	case OutOfTurns:
		return "The turns have run out."
	case NoGuess:
		fault = "the reply has no guess of the form [row col letter]"
	case OffGrid:
		fault = place + " is off the grid"
	case OnBlock:
		fault = place + " takes no letter"
	case AlreadyFilled:
		fault = place + " was already filled"
	case WrongLetter:
		fault = o.Guess.Letter + " is the wrong letter for " + place
	}
	if !o.Done {
		return "Invalid move: " + fault + ". Another in a row ends the game."
	}
	return "Invalid move: " + fault + ". The game is over."
}
