// Package unsuitable finds the words that the bank and the clue index leave out.
package unsuitable

import (
	_ "embed"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	//go:embed words.txt
	words string
	//go:embed senses.txt
	senses string

	// Words are never an answer, and never in a clue.
	Words = parse(words)
	// Senses rule out a definition that has them, but may be answers.
	Senses = parse(senses)
)

// WordNet's usage labels.
var (
	// SlurLabels rule out a word in all its senses.
	SlurLabels = []string{"obscenity", "ethnic slur"}
	// SenseLabels rule out the sense that has them.
	SenseLabels = append([]string{"disparagement"}, SlurLabels...)
)

// A List holds words and phrases, each also with -s. Case never counts.
type List struct {
	// written keeps spaces and hyphens. In spelled they go, as they do in a grid.
	written, spelled patterns
	// longest is the most words in a phrase.
	longest int
}

var (
	comment = regexp.MustCompile(`#.*`)
	word    = regexp.MustCompile(`[a-z*]+`)
	letters = regexp.MustCompile(`[a-z]+`)
)

// parse reads a list in which * stands for any letters, _ for a space, and # starts a comment.
func parse(text string) *List {
	l := &List{written: patterns{exact: map[string]bool{}}, spelled: patterns{exact: map[string]bool{}}}
	for entry := range strings.FieldsSeq(comment.ReplaceAllString(text, "")) {
		parts := word.FindAllString(entry, -1)
		l.written.add(strings.ReplaceAll(entry, "_", " "))
		l.spelled.add(strings.Join(parts, ""))
		l.longest = max(l.longest, len(parts))
	}
	return l
}

// Has reports whether an answer, as it stands in a grid, is listed.
func (l *List) Has(spelling string) bool { return l.spelled.match(strings.ToLower(spelling)) }

// WrittenIn reports whether a text has a listed word or phrase, spaced as in the list.
func (l *List) WrittenIn(text string) bool {
	text = strings.ToLower(text)
	spans := letters.FindAllStringIndex(text, -1)
	for i, first := range spans {
		for _, last := range spans[i:min(i+l.longest, len(spans))] {
			if l.written.match(text[first[0]:last[1]]) {
				return true
			}
		}
	}
	return false
}

// SpelledIn reports whether a word of a text is listed, or two neighbours are once a grid joins them.
func (l *List) SpelledIn(text string) bool {
	words := letters.FindAllString(strings.ToLower(text), -1)
	for i, word := range words {
		if l.spelled.match(word) || i > 0 && l.spelled.exact[words[i-1]+word] {
			return true
		}
	}
	return false
}

type patterns struct {
	exact map[string]bool
	globs []string
}

func (p *patterns) add(entry string) {
	if strings.Contains(entry, "*") {
		p.globs = append(p.globs, entry)
	} else {
		p.exact[entry], p.exact[entry+"s"] = true, true
	}
}

func (p *patterns) match(text string) bool {
	return p.exact[text] || slices.ContainsFunc(p.globs, func(glob string) bool {
		if glob[0] != '*' && !strings.HasPrefix(text, glob[:1]) {
			return false
		}
		matched, _ := path.Match(glob, text) // the lists have no malformed glob
		return matched
	})
}
