package bank

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Reveals reports whether a clue contains its answer, even inside a word: "Party"
// reveals ART. Case and accents do not count, in any alphabet. Nor do spaces and
// punctuation when the answer starts where a word does: "An ice-cream cone"
// reveals ICECREAM, but "Stop other cars" does not reveal POT.
func Reveals(clue, answer string) bool {
	parts, words := plainWords(answer), plainWords(clue)
	if len(parts) == 0 {
		return false
	}
	if strings.Contains(strings.Join(words, " "), strings.Join(parts, " ")) {
		return true
	}
	letters := strings.Join(parts, "")
	for i, word := range words {
		if strings.Contains(word, letters) || spells(words[i:], letters) {
			return true
		}
	}
	return false
}

// spells reports whether the first few words make up letters, with the last perhaps running on.
func spells(words []string, letters string) bool {
	for _, word := range words {
		if strings.HasPrefix(word, letters) {
			return true
		}
		var ok bool
		if letters, ok = strings.CutPrefix(letters, word); !ok {
			return false
		}
	}
	return false
}

// plainWords splits text into runs of letters and digits, without case or accents.
func plainWords(text string) []string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(accents, r):
			return -1
		case unicode.IsLetter(r), unicode.IsNumber(r), unicode.IsMark(r):
			// Going through the capital joins ı with i, and ς with σ.
			return unicode.ToLower(unicode.ToUpper(r))
		}
		return ' '
	}, norm.NFKD.String(text))
	return strings.Fields(strings.ReplaceAll(plain, "ß", "ss"))
}

// accents are those of Latin, Greek and Cyrillic. The marks of other scripts are often vowels.
var accents = &unicode.RangeTable{R16: []unicode.Range16{{Lo: 0x300, Hi: 0x36f, Stride: 1}}}
