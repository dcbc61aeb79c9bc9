package boardfile

import (
	"slices"
	"strings"
)

// A grid is read in three steps: its rows are found (here and in labels.go), cut
// into cells (cells.go), and each cell is judged a tile or not (marks.go).

// isRule reports whether text is a line of a frame.
func isRule(text string) bool {
	return strings.Trim(text, "-=_+|: \t") == "" &&
		slices.ContainsFunc([]string{"---", "===", "___", "+-", "- +"}, func(run string) bool { return strings.Contains(text, run) })
}

// isMarked reports whether text looks like a row that shows its empty squares,
// by a mark for each, by delimiters or by a frame.
func isMarked(text string) bool {
	short := func(cells []string, most int) bool {
		return len(cells) >= fewestRows && !slices.ContainsFunc(cells[:min(len(cells), side)], func(cell string) bool {
			return width(cleanCell(cell)) > most
		})
	}
	text = text[:min(len(text), longestRow)]
	if strings.Count(text, "|") >= 2 {
		return true
	}
	for _, delimiter := range []string{",", ";"} {
		if strings.Count(text, delimiter) >= fewestRows-1 {
			return short(strings.Split(text, delimiter), len("FALSE"))
		}
	}
	fields := strings.Fields(text)
	if len(fields) == 0 {
		return false
	}
	marks := countFunc([]rune(text), isEmptyMark)
	if first := []rune(fields[0]); len(first) >= side-2 || len(first) >= fewestRows && 4*countFunc(first, isEmptyMark) >= len(first) {
		return true
	}
	return short(fields, 3) && (marks >= 2 || len(fields) >= side-2)
}

// showsEmpties reports whether most rows have marks or delimiters for their empty squares.
func showsEmpties(rows []line) bool {
	return 2*countFunc(rows, func(l line) bool {
		return strings.ContainsAny(l.text, "|,;") || countFunc([]rune(l.text), isEmptyMark) >= 2 ||
			width(l.text) >= side && !strings.ContainsAny(strings.TrimSpace(l.text), " \t")
	}) > len(rows)
}

// findMarkedGrids reads the first run of unlabelled rows that show their empty squares.
func findMarkedGrids(lines []line) ([]Board, int, int, error) {
	isRow := func(l line) bool { return isMarked(l.text) && parseHeader(l) == nil }
	for start := 0; start < len(lines); start++ {
		if !isRow(lines[start]) {
			continue
		}
		end := start + 1
		for end < len(lines) && (lines[end].blank() || isRule(lines[end].text) || isRow(lines[end])) {
			end++
		}
		head, top := headerAbove(lines, start)
		var boards []Board
		for _, group := range groupRows(dropRules(lines[start:end]), line.blank) {
			if len(group) < 3 || !showsEmpties(group) {
				continue
			}
			var next *line
			if end < len(lines) && lines[end].number == group[len(group)-1].number+1 {
				next = &lines[end]
			}
			found, err := readGroup(group, head, next)
			if err != nil {
				return nil, 0, 0, err
			}
			boards = gather(boards, found...)
		}
		if len(boards) > 0 {
			return boards, top, end, nil
		}
		start = end - 1
	}
	return nil, 0, 0, nil
}

// dropRules removes the frame. Where a dash marks each empty square, a line of
// dashes as long as the other rows is an empty row, and stays.
func dropRules(lines []line) []line {
	isFrame := func(l line) bool { return isRule(l.text) }
	rows := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return isFrame(l) || l.blank() })
	length, _ := commonest(rows, trimmedWidth)
	fill := ""
	for _, mark := range []string{"-", "_", "="} {
		if 2*countFunc(rows, func(l line) bool { return strings.Count(l.text, mark) >= 5 }) >= max(len(rows), 1) {
			fill = mark
		}
	}
	return slices.DeleteFunc(slices.Clone(lines), func(l line) bool {
		emptyRow := fill != "" && strings.Trim(l.text, "| \t"+fill) == "" && trimmedWidth(l) == length
		return isFrame(l) && !emptyRow
	})
}

func trimmedWidth(l line) int { return width(strings.TrimSpace(l.text)) }

// groupRows parts grids at gaps, but joins the pieces of one that is double-spaced or set in bands.
func groupRows(lines []line, isGap func(line) bool) (groups [][]line) {
	for len(lines) > 0 {
		n := slices.IndexFunc(lines, isGap)
		if n < 0 {
			n = len(lines)
		}
		last := len(groups) - 1
		switch {
		case n == 0:
			n = 1
		case last >= 0 && max(len(groups[last]), n) < side && min(len(groups[last]), n) <= side/2:
			groups[last] = append(groups[last], lines[:n]...)
		default:
			groups = append(groups, slices.Clone(lines[:n]))
		}
		lines = lines[n:]
	}
	return groups
}

// readGroup reads one grid, or several with nothing between them. next is the
// line that ended the rows, if it is not blank.
func readGroup(lines []line, head *header, next *line) ([]Board, error) {
	lines = dropCaptions(lines)
	size := len(lines)
	if size%side == 0 {
		size = side
	}
	var boards []Board
	for chunk := range slices.Chunk(lines, size) {
		d := drawing{rows: unlabelled(chunk), header: head, next: next}
		board, err := d.read()
		if err != nil {
			return nil, err
		}
		boards = gather(boards, board)
	}
	return boards, nil
}

// dropCaptions removes a title or a footer that passed for a row, such as a file
// name, if whole grids are left.
func dropCaptions(lines []line) []line {
	shape := func(l line) [2]int {
		if delimiters := countFunc([]rune(l.text), func(r rune) bool { return strings.ContainsRune("|,;\t", r) }); delimiters > 1 {
			return [2]int{delimiters, 0}
		}
		return [2]int{0, trimmedWidth(l)}
	}
	usual, _ := commonest(lines, shape)
	isCaption := func(l line) bool {
		if shape(l) == usual {
			return usual[0] == 0 && isProse(l.text) && !strings.Contains(l.text, "..")
		}
		return 2*countFunc([]rune(l.text), isEmptyMark) < trimmedWidth(l) || strings.ContainsAny(l.text, "23456789")
	}
	rows := lines
	for len(rows) > side && len(rows)%side != 0 {
		switch last := len(rows) - 1; {
		case isCaption(rows[0]):
			rows = rows[1:]
		case isCaption(rows[last]):
			rows = rows[:last]
		default:
			return lines
		}
	}
	return rows
}

// findOpenGrid reads the first unlabelled grid whose empty squares are only
// spaces or empty tab-separated cells.
func findOpenGrid(lines []line) ([]Board, int, int, error) {
	isEdge := func(l line) bool { return isProse(l.text) || isRule(l.text) || parseHeader(l) != nil }
	hasGaps := func(l line) bool {
		return !l.blank() && (l.text[0] == ' ' || strings.Contains(l.text, "  ") || strings.Contains(l.text, "\t"))
	}
	for start := 0; start < len(lines); start++ {
		end := start
		for end < len(lines) && !isEdge(lines[end]) {
			end++
		}
		stretch := lines[start:end]
		if gapped := countFunc(stretch, hasGaps); gapped >= fewestRows || gapped > 0 && len(stretch) == side {
			head, top := headerAbove(lines, start)
			boards, err := readOpenStretch(stretch, head)
			return boards, top, end, err
		}
		start = end
	}
	return nil, 0, 0, nil
}

func readOpenStretch(lines []line, head *header) ([]Board, error) {
	length := func(l line) int {
		if tabs := strings.Count(l.text, "\t"); tabs > 0 {
			return tabs + 1
		}
		return width(l.text)
	}
	tabbed := countFunc(lines, func(l line) bool { return strings.Count(l.text, "\t") >= side-1 }) >= side
	isGap := func(l line) bool { return l.text == "" || tabbed && strings.Trim(l.text, " ") == "" }
	filled := slices.DeleteFunc(slices.Clone(lines), isGap)
	usual, agree := commonest(filled, length)
	if usual >= fewestRows && agree >= len(filled)-2 && agree >= min(side, usual) {
		// Nothing was trimmed, so a line with no characters is no row.
		var boards []Board
		for _, group := range groupRows(lines, isGap) {
			if len(group) < 3 {
				continue
			}
			found, err := readGroup(group, head, nil)
			if err != nil {
				return nil, err
			}
			boards = gather(boards, found...)
		}
		return boards, nil
	}
	d := drawing{rows: unlabelled(lines), header: head, trimmed: true}
	board, err := d.read()
	return []Board{board}, err
}
