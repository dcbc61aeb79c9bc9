// Package lattice describes tile patterns on a square lattice: which squares
// are occupied, which patterns are allowed, and what shape they have.
package lattice

import (
	"fmt"
	"strconv"
)

// MaxSide is the most rows or columns that a grid may have.
const MaxSide = 32

// A Grid is the size of a board.
type Grid struct{ Rows, Columns int }

// Scrabble is the standard board.
var Scrabble = Grid{15, 15}

// A Square is a position on a grid, counted from 0 at the top left.
type Square struct{ Row, Column int }

// Check returns an error unless a Pattern can hold the grid.
func (g Grid) Check() error {
	if g.Rows < 1 || g.Columns < 1 || g.Rows > MaxSide || g.Columns > MaxSide {
		return fmt.Errorf("a grid has 1 to %d rows and columns, not %v", MaxSide, g)
	}
	return nil
}

// Squares returns the number of squares.
func (g Grid) Squares() int { return g.Rows * g.Columns }

// Centre returns the middle square.
func (g Grid) Centre() Square { return Square{g.Rows / 2, g.Columns / 2} }

// Contains reports whether s lies on the grid.
func (g Grid) Contains(s Square) bool {
	return 0 <= s.Row && s.Row < g.Rows && 0 <= s.Column && s.Column < g.Columns
}

// Index numbers the squares row by row, the order of every per-square slice.
func (g Grid) Index(s Square) int { return s.Row*g.Columns + s.Column }

// Square is the inverse of Index.
func (g Grid) Square(index int) Square { return Square{index / g.Columns, index % g.Columns} }

func (g Grid) String() string { return fmt.Sprintf("%dx%d", g.Rows, g.Columns) }

// String names the square as players do: the column's letter, then the row
// from 1. The centre of a Scrabble board is H8.
func (s Square) String() string { return ColumnName(s.Column) + strconv.Itoa(s.Row+1) }

// ColumnName letters a column: A to Z, then AA, AB and so on.
func ColumnName(column int) string {
	if column >= 26 {
		return ColumnName(column/26-1) + ColumnName(column%26)
	}
	return string(rune('A' + column))
}
