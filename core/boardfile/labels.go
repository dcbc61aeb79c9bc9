package boardfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tileprint/core/lattice"
)

// fewestRows is the side of the smallest thing that is taken for a board of another size.
const fewestRows = 5

// labelSchemes are the ways in which rows and columns are named, in order.
var labelSchemes = func() [][]string {
	var numbers []string
	for n := range lattice.MaxSide + 1 {
		numbers = append(numbers, strconv.Itoa(n))
	}
	countdown := slices.Clone(numbers[1 : side+1])
	slices.Reverse(countdown)
	schemes := [][]string{numbers[1:], numbers, countdown}
	for _, labels := range []string{
		"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ABCDEFGHJKLMNOPQRSTUVWXYZ",
		"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦ", "АБВГДЕЖЗИКЛМНОПРСТУФХ", "АБВГДЕЖЗИЙКЛМНОПРСТУФ",
		"123456789012345678901", "012345678901234567890", "123456789ABCDEF", "0123456789ABCDE",
	} {
		schemes = append(schemes, strings.Split(labels, ""))
	}
	return schemes
}()

// A header is a line of column labels.
type header struct {
	line
	columns int
	start   int // where the first label begins, in bytes
	pitch   int // characters from one label to the next
}

// parseHeader returns nil unless l labels columns. A corner cell may come first,
// and anything may follow, as scores do in Quackle's diagrams.
func parseHeader(l line) *header {
	const longest = 400
	type label struct {
		name  string
		start int
	}
	var words, characters []label
	text := l.text[:min(len(l.text), longest)]
	end := 0
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		start := end + strings.Index(text[end:], word)
		end = start + len(word)
		if len(words) == 0 && len(word) >= side {
			for i, r := range word {
				characters = append(characters, label{string(r), start + i})
			}
		}
		// Tables name their columns col1, V1 or 01.
		if number := strings.TrimLeftFunc(word, func(r rune) bool { return !isDigit(r) }); number != "" {
			word = strings.TrimLeft(number[:len(number)-1], "0") + number[len(number)-1:]
		}
		words = append(words, label{word, start})
	}
	var best *header
	for _, labels := range [][]label{words, words[min(1, len(words)):], characters} {
		for _, scheme := range labelSchemes {
			n := 0
			for n < min(len(labels), len(scheme)) && strings.EqualFold(labels[n].name, scheme[n]) {
				n++
			}
			// A row of tiles may begin ABCDE; nine in order are labels.
			if n >= 9 && (best == nil || n > best.columns) {
				best = &header{l, n, labels[0].start, width(text[labels[0].start:labels[1].start])}
			}
		}
	}
	return best
}

// headerAbove returns the header that stands over lines[start], if any, and its index or else start.
func headerAbove(lines []line, start int) (*header, int) {
	for i := start - 1; i >= 0; i-- {
		if h := parseHeader(lines[i]); h != nil {
			return h, i
		}
		if strings.TrimFunc(lines[i].text, isSeparator) != "" && !isRule(lines[i].text) {
			break
		}
	}
	return nil, start
}

// labelEnd returns where the label that opens text ends, in bytes, or 0 if it opens otherwise.
func labelEnd(text, label string) int {
	rest := strings.TrimLeftFunc(text, isSeparator)
	if len(rest) > 3 && strings.EqualFold(rest[:3], "row") {
		rest = strings.TrimLeft(rest[3:], " _")
	}
	if len(rest) > 1 && len(label) == 1 && rest[0] == '0' && rest[1] == label[0] {
		rest = rest[1:]
	}
	if len(rest) < len(label) || !strings.EqualFold(rest[:len(label)], label) {
		return 0
	}
	return len(text) - len(rest) + len(label)
}

// labelledRows returns the rows that one scheme labels in order from lines[0],
// and the number of lines that they span.
func labelledRows(lines []line, scheme []string) (rows []row, span int) {
	for i, l := range lines {
		if len(rows) == len(scheme) {
			break
		}
		if end := labelEnd(l.text, scheme[len(rows)]); end > 0 {
			rows, span = append(rows, row{l, end}), i+1
		} else if i == 0 || strings.TrimFunc(l.text, isSeparator) != "" && !isRule(l.text) {
			break
		}
	}
	return rows, span
}

// findLabelledGrid reads the first grid whose rows are numbered or lettered.
func findLabelledGrid(lines []line) ([]Board, int, int, error) {
	for start := range lines {
		var rows []row
		var labels []string
		span := 0
		for _, scheme := range labelSchemes {
			if found, n := labelledRows(lines[start:], scheme); len(found) > len(rows) {
				rows, labels, span = found, scheme, n
			}
		}
		if len(rows) < fewestRows {
			continue
		}
		trimLabels(rows, labels)
		isSquares := func(r row) bool { return isMarked(r.body()) || !isProse(r.body()) }
		if 2*countFunc(rows, isSquares) <= len(rows) {
			continue // a numbered list of plays
		}
		head, top := headerAbove(lines, start)
		d := drawing{rows: rows, header: head, labelled: true}
		if end := start + span; end < len(lines) {
			d.next = &lines[end]
		}
		board, err := d.read()
		return []Board{board}, top, start + span, err
	}
	return nil, 0, 0, nil
}

// trimLabels takes in the punctuation that follows every label, and cuts off
// labels that are repeated on the right.
func trimLabels(rows []row, labels []string) {
	for _, mark := range []string{".0", ":", ")", ". ", ".\t", `"`} {
		if slices.ContainsFunc(rows, func(r row) bool { return !strings.HasPrefix(r.body()+" ", mark) }) {
			continue
		}
		for i := range rows {
			rows[i].labelEnd += len(strings.TrimSpace(mark))
		}
	}
	bare := make([]string, len(rows))
	for i, r := range rows {
		body := strings.TrimRightFunc(r.body(), isSeparator)
		cut := len(body) - len(labels[i])
		if cut < 0 || !strings.EqualFold(body[cut:], labels[i]) {
			return
		}
		bare[i] = r.text[:r.labelEnd] + strings.TrimRight(body[:cut], " ")
	}
	for i := range rows {
		rows[i].text = bare[i]
	}
}

// isProse tells a title or a note from a row in which blanks are the empty squares.
func isProse(text string) bool {
	if strings.Contains(text, "\t") {
		return slices.ContainsFunc(strings.Split(text, "\t"), func(cell string) bool {
			return width(strings.TrimSpace(cell)) > 1 && classify(cleanCell(cell)) == unknownMark
		})
	}
	if strings.ContainsAny(text, ":,()/`23456789") || strings.Contains(text, "# ") && strings.ContainsFunc(text, isLetter) {
		return true
	}
	// Two blanks can stand together, but a capital and then three small letters is a word of a title.
	small := -1
	for _, r := range text {
		switch {
		case unicode.IsUpper(r):
			small = 0
		case unicode.IsLower(r) && small >= 0:
			if small++; small == 3 {
				return true
			}
		case r != ' ':
			small = -1
		}
	}
	return false
}
