package text

import (
	"fmt"
	"strings"
)

// Boards from pictures.
const (
	FileButton  = "File"
	PhotoButton = "Photo"
	Undecodable = "the picture is damaged, or this browser cannot open its kind. If it is a HEIC photo, share it as a JPEG or take a screenshot of it"

	Corners    = "Corners"
	Rotate     = "Rotate"
	Flip       = "Flip"
	Doubtful   = ", doubtful"
	WhichWayUp = "Which side is the top, as the players read it?"
	EveryWayUp = "Until you say which way is up, this is an average over all four."

	OtherGameLabel = "This board is another game’s, such as Wordfeud"
	OtherGame      = "This is not a standard Scrabble board, so the guess leaves out the number of tiles and is less reliable."

	CornersTitle  = "Place the corners"
	CornersAdvice = "Drag each circle to an outer corner of the squares. Roughly is enough."
	ReadCorners   = "Read the board"
)

// Sides names the side that so many quarter turns clockwise bring to the top.
var Sides = [4]string{"Top", "Left", "Bottom", "Right"}

// PhotoAdvice says how to check a reading.
func PhotoAdvice(doubtful int) string {
	if doubtful == 0 {
		return "The rings are the tiles that were found. Tap a square to correct it."
	}
	return "The rings are the tiles that were found. Check the " + counted(doubtful, "square") + " marked ?, and tap any that is wrong."
}

// ShowOrHidePhoto labels the button that does so.
func ShowOrHidePhoto(hidden bool) string {
	if hidden {
		return "Show photo"
	}
	return "Hide photo"
}

// Corner names a handle.
func Corner(number int) string { return fmt.Sprintf("Corner %d. Arrow keys move it.", number) }

// Many boards, and saving.
const (
	Judging     = "Judging the boards"
	BoardColumn = "Board"
	GuessColumn = "Guess"
	KeyColumn   = "Letters say"
	EarlierRows = "Earlier rows"
	LaterRows   = "Later rows"
	SaveTable   = "Save as CSV"
	Save        = "Save"
	SaveVerdict = "A picture of the verdict"
)

// SaveBoard names a form that the board can be saved in.
func SaveBoard(extension string) string {
	return "The board as " + strings.Replace(strings.ToUpper(extension), "TXT", "text", 1)
}

// TableHeading says how many boards a table has.
func TableHeading(boards, most int) string {
	if boards > most {
		return "The first " + Number(most) + " of " + Number(boards) + " boards; the command line takes them all"
	}
	return counted(boards, "board")
}

// RowName names a board by its place and its file.
func RowName(number int, file string) string { return Number(number) + ". " + file }

// RowsOf places a page of a table.
func RowsOf(first, last, rows int) string { return Number(first) + "–" + BoardOf(last, rows) }

// MoreProblems counts the bad files that a notice leaves out.
func MoreProblems(files int) string { return "And " + Number(files) + " more that could not be read." }

// TooManyBoards refuses a zip by its number of boards.
func TooManyBoards(most int) string {
	return "the zip holds more than the limit of " + counted(most, "board")
}
