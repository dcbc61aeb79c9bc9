package boardfile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"tileprint/core/lattice"
)

// Faces returns a copy of the board's Letters if they still fit its pattern, with a face on
// every tile and on no other square, and otherwise nil. A face that no tile could
// bear becomes UnknownFace.
func (b Board) Faces() []string {
	const longest = 12 // in bytes; longTile reads a little more
	grid := b.Pattern.Grid()
	if len(b.Letters) != grid.Squares() {
		return nil
	}
	faces := make([]string, len(b.Letters))
	for i, face := range b.Letters {
		if (face != "") != b.Pattern.Has(grid.Square(i)) {
			return nil
		}
		letters := strings.ReplaceAll(face, "L·L", "L")
		if len(face) > longest || strings.ContainsFunc(letters, func(r rune) bool { return !unicode.IsLetter(r) }) {
			face = UnknownFace
		}
		faces[i] = face
	}
	return faces
}

// written returns each square as a file has it: "" if empty, and otherwise a letter, [CH] or the placeholder.
func (b Board) written(placeholder string) []string {
	grid, faces := b.Pattern.Grid(), b.Faces()
	squares := make([]string, grid.Squares())
	for s := range b.Pattern.Tiles() {
		switch i := grid.Index(s); {
		case faces == nil:
			squares[i] = placeholder
		case width(faces[i]) > 1:
			squares[i] = "[" + faces[i] + "]"
		default:
			squares[i] = faces[i]
		}
	}
	return squares
}

// Text draws the board as a labelled grid, with a dot for an empty square. A
// tile is its letter, or # if the board has no Faces.
func Text(b Board) string {
	grid, squares := b.Pattern.Grid(), b.written("#")
	widths := make([]int, grid.Columns)
	for i, square := range squares {
		widths[i%grid.Columns] = max(widths[i%grid.Columns], width(square), 1)
	}
	var text strings.Builder
	writeRow := func(label string, cell func(column int) string) {
		fmt.Fprintf(&text, "%2s", label)
		for column := range widths {
			fmt.Fprintf(&text, " %*s", widths[column], cell(column))
		}
		text.WriteByte('\n')
	}
	writeRow("", lattice.ColumnName)
	for row := range grid.Rows {
		writeRow(strconv.Itoa(row+1), func(column int) string {
			if square := squares[row*grid.Columns+column]; square != "" {
				return square
			}
			return "."
		})
	}
	return text.String()
}

// CGP writes the board as one line, without a line end, with empty racks and no
// score. Every tile is an X if the board has no Faces.
func CGP(b Board) string {
	var line strings.Builder
	columns, run := b.Pattern.Grid().Columns, 0
	for i, square := range b.written("X") {
		if i > 0 && i%columns == 0 {
			line.WriteByte('/')
		}
		if square == "" {
			run++
		}
		if run > 0 && (square != "" || (i+1)%columns == 0) {
			line.WriteString(strconv.Itoa(run))
			run = 0
		}
		line.WriteString(square)
	}
	return line.String() + " / 0/0 0"
}
