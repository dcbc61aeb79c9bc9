package guess

import "fmt"

// A Verdict is what a method makes of a board.
type Verdict struct {
	Posterior Posterior

	// The paper's methods alone set these two.

	// Unrecognised is set when the board is like no game's, so that the
	// posterior means little. Best refuses such a board instead.
	Unrecognised bool
	// NarrowlyExcluded is set to the language that fits the shape best, if one tile too many or too few rules it out.
	NarrowlyExcluded Language

	// Best alone sets the rest.

	// Boards is the number of games that the verdict rests on: 1, except from Pool.
	Boards int
	// Repair is set if the board was a few squares from whole. The verdict is on the repaired board.
	Repair *Repair
	// Unfinished is set if no board has the tiles of a finished game.
	Unfinished bool
	Level      *Level
	// Standing is nil for an unfinished board, and from Pool.
	Standing *Standing
	// Evidence, from Explain, has a value for each square, row by row, and 0 for an empty one.
	// It is how far the tile and its surroundings moved the log odds of the top
	// language against the rest, in nats, beside an average tile: positive for, and negative against.
	Evidence []float64
	Doubts   Doubts // from GuessUncertain
}

// A Level is the likeliest of Bands, if the players are people.
type Level struct {
	Band        Style   `json:"band"`
	Probability float64 `json:"probability"`
	// Vague is set when the band means little: it is under even odds, or bots are likelier than people.
	Vague bool `json:"vague"`
}

// Warnings returns what a reader of the posterior should know.
func (v Verdict) Warnings() []string {
	var warnings []string
	if v.Unrecognised {
		warnings = append(warnings, unrecognised+", so these probabilities mean little")
	}
	if v.NarrowlyExcluded != "" {
		warnings = append(warnings, fmt.Sprintf("the shape fits %s best, which the number of tiles rules out by just one", v.NarrowlyExcluded))
	}
	if v.Repair != nil {
		warnings = append(warnings, v.Repair.String()+"; the verdict is on the repaired board")
	}
	if v.Unfinished {
		warnings = append(warnings, "the game is unfinished, so there is less to go on")
	}
	return append(warnings, v.Doubts.warnings()...)
}
