package network

import (
	"math/bits"

	"tileprint/core/kernel"
	"tileprint/core/lattice"
)

const side = 15

// runs is the number of stretches of one line.
const runs = side * (side + 1) / 2

// The first row of each table of surroundings. All look across; the same
// tables on the transposed board look down.
const (
	bySquare        = 0
	byNeighbours    = bySquare + side*side // the 3x3 window
	byLine          = byNeighbours + 256   // four squares to either side
	byAbove         = byLine + 256         // three squares of the next line, and five of the one beyond
	byBelow         = byAbove + 256
	byPlaceInWord   = byBelow + 256        // the word's length, and the tile's place in it
	byWord          = byPlaceInWord + runs // where the word lies, which fixes its premium squares
	surroundingRows = byWord + (side+1)/2*runs
)

// lines holds a board's rows with a margin of empty squares, so that windows need no edge cases.
type lines [side + 2*marginRows]uint32

const marginRows, marginColumns = 2, 4

func linesOf(p lattice.Pattern) (l lines) {
	for row := range side {
		l[row+marginRows] = p.Row(row) << marginColumns
	}
	return l
}

// surroundings returns a row of each table for the tile on a square.
func (l *lines) surroundings(row, column int) [7]int {
	window := func(down, reach int) int {
		return int(l[row+marginRows+down] >> (column + marginColumns - reach) & (1<<(2*reach+1) - 1))
	}
	line, beside, along := l[row+marginRows], window(0, 1), window(0, 4)
	before := bits.LeadingZeros32(^(line << (32 - column - marginColumns)))
	after := bits.TrailingZeros32(^(line >> (column + marginColumns + 1)))
	triangle := func(greater, less int) int { return greater*(greater+1)/2 + less }
	return [...]int{
		bySquare + row*side + column,
		byNeighbours + (window(-1, 1) | window(1, 1)<<3 | beside&1<<6 | beside>>2<<7),
		byLine + (along&15 | along>>5<<4),
		byAbove + (window(-1, 1) | window(-2, 2)<<3),
		byBelow + (window(1, 1) | window(2, 2)<<3),
		byPlaceInWord + triangle(before+after, before),
		byWord + min(row, side-1-row)*runs + triangle(column+after, column-before),
	}
}

// Counts of tiles share a row four at a time, until games begin to end.
const (
	exactFrom, exactTo = 88, 106
	countRows          = exactFrom/4 + exactTo - exactFrom + 1
)

func countRow(tiles int) int {
	return min(tiles, exactFrom)/4 + min(max(tiles, exactFrom), exactTo) - exactFrom
}

// A wiring is what a board makes of the network. Its tiles are numbered row by row.
type wiring struct {
	squares []lattice.Square
	// lookups links each tile to its rows of surroundings.
	lookups []kernel.Link
	// taps links each tile to its neighbour in each place of the 3x3 window. The middle one links it to itself.
	taps [9][]kernel.Link
	// gather links row 0 to every tile, and scatter every tile to row 0.
	gather, scatter []kernel.Link
}

func (w *wiring) connect(p lattice.Pattern) {
	w.squares, w.lookups, w.gather, w.scatter = w.squares[:0], w.lookups[:0], w.gather[:0], w.scatter[:0]
	across, down := linesOf(p), linesOf(p.Transpose())
	// numbers holds 1 more than each tile's number, with a margin.
	var numbers [side + 2][side + 2]int32
	for s := range p.Tiles() {
		tile := int32(len(w.squares))
		numbers[s.Row+1][s.Column+1] = tile + 1
		w.squares = append(w.squares, s)
		w.gather, w.scatter = append(w.gather, kernel.Link{From: tile}), append(w.scatter, kernel.Link{To: tile})
		for direction, rows := range [...][7]int{across.surroundings(s.Row, s.Column), down.surroundings(s.Column, s.Row)} {
			for _, row := range rows {
				w.lookups = append(w.lookups, kernel.Link{To: tile, From: int32(2*row + direction)})
			}
		}
	}
	for tap := range w.taps {
		w.taps[tap] = w.taps[tap][:0]
		for tile, s := range w.squares {
			if neighbour := numbers[s.Row+tap/3][s.Column+tap%3]; neighbour > 0 {
				w.taps[tap] = append(w.taps[tap], kernel.Link{To: int32(tile), From: neighbour - 1})
			}
		}
	}
}

// A reach is the rows that a layer acts on: links for each of its taps, and those that sum and repeat the rows.
type reach struct {
	taps            [][]kernel.Link
	gather, scatter []kernel.Link
}

func (w *wiring) windows() reach { return reach{w.taps[:], w.gather, w.scatter} }
func (w *wiring) tiles() reach   { return reach{w.taps[4:5], w.gather, w.scatter} }

var (
	oneRow     = []kernel.Link{{}}
	wholeBoard = reach{[][]kernel.Link{oneRow}, oneRow, oneRow}
)
