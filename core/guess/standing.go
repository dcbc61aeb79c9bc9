package guess

import (
	"math/bits"

	"tileprint/core/lattice"
)

// A Standing places a finished board among real people's, all of which are English.
type Standing struct {
	Words Rank `json:"words"`
	// LongWords counts those of LongWord letters or more.
	LongWords Rank `json:"long_words"`
	// Openness counts the empty squares that touch just one tile, where a play has only one letter to fit.
	Openness Rank `json:"openness"`
}

// LongWord is the length of the shortest bingo.
const LongWord = 7

// A Rank is a count, and the percentage of games with a lower one. Ties count half.
type Rank struct {
	Count      int     `json:"count"`
	Percentile float64 `json:"percentile"`
}

// Norms holds, for each measure of a Standing, the number of games with each count.
type Norms [3][]int

func measure(p lattice.Pattern) (counts [len(Norms{})]int) {
	for length, words := range p.WordLengths() {
		if counts[0] += words; length >= LongWord {
			counts[1] += words
		}
	}
	empty := p.Complement()
	for row := range p.Grid().Rows {
		var some, several uint32
		touch := func(tiles uint32) { some, several = some|tiles, several|some&tiles }
		touch(p.Row(row) << 1)
		touch(p.Row(row) >> 1)
		if row > 0 {
			touch(p.Row(row - 1))
		}
		if row+1 < p.Grid().Rows {
			touch(p.Row(row + 1))
		}
		counts[2] += bits.OnesCount32(some &^ several & empty.Row(row))
	}
	return counts
}

// NormsOf counts the boards.
func NormsOf(boards []lattice.Pattern) (norms Norms) {
	for _, board := range boards {
		for i, count := range measure(board) {
			for len(norms[i]) <= count {
				norms[i] = append(norms[i], 0)
			}
			norms[i][count]++
		}
	}
	return norms
}

func (n Norms) standing(p lattice.Pattern) *Standing {
	var ranks [len(n)]Rank
	for i, own := range measure(p) {
		halves, all := 0, 0
		for count, games := range n[i] {
			all += games
			halves += games * max(0, min(own-count+1, 2))
		}
		ranks[i] = Rank{own, 50 * float64(halves) / float64(max(all, 1))}
	}
	return &Standing{ranks[0], ranks[1], ranks[2]}
}
