package jobs

import "tileprint/core/crossword"

// Daily asks for a day's puzzle. The date is written as 2027-01-02.
type Daily struct {
	Date string
	Mini bool
}

// Weave asks for a freeform puzzle from the bank, as the text environment plays.
type Weave struct {
	Words    int
	Hardcore bool
	Seed     uint64
}

// Dense asks for a symmetric puzzle with Size squares along a side.
type Dense struct {
	Size int
	Seed uint64
}

// ReadPuzzle asks for the puzzle in the request's body, or for one made from the list of words and clues there.
type ReadPuzzle struct {
	// Name is the file's. Title and Seed are for a puzzle made from a list.
	Name, Title string
	Seed        uint64
}

// FillGrid asks for a grid to be completed from the bank or, with OwnList, from the word list in the request's body.
type FillGrid struct {
	Grid    string
	OwnList bool
	Seed    uint64
}

// Made is the result of each request above.
type Made struct {
	Puzzle *crossword.Puzzle
	// Progress is a file's saved state.
	Progress crossword.Progress
	// Warnings say what the maker had to leave out.
	Warnings []string
}

// Export asks for a puzzle as a file, in the format "ipuz" or "puz".
type Export struct {
	Puzzle   *crossword.Puzzle
	Progress crossword.Progress
	Format   string
}

// Hint asks for the likeliest answers to a clue. The pattern has ? for each unknown letter.
type Hint struct{ Clue, Pattern string }

// Solve asks the machine to solve a puzzle.
type Solve struct{ Puzzle *crossword.Puzzle }

// An Answer is a word that the machine proposes for a clue.
type Answer struct {
	// Clue is an index into the puzzle's clues. A Hint leaves it 0.
	Clue        int
	Word        string
	Probability float64
}

// Puzzling is the one stage of a crossword job.
const Puzzling Stage = "puzzling"
