package boardfile

import (
	"strings"
	"unicode/utf8"

	"tileprint/core/lattice"
)

// A cgpRow is one of the rows that slashes join in a CGP position.
type cgpRow struct {
	tiles   uint32
	faces   [side]string
	squares int
	stray   rune // the first character that is neither a tile nor a count
}

func parseCGPRow(text string) (row cgpRow) {
	const tooMany = 1000 // keeps a long number from overflowing
	run := 0
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if isDigit(r) {
			run, text = min(10*run+int(r-'0'), tooMany), text[size:]
			continue
		}
		row.squares, run = row.squares+run, 0
		if long := longTile(text, nil); long > 0 || isLetter(r) || r == anyTile {
			row.tiles |= 1 << row.squares
			if size = max(size, long); row.squares < side {
				row.faces[row.squares] = face(text[:size])
			}
		} else if r != '.' && row.stray == 0 {
			row.stray = r
		}
		row.squares++
		text = text[size:]
	}
	row.squares += run
	return row
}

// findCGP reads the first line that has a CGP board among its fields. Racks,
// scores and options are not needed.
func findCGP(lines []line) ([]Board, int, int, error) {
	for i, l := range lines {
		if strings.Count(l.text, "/") < 2 {
			continue
		}
		for field := range strings.FieldsFuncSeq(l.text, func(r rune) bool { return isSeparator(r) || r == '`' }) {
			rows := make([]cgpRow, 0, min(side, 1+strings.Count(field, "/")))
			for text := range strings.SplitSeq(strings.Trim(field, "/"), "/") {
				if rows = append(rows, parseCGPRow(text)); len(rows) > 2*lattice.MaxSide {
					break
				}
			}
			// Dates and addresses have slashes too, but not rows of one length.
			columns, agree := commonest(rows, func(row cgpRow) int { return row.squares })
			if 2*agree > len(rows) && (columns == side && len(rows) > 2 || min(columns, len(rows)) >= fewestRows) {
				board, err := cgpBoard(rows, columns, l.number)
				return []Board{board}, i, i + 1, err
			}
		}
	}
	return nil, 0, 0, nil
}

func cgpBoard(rows []cgpRow, columns, number int) (Board, error) {
	if columns != side {
		return Board{}, sizeError(number, lattice.Grid{Rows: len(rows), Columns: columns})
	}
	if len(rows) != side {
		return Board{}, lineError(number, "the position has %d rows, not %d", len(rows), side)
	}
	board := Board{Pattern: lattice.NewPattern(lattice.Scrabble), Line: number}
	faces := make([]string, 0, patternLength)
	for r, row := range rows {
		if row.stray != 0 {
			return Board{}, lineError(number, "row %d of the position holds %s, which is neither a letter nor a number",
				r+1, quote(string(row.stray)))
		}
		if row.squares != side {
			return Board{}, lineError(number, "row %d of the position has %d squares, not %d", r+1, row.squares, side)
		}
		board.Pattern.SetRow(r, row.tiles)
		faces = append(faces, row.faces[:]...)
	}
	board.Letters = realLetters(faces)
	return board, nil
}
