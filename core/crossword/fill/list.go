package fill

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"tileprint/core/crossword"
	"tileprint/core/crossword/bank"
)

// A Word is one entry of a list.
type Word struct {
	// Text may be in any case. Only its letters and digits count.
	Text string
	// Score says how much the word is wanted. Five points more double its
	// odds, or as many more as make the list span 100 points.
	Score int32
	// Family, unless 0, is shared by words of which a fill may hold only one.
	Family int32
}

// A List is a set of words. It is safe for concurrent use.
type List struct {
	// byLength is indexed by the number of letters.
	byLength [crossword.MaxSide + 1]shelf
	// codes numbers the alphabet from 1. It is indexed by rune.
	codes    []int32
	alphabet []rune
	// families holds each family's words, in capitals.
	families map[int32][]string
	// lowest and highest bound the scores.
	lowest, highest int32
	words           int
}

// A shelf holds the words of one length as they were listed. A grid has few
// lengths, so the costlier table is made when a slot first needs it.
type shelf struct {
	text    []byte
	entries []entry
	once    sync.Once
	table   *table
}

// An entry's rank is its place in the whole list.
type entry struct{ rank, score, family int32 }

// NewList returns the list of these words. A word given twice keeps its best
// score, and one that no grid can hold is left out.
func NewList(words []Word) *List {
	l := &List{}
	for _, word := range words {
		l.add(crossword.Capitals(word.Text), word.Score, word.Family)
	}
	return l
}

// FromBank returns the list of a bank's words, of which the commoner are preferred.
func FromBank(b *bank.Bank) *List {
	l := &List{}
	for rank, entry := range b.Entries {
		l.add(entry.Word, rankScore(rank), 0)
	}
	return l
}

// rankScore is the score that makes a word's odds fall as 1/(rank+100), like a word's frequency.
func rankScore(rank int) int32 { return 100 - pointsPerBit*log2(uint64(rank)+100)/bit }

// scoreByRank scores the words by their order alone.
func (l *List) scoreByRank() {
	for length := range l.byLength {
		for i := range l.byLength[length].entries {
			e := &l.byLength[length].entries[i]
			e.score = rankScore(int(e.rank))
		}
	}
	l.lowest, l.highest = rankScore(l.words-1), rankScore(0)
}

// known returns the length of a word, or -1 if it has a character that is not in the alphabet.
func (l *List) known(word string) (length int) {
	for _, letter := range word {
		if l.code(letter) < 0 {
			return -1
		}
		length++
	}
	return length
}

// add takes a word in capitals, and reports whether a grid could hold it.
func (l *List) add(word string, score, family int32) bool {
	length := l.known(word)
	if length < 0 {
		word = l.learn(word)
		length = utf8.RuneCountInString(word)
	}
	if length == 0 || length > crossword.MaxSide {
		return false
	}
	s := &l.byLength[length]
	s.text = append(s.text, word...)
	s.entries = append(s.entries, entry{int32(l.words), score, family})
	if l.words == 0 {
		l.lowest, l.highest = score, score
	}
	l.lowest, l.highest = min(l.lowest, score), max(l.highest, score)
	l.words++
	if family != 0 {
		if l.families == nil {
			l.families = map[int32][]string{}
		}
		l.families[family] = append(l.families[family], word)
	}
	return true
}

// learn adds a word's letters to the alphabet, and returns it without its spaces and punctuation.
func (l *List) learn(word string) string {
	return strings.Map(func(letter rune) rune {
		if !isLetter(letter) {
			return -1
		}
		if l.code(letter) < 0 {
			l.alphabet = append(l.alphabet, letter)
			l.codes = append(l.codes, make([]int32, max(0, int(letter)+1-len(l.codes)))...)
			l.codes[letter] = int32(len(l.alphabet))
		}
		return letter
	}, word)
}

// isLetter reports whether a character can stand in a square.
func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// code returns a letter's place in the alphabet, or -1.
func (l *List) code(letter rune) int {
	if int(letter) >= len(l.codes) {
		return -1
	}
	return int(l.codes[letter]) - 1
}

// table returns the words with so many letters, which is at most crossword.MaxSide.
func (l *List) table(length int) *table {
	s := &l.byLength[length]
	s.once.Do(func() { s.table = l.newTable(s, length) })
	return s.table
}

// The search keeps a set of symbols in 64 bits. So a letter of a larger
// alphabet is spelt as several symbols, the digits of its code in base 64.
const symbolBits = 6

// width is the number of symbols in a letter.
func (l *List) width() int {
	width := 1
	for len(l.alphabet) > 1<<(symbolBits*width) {
		width++
	}
	return width
}

// spell appends the symbols of a text. It returns nil if a letter is not in the alphabet.
func (l *List) spell(symbols []uint8, text string) []uint8 {
	width := l.width()
	symbols = slices.Grow(symbols, width)
	for _, letter := range text {
		code := l.code(letter)
		if code < 0 {
			return nil
		}
		for range width {
			symbols = append(symbols, uint8(code%(1<<symbolBits)))
			code >>= symbolBits
		}
	}
	return symbols
}

// letter is the inverse of spell for one letter.
func (l *List) letter(symbols []uint8) rune {
	code := 0
	for i := range l.width() {
		code |= int(symbols[i]) << (symbolBits * i)
	}
	return l.alphabet[code]
}
