package main

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"

	"tileprint/build/bank/wordnet"
)

var (
	//go:embed unsuitable-words.txt
	unsuitableWords string
	//go:embed unsuitable-senses.txt
	unsuitableSenses string

	unsuitableWord  = wordPattern(unsuitableWords)
	unsuitableSense = wordPattern(unsuitableSenses)
)

// wordPattern matches the words of a list, each also with -s. In the list,
// * stands for any letters, _ for a space, and # starts a comment.
func wordPattern(list string) *regexp.Regexp {
	words := strings.Fields(regexp.MustCompile(`#.*`).ReplaceAllString(list, ""))
	choice := strings.NewReplacer("*", "[a-z]*", "_", " ").Replace(strings.Join(words, "|"))
	return regexp.MustCompile(`\b(` + choice + `)s?\b`)
}

// decent reports whether a word or clue is free of unsuitable words.
func decent(text string) bool { return !unsuitableWord.MatchString(strings.ToLower(text)) }

// offensive reports whether a sense is unfit for children, by its labels or its definition.
func offensive(s wordnet.Sense) bool {
	return labelled(s, "obscenity", "ethnic slur", "disparagement") ||
		!decent(s.Definition) || unsuitableSense.MatchString(strings.ToLower(s.Definition))
}

// tainted reports whether a word is a slur or obscenity in any sense, or offensive in its main one.
func (e *english) tainted(word string) bool {
	main := e.mainSenses(word)
	return len(main) > 0 && offensive(main[0]) ||
		slices.ContainsFunc(e.senses(word), func(s wordnet.Sense) bool { return labelled(s, "obscenity", "ethnic slur") })
}
