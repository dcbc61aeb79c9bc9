// Package leave values the tiles that a move keeps on the rack, in any language.
package leave

import (
	"math"

	"tileprint/core/scrabble"
)

// Scale is the number of units of value in a point.
const Scale = 64

const kinds = scrabble.MaxLetters + 1

// A mix is the index of a leave's balance: 8 times its vowels, plus its consonants. Blanks are neither.
const (
	consonant = 1
	vowel     = scrabble.RackSize + 1
	mixes     = vowel * vowel
)

// Values holds what each leave is worth over an empty one, in 1/Scale points. A value is a
// sum of terms: one for each tile, one for each two tiles, alike or not, and one for the
// numbers of vowels and consonants. The zero Values gives every leave 0.
// Values never change, so goroutines may share them.
type Values struct {
	// terms is laid out as singleTerm, pairTerm and balanceTerm say.
	terms [mixes + kinds + kinds*(kinds+1)/2]int16
	// mix is what each letter adds to a leave's mix.
	mix [kinds]uint8
	// faces are those of the language, blank first.
	faces []string
}

func balanceTerm(mix uint8) int { return int(mix % mixes) }

func singleTerm(a scrabble.Letter) int { return mixes + int(a) }

// pairTerm needs a ≤ b.
func pairTerm(a, b scrabble.Letter) int { return mixes + kinds + int(b)*(int(b)+1)/2 + int(a) }

func newValues(l *scrabble.Language) *Values {
	v := new(Values)
	for letter, kind := range l.Kinds {
		v.faces = append(v.faces, kind.Face)
		switch {
		case scrabble.Letter(letter) == scrabble.Blank:
		case kind.Vowel:
			v.mix[letter] = vowel
		default:
			v.mix[letter] = consonant
		}
	}
	return v
}

// Terms appends the indices of the terms whose sum is the leave's value. An index may repeat.
func (v *Values) Terms(indices []int, leave scrabble.Rack) []int {
	letters, mix := leave.Letters(), uint8(0)
	for i, b := range letters {
		mix += v.mix[b]
		indices = append(indices, singleTerm(b))
		for _, a := range letters[:i] {
			indices = append(indices, pairTerm(a, b))
		}
	}
	if mix == 0 {
		return indices
	}
	return append(indices, balanceTerm(mix))
}

// Of returns the value of one leave.
func (v *Values) Of(leave scrabble.Rack) int32 {
	var indices [32]int
	value := int32(0)
	for _, term := range v.Terms(indices[:0], leave) {
		value += int32(v.terms[term])
	}
	return value
}

// Table sets table[mask] to the value of keeping rack.Letters()[i] for each bit i of
// the mask. It leaves alone the entries from 1<<rack.Len() on.
func (v *Values) Table(rack scrabble.Rack, table *[128]int32) {
	// A sum holds a subset's singles and pairs above its mix, so that one addition extends both.
	const mixBits = 6
	var sums [128]int32
	letters := rack.Letters()
	for i, b := range letters {
		// with[mask] is sums[mask] with tile i added. Adding tile j to it as well
		// gains what j gained without i, and their pair.
		with := sums[1<<i:]
		with[0] = int32(v.terms[singleTerm(b)])<<mixBits + int32(v.mix[b])
		for j, a := range letters[:i] {
			pair := int32(v.terms[pairTerm(a, b)]) << mixBits
			n := 1 << j
			neither, onlyA, onlyB, both := sums[:n], sums[n:][:n], with[:n], with[n:][:n]
			for mask := range both {
				both[mask] = onlyB[mask] + onlyA[mask] - neither[mask] + pair
			}
		}
	}
	for mask, sum := range sums[:1<<len(letters)] {
		table[mask] = sum>>mixBits + int32(v.terms[balanceTerm(uint8(sum))])
	}
}

// TermCount returns the bound on the indices that Terms gives. Index 0 is never one of them.
func (v *Values) TermCount() int { return pairTerm(0, scrabble.Letter(len(v.faces))) }

// Map returns values for the same tiles, with each term replaced by what change makes of it.
func (v *Values) Map(change func(index int, term int32) int32) *Values {
	changed := *v
	for i := 1; i < v.TermCount(); i++ {
		changed.terms[i] = int16(max(math.MinInt16, min(change(i, int32(v.terms[i])), math.MaxInt16)))
	}
	return &changed
}
