package lexicon

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A layout says where a list's words are.
type layout struct {
	preamble  int  // lines of title and column names
	column    int  // that of the words, from 0, where a heading names it
	manyWords bool // every field of a line is a word
	defined   bool // a space, as a rule, parts a word from its definition
}

var columnNames = strings.Fields("word words entry headword mot mots λέξη λέξεις ord kelime kelimeler sözcük")

func findLayout(sample []string) layout {
	var l layout
	var lines []string
	for _, line := range sample {
		lines = append(lines, fromFirstWord(line))
	}
	// Column names come first, after titles of several words, or last before the numbers start.
	for i := range min(len(lines)-1, 4) {
		if column, ok := wordColumn(sample[i], lines[i+1:]); ok {
			l.preamble, l.column = i+1, column
		}
		_, rest := cutWord(lines[i])
		isTitle := startsWithSpace(rest) || strings.HasPrefix(rest, ":") || !hasDigit(sample[i]) && share(sample, hasDigit) > 0.5
		if l.preamble > 0 || !isTitle {
			break
		}
	}
	lines = lines[l.preamble:]
	var fields []string
	for _, line := range lines {
		fields = append(fields, strings.FieldsFunc(line, isBetweenWords)...)
	}
	// Words and their definitions are not in alphabetical order from one to the next, nor all on one line.
	l.manyWords = l.preamble == 0 && len(fields) > max(2, 3*len(lines)/2) && share(fields, isWord) > 0.9 &&
		(isAlphabetical(fields) || len(lines) == 1)
	l.defined = share(lines, func(line string) bool { _, rest := cutWord(line); return startsWithSpace(rest) }) > 0.5
	// Among definitions, a title stands out by its capitals alone.
	if l.defined && len(lines) > 2 && isTitleCase(lines[0]) && share(lines[1:], isTitleCase) < 0.1 {
		l.preamble++
	}
	return l
}

// wordColumn reports whether a line names columns, and which is that of the words.
// WORD alone may be just a word, unless its case or its place sets it apart.
func wordColumn(line string, later []string) (column int, isHeading bool) {
	word, rest := cutWord(fromFirstWord(line))
	for field := line; field != ""; field, column = dropColumn(field), column+1 {
		if name, _ := cutWord(strings.TrimLeft(field, `" 0123456789`)); slices.Contains(columnNames, strings.ToLower(name)) {
			isHeading = true
			break
		}
	}
	switch {
	case !isHeading || hasDigit(rest):
		return 0, false
	case rest != "":
		return column, !startsWithSpace(rest) || isTitleCase(word)
	}
	next, _ := cutWord(later[0])
	return column, column > 0 || isCapitals(word) != isCapitals(next) || isTitleCase(word) != isTitleCase(next) ||
		len(later) > 2 && isAlphabetical(later) && strings.ToLower(word) > strings.ToLower(next)
}

// dropColumn returns a row without its first column, in which quotes may hold separators.
func dropColumn(row string) string {
	quoted := false
	for i, r := range row {
		if r == '"' {
			quoted = !quoted
		} else if !quoted && isBetweenColumns(r) {
			return row[i+1:]
		}
	}
	return ""
}

// word returns a line's word. A phrase or a title is returned whole, to be skipped.
func (l layout) word(line string) string {
	for i := 0; i < l.column && line != ""; i++ {
		line = dropColumn(line)
	}
	line = fromFirstWord(line)
	word, rest := cutWord(line)
	if l.defined || !startsWithSpace(rest) {
		return word
	}
	// "QAT a shrub", "qat (n.)" and "qat 12" are words with notes; "ice cream" is not.
	after := strings.TrimSpace(rest)
	if first, _ := utf8.DecodeRuneInString(after); !unicode.IsLetter(first) || isCapitals(word) && !isCapitals(after) {
		return word
	}
	return line
}

// cutWord parts a line's first word from a definition, a score or Hunspell's flags.
// Tournament lists mark new or foreign words with a sign, which is dropped.
func cutWord(line string) (word, rest string) {
	end := strings.IndexFunc(line, func(r rune) bool { return isBetweenWords(r) || r == '/' || r == ':' || r == '=' || r == '(' })
	if end < 0 {
		end = len(line)
	}
	return strings.TrimRight(line[:end], "#+*$"), line[end:]
}

// startsWithSpace reports whether more of a word's own column follows it, after a space.
func startsWithSpace(rest string) bool {
	trimmed := strings.TrimLeftFunc(rest, func(r rune) bool { return r != '\t' && unicode.IsSpace(r) })
	next, _ := utf8.DecodeRuneInString(trimmed)
	return trimmed != rest && !isBetweenColumns(next)
}

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func isCapitals(text string) bool { return !strings.ContainsFunc(text, unicode.IsLower) }

func isTitleCase(line string) bool {
	word, _ := cutWord(line)
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first) && !isCapitals(word)
}

// isAlphabetical allows a few steps back, since alphabets differ in their order. A shuffled list has half.
func isAlphabetical(words []string) bool {
	back := 0
	for i := 1; i < len(words); i++ {
		if strings.ToLower(words[i]) < strings.ToLower(words[i-1]) {
			back++
		}
	}
	return 8*back < len(words)
}

func share(items []string, test func(string) bool) float64 {
	passed := 0
	for _, item := range items {
		if test(item) {
			passed++
		}
	}
	return float64(passed) / float64(len(items))
}
