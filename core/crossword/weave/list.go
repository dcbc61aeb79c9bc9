package weave

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"tileprint/core/crossword"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/wordlist"
)

// Remarks are what the owner of a list should be told about its puzzle.
type Remarks struct {
	// Unjoined has the words that were wanted but found no place, in the list's order.
	Unjoined []wordlist.Entry
	// Revealed has the words in the puzzle whose every clue contains them.
	Revealed []wordlist.Entry
}

// FromList makes a puzzle from a user's own words, in any alphabet. It uses them
// all if it can, or a seeded choice of MaxWords from a longer list.
func FromList(entries []wordlist.Entry, seed uint64) (*crossword.Puzzle, Remarks, error) {
	return FromPartOfList(entries, MaxWords, seed)
}

// FromPartOfList is FromList with a lower limit on the words.
func FromPartOfList(entries []wordlist.Entry, words int, seed uint64) (*crossword.Puzzle, Remarks, error) {
	var remarks Remarks
	if err := cmp.Or(checkCount(words), wordlist.Check(entries)); err != nil {
		return nil, remarks, err
	}
	words = min(words, len(entries))
	random := dice{rand.NewPCG(seed, 0)}
	alphabet, spelled, err := spellAll(entries)
	if err != nil {
		return nil, remarks, err
	}
	order := largestFamily(spelled, len(alphabet))
	for i := range order {
		j := i + random.below(len(order)-i)
		order[i], order[j] = order[j], order[i]
	}
	s := search{loom: newLoom(alphabet), dice: random, words: spelled, missed: make([]int, len(entries))}
	s.run(order[:min(words, len(order))])
	for before := 0; before < len(s.laid); { // a longer list has others to stand in for words that found no place
		before = len(s.laid)
		for i := 0; i < len(order) && len(s.laid) < words; i++ {
			s.add(order[i:i+1], 1)
		}
	}
	if len(s.laid) < min(words, 2) {
		return nil, remarks, errors.New("no two words of the list have a letter in common, so none can cross")
	}
	for i, e := range entries {
		if at := slices.Index(s.chosen, i); at >= 0 {
			var fair bool
			if s.laid[at].clue, fair = pickClue(e, random); !fair {
				remarks.Revealed = append(remarks.Revealed, e)
			}
			if lengths := " (" + e.Lengths + ")"; e.Lengths != "" && !strings.HasSuffix(s.laid[at].clue, lengths) {
				s.laid[at].clue += lengths
			}
		} else if len(s.laid) < words {
			remarks.Unjoined = append(remarks.Unjoined, e)
		}
	}
	return s.puzzle(), remarks, nil
}

// pickClue draws one of a word's clues, and reports whether it keeps the word to itself.
func pickClue(e wordlist.Entry, random dice) (clue string, fair bool) {
	clues := append([]string{e.Clue}, e.OtherClues...)
	first := random.below(len(clues))
	for i := range clues {
		if clue := clues[(first+i)%len(clues)]; !bank.Reveals(clue, e.Word) {
			return clue, true
		}
	}
	return clues[first], false
}

// spellAll numbers the letters of a list as it meets them.
func spellAll(entries []wordlist.Entry) (alphabet []string, words []word, err error) {
	alphabet, words = []string{""}, make([]word, len(entries))
	numbers := map[string]letter{}
	for i, e := range entries {
		for _, square := range wordlist.Squares(e.Word) {
			if numbers[square] == 0 {
				if len(alphabet) > math.MaxUint16 {
					return nil, nil, fmt.Errorf("the list has more than %d different letters", math.MaxUint16)
				}
				numbers[square], alphabet = letter(len(alphabet)), append(alphabet, square)
			}
			words[i].letters = append(words[i].letters, numbers[square])
		}
	}
	return alphabet, words, nil
}

// largestFamily returns the indices of the most words that are linked by shared
// letters. No other word can join them.
func largestFamily(words []word, letters int) (largest []int) {
	parent := make([]letter, letters) // a union-find forest, with 0 above a root
	root := func(c letter) letter {
		for ; parent[c] != 0; c = parent[c] {
			parent[c] = cmp.Or(parent[parent[c]], parent[c])
		}
		return c
	}
	for _, w := range words {
		for _, c := range w.letters {
			if a, b := root(c), root(w.letters[0]); a != b {
				parent[a] = b
			}
		}
	}
	families := make([][]int, letters)
	for i, w := range words {
		family := &families[root(w.letters[0])]
		if *family = append(*family, i); len(*family) > len(largest) {
			largest = *family
		}
	}
	return largest
}
