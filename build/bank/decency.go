package main

import (
	"slices"

	"tileprint/build/bank/unsuitable"
	"tileprint/build/bank/wordnet"
)

// decent reports whether a word or clue is free of unsuitable words.
func decent(text string) bool { return !unsuitable.Words.WrittenIn(text) }

// offensive reports whether a sense is unfit for children, by its labels or its definition.
func offensive(s wordnet.Sense) bool {
	return labelled(s, unsuitable.SenseLabels...) ||
		!decent(s.Definition) || unsuitable.Senses.WrittenIn(s.Definition)
}

// tainted reports whether a word is a slur or obscenity in any sense, or offensive in its main one.
func (e *english) tainted(word string) bool {
	main := e.mainSenses(word)
	return len(main) > 0 && offensive(main[0]) ||
		slices.ContainsFunc(e.senses(word), func(s wordnet.Sense) bool { return labelled(s, unsuitable.SlurLabels...) })
}
