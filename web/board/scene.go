// Package board describes what a board shows, and renders it as HTML. The
// canvas paints the same Scene over it where there is WebGL.
package board

import (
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
)

// Class returns the CSS class that has the paint as its colour.
func (p Paint) Class() string { return "paint-" + string(p) }

// A Cell is one square, as layers from the bottom up.
type Cell struct {
	Ground Paint
	Tile   Paint
	// Ring points the square out, and Cross strikes it out.
	Ring, Cross Paint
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
	// Cursor is the square that keys act on. It is nil on a board that takes no input.
	Cursor *lattice.Square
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
