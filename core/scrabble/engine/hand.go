package engine

import (
	"math/bits"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/leave"
)

const (
	rackSize    = scrabble.RackSize
	subsetCount = 1 << rackSize
	// never is below any equity, and stays so when any score is added.
	never = -1 << 30
)

// A tileSet has a bit for each place on the sorted rack.
type tileSet uint8

func (s tileSet) size() int { return bits.OnesCount8(uint8(s)) }

// A choiceSet has a bit for each tileSet of some one size, as choices lists them.
type choiceSet uint64

// first returns where choices lists the set's lowest bit. A de Bruijn product stands in for
// a count of trailing zeros, whose instruction on amd64 would make each probe wait for the last.
func (s choiceSet) first() int { return int(s & -s * 0x03f79d71b4ca8b09 >> 58) }

// choices lists the tileSets by size, and meeting[tiles][size] holds those that share a place with tiles.
var choices, meeting = func() (choices [rackSize + 1][64]tileSet, meeting [subsetCount][rackSize + 1]choiceSet) {
	var counts [rackSize + 1]int
	for set := range tileSet(subsetCount) {
		size := set.size()
		choices[size][choiceSet(1<<counts[size]).first()] = set
		for tiles := range tileSet(subsetCount) {
			if set&tiles != 0 {
				meeting[tiles][size] |= 1 << counts[size]
			}
		}
		counts[size]++
	}
	return choices, meeting
}()

// A subset is some of the rack's tiles, to be laid. Points are in 1/leave.Scale.
type subset struct {
	key    key
	points int32
	// worth is the value of what stays on the rack, and any bingo bonus.
	worth int32
}

// A hand is a rack, with all its subsets worked out.
type hand struct {
	size    int
	letters [rackSize]scrabble.Letter
	// places holds the places of each letter on the rack.
	places  [kinds]tileSet
	subsets [256]subset
	// top holds the plain points of the best tile in each subset.
	top [256]uint8
	// usable[0] holds, by size, the subsets that may spell a word alone, and usable[1] all of them.
	// Of subsets with the same letters, each has only one.
	usable [2][rackSize + 1]choiceSet
	// gain[i][size][timesCode] bounds the points times the word multiplier, plus the worth, in usable[i][size].
	gain [2][rackSize + 1][timesCodes]int32
}

// A timesCode counts a slot's double word squares, plus 3 for each triple.
const timesCodes = 16

// wordTimes gives the multiplier for a timesCode. No line has more than two doubles or three triples.
var wordTimes = [timesCodes]int32{1, 2, 4, 3, 6, 12, 9, 18, 36, 27}

// take sets the hand to a rack. kept gives the value of each tileSet that stays on it.
func (h *hand) take(x *Lexicon, rack scrabble.Rack, kept *[subsetCount]int32) {
	h.size, h.letters, h.places = rack.Len(), [rackSize]scrabble.Letter{}, [kinds]tileSet{}
	whole := h.whole()
	// A subset stands for its like if it takes each repeated letter from the left.
	var repeats tileSet
	for i, letter := range rack.Letters() {
		if h.places[letter] != 0 {
			repeats |= 1 << i
		}
		h.letters[i] = letter
		h.places[letter] |= 1 << i
		k, points := letterKeys[letter], x.points[letter]
		for without := range tileSet(1) << i {
			from, with := &h.subsets[without], without|1<<i
			to := &h.subsets[with]
			to.key, to.points, to.worth = from.key+k, from.points+points*leave.Scale, kept[(whole^with)%subsetCount]
			h.top[with] = max(h.top[without], uint8(points))
		}
	}
	if h.size == rackSize {
		h.subsets[whole].worth += scrabble.BingoBonus * leave.Scale
	}

	for size := 1; size <= h.size; size++ {
		all := meeting[whole][size] &^ meeting[subsetCount-1-whole][size]
		for rest := repeats; rest != 0; rest &= rest - 1 {
			all &^= meeting[rest&-rest][size] &^ meeting[rest&-rest>>1][size]
		}
		h.bound(0, size, all&meeting[h.places[scrabble.Blank]][size]|h.spelling(all, size, 0, x.shelves[size].classes))
		h.bound(1, size, all)
	}
}

// bound sets one entry of usable and of gain.
func (h *hand) bound(i, size int, usable choiceSet) {
	var points, single, double, triple int32 = 0, never, never, never
	for rest := usable; rest != 0; rest &= rest - 1 {
		s := &h.subsets[choices[size][rest.first()]]
		points = max(points, s.points)
		single, double, triple = max(single, s.worth+s.points), max(double, s.worth+2*s.points), max(triple, s.worth+3*s.points)
	}
	gain := &h.gain[i][size]
	h.usable[i][size], gain[0], gain[1] = usable, single, double
	for code := 2; code < 10; code++ {
		gain[code] = triple + (wordTimes[code]-3)*points
	}
}

// reaching returns those of the subsets whose multiplied points and worth make at least the need.
func (h *hand) reaching(subsets choiceSet, size int, times, need int32) choiceSet {
	sets := &choices[size&7]
	for rest := subsets; rest != 0; rest &= rest - 1 {
		s := &h.subsets[sets[rest.first()]]
		subsets ^= rest & -rest & choiceSet((times*s.points+s.worth-need)>>31)
	}
	return subsets
}

// spelling returns those of the subsets that may make a word's key when added to k.
func (h *hand) spelling(subsets choiceSet, size int, k key, classes keyFilter) (found choiceSet) {
	sets := &choices[size&7]
	for ; subsets != 0; subsets &= subsets - 1 {
		found |= subsets & -subsets & -choiceSet(bit(classes.mayHave(k+h.subsets[sets[subsets.first()]].key)))
	}
	return found
}

// fitting returns the places of the tiles that are in a set of letters.
func (h *hand) fitting(allowed letterSet) tileSet {
	l := &h.letters
	fit := allowed>>(l[0]&63)&1 | allowed>>(l[1]&63)&1<<1 | allowed>>(l[2]&63)&1<<2 | allowed>>(l[3]&63)&1<<3 |
		allowed>>(l[4]&63)&1<<4 | allowed>>(l[5]&63)&1<<5 | allowed>>(l[6]&63)&1<<6
	return tileSet(fit) & h.whole()
}

func (h *hand) whole() tileSet { return 1<<h.size - 1 }
