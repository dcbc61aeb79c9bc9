// Package key reads a board's language from its letters. That is the answer key
// to a guess, which is made from the pattern alone.
package key

import (
	"fmt"
	"io/fs"
	"iter"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"tileprint/core/lattice"
	"tileprint/core/scrabble"
	"tileprint/core/scrabble/lexicon"
)

// A word weighs its tiles less one, up to heaviest, because languages share most
// of their short words. A list is the key if the words that it holds:
const (
	heaviest = 5
	// make up this share of the board's weight, which leaves room for phonies and for a larger lexicon;
	leastShare = 0.7
	// weigh this much, so that a word or two that a sixth language shares do not decide;
	leastWeight = 3 * heaviest
	// and outweigh those of every other list by more than one word can.
	leastLead = heaviest + 1
)

// An Answer is what a board's letters say.
type Answer struct {
	// Language is one of scrabble.Shipped, or "" if the answer is not Sure.
	Language string `json:"language,omitzero"`
	// Found is how many of the Words are in the list that fits best.
	Found int `json:"found"`
	// Words counts those across and down, but for any with a letter that is not known.
	Words int `json:"words"`
	// Sure is false if no list fits well, or if the words are too few to tell two lists apart.
	Sure bool `json:"sure"`
}

// A Reader holds the shipped word lists. Goroutines may share it.
type Reader struct {
	lists  []list
	damage atomic.Pointer[error]
}

type list struct {
	language *scrabble.Language
	words    func() *lexicon.Words // empty if the list is damaged
}

// Load reads each shipped language's tiles and words from the site's data. A list
// is unpacked when a board first has a word in its alphabet, so that most visitors
// never pay for Greek, the largest.
func Load(data fs.FS) (*Reader, error) {
	r := new(Reader)
	for _, name := range scrabble.Shipped {
		language, err := scrabble.LoadLanguage(data, name)
		if err != nil {
			return nil, err
		}
		packed, err := fs.ReadFile(data, lexicon.Path(name))
		if err != nil {
			return nil, err
		}
		r.lists = append(r.lists, list{language, sync.OnceValue(func() *lexicon.Words {
			words, err := lexicon.Unpack(packed, language)
			if err != nil {
				r.damage.Store(new(fmt.Errorf("%s: %w", lexicon.Path(name), err)))
				return new(lexicon.Words)
			}
			return words
		})})
	}
	return r, nil
}

// Err returns an error if Read has met a damaged list. No answer is Sure after that.
func (r *Reader) Err() error {
	if err := r.damage.Load(); err != nil {
		return *err
	}
	return nil
}

// Read returns the language whose list holds most of a board's words. letters is
// as in boardfile.Board: the face on each of the 225 squares, row by row, in
// either case, with "" for no tile and "?" for a letter that is not known. A
// slice of any other length has no words.
func (r *Reader) Read(letters []string) Answer {
	type tally struct {
		language      string
		words, weight int
	}
	var all tally
	found := make([]tally, len(r.lists))
	spelled := make([]scrabble.Letter, 0, 2*scrabble.Side)
	for faces := range words(letters) {
		word, weight := strings.Join(faces, ""), min(len(faces)-1, heaviest)
		if strings.ContainsAny(word, "?\ufffd") {
			continue
		}
		all.words, all.weight = all.words+1, all.weight+weight
		for i, l := range r.lists {
			if tiles, ok := l.language.Spell(spelled, word); ok && l.words().Contains(tiles) {
				found[i] = tally{l.language.Name, found[i].words + 1, found[i].weight + weight}
			}
		}
	}
	slices.SortStableFunc(found, func(a, b tally) int { return b.weight - a.weight })
	best, second := found[0], found[1]
	answer := Answer{Found: best.words, Words: all.words}
	fits := float64(best.weight) >= leastShare*float64(all.weight) && best.weight >= leastWeight
	if fits && best.weight-second.weight >= leastLead && r.Err() == nil {
		answer.Language, answer.Sure = best.language, true
	}
	return answer
}

// words yields each run of two or more tiles, across and down. It reuses the slice.
func words(letters []string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		const side = scrabble.Side
		if len(letters) != lattice.Scrabble.Squares() {
			return
		}
		var line [side]string
		for _, step := range []struct{ line, square int }{{side, 1}, {1, side}} {
			for n := range side {
				for i := range line {
					line[i] = letters[n*step.line+i*step.square]
				}
				for start := 0; start < side; {
					length := slices.Index(line[start:], "")
					if length < 0 {
						length = side - start
					}
					if length >= lexicon.MinLength && !yield(line[start:start+length]) {
						return
					}
					start += length + 1
				}
			}
		}
	}
}
