package fill

import (
	"math"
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
	// text holds the words end to end, in capitals, and entries is in the same order.
	text    []byte
	entries []entry
	// byLength is indexed by the number of letters.
	byLength [crossword.MaxSide + 1]shelf
	// codes numbers the alphabet from 1. It is indexed by rune.
	codes    []int32
	alphabet []rune
	// families holds each family's words.
	families map[int32][]string
	// lowest and highest bound the scores.
	lowest, highest int32
}

// An entry is a word as it was listed.
type entry struct {
	// end is where the word ends in the text, and next is the index of the next word of its length.
	end, next     int32
	score, family int32
}

// A shelf is the chain of entries of one length. A grid has few lengths, so
// their table is made when a slot first needs it.
type shelf struct {
	first, last, count int32
	once               sync.Once
	table              *table
}

// NewList returns the list of these words. A word given twice keeps its best
// score, and one that no grid can hold is left out.
func NewList(words []Word) *List {
	l := &List{entries: make([]entry, 0, len(words))}
	for _, word := range words {
		text, length := l.learn(crossword.Capitals(word.Text))
		l.add(text, length, word.Score, word.Family)
	}
	l.finish(false)
	return l
}

// FromBank returns the list of a bank's words, of which the commoner are preferred.
func FromBank(b *bank.Bank) *List {
	words := make([]Word, len(b.Entries))
	for rank, entry := range b.Entries {
		words[rank] = Word{Text: entry.Word, Score: rankScore(rank)}
	}
	return NewList(words)
}

// rankScore is the score that makes a word's odds fall as 1/(rank+100), like a word's frequency.
func rankScore(rank int) int32 { return 100 - pointsPerBit*log2(uint64(rank)+100)/bit }

// finish sorts the alphabet and bounds the scores, having first replaced them if the order alone is to count.
func (l *List) finish(byRank bool) {
	slices.Sort(l.alphabet)
	for i, letter := range l.alphabet {
		l.codes[letter] = int32(i + 1)
	}
	l.lowest, l.highest = math.MaxInt32, math.MinInt32
	for rank := range l.entries {
		e := &l.entries[rank]
		if byRank {
			e.score = rankScore(rank)
		}
		l.lowest, l.highest = min(l.lowest, e.score), max(l.highest, e.score)
	}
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

// add takes a word that is known, and reports whether a grid could hold it.
func (l *List) add(word string, length int, score, family int32) bool {
	if length == 0 || length > crossword.MaxSide {
		return false
	}
	s, index := &l.byLength[length], int32(len(l.entries))
	if s.count++; s.count == 1 {
		s.first = index
	} else {
		l.entries[s.last].next = index
	}
	s.last = index
	l.text = append(l.text, word...)
	l.entries = append(l.entries, entry{end: int32(len(l.text)), score: score, family: family})
	if family != 0 {
		if l.families == nil {
			l.families = map[int32][]string{}
		}
		l.families[family] = append(l.families[family], word)
	}
	return true
}

// word returns the text of an entry.
func (l *List) word(index int32) []byte {
	if index == 0 {
		return l.text[:l.entries[0].end]
	}
	return l.text[l.entries[index-1].end:l.entries[index].end]
}

// learn adds the letters of a text in capitals to the alphabet, and returns them without spaces and punctuation.
func (l *List) learn(text string) (word string, length int) {
	if length = l.known(text); length >= 0 {
		return text, length
	}
	word = strings.Map(func(letter rune) rune {
		if !isLetter(letter) {
			return -1
		}
		if l.code(letter) < 0 {
			l.alphabet = append(l.alphabet, letter)
			l.codes = append(l.codes, make([]int32, max(0, int(letter)+1-len(l.codes)))...)
			l.codes[letter] = int32(len(l.alphabet))
		}
		return letter
	}, text)
	return word, utf8.RuneCountInString(word)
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
	for _, letter := range text {
		code := l.code(letter)
		if code < 0 {
			return nil
		}
		for shift := symbolBits * (width - 1); shift > 0; shift -= symbolBits {
			symbols = append(symbols, uint8(code>>shift)%(1<<symbolBits))
		}
		symbols = append(symbols, uint8(code)%(1<<symbolBits))
	}
	return symbols
}

// letter is the inverse of spell for one letter.
func (l *List) letter(symbols []uint8) rune {
	code := 0
	for _, symbol := range symbols[:l.width()] {
		code = code<<symbolBits | int(symbol)
	}
	return l.alphabet[code]
}
