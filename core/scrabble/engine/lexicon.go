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

// letterKeys add up to the key of a word, which its anagrams therefore share. The blank's is 0.
var letterKeys = func() (keys [256]key) {
	for letter := 1; letter < kinds; letter++ {
		keys[letter] = key(scramble(uint64(letter) * golden))
	}
	return keys
}()

func (w *word) key(length int) (k key) {
	for _, letter := range w[:length] {
		k += letterKeys[letter]
	}
	return k
}

// A shelf indexes the words of one length.
type shelf struct {
	// words is in buckets by key. Bucket i is words[starts[i]:starts[i+1]].
	words  []word
	starts []uint32
	// classes holds the words' keys.
	classes keyFilter
	// lacking has each letter of each word, under the key of the rest.
	lacking letterFilter
}

// newShelf reorders the words, and keeps them.
func newShelf(words []word, length int) shelf {
	s := shelf{
		words:   words,
		starts:  make([]uint32, len(words)+2),
		classes: make(keyFilter, filterCells(len(words))),
		lacking: make(letterFilter, filterCells(len(words)*length)),
	}
	keys := make([]key, len(words))
	for i := range words {
		k := words[i].key(length)
		keys[i] = k
		s.starts[k.among(len(words)+1)]++
		s.classes.add(k)
		for _, letter := range words[i][:length] {
			s.lacking.add(k-letterKeys[letter], letter)
		}
	}
	for i := 1; i < len(s.starts); i++ {
		s.starts[i] += s.starts[i-1]
	}
	for i, w := range slices.Clone(words) {
		start := &s.starts[keys[i].among(len(words)+1)]
		*start--
		s.words[*start] = w
	}
	return s
}

// bucket returns the words with the key, and perhaps others.
func (s *shelf) bucket(k key) []word {
	i := k.among(len(s.words) + 1)
	return s.words[s.starts[i]:s.starts[i+1]]
}

func (s *shelf) contains(w *word, k key) bool {
	return s.classes.mayHave(k) && slices.Contains(s.bucket(k), *w)
}

// A Lexicon is a language's words, indexed for search. It never changes, so goroutines may share it.
type Lexicon struct {
	language *scrabble.Language
	// letters is the whole alphabet, without the blank.
	letters    letterSet
	points     [kinds]int32
	shelves    [side + 1]shelf
	neighbours neighbours
}

// New indexes words that are in the language's letters. It keeps no reference to them.
func New(language *scrabble.Language, words *lexicon.Words) *Lexicon {
	x := &Lexicon{language: language, letters: 1<<len(language.Kinds) - 2, neighbours: newNeighbours(words)}
	for letter, kind := range language.Kinds {
		x.points[letter] = int32(kind.Points)
	}
	var counts [side + 1]int
	for letters := range words.All() {
		counts[len(letters)]++
	}
	var byLength [side + 1][]word
	for length, count := range counts {
		byLength[length] = make([]word, 0, count)
	}
	for letters := range words.All() {
		byLength[len(letters)] = append(byLength[len(letters)], pack(letters))
	}
	for length := range byLength {
		x.shelves[length] = newShelf(byLength[length], length)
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

// fillers returns those of the options that make w a word when put at its one gap.
func (x *Lexicon) fillers(w word, length, gap int, options letterSet) (fillers letterSet) {
	shelf, rest := &x.shelves[length], w.key(length)
	for options &= shelf.lacking.letters(rest); options != 0; options &= options - 1 {
		w[gap] = options.first()
		if shelf.contains(&w, rest+letterKeys[w[gap]]) {
			fillers |= options & -options
		}
	}
	return fillers
}
