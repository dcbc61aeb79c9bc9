// Package board describes what a board shows, and renders it as HTML. The
// canvas paints the same Scene over it where there is WebGL.
package board

import (
	"unicode/utf8"

	"tileprint/core/lattice"
	"tileprint/core/scrabble"
)

// A Paint is a colour of the theme. The style sheet defines each as the
// colour of the class "paint-" + its name.
type Paint string

// The paints. None leaves a layer out.
const (
	None         Paint = ""
	Plain        Paint = "plain"
	DoubleLetter Paint = "double-letter"
	TripleLetter Paint = "triple-letter"
	DoubleWord   Paint = "double-word"
	TripleWord   Paint = "triple-word"
	Tile         Paint = "tile"
	Fault        Paint = "fault"
	Proposal     Paint = "proposal"
	// Latest is the last move's tiles, and Fresh those not yet played. OnTile and OnFresh are their letters.
	Latest  Paint = "latest"
	Fresh   Paint = "fresh"
	OnTile  Paint = "on-tile"
	OnFresh Paint = "on-fresh"
	Faint   Paint = "faint"

	// Found rings a tile in a photo, and Doubtful a square there that is worth a second look.
	Found    Paint = "found"
	Doubtful Paint = "doubtful"

	// For and Against are the tiles that swayed a guess, SomewhatFor and SomewhatAgainst less so, and Neutral the rest.
	For             Paint = "for"
	SomewhatFor     Paint = "somewhat-for"
	Neutral         Paint = "neutral"
	SomewhatAgainst Paint = "somewhat-against"
	Against         Paint = "against"

	Paper     Paint = "paper"
	Shaded    Paint = "shaded"
	Block     Paint = "block"
	Rule      Paint = "rule"
	Highlight Paint = "highlight"
	Caret     Paint = "caret"
	Ink       Paint = "ink"
	Pencil    Paint = "pencil"
	Revealed  Paint = "revealed"
)

// Class returns the CSS class that has the paint as its colour.
func (p Paint) Class() string { return "paint-" + string(p) }

// A Cell is one square, as layers from the bottom up.
type Cell struct {
	Ground Paint
	Tile   Paint
	// Ring points the square out, Cross strikes it out, and Slash marks its letter as wrong.
	Ring, Cross, Slash Paint
	// Circled and the bars are drawn as a crossword prints them.
	Circled, BarRight, BarBelow bool
	// Letters stand in the middle, in Ink. Number is at the top left, and Points at the bottom right.
	Letters, Number, Points string
	Ink                     Paint
	// InView asks that a zoomed board be panned to show the square.
	InView bool
	// Movable lets the visitor drag the square's tile.
	Movable bool
	// Label is what a screen reader says.
	Label string
}

// A Scene is a whole board.
type Scene struct {
	// Name is what a screen reader calls the board.
	Name string
	Grid lattice.Grid
	// Cells is in the order of Grid.Index.
	Cells []Cell
	// Ruled squares meet at thin lines, as in a crossword. Others are rounded and stand apart.
	Ruled bool
	// Photo is the address of a picture to show beneath the squares. It is flipped left to
	// right if Flipped, and then given so many quarter Turns clockwise.
	Photo   string
	Turns   int
	Flipped bool
	Input   Input
	// Cursor is the square that keys act on.
	Cursor lattice.Square
}

// An Input is what a board takes from the visitor.
type Input string

const (
	// NoInput is for a board that is only looked at.
	NoInput Input = ""
	// Strokes is for editing. The board has the focus, and a drag is a stroke, but for a finger's up or down.
	Strokes Input = "strokes"
	// Drawing is Strokes with no exception.
	Drawing Input = "drawing"
	// Taps is for writing. A ui.Entry has the focus, and a drag pans the board.
	Taps Input = "taps"
)

// LetterSize returns the height of a cell's type, as a share of the square. A rebus or a faint caption is set smaller.
func (c Cell) LetterSize() float64 { return [...]float64{0.62, 0.44, 0.32, 0.24}[c.crowding()] }

func (c Cell) crowding() int {
	if c.Ink == Faint {
		return 2
	}
	return min(max(utf8.RuneCountInString(c.Letters), 1), 4) - 1
}

// At returns the cell on a square.
func (s Scene) At(square lattice.Square) *Cell { return &s.Cells[s.Grid.Index(square)] }

var premiumPaints = [...]Paint{
	scrabble.Plain:        Plain,
	scrabble.DoubleLetter: DoubleLetter,
	scrabble.TripleLetter: TripleLetter,
	scrabble.DoubleWord:   DoubleWord,
	scrabble.TripleWord:   TripleWord,
}

// Scrabble returns the scene of letterless tiles on the standard board.
func Scrabble(name string, tiles lattice.Pattern, label func(s lattice.Square, tile bool) string) Scene {
	scene := Scene{Name: name, Grid: lattice.Scrabble, Cells: make([]Cell, lattice.Scrabble.Squares())}
	for i := range scene.Cells {
		s := scene.Grid.Square(i)
		scene.Cells[i] = Cell{Ground: premiumPaints[scrabble.PremiumAt(s)], Label: label(s, tiles.Has(s))}
		if tiles.Has(s) {
			scene.Cells[i].Tile = Tile
		}
	}
	return scene
}
