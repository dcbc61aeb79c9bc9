package weave

import (
	"cmp"
	"math"
	"slices"
)

const (
	// A search ends after so many rounds or so many places tried, whichever comes first.
	searchRounds = 1000
	searchPlaces = 3_000_000
	// persistence multiplies both while a word is still left out.
	persistence = 6
)

// A search looks for the best layout of a given set of words. Each round takes up
// the later part of the best layout so far, or all of it, and lays the words again
// greedily with some noise. Words that were left out before go earlier.
type search struct {
	*loom
	dice
	words []word
	// chosen has the index in words of each word laid.
	chosen []int
	// missed counts, for each word, the rounds that left it out.
	missed []int
}

// A merit ranks layouts: by words, and then by crossings weighed against bulk.
type merit struct{ words, shape int }

func (s *search) merit() merit { return merit{len(s.laid), 30*s.crossings() - s.box().bulk()} }

// run leaves the best layout of some of the words on the loom.
func (s *search) run(wanted []int) {
	var (
		best       merit
		bestLaid   []laidWord
		bestChosen []int
	)
	restore := func(n int) {
		s.keep(0)
		for _, w := range bestLaid[:n] {
			s.lay(w.word, w.place)
		}
		s.chosen = append(s.chosen[:0], bestChosen[:n]...)
	}
	for round, effort := 0, 1; round < effort*searchRounds && s.tried < effort*searchPlaces; round++ {
		if round%3 == 0 {
			first := wanted[s.below(len(wanted))]
			s.begin(s.words[first], [...]int{across, down}[s.below(2)])
			s.chosen = append(s.chosen[:0], first)
		} else {
			restore(1 + s.below(len(bestLaid)))
		}
		noise := 60
		if effort > 1 && round%2 == 0 {
			noise = 600 // the only layout of all the words may be a sprawling one
		}
		for s.add(wanted, noise) {
		}
		for _, i := range wanted {
			if !slices.Contains(s.chosen, i) {
				s.missed[i]++
			}
		}
		if m := s.merit(); cmp.Or(m.words-best.words, m.shape-best.shape) >= 0 {
			best, bestLaid, bestChosen = m, slices.Clone(s.laid), slices.Clone(s.chosen)
		}
		if effort = 1; best.words < len(wanted) {
			effort = persistence
		}
	}
	restore(len(bestLaid))
}

// add lays the wanted word with the best place, and reports whether any had one.
func (s *search) add(wanted []int, noise int) bool {
	best, bestPlace, bestWorth := -1, place{}, math.MinInt
	for _, i := range wanted {
		if slices.Contains(s.chosen, i) {
			continue
		}
		// Long words go early, while there is room, and give the others more to cross.
		urgency := 14*len(s.words[i].letters) + s.below(1+20*min(s.missed[i], 20))
		s.places(s.words[i].letters, func(at place) {
			if worth := s.worth(at) + urgency + s.below(noise); worth > bestWorth {
				best, bestPlace, bestWorth = i, at, worth
			}
		})
	}
	if best >= 0 {
		s.lay(s.words[best], bestPlace)
		s.chosen = append(s.chosen, best)
	}
	return best >= 0
}
