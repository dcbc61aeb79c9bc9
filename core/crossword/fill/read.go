package fill

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tileprint/core/crossword"
)

// The largest files that are read, in bytes.
const (
	MaxGridBytes = 1 << 20
	MaxListBytes = 64 << 20
)

// readCapitals returns the text of a file in capitals, with a line feed after each line.
func readCapitals(r io.Reader, limit int) (string, error) {
	read, err := io.ReadAll(io.LimitReader(transform.NewReader(r, encoding.BOMOverride(transform.Nop)), int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(read) > limit {
		return "", fmt.Errorf("the file is larger than the limit of %d MB", limit>>20)
	}
	text := strings.ReplaceAll(strings.ReplaceAll(string(read), "\r\n", "\n"), "\r", "\n")
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		bad := strings.IndexFunc(text, func(r rune) bool { return r == utf8.RuneError || r == 0 })
		return "", fmt.Errorf("line %d is not UTF-8 text; save the file as UTF-8", strings.Count(text[:bad], "\n")+1)
	}
	return crossword.Capitals(text), nil
}

// ReadGrid reads a row a line: # for a block, a full stop (or ?, _ or -) for an
// empty square, and letters in either case. Spaces and blank lines do not count.
func ReadGrid(r io.Reader) (*crossword.Puzzle, error) {
	text, err := readCapitals(r, MaxGridBytes)
	if err != nil {
		return nil, err
	}
	var rows []string
	line, columns := 0, 0
	for text := range strings.SplitSeq(text, "\n") {
		line++
		var row []rune
		for _, square := range strings.ReplaceAll(text, "…", "...") {
			switch {
			case unicode.IsSpace(square) || unicode.Is(unicode.Cf, square):
			case strings.ContainsRune(".?_-", square):
				row = append(row, '?')
			case square == '#' || isLetter(square):
				row = append(row, square)
			default:
				return nil, fmt.Errorf("line %d: %q is not a square; write a letter, # for a block or . for an empty square", line, square)
			}
		}
		switch {
		case len(row) == 0:
			continue
		case len(row) > crossword.MaxSide || len(rows) == crossword.MaxSide:
			return nil, fmt.Errorf("line %d: the grid passes the limit of %d rows and %[2]d columns", line, crossword.MaxSide)
		case len(rows) > 0 && len(row) != columns:
			return nil, fmt.Errorf("line %d has %d squares, but the first row has %d; write . for an empty square", line, len(row), columns)
		}
		rows, columns = append(rows, string(row)), len(row)
	}
	if len(rows) == 0 {
		return nil, errors.New("the grid has no rows")
	}
	return crossword.FromRows(rows...), nil
}

// ReadList reads a word or phrase a line, in either case. A semicolon, tab or
// comma may follow it, and then a score or anything else. A line that starts
// with # is a comment. A word with no score has 50. But in a list that has no
// scores and is not in alphabetical order, earlier words score more.
func ReadList(r io.Reader) (*List, error) {
	text, err := readCapitals(r, MaxListBytes)
	if err != nil {
		return nil, err
	}
	l := &List{text: make([]byte, 0, len(text)), entries: make([]entry, 0, min(strings.Count(text, "\n"), len(text)/4)+1)}
	scored, descents, before := false, 0, ""
	for line := range strings.SplitSeq(text, "\n") {
		word, length, score := line, l.known(line), int32(usualScore)
		if length < 0 {
			if len(l.entries) == 0 && isHeading(line) {
				continue
			}
			var has bool
			word, score, has = splitLine(line)
			word, length = l.learn(word)
			scored = scored || has
		}
		if l.add(word, length, score, 0) {
			if word < before {
				descents++
			}
			before = word
		}
	}
	if len(l.entries) == 0 {
		return nil, errors.New("the list has no words")
	}
	// Alphabets differ in their order, so a sorted list may have some descents. Others have nearly half.
	l.finish(!scored && 4*descents > len(l.entries))
	return l, nil
}

const usualScore = 50

// isHeading reports whether a line names a spreadsheet's columns.
func isHeading(line string) bool {
	end := separator(line)
	return end >= 0 && slices.Contains([]string{"WORD", "WORDS", "ANSWER", "ENTRY"}, strings.Trim(line[:end], `" `)) && !strings.ContainsAny(line, "0123456789")
}

// splitLine returns the word on a line, and its score.
func splitLine(line string) (word string, score int32, scored bool) {
	word, rest := strings.TrimLeft(strings.TrimSpace(line), ";,"), "" // past any empty columns
	if strings.HasPrefix(word, "#") {
		return "", 0, false
	}
	end := separator(word)
	if end < 0 {
		// A count may follow a space, as in frequency lists.
		if end = strings.LastIndexByte(word, ' '); end < 0 || !unicode.IsDigit(rune(word[end+1])) {
			return word, usualScore, false
		}
	}
	word, rest = word[:end], word[end+1:]
	if end := separator(rest); end >= 0 {
		rest = rest[:end]
	}
	number, err := strconv.ParseFloat(strings.Trim(rest, `" `), 64)
	if err != nil || math.IsNaN(number) {
		return word, usualScore, false
	}
	return word, int32(max(math.MinInt32, min(number, math.MaxInt32))), true
}

// separator returns where a line's first field ends, or -1. A comma before a space and a letter is part of a phrase.
func separator(line string) int {
	for i := range len(line) {
		switch line[i] {
		case ';', '\t':
			return i
		case ',':
			if next, _ := utf8.DecodeRuneInString(strings.TrimPrefix(line[i:], ", ")); !unicode.IsLetter(next) {
				return i
			}
		}
	}
	return -1
}
