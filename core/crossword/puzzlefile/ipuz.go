package puzzlefile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

// ipuzStart allows the wrapper of JSONP, which is usually ipuz(...).
var ipuzStart = regexp.MustCompile(`^\s*(\w+\s*\(\s*)?\{`)

func isIpuz(text string) bool {
	has := func(part string) bool { return strings.Contains(text, part) }
	return ipuzStart.MatchString(text) && (has("ipuz.org") || has(`"dimensions"`) && has(`"width"`) && has(`"puzzle"`))
}

func readIpuz(text string) (*draft, error) {
	if !utf8.ValidString(text) {
		return nil, errNotUTF8
	}
	if strings.Count(text, ",") > MaxItems {
		return nil, errTooMany
	}
	// The kind comes first, since other kinds give the same keys other forms.
	var head struct{ Kind list[scalar] }
	if err := decodeIpuz(text, &head); err != nil {
		return nil, err
	}
	diagramless, err := checkIpuzKind(head.Kind)
	if err != nil {
		return nil, err
	}
	f := &ipuzFile{Block: "#", Empty: "0"}
	if err := decodeIpuz(text, f); err != nil {
		return nil, err
	}
	if len(f.Puzzle) == 0 {
		return nil, errors.New("the .ipuz file has no grid")
	}
	rows, _ := strconv.Atoi(f.Dimensions.Height.String())
	columns, _ := strconv.Atoi(f.Dimensions.Width.String())
	d, err := newDraft(cmp.Or(rows, len(f.Puzzle)), cmp.Or(columns, len(f.Puzzle[0])))
	if err != nil {
		return nil, err
	}
	err = cmp.Or(checkIpuzGrid("grid", f.Puzzle, d.Grid), checkIpuzGrid("solution", f.Solution, d.Grid),
		checkIpuzGrid("saved grid", f.Saved, d.Grid))
	if err != nil {
		return nil, err
	}
	d.Title, d.Author, d.Copyright = f.Title.text(), f.Author.text(), f.Copyright.text()
	d.addNotes(f.Intro.text(), f.Notes.text())
	if diagramless {
		d.addNotes(diagramlessNote)
	}
	d.showEnumerations = f.ShowEnumerations == "true"
	labels := f.readCells(d)
	f.readProgress(d)
	return d, f.readClues(d, labels)
}

func decodeIpuz[T any](text string, into *T) error {
	start := strings.IndexByte(text, '{')
	err := json.NewDecoder(strings.NewReader(text[start:])).Decode(into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + strings.Count(text[:min(start+int(syntax.Offset), len(text))], "\n")
		return fmt.Errorf("line %d: the .ipuz file is damaged (%w)", line, err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("the .ipuz file has an unexpected %.40s in %.40q", wrong.Value, wrong.Field)
	}
	if err == io.ErrUnexpectedEOF {
		return errors.New("the .ipuz file is cut short")
	}
	if err != nil {
		return fmt.Errorf("the .ipuz file is damaged (%.80s)", err)
	}
	return nil
}

// checkIpuzKind reads addresses such as http://ipuz.org/crossword/diagramless#1.
func checkIpuzKind(kinds []scalar) (diagramless bool, _ error) {
	other, isCrossword := "", false
	for _, kind := range kinds {
		address, _, _ := strings.Cut(strings.ToLower(string(kind)), "#")
		term := address[strings.LastIndexByte(address, '/')+1:]
		if err := refuseKind(term); err != nil {
			return false, err
		}
		diagramless = diagramless || term == "diagramless"
		isCrossword = isCrossword || term == "crossword" || strings.Contains(address, "/crossword/")
		other = term
	}
	if other != "" && !isCrossword && !diagramless {
		return false, unknownKindError(other)
	}
	return diagramless, nil
}

// checkIpuzGrid allows a grid to be absent.
func checkIpuzGrid[T any](name string, rows [][]T, g lattice.Grid) error {
	if len(rows) != 0 && len(rows) != g.Rows {
		return fmt.Errorf("the %s has %d rows, and should have %d", name, len(rows), g.Rows)
	}
	for r, row := range rows {
		if len(row) != g.Columns {
			return fmt.Errorf("row %d of the %s has %d squares, and should have %d", r+1, name, len(row), g.Columns)
		}
	}
	return nil
}

func valueAt(grid [][]*ipuzValue, s lattice.Square) scalar {
	if len(grid) == 0 || grid[s.Row][s.Column] == nil {
		return ""
	}
	return scalar(*grid[s.Row][s.Column])
}

// readCells returns the squares by what a clue may call them: a number, or else a corner mark or a given letter.
func (f *ipuzFile) readCells(d *draft) map[string]lattice.Square {
	// The usual sign for an empty square is 0, but among other letters that is a digit of the solution.
	zeroIsDigit := false
	for i := range d.Cells {
		value := valueAt(f.Solution, d.Grid.Square(i))
		zeroIsDigit = zeroIsDigit || f.Empty == "0" && value != "" && value != "0" && value != f.Block
	}
	labels := map[string]lattice.Square{}
	cornerMarks := make([]bool, len(d.Cells))
	for i := range d.Cells {
		s, cell := d.Grid.Square(i), &d.Cells[i]
		square, solution := f.Puzzle[s.Row][s.Column], valueAt(f.Solution, s)
		if square == nil || square.void {
			cell.Kind = crossword.Void
			continue
		}
		style := square.Style
		if style.name != "" {
			style = f.Styles[style.name]
		}
		d.addBars(s, strings.ToUpper(string(style.Barred)))
		if square.Cell == f.Block || solution == f.Block && solution != "" {
			cell.Kind = crossword.Block
			continue
		}
		if square.Cell != f.Empty {
			cell.Number = string(square.Cell)
		}
		if solution != f.Empty || zeroIsDigit {
			cell.Solution = letters(string(solution))
		}
		if given := letters(string(square.Value)); given != "" && square.Value != f.Empty {
			cell.Solution = cmp.Or(cell.Solution, given)
			cell.Given, d.Marks[i].Text = cell.Solution == given, given
			labels[given] = s
		}
		cell.Circled, cell.Shaded = style.Shape != "", style.Highlight || isShade(string(style.Colour))
		if cell.Number == "" && len(style.Corners) > 0 {
			cell.Number = string(style.Corners[slices.Max(slices.Collect(maps.Keys(style.Corners)))]) // top before bottom
			labels[cell.Number], cornerMarks[i] = s, true
		}
	}
	if !slices.ContainsFunc(d.Cells, func(cell crossword.Cell) bool { return cell.Number != "" }) {
		d.Number()
	}
	for i, cell := range slices.Backward(d.Cells) {
		if !cornerMarks[i] {
			labels[cell.Number] = d.Grid.Square(i)
		}
	}
	delete(labels, "")
	return labels
}

func (f *ipuzFile) readProgress(d *draft) {
	for i := range d.Marks {
		if value := valueAt(f.Saved, d.Grid.Square(i)); value != "" && value != f.Empty && value != f.Block {
			d.Marks[i].Text = string(value)
		}
	}
	if f.Progress == nil || f.Progress.Version != ipuzProgressVersion {
		return
	}
	d.Seconds = f.Progress.Seconds
	pencil, wrong, revealed := setOf(f.Progress.Pencil), setOf(f.Progress.Wrong), setOf(f.Progress.Revealed)
	for i := range d.Marks {
		d.Marks[i].Pencil, d.Marks[i].Wrong, d.Marks[i].Revealed = pencil[i], wrong[i], revealed[i]
	}
}

func setOf(squares []int) map[int]bool {
	set := map[int]bool{}
	for _, i := range squares {
		set[i] = true
	}
	return set
}
