// Package engine finds moves: every placement in a position, or the best by score and leave.
//
// It walks no word graph. A slot is a stretch of a line that a main word could fill.
// Its tiles and a subset of the rack make a multiset of letters, whose key is one
// addition away, and one probe of a small filter says whether any word is an anagram
// of it. The search bounds the equity of every slot, visits the slots from the highest
// bound down, and looks up only those subsets that could still win.
package engine

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/lexicon"
)

const (
	side  = scrabble.Side
	kinds = scrabble.MaxLetters + 1
)

// A word holds a letter a byte, and then zeros.
type word [16]byte

func (w *word) halves() (low, high uint64) {
	return binary.LittleEndian.Uint64(w[:8]), binary.LittleEndian.Uint64(w[8:])
}

// A key stands for a multiset of letters. It is the sum of their letterKeys, so anagrams share it.
type key uint64

// letterKeys has 0 for the blank.
var letterKeys = func() (keys [256]key) {
	for letter := 1; letter < kinds; letter++ {
		keys[letter] = key(scramble(uint64(letter) * golden))
	}
	return keys
}()

const golden = 0x9e3779b97f4a7c15

// scramble is the output function of SplitMix64.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (w *word) key(length int) (k key) {
	for _, letter := range w[:length] {
		k += letterKeys[letter]
	}
	return k
}

// among spreads keys evenly over n places, by their high half. The filters use the low bits.
func (k key) among(n int) uint64 { return uint64(k>>32) * uint64(n) >> 32 }

// A letterSet has a bit for each letter.
type letterSet uint64

// A shelf indexes the words of one length. Its two filters may say yes wrongly, but never no.
type shelf struct {
	// words is in buckets by key. Bucket i is words[starts[i]:starts[i+1]].
	words  []word
	starts []uint32
	// classes is a Bloom filter of the words' keys, with two bits in one cell for each.
	classes []uint64
	// lacking has, at the key of each word less one letter, that letter's bit. Each
	// key turns its cell by its own amount, so common letters do not crowd their bits.
	lacking []uint64
}

// Filter sizes, as bits for each entry, and the least number of cells. Short words are few, and get the most probes.
const (
	classBits   = 24
	lackingBits = 16
	fewestCells = 1024
)

func newShelf(words []word, length int) shelf {
	s := shelf{
		words:   make([]word, len(words)),
		starts:  make([]uint32, len(words)+2),
		classes: make([]uint64, fewestCells+len(words)*classBits/64),
		lacking: make([]uint64, fewestCells+len(words)*length*lackingBits/64),
	}
	keys := make([]key, len(words))
	for i := range words {
		k := words[i].key(length)
		keys[i] = k
		s.starts[k.among(len(words)+1)]++
		s.classes[k.among(len(s.classes))] |= classMark(k)
		for _, letter := range words[i][:length] {
			rest := k - letterKeys[letter]
			s.lacking[rest.among(len(s.lacking))] |= 1 << ((uint64(rest) + uint64(letter)) & 63)
		}
	}
	for i := 1; i < len(s.starts); i++ {
		s.starts[i] += s.starts[i-1]
	}
	for i, k := range keys {
		start := &s.starts[k.among(len(words)+1)]
		*start--
		s.words[*start] = words[i]
	}
	return s
}

func classMark(k key) uint64 { return 1<<(k&63) | 1<<(k>>6&63) }

// mayHave reports whether a word may have the key.
func (s *shelf) mayHave(k key) bool {
	return classMark(k)&^s.classes[k.among(len(s.classes))] == 0
}

// mayComplete returns the letters that may make a word's key when added to k.
func (s *shelf) mayComplete(k key) letterSet {
	return letterSet(bits.RotateLeft64(s.lacking[k.among(len(s.lacking))], -int(k&63)))
}

// bucket returns the words with the key, and perhaps others.
func (s *shelf) bucket(k key) []word {
	i := k.among(len(s.words) + 1)
	return s.words[s.starts[i]:s.starts[i+1]]
}

func (s *shelf) contains(w *word, k key) bool {
	return s.mayHave(k) && slices.Contains(s.bucket(k), *w)
}

// A Lexicon is a language's words, indexed for search. It never changes, so goroutines may share it.
type Lexicon struct {
	language *scrabble.Language
	// letters is the whole alphabet, without the blank.
	letters letterSet
	points  [kinds]int32
	shelves [side + 1]shelf
}

// New indexes words that are in the language's letters. It keeps no reference to them.
func New(language *scrabble.Language, words *lexicon.Words) *Lexicon {
	x := &Lexicon{language: language, letters: 1<<len(language.Kinds) - 2}
	for letter, kind := range language.Kinds {
		x.points[letter] = int32(kind.Points)
	}
	var byLength [side + 1][]word
	for letters := range words.All() {
		byLength[len(letters)] = append(byLength[len(letters)], pack(letters))
	}
	for length := range byLength {
		x.shelves[length], byLength[length] = newShelf(byLength[length], length), nil
	}
	return x
}

func pack(letters []scrabble.Letter) (w word) {
	for i, letter := range letters {
		w[i] = byte(letter)
	}
	return w
}

// Language returns the language of the words.
func (x *Lexicon) Language() *scrabble.Language { return x.language }

// Contains reports whether the letters are a word.
func (x *Lexicon) Contains(letters []scrabble.Letter) bool {
	if len(letters) > side {
		return false
	}
	w := pack(letters)
	return x.shelves[len(letters)].contains(&w, w.key(len(letters)))
}

// fillers returns the letters that make w a word when put at its one gap.
func (x *Lexicon) fillers(w word, length, gap int) (fillers letterSet) {
	shelf, rest := &x.shelves[length], w.key(length)
	for options := shelf.mayComplete(rest) & x.letters; options != 0; options &= options - 1 {
		w[gap] = byte(bits.TrailingZeros64(uint64(options)))
		if shelf.contains(&w, rest+letterKeys[w[gap]]) {
			fillers |= options & -options
		}
	}
	return fillers
}
