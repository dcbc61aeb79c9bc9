package puzzlefile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tileprint/core/crossword"
)

// An xdLine is a trimmed line, and its number in the file.
type xdLine struct {
	number int
	text   string
}

// An xdFile is the lines of each section, by its name in small letters.
type xdFile map[string][]xdLine

var (
	xdComment = regexp.MustCompile(`(?ms)^[ \t]*<!--.*?(-->|\z)`)
	xdField   = regexp.MustCompile(`^(\pL[\pL\d _:-]*?)\s*:(?:\s+|$|\b)(.*)`)
	xdRebus   = regexp.MustCompile(`([^\s,])=([^\s,]+)`)
	// xdSign is in any .xd file: a heading, a usual field, or a clue.
	xdSign = regexp.MustCompile(`(?i)^(## *grid$|(title|author|editor|date) *:|[AD]\d+\. .*~)`)
)

// splitXd finds the sections. Without headings they are told apart by their
// lines, since the two blank lines between them are easily lost.
func splitXd(text string) (_ xdFile, isXd bool) {
	if strings.Contains(text, "<!--") {
		text = xdComment.ReplaceAllStringFunc(text, func(comment string) string {
			return strings.Repeat("\n", strings.Count(comment, "\n"))
		})
	}
	f := xdFile{}
	section, headed, number, afterBlank, signed := "metadata", false, 0, false, false
	for raw := range strings.Lines(text) {
		number++
		line := xdLine{number, strings.TrimSpace(raw)}
		if number > MaxItems {
			break
		}
		signed = signed || xdSign.MatchString(line.text)
		if name, ok := strings.CutPrefix(line.text, "##"); ok && (strings.HasPrefix(name, " ") || name == "Grid" || name == "Clues" || name == "Metadata") {
			section, headed = strings.ToLower(strings.TrimSpace(name)), true
			continue
		}
		if !headed && line.text != "" {
			section = f.implied(section, line.text, afterBlank)
		}
		if afterBlank = line.text == ""; !afterBlank || section == "notes" || section == "clues" {
			f[section] = append(f[section], line)
		}
	}
	if headed || slices.ContainsFunc(f["clues"], func(l xdLine) bool { return xdSign.MatchString(l.text) }) {
		return f, signed && (len(f["grid"]) > 0 || len(f["clues"]) > 0 && len(f["metadata"]) > 0)
	}
	// With neither headings nor clues, a list of words under a title must not pass for a grid.
	rows := f["grid"]
	return f, signed && len(rows) > 1 && !slices.ContainsFunc(rows, func(l xdLine) bool { return width(l.text) != width(rows[0].text) }) &&
		(len(rows) == width(rows[0].text) || slices.ContainsFunc(rows, func(l xdLine) bool { return strings.ContainsAny(l.text, "#._") }))
}

// implied returns the section of a line in a file without headings.
func (f xdFile) implied(section, line string, afterBlank bool) string {
	isRow := !strings.ContainsFunc(line, unicode.IsSpace) && !xdField.MatchString(line)
	switch {
	case section == "clues" || xdClue.MatchString(line) && !isRow:
		return "clues"
	case section == "metadata" && isRow:
		return "grid"
	case section == "grid" && afterBlank && (!isRow || width(line) != width(f["grid"][0].text)):
		return "clues"
	}
	return section
}

func width(text string) int { return utf8.RuneCountInString(text) }

func readXd(text string) (*draft, error) {
	text = strings.ReplaceAll(lineEnds.Replace(text), "\u00a0", " ") // as pasted from a web page
	f, isXd := splitXd(text)
	switch {
	case !isXd:
		return nil, ErrNotAPuzzle
	case strings.Count(text, "\n") >= MaxItems:
		return nil, errTooMany
	case !utf8.ValidString(text):
		return nil, errNotUTF8
	case len(f["grid"]) == 0:
		return nil, errors.New("the .xd file has no grid")
	}
	fields := map[string]string{}
	for _, line := range f["metadata"] {
		if field := xdField.FindStringSubmatch(line.text); field != nil && field[2] != "N/A" && field[2] != "Not set" {
			fields[strings.ToLower(field[1])] = field[2]
		}
	}
	d, err := newDraft(len(f["grid"]), width(f["grid"][0].text))
	if err != nil {
		return nil, err
	}
	d.Title, d.Author = fromXdown(fields["title"]), fromXdown(cmp.Or(fields["author"], fields["creator"]))
	d.Copyright = fromXdown(cmp.Or(fields["copyright"], fields["rights"]))
	d.addNotes(fromXdown(fields["description"]), fromXdown(fields["notes"]))
	if err := cmp.Or(d.readXdGrid(f["grid"], fields), d.readXdDesign(f["design"]), d.readXdClues(f["clues"], fields)); err != nil {
		return nil, err
	}
	d.addNotes(joinLines(f["notes"]))
	return d, d.eachXdSquare("starting grid", f["start"], func(i int, sign rune) {
		if given := letters(string(sign)); unicode.IsLetter(sign) || given == d.Cells[i].Solution {
			d.Cells[i].Given, d.Marks[i].Text = given == d.Cells[i].Solution, given
		}
	})
}

func joinLines(lines []xdLine) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.text + "\n")
	}
	return text.String()
}

// eachXdSquare visits the signs of a section that is laid out like the grid, if it is there.
func (d *draft) eachXdSquare(name string, rows []xdLine, visit func(index int, sign rune)) error {
	for r, row := range rows {
		if r == d.Grid.Rows {
			return fmt.Errorf("line %d: the %s has more rows than the grid's %d", row.number, name, d.Grid.Rows)
		}
		if width(row.text) != d.Grid.Columns {
			return fmt.Errorf("line %d: this row of the %s has %d squares, and the grid's first has %d", row.number, name, width(row.text), d.Grid.Columns)
		}
		for c, sign := range []rune(row.text) {
			visit(r*d.Grid.Columns+c, sign)
		}
	}
	return nil
}

func (d *draft) readXdGrid(rows []xdLine, fields map[string]string) error {
	// Where a key has several values, any is right, and we take the first.
	rebuses := map[string]string{}
	for _, rebus := range slices.Backward(xdRebus.FindAllStringSubmatch(fields["rebus"], -1)) {
		rebuses[rebus[1]] = rebus[2]
	}
	special := strings.ToLower(fields["special"])
	// A full stop is a block, or beside # an unknown letter.
	hashes := strings.Contains(joinLines(rows), "#")
	return d.eachXdSquare("grid", rows, func(i int, sign rune) {
		cell := &d.Cells[i]
		switch rebus := rebuses[string(sign)]; {
		case rebus != "":
			cell.Solution = letters(rebus)
		case sign == '#' || sign == '■' || sign == '.' && !hashes:
			cell.Kind = crossword.Block
		case sign == '_':
			cell.Kind = crossword.Void
		case !strings.ContainsRune(".?*", sign):
			cell.Solution = letters(string(sign))
		}
		if unicode.IsLower(sign) {
			cell.Circled, cell.Shaded = strings.HasPrefix(special, "circle"), strings.HasPrefix(special, "shade")
		}
	})
}
