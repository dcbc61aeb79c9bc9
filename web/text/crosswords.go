package text

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"tileprint/core/crossword"
	"tileprint/core/crossword/env"
	"tileprint/core/lattice"
)

// Playing a crossword.
const (
	GridName       = "Crossword grid"
	EntryLabel     = "Type answers here. Arrows move, Space turns, Tab goes to the next clue, Escape leaves."
	KeyboardName   = "Letters"
	Backspace      = "Backspace"
	DeviceKeyboard = "Use this device’s keyboard"
	OwnKeyboard    = "Use Tileprint’s keys"
	PreviousClue   = "Previous clue"
	NextClue       = "Next clue"
	Turn           = "Turn between across and down"
	ZoomIn         = "Zoom in"
	ZoomOut        = "Show the whole grid"
	Pencil         = "Pencil"

	Help   = "Help"
	Check  = "Check"
	Reveal = "Reveal"
	Letter = "Letter"
	Word   = "Word"
	Grid   = "Grid"
	Hint   = "Suggest answers"
	Watch  = "Watch it solve"

	More         = "More"
	Rebus        = "Several letters in a square"
	RebusLabel   = "Letters for this square"
	WriteRebus   = "Write them"
	Restart      = "Start over"
	Print        = "Print"
	PrintAnswers = "Print the answers"
	ShowSide     = "Clues, notes and rules"
	ExportIpuz   = "Save as .ipuz"
	ExportPuz    = "Save as .puz"
	Keys         = "Keyboard shortcuts"

	ModeLabel    = "Way to play"
	Relaxed      = "Relaxed"
	Strict       = "Strict"
	RelaxedRules = "Check, reveal and undo as you like."
	StrictRules  = "Letters are drafts until you submit them, which takes a turn. One wrong letter loses."
	Submit       = "Submit"
	MovesLabel   = "Or type moves as [row col letter], counting from 0"
	MovesExample = "[0 3 A] [0 4 B]"
	PlayMoves    = "Play moves"
	NoDrafts     = "Write some letters first."
	NoMoves      = "There is no move like [0 3 A] in the box. No turn was taken."
	TurnAccepted = "All right so far"

	FullButWrong     = "The grid is full, but something is not right."
	PasteTooLong     = "That is too long for this answer."
	RestartQuestion  = "This empties the grid and resets the clock."
	KeepPlaying      = "Keep playing"
	LettersTitle     = "Whose letters?"
	LettersQuestion  = "The file has saved letters, and you have different ones for this puzzle on this device."
	KeepMine         = "Keep mine"
	UseTheirs        = "Use the file’s"
	HasNotes         = "This puzzle has a note. It is with the clues."
	TheAnswers       = "These are the answers. Your own letters are kept."
	PuzzleLinkCopied = "Link copied. It holds the puzzle, and none of your letters."
	HasRebus         = "Some squares hold several letters. Press Insert, or see More; the first letter alone also counts."
	NoSolution       = "This puzzle came without its solution, so it cannot be checked."
	AnotherPuzzle    = "Another"

	Searching  = "Searching…"
	Solving    = "Reading the clues…"
	Exporting  = "Writing the file…"
	BackToMine = "Back"
	HintAdvice = "The search sees only the clue and your letters, and may be wrong. Choose a word to pencil it in."
	NoHints    = "No word that it knows fits those letters."
)

// KeyList pairs each key with what it does.
var KeyList = [][2]string{
	{"Arrows", "Move, or turn first"},
	{"Space, Enter", "Turn between across and down"},
	{"Tab, Shift+Tab", "Next or previous unfinished clue"},
	{"Home, End", "Start or end of the answer"},
	{"Backspace, Delete", "Erase"},
	{"Insert", "Several letters in a square"},
	{"Ctrl+Z, Ctrl+Y", "Undo, redo"},
	{"Escape", "Leave the grid"},
}

// Sentence makes one of an error's words.
func Sentence(message string) string { return capitalised(message) + "." }

// PuzzleTitle gives a puzzle that has no title one.
func PuzzleTitle(title string) string { return cmp.Or(title, "Crossword") }

// Credits joins whichever of the two there are.
func Credits(author, copyright string) string {
	return strings.Join(slices.DeleteFunc([]string{author, copyright}, func(s string) bool { return s == "" }), " · ")
}

// Direction names a list of clues.
func Direction(direction crossword.Direction) string { return capitalised(string(direction)) }

// EntryName writes "12 Across".
func EntryName(clue crossword.Clue) string {
	return strings.TrimSpace(clue.Number + " " + Direction(clue.Direction))
}

var enumeration = regexp.MustCompile(`^\(\d[^()]*\)$`)

// ClueWithLength adds the answer's length to a clue, unless its setter did.
func ClueWithLength(clue crossword.Clue) string {
	if open := strings.LastIndexByte(clue.Text, '('); open >= 0 && enumeration.MatchString(clue.Text[open:]) {
		return clue.Text
	}
	return cmp.Or(clue.Text, "No clue") + "\u00a0(" + Number(len(clue.Squares)) + ")"
}

// Position writes a square as the strict game counts it.
func Position(s lattice.Square) string { return fmt.Sprintf("row %d, col %d", s.Row, s.Column) }

// Cell is what a screen reader says of a square of the grid.
func Cell(cell crossword.Cell, mark crossword.Mark) string {
	if cell.Kind != crossword.Light {
		return "block"
	}
	if cell.Number != "" {
		return cell.Number + ", " + marked(mark, cell.Circled)
	}
	return marked(mark, cell.Circled)
}

// Place is what it says as the cursor moves along an answer.
func Place(place int, mark crossword.Mark, circled bool) string {
	return "letter " + Number(place+1) + ", " + marked(mark, circled)
}

func marked(mark crossword.Mark, circled bool) string {
	said := cmp.Or(mark.Text, "blank")
	switch {
	case mark.Wrong:
		said += ", wrong"
	case mark.Revealed:
		said += ", revealed"
	case mark.Pencil:
		said += ", pencil"
	}
	if circled {
		said += ", circled"
	}
	return said
}

// Spelled reads out an answer's letters, with each run of blanks counted.
func Spelled(letters []string) string {
	var said []string
	for len(letters) > 0 {
		blanks := slices.IndexFunc(append(letters, "end"), func(letter string) bool { return letter != "" })
		if blanks == 0 {
			said = append(said, letters[0])
		} else {
			said = append(said, counted(blanks, "blank"))
		}
		letters = letters[max(blanks, 1):]
	}
	return strings.Join(said, ", ")
}

// Checked gives the result of a check.
func Checked(wrong, written int) string {
	switch {
	case written == 0:
		return "There is nothing to check yet."
	case wrong == 0:
		return "No mistakes there."
	default:
		return counted(wrong, "wrong letter") + "."
	}
}

// Solved congratulates.
func Solved(elapsed time.Duration, marks []crossword.Mark) string {
	revealed := len(slices.DeleteFunc(slices.Clone(marks), func(mark crossword.Mark) bool { return !mark.Revealed }))
	if revealed > 0 {
		return "Finished in " + Clock(elapsed) + ", with " + counted(revealed, "letter") + " revealed."
	}
	return "Solved in " + Clock(elapsed) + ". Well done!"
}

// Turns says how far the strict game has gone.
func Turns(taken, allowed int) string { return fmt.Sprintf("%d of %d turns used.", taken, allowed) }

// Outcome says how the strict game ended.
func Outcome(outcome env.Outcome, turns int) string {
	square := Position(outcome.Guess.Square)
	said := map[env.Cause]string{
		env.Solved:        "You won, in " + counted(turns, "turn"),
		env.OutOfTurns:    "Your turns have run out",
		env.NoGuess:       "You lost: there was no move",
		env.OffGrid:       "You lost: " + square + " is off the grid",
		env.OnBlock:       "You lost: " + square + " is a block",
		env.AlreadyFilled: "You lost: " + square + " was already filled",
		env.WrongLetter:   "You lost: " + square + " is not " + outcome.Guess.Letter,
	}[outcome.Cause]
	return said + ". Reward " + strings.NewReplacer("-", "−", "+0", "0").Replace(fmt.Sprintf("%+.0f", outcome.Reward)) + "."
}

// MachineAnswer tells one step of the machine's solution.
func MachineAnswer(clue crossword.Clue, word string, probability float64) string {
	return fmt.Sprintf("%s: %s, %s sure", clue.Text, word, Percent(probability))
}

// MachineScore tells how the machine did.
func MachineScore(right, clues int, known bool) string {
	if !known {
		return "That is its best guess."
	}
	return fmt.Sprintf("It got %d of %d, without seeing the solution. It has met Tileprint’s own clues before.", right, clues)
}
