package weave

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"tileprint/core/crossword"
	"tileprint/core/crossword/bank"
)

const (
	// loopWords is the fewest words that can close a loop. They then cross as many
	// times as there are words, and every later word brings a crossing of its own.
	loopWords = 4
	// offers is how many words are drawn for each one laid. More give a tighter
	// grid, but favour words with common letters.
	offers = 28
	// patience bounds the draws for one word, and the fresh starts. Only a bank
	// of a few dozen words ever exhausts it.
	patience = 1000
	// longest keeps a small grid from being stretched around one word.
	longest = 12
)

var latin = strings.Split(" ABCDEFGHIJKLMNOPQRSTUVWXYZ", "")

// FromBank returns the puzzle for a seed, with 1 to MaxWords words. From four words
// up it has at least as many crossings as words. No clue holds any of the
// answers, and no two answers are forms of one word.
func FromBank(b *bank.Bank, words int, hardcore bool, seed uint64) (*crossword.Puzzle, error) {
	if err := checkCount(words); err != nil {
		return nil, err
	}
	w := weaver{loom: newLoom(latin), dice: dice{rand.NewPCG(seed, uint64(words))}, entries: b.Entries}
	w.pool = make([]int32, 0, len(b.Entries))
	for i := range b.Entries {
		if suits(&b.Entries[i], hardcore) {
			w.pool = append(w.pool, int32(i))
		}
	}
	for start := 0; start < patience && len(w.pool) >= words; start++ {
		if w.weave(words) {
			return w.puzzle(), nil
		}
	}
	return nil, fmt.Errorf("the bank's %d words of this level are too few for a puzzle of %d", len(w.pool), words)
}

func checkCount(words int) error {
	if words < 1 || words > MaxWords {
		return fmt.Errorf("a puzzle has 1 to %d words, not %d", MaxWords, words)
	}
	return nil
}

// suits reports whether a word belongs in a level. Inflected forms never do,
// which also keeps RAN from meeting RUN.
func suits(e *bank.Entry, hardcore bool) bool {
	if e.Inflected || len(e.Word) > longest {
		return false
	}
	if hardcore {
		return e.Grade >= bank.Uncommon
	}
	return e.Grade <= bank.Common && e.Written
}

// A weaver grows a grid from a bank. It needs no index: for each word it draws a few
// at random, and lays the one with the best place.
type weaver struct {
	*loom
	dice
	entries []bank.Entry
	pool    []int32 // indexes the entries that suit the level
	// answers and clues are those laid, the clues as bare capitals.
	answers, clues []string
}

// weave makes a fresh start, and reports whether it reached so many words.
func (w *weaver) weave(words int) bool {
	w.answers, w.clues = w.answers[:0], w.clues[:0]
	first := w.draw()
	if len(first.Word) < 5 || !w.welcomes(first) {
		return false
	}
	w.begin(w.admit(first), [...]int{across, down}[w.below(2)])
	for len(w.laid) < words {
		if !w.add() || len(w.laid) == loopWords && w.crossings() < loopWords {
			return false
		}
	}
	return true
}

func (w *weaver) draw() *bank.Entry { return &w.entries[w.pool[w.below(len(w.pool))]] }

// add lays one more word, if it can.
func (w *weaver) add() bool {
	var (
		best      *bank.Entry
		bestPlace place
		bestWorth = math.MinInt
		buffer    [longest]letter
	)
	for offer := 0; offer < offers || best == nil && offer < patience; offer++ {
		e := w.draw()
		var at place
		worth := bestWorth
		w.places(spell(buffer[:0], e.Word), func(p place) {
			// Short words fit most easily, so length is paid for.
			if v := w.worth(p) + 20*min(len(e.Word), 7); v > worth {
				at, worth = p, v
			}
		})
		if worth > bestWorth && w.welcomes(e) {
			best, bestPlace, bestWorth = e, at, worth
		}
	}
	if best != nil {
		w.lay(w.admit(best), bestPlace)
	}
	return best != nil
}

func spell(letters []letter, word string) []letter {
	for i := range len(word) {
		letters = append(letters, letter(word[i]-'A'+1))
	}
	return letters
}

func (w *weaver) admit(e *bank.Entry) word {
	w.answers, w.clues = append(w.answers, e.Word), append(w.clues, bare(e.Clue))
	return word{spell(nil, e.Word), e.Clue}
}

// welcomes reports whether an entry can join those laid without giving an answer away.
func (w *weaver) welcomes(e *bank.Entry) bool {
	clue := bare(e.Clue)
	for i, answer := range w.answers {
		if akin(answer, e.Word) || clue == w.clues[i] || strings.Contains(clue, answer) || strings.Contains(w.clues[i], e.Word) {
			return false
		}
	}
	return !strings.Contains(clue, e.Word) && !bank.Reveals(e.Clue, e.Word)
}

// bare returns a clue's letters from A to Z, in capitals.
func bare(clue string) string {
	return string(slices.DeleteFunc([]byte(strings.ToUpper(clue)), func(c byte) bool { return c < 'A' || c > 'Z' }))
}

// akin reports whether two words may share a root: one holds the other, or they
// start alike for four letters, or for all but the last of the shorter (DRY, DRIER).
func akin(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return strings.Contains(b, a) || strings.HasPrefix(b, a[:min(4, len(a)-1)])
}
