package boardfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// fence opens and closes text that is pasted from Markdown.
const fence = "```"

// A line is one tidied line of text, and its number in the file.
type line struct {
	number int
	text   string
}

func (l line) blank() bool { return strings.TrimSpace(l.text) == "" }

// readText reads every form but pattern lines and packed sets.
func readText(text string) ([]Board, error) {
	if strings.TrimSpace(text) == "" {
		return nil, errEmpty
	}
	if json, ok := findJSON(text); ok {
		return readJSON(json)
	}
	lines := tidyLines(text)
	if slices.ContainsFunc(lines, isGCG) {
		return readGCG(lines)
	}
	boards, err := readMixed(lines, findCGP, findLabelledGrid, findMarkedGrids, findOpenGrid)
	if err == nil && len(boards) == 0 {
		return nil, errNoBoard
	}
	return boards, err
}

// A finder reads the first boards of its form, which fill lines[start:end]. If
// there are none it returns no boards and no error.
type finder func(lines []line) (boards []Board, start, end int, err error)

// readMixed lets each finder search the stretches that those before it left, so
// the surest form comes first.
func readMixed(lines []line, finders ...finder) ([]Board, error) {
	var all []Board
	for len(finders) > 0 && len(lines) > 0 {
		boards, start, end, err := finders[0](lines)
		if err != nil {
			return nil, err
		}
		if len(boards) == 0 {
			start, end = len(lines), len(lines)
		}
		before, err := readMixed(lines[:start], finders[1:]...)
		if err != nil {
			return nil, err
		}
		all = gather(gather(all, before...), boards...)
		lines = lines[end:]
	}
	return all, nil
}

// rareLineEnds come with text pasted from a word processor.
var rareLineEnds = strings.NewReplacer("\v", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

func tidyLines(text string) []line {
	var lines []line
	for raw := range strings.Lines(rareLineEnds.Replace(text)) {
		lines = append(lines, line{len(lines) + 1, tidy(strings.TrimRight(raw, "\r\n"))})
	}
	return lines
}

// tidy leaves one plain character for each that a reader sees: it joins
// accents to their letters, drops those left over, invisible characters and
// terminal colours, and undoes a word processor's quotes, dashes and dots.
func tidy(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return text
	}
	var plain strings.Builder
	inColour := false
	for _, r := range norm.NFC.String(text) {
		switch {
		case r == '\x1b' || inColour:
			inColour = !unicode.IsLetter(r)
		case r == '\t':
			plain.WriteRune(r)
		case unicode.In(r, unicode.M, unicode.Cf, unicode.Cc):
		case r == '…':
			plain.WriteString("...")
		default:
			plain.WriteRune(plainRune(r))
		}
	}
	return plain.String()
}

func plainRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case unicode.IsSpace(r):
		return ' '
	case strings.ContainsRune("│┃║¦", r):
		return '|'
	case strings.ContainsRune("─━═–—−", r):
		return '-'
	case '─' <= r && r <= '╿': // the corners and crossings of a box
		return '+'
	case strings.ContainsRune("‘’", r):
		return '\''
	case strings.ContainsRune("“”„", r):
		return '"'
	}
	return r
}

// isSeparator reports whether r can part or wrap the fields of a table.
func isSeparator(r rune) bool {
	return r == ' ' || r == '\t' || r == ',' || r == ';' || r == '|' || r == '"' || r == '\''
}

// isLetter counts a byte that was not UTF-8, since one in a legacy encoding is one letter.
func isLetter(r rune) bool { return unicode.IsLetter(r) || r == utf8.RuneError }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func width(text string) int { return utf8.RuneCountInString(text) }

// commonest returns the value that measure gives most often, and how often.
// A tie goes to the value that got there first.
func commonest[T any, V comparable](items []T, measure func(T) V) (value V, count int) {
	counts := map[V]int{}
	for _, item := range items {
		v := measure(item)
		if counts[v]++; counts[v] > count {
			value, count = v, counts[v]
		}
	}
	return value, count
}

func countFunc[T any](items []T, test func(T) bool) int {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}
