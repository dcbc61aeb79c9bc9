package wordlist

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
)

// A row is the cells of a line that is not blank, or of several lines if a quoted cell spans them.
type row struct {
	line  int
	cells []string
	// spaced is set if a space follows a separator, as people type and spreadsheets do not.
	spaced bool
}

// filled returns the cells that are not empty.
func filled(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}

func (r row) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

var (
	// typedSeparator parts a typed word from its clue. A hyphen needs a space beside it, unlike that of a word.
	typedSeparator = regexp.MustCompile(`[:：=–—\t]|[\s\pZ]-+|-+[\s\pZ]`)
	anySeparator   = regexp.MustCompile(`[,;|]|` + typedSeparator.String())
	// bullet starts an item of a typed list.
	bullet = regexp.MustCompile(`^\s*(\d+[.)]|[-*•])\s+`)
	quoted = regexp.MustCompile(`"[^"]*"`)
)

// splitRows parts each line at the separator that comes first on the most lines.
// A clue may hold any of the others, but it follows its word. A header, which
// may put the clue first, decides alone. If the separator is a table's, it is returned.
func splitRows(text string) (rows []row, separator string, err error) {
	const votingLines = 200
	votes, lines := map[string]int{}, strings.SplitN(strings.TrimSpace(text), "\n", votingLines+1)
	for _, line := range lines[:min(len(lines), votingLines)] {
		found := anySeparator.FindString(quoted.ReplaceAllString(bullet.ReplaceAllString(line, ""), ""))
		if found == "" {
			continue
		}
		if !strings.Contains(",;|\t", found) {
			found = "" // typed
		} else if _, ok := headerColumns(strings.Split(line, found)); ok {
			separator = found
			break
		}
		if votes[found]++; votes[found] > votes[separator] {
			separator = found
		}
	}
	if separator == "" {
		return typedRows(text), "", nil
	}
	rows, err = tableRows(text, separator)
	return rows, separator, err
}

func typedRows(text string) (rows []row) {
	line := 0
	for content := range strings.Lines(text) {
		line++
		content = strings.TrimSpace(bullet.ReplaceAllString(content, ""))
		rows = appendRow(rows, row{line: line, cells: typedSeparator.Split(content, 2)})
	}
	return rows
}

func tableRows(text, separator string) (rows []row, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = rune(separator[0]), -1, separator != "\t"
	lines := strings.Split(text, "\n")
	for {
		cells, err := reader.Read()
		var line int
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			// A quotation typed within a line is text. One that is never closed would swallow the words below it.
			if line = bad.StartLine; bad.Line != line || strings.Count(lines[line-1], `"`)%2 == 1 && bad.Err == csv.ErrQuote {
				return nil, fmt.Errorf("line %d: a quotation mark opens a cell and is not closed", line)
			}
			cells = strings.Split(lines[line-1], separator)
		} else if err == io.EOF {
			return rows, nil
		} else if err != nil {
			return nil, err
		} else {
			line, _ = reader.FieldPos(0)
		}
		rows = appendRow(rows, row{line, cells, strings.Contains(quoted.ReplaceAllString(lines[line-1], ""), separator+" ")})
	}
}

// isRemark reports whether a line is a comment, or the fence around a list pasted from a chat.
func isRemark(line string) bool {
	return strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "```")
}

// appendRow skips blank rows, ruled lines, remarks and Excel's "sep=" line.
func appendRow(rows []row, r row) []row {
	for i, cell := range r.cells {
		r.cells[i] = tidy(cell)
	}
	if !slices.ContainsFunc(r.cells, squarePattern.MatchString) || isRemark(r.cells[0]) || r.line == 1 && r.cells[0] == "sep=" {
		return rows
	}
	return append(rows, r)
}
