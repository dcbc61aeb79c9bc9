// Package lexicon holds the words that may be played. It reads them from plain
// word lists, from Quackle's .dawg files, and from the site's own compact form.
package lexicon

import (
	"cmp"
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"
	"sort"

	"tileprint/core/scrabble"
)

// The fewest and most tiles in a word.
const (
	MinLength = 2
	MaxLength = 15
)

// Words is a set of words, in the order of slices.Compare. It never changes, so goroutines may share it.
type Words struct {
	letters []scrabble.Letter // the words, end to end
	ends    []uint32          // where each word ends in letters
}

// New returns the set of the given words, less any that is too short or long or holds a blank.
// It copies them, so the sequence may reuse one slice.
func New(words iter.Seq[[]scrabble.Letter]) *Words {
	var keys []key
	for word := range words {
		if MinLength <= len(word) && len(word) <= MaxLength && !slices.Contains(word, scrabble.Blank) {
			keys = append(keys, keyOf(word))
		}
	}
	return fromKeys(keys)
}

// Len returns the number of words.
func (w *Words) Len() int { return len(w.ends) }

// At returns word i, from 0. The caller may keep it but must not change it.
func (w *Words) At(i int) []scrabble.Letter {
	start, end := uint32(0), w.ends[i]
	if i > 0 {
		start = w.ends[i-1]
	}
	return w.letters[start:end:end]
}

// All yields the words in order. The caller may keep them but must not change them.
func (w *Words) All() iter.Seq[[]scrabble.Letter] {
	return func(yield func([]scrabble.Letter) bool) {
		start := uint32(0)
		for _, end := range w.ends {
			if !yield(w.letters[start:end:end]) {
				return
			}
			start = end
		}
	}
}

// Contains reports whether word is in the set, by binary search.
func (w *Words) Contains(word []scrabble.Letter) bool {
	_, found := sort.Find(w.Len(), func(i int) int { return slices.Compare(word, w.At(i)) })
	return found
}

// A key is a word padded with zeros to 16 bytes and read big-endian, so keys sort as words do.
type key struct{ high, low uint64 }

func keyOf(word []scrabble.Letter) key {
	var padded [16]byte
	for i, letter := range word {
		padded[i] = byte(letter)
	}
	return key{binary.BigEndian.Uint64(padded[:8]), binary.BigEndian.Uint64(padded[8:])}
}

func (k key) compare(other key) int {
	if k.high != other.high {
		return cmp.Compare(k.high, other.high)
	}
	return cmp.Compare(k.low, other.low)
}

func (k key) length() int {
	if k.low != 0 {
		return 16 - bits.TrailingZeros64(k.low)/8
	}
	return 8 - bits.TrailingZeros64(k.high)/8
}

// fromKeys reorders keys.
func fromKeys(keys []key) *Words {
	slices.SortFunc(keys, key.compare)
	keys = slices.Compact(keys)
	letters := 0
	for _, k := range keys {
		letters += k.length()
	}
	w := &Words{make([]scrabble.Letter, 0, letters), make([]uint32, 0, len(keys))}
	for _, k := range keys {
		var padded [16]byte
		binary.BigEndian.PutUint64(padded[:8], k.high)
		binary.BigEndian.PutUint64(padded[8:], k.low)
		for _, letter := range padded[:k.length()] {
			w.letters = append(w.letters, scrabble.Letter(letter))
		}
		w.ends = append(w.ends, uint32(len(w.letters)))
	}
	return w
}
