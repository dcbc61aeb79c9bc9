package main

import (
	"slices"
	"strings"

	"tileprint/build/bank/wordnet"
	"tileprint/core/crossword/bank"
)

var (
	suffixes = strings.Fields(`s es ies ed ied d ing er ier r or est iest ly ily y ness iness ful less ment ion ation ity able ish
		ist ism ize ate al ic ive ous en ance ence ant ent ery age ship hood`)
	prefixes = strings.Fields("un re dis mis non in im ir il over under out pre de en")
	// These are too slight to give anything away.
	slightWords = setOf("the and for that with who not from into one are has was its any all his her can may out off")
)

// stems returns a word, and the words from which it comes by one or two suffixes.
func (e *english) stems(word string) []string {
	stems := e.peel(word)
	for _, stem := range stems {
		stems = append(stems, e.peel(stem)...)
	}
	for _, part := range wordnet.Parts {
		stems = append(stems, e.Irregular[part][word]...)
	}
	return append(stems, word)
}

func (e *english) peel(word string) []string {
	var stems []string
	for _, suffix := range suffixes {
		rest, ok := strings.CutSuffix(word, suffix)
		if !ok || len(rest) < 2 {
			continue
		}
		spellings := []string{rest}
		if strings.Contains("aeiouy", suffix[:1]) {
			spellings = append(spellings, rest+"e")
		}
		if suffix[0] == 'i' {
			spellings = append(spellings, rest+"y")
		}
		if last := len(rest) - 1; rest[last] == rest[last-1] {
			spellings = append(spellings, rest[:last])
		}
		for _, stem := range spellings {
			if len(stem) >= bank.MinLetters && e.listed(stem, 50) {
				stems = append(stems, stem)
			}
		}
	}
	return stems
}

// sharesStem reports whether a clue holds its answer, or a word with the same stem: "one who bakes" for BAKER.
func (e *english) sharesStem(text, answer string) bool {
	if bank.Reveals(text, answer) {
		return true
	}
	stems := e.stems(answer)
	for _, prefix := range prefixes {
		if rest, ok := strings.CutPrefix(answer, prefix); ok && len(rest) > 3 && e.listed(rest, 50) {
			stems = append(stems, e.stems(rest)...)
		}
	}
	return slices.ContainsFunc(wordsOf(text), func(word string) bool {
		return !slightWords[word] && slices.ContainsFunc(e.stems(word), func(stem string) bool { return slices.Contains(stems, stem) })
	})
}

// givesAway is the stricter test for dictionary definitions, which lean on related
// words: it also finds a long shared start ("decide", DECISION) or half of a compound.
func (e *english) givesAway(text, answer string) bool {
	if e.sharesStem(text, answer) {
		return true
	}
	for _, prefix := range prefixes {
		if rest, ok := strings.CutPrefix(answer, prefix); ok && len(rest) > 4 && e.listed(rest, 50) && e.givesAway(text, rest) {
			return true
		}
	}
	for _, word := range wordsOf(text) {
		if slightWords[word] {
			continue
		}
		shared := 0
		for shared < min(len(word), len(answer)) && word[shared] == answer[shared] {
			shared++
		}
		if shared >= 6 || shared >= 5 && 2*shared >= min(len(word), len(answer)) || shared >= 4 && 3*shared >= 2*min(len(word), len(answer)) {
			return true
		}
		// The word's start may follow a prefix: "caffeine" in DECAFFEINATE.
		if len(word) > 5 && strings.Index(answer, word[:5]) > 1 {
			return true
		}
		for _, stem := range e.stems(word) {
			before, after, found := strings.Cut(answer, stem)
			if found && (len(stem) >= 5 || len(stem) >= 3 && len(before+after) >= 3 && (before == "" || after == "") && e.listed(before+after, 35)) {
				return true
			}
		}
		for _, stem := range e.stems(answer) {
			if len(stem) >= 5 && strings.Contains(word, stem) {
				return true
			}
		}
	}
	return false
}
