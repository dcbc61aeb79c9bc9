package engine

import (
	"tileprint/core/scrabble"
	"tileprint/core/scrabble/lexicon"
)

// A gram is a few letters in order, a byte each, with the last in the low byte.
type gram uint64

// Shorter grams rule out too little, and longer ones take too long to index.
const shortestGram, longestGram = 2, 5

func gramOf(letters []byte) (g gram) {
	for _, letter := range letters {
		g = g<<8 | gram(letter)
	}
	return g
}

func (g gram) last(letters int) gram { return g & (1<<(8*letters) - 1) }

func (g gram) key() key {
	k := key(g) * golden
	return k ^ k>>32
}

// neighbours knows which letters come just before and after each gram, in any word. Most runs on
// a board can be lengthened by few letters or none, and so the slots through them need no search.
type neighbours struct{ before, after letterFilter }

func newNeighbours(words *lexicon.Words) neighbours {
	// A language has about two grams with a neighbour for each word.
	cells := filterCells(2 * words.Len())
	n := neighbours{make(letterFilter, cells), make(letterFilter, cells)}
	var previous []scrabble.Letter
	for letters := range words.All() {
		var recent gram
		seen := true
		for i, letter := range letters {
			recent = recent<<8 | gram(letter)
			// The words are sorted, so most of each one's grams came with the word before.
			if seen = seen && i < len(previous) && previous[i] == letter; seen {
				continue
			}
			for length := shortestGram; length <= min(i, longestGram); length++ {
				n.after.add((recent >> 8).last(length).key(), byte(letter))
				n.before.add(recent.last(length).key(), byte(letters[i-length]))
			}
		}
		previous = letters
	}
	return n
}

// between returns the letters that may join two runs, either of which may be empty.
func (n *neighbours) between(left, right []byte) letterSet {
	letters := ^letterSet(0)
	if len(left) >= shortestGram {
		letters &= n.after.letters(gramOf(left[max(len(left)-longestGram, 0):]).key())
	}
	if len(right) >= shortestGram {
		letters &= n.before.letters(gramOf(right[:min(len(right), longestGram)]).key())
	}
	return letters
}
