package boardfile

import (
	"slices"
	"strings"

	"tileprint/core/lattice"
)

// longestRow is far more bytes than any row of a grid takes.
const longestRow = 2000

// A row is a line of a grid.
type row struct {
	line
	labelEnd int // in bytes; 0 if it has no label
}

func (r row) body() string { return r.text[r.labelEnd:] }

func unlabelled(lines []line) []row {
	rows := make([]row, len(lines))
	for i, l := range lines {
		rows[i].line = l
	}
	return rows
}

// A drawing is the text of one grid.
type drawing struct {
	rows     []row
	header   *header // nil if the columns have no labels
	next     *line   // the line that ended the rows, if any
	labelled bool
	trimmed  bool // blank lines may be empty rows, and rows may have lost their ends
}

func (d *drawing) read() (Board, error) {
	lines := len(d.rows)
	if err := d.trimRows(); err != nil {
		return Board{}, err
	}
	first := d.rows[0].number
	cells, err := d.cells()
	if err != nil {
		return Board{}, err
	}
	columns, _ := commonest(cells, func(row []string) int { return len(row) })
	switch rows := len(cells); {
	case rows != side && rows == columns:
		return Board{}, sizeError(first, lattice.Grid{Rows: rows, Columns: columns})
	case rows < side && d.next != nil && !d.next.blank() && !isRule(d.next.text):
		return Board{}, lineError(d.next.number, "%s is not row %d of the grid that starts on line %d, which needs %d rows",
			quote(strings.TrimSpace(d.next.text)), rows+1, first, side)
	case rows != side && columns == side:
		return Board{}, lineError(first, "the grid has %d rows, not %d", rows, side)
	case rows == side && columns == side+1:
		return Board{}, lineError(first, "the grid has %d columns, not %d: if one holds row labels, they must run in order", columns, side)
	case columns != side:
		return Board{}, sizeError(first, lattice.Grid{Rows: rows, Columns: columns})
	}
	for r, row := range cells {
		if len(row) != side {
			return Board{}, lineError(d.rows[r].number, "row %d of the grid has %d squares, not %d", r+1, len(row), side)
		}
	}
	p, err := judgeCells(cells, d.rows)
	if err == nil && d.trimmed && d.header == nil && (!p.Has(lattice.Scrabble.Centre()) || lines != side && !p.Connected()) {
		// Nothing else shows that no margin was lost, and no title taken for a row.
		err = d.unplaced("edges")
	}
	return Board{Pattern: p, Line: first, Letters: cellLetters(cells, p)}, err
}

func (d *drawing) unplaced(edge string) error {
	return lineError(d.rows[0].number, "the empty squares are blank, so the %s of this grid cannot be told: "+
		"put a dot in each empty square, or label the rows and columns", edge)
}

// trimRows drops blank rows that are a margin, if only one reading leaves 15.
func (d *drawing) trimRows() error {
	if i := slices.IndexFunc(d.rows, func(r row) bool { return len(r.text) > longestRow }); i >= 0 {
		return lineError(d.rows[i].number, "this line is too long to be a row of a grid")
	}
	used := func(r row) bool { return strings.TrimFunc(r.text, isSeparator) != "" }
	first, last := extent(d.rows, used)
	n := len(d.rows)
	switch {
	case d.header != nil && d.header.columns != side && d.header.columns == n:
		return sizeError(d.header.number, lattice.Grid{Rows: n, Columns: n})
	case n != side && n >= fewestRows && !d.labelled && countFunc(d.rows, func(r row) bool { return isBoxed(r.text, n) }) == n:
		return sizeError(d.rows[0].number, lattice.Grid{Rows: n, Columns: n})
	case last-first >= lattice.MaxSide:
		return lineError(d.rows[first].number, "the grid has %d rows, not %d", last-first+1, side)
	case d.labelled || n == side || n < side && !d.trimmed:
		return nil
	case last-first >= side:
		d.rows = d.rows[first : last+1]
		return nil
	case d.header != nil && d.header.columns == side && last < side:
		for len(d.rows) < side { // the editor took the empty rows from the end
			d.rows = append(d.rows, row{line: line{number: d.rows[len(d.rows)-1].number}})
		}
		d.rows = d.rows[:side]
		return nil
	}
	if !d.trimmed && d.delimiter() != "" && strings.Count(d.rows[0].text, d.delimiter())+1 == n {
		return sizeError(d.rows[0].number, lattice.Grid{Rows: n, Columns: n})
	}
	top, ok := onlyWindow(first, last, 0, n)
	if !ok {
		return d.unplaced("top row")
	}
	d.rows = d.rows[top : top+side]
	return nil
}

// isBoxed reports whether text is so many cells, each between two bars.
func isBoxed(text string, cells int) bool {
	text = strings.TrimSpace(text)
	return strings.Count(text, "|") == cells+1 && text[0] == '|' && text[len(text)-1] == '|'
}

// extent returns the first and last index in use, or len(items) and -1.
func extent[T any](items []T, used func(T) bool) (first, last int) {
	first, last = len(items), -1
	for i, item := range items {
		if used(item) {
			first, last = min(first, i), i
		}
	}
	return first, last
}

// onlyWindow returns the start of 15 places in [low, high) that hold first to
// last, and whether there is exactly one such.
func onlyWindow(first, last, low, high int) (start int, ok bool) {
	start = max(low, last-side+1)
	return start, start == min(first, high-side)
}
