package engine

import (
	"math/bits"

	"tileprint/core/scrabble/leave"
)

// A gap is an empty square of a line, with running sums from the line's start. The
// difference of two gaps' sums describes the slot between them. Points are in 1/leave.Scale.
type gap struct {
	// before sums up to the run of tiles that ends at this square, and after up to the end of the run that follows it.
	before, after sums
	square        uint8
	// fit holds the tiles that may lie here.
	fit tileSet
}

type sums struct {
	// key is that of the tiles on the board.
	key key
	// main is the most that the main word has beyond its new tiles' plain points, and cross the most that the words across it score.
	main, cross int32
	timesCode   uint8
	squares     uint8
}

// A slot is a stretch of a line from one gap to another, with the tiles that join on to it.
type slot struct {
	// bound is the most equity that a placement there can have.
	bound             int32
	next              uint16
	line, first, last uint8
}

// A slotQueue sorts slots by bound, to within a band.
type slotQueue struct {
	// slots is linked from heads by next. Number 0 ends a list.
	slots [1 + 2*side*side*rackSize]slot
	heads [bands]uint16
	count uint16
}

const (
	bands     = 128
	bandWidth = 2 * leave.Scale
	// bandsBelow0 is the number of bands for negative equities.
	bandsBelow0 = 16
)

func bandOf(equity int32) int { return int(max(0, min(equity/bandWidth+bandsBelow0, bands-1))) }

// queueSlots queues the slots of a line that could reach the floor.
func (s *Searcher) queueSlots(number int) {
	anchors := s.position.anchors(number)
	if anchors == 0 {
		return
	}
	l, h, gaps := &s.position.lines[number], &s.hand, &s.gaps[number]
	// These have a bit for each gap, by its place in gaps.
	var anchored, dead uint32
	var total, before sums
	count := 0
	for square := range side {
		total.squares++
		if l.filled>>square&1 != 0 {
			total.key += letterKeys[l.letters[square]]
			total.main += l.points[square] * leave.Scale
		} else {
			premium, fit := premiums[number%firstColumn][square], h.whole()
			if l.crossed>>square&1 != 0 {
				fit = h.fitting(l.allowed[square])
				total.cross += (l.points[square]*leave.Scale + h.subsets[fit].top*premium.letter) * premium.word
			}
			if fit == 0 {
				dead |= 1 << count
			}
			total.main += h.subsets[fit].top * (premium.letter - 1)
			total.timesCode += [...]uint8{0, 0, 1, 3}[premium.word&3]
			anchored |= uint32(anchors>>square&1) << count
			g := &gaps[count]
			g.before, g.square, g.fit = before, uint8(square), fit
			before = total
			count++
		}
		if count > 0 {
			gaps[count-1].after = total
		}
	}
	dead |= 1 << count

	q := &s.queue
	for first := range count {
		from := &gaps[first].before
		end := first + min(h.size, bits.TrailingZeros32(dead>>first))
		for last := first + bits.TrailingZeros32(anchored>>first); last < end; last++ {
			to, size := &gaps[last&15].after, last-first+1
			length, code := int(to.squares-from.squares), (to.timesCode-from.timesCode)%timesCodes
			bound := (to.main-from.main)*wordTimes[code] + to.cross - from.cross + h.gain[min(length-size, 1)&1][size&7][code] - s.lengthPenalties[length&15]
			if bound >= s.floor {
				head := &q.heads[bandOf(bound)]
				q.count++
				q.slots[q.count], *head = slot{bound, *head, uint8(number), uint8(first), uint8(last)}, q.count
			}
		}
	}
}

// search offers every placement whose equity could reach the floor, which may rise as it goes.
func (s *Searcher) search() {
	q := &s.queue
	q.count, q.heads = 0, [bands]uint16{}
	for number := range side {
		s.queueSlots(number)
		s.queueSlots(firstColumn + number)
	}
	for band := bands - 1; band >= bandOf(s.floor); band-- {
		for i := q.heads[band]; i != 0; i = q.slots[i].next {
			if slot := &q.slots[i]; slot.bound >= s.floor {
				s.fill(slot)
			}
		}
	}
}
