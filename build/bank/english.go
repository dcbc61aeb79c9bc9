package main

import (
	"slices"
	"strings"

	"tileprint/build/bank/wordnet"
	"tileprint/core/crossword/bank"
)

// english is what the three sources know about words, all in small letters.
type english struct {
	*wordnet.Database
	levels map[string]int
	names  map[string]bool
	usages map[string]usage
}

// listed reports whether SCOWL has a word at or below a level.
func (e *english) listed(word string, level int) bool {
	return e.levels[word] != 0 && e.levels[word] <= level
}

// levelCounts steadies subtitle counts by SCOWL's levels. Films lack bookish
// words, so each level adds a little. They overuse slang, so each has a most, and
// a word that is mainly a name (Mike, Jack) gets no more than is usual for its level.
var levelCounts = map[int]struct{ added, usual, most int }{
	10: {100, 1500, 1 << 30},
	20: {25, 100, 3000},
	35: {5, 15, 450},
	40: {3, 8, 300},
	50: {0, 4, 45},
	55: {0, 2, 20},
	60: {0, 2, 20},
}

// frequency estimates a word's uses in 51 million words.
func (e *english) frequency(word string) int {
	use, level := e.usages[word], levelCounts[e.levels[word]]
	if use.capital && (e.names[word] || !e.listed(word, 20)) {
		return min(use.count, level.usual) + level.added
	}
	return min(use.count, level.most) + level.added
}

// leastFrequency is where each grade starts: about 10, 1 and 0.2 in a million words.
var leastFrequency = [...]int{bank.Everyday: 500, bank.Common: 50, bank.Uncommon: 10, bank.Rare: 0}

func grade(frequency int) bank.Grade {
	return bank.Grade(slices.IndexFunc(leastFrequency[:], func(least int) bool { return frequency >= least }))
}

// senses returns a word's senses as an ordinary word, not as a name.
func (e *english) senses(word string) []wordnet.Sense {
	return slices.DeleteFunc(slices.Clone(e.Senses[word]), func(s wordnet.Sense) bool { return s.Words[s.Word] != word })
}

// weight is 0 if a word is never a part of speech, and grows with its senses and their tagged uses.
func (e *english) weight(word string, part wordnet.Part) int {
	weight := 0
	for _, s := range e.senses(word) {
		if s.Part == part {
			weight += 1 + 2*s.Count
		}
	}
	return weight
}

func (e *english) can(word string, part wordnet.Part) bool { return e.weight(word, part) > 0 }

// share returns the percentage of a word's weight that one part of speech has.
func (e *english) share(word string, part wordnet.Part) int {
	total := 0
	for _, p := range wordnet.Parts {
		total += e.weight(word, p)
	}
	return 100 * e.weight(word, part) / max(total, 1)
}

func (e *english) mostly(word string, part wordnet.Part) bool { return e.share(word, part) >= 60 }

type wordSet map[string]bool

func setOf(words string) wordSet {
	set := wordSet{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// wordsOf returns the runs of letters in a text, in small letters.
func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r < 'a' || r > 'z' })
}
