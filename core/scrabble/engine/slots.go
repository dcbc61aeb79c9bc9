package engine

import (
	"math/bits"

	"tileprint/core/scrabble/leave"
)

// A tally sums some squares of a line. It packs three fields, so that one subtraction gives a slot's.
type tally uint64

// The units of a tally's fields.
const (
	oneTimesCode tally = 1
	oneMain      tally = 1 << 8
	oneCross     tally = 1 << 32
)

func (t tally) timesCode() int { return int(t % timesCodes) }

// main is the most points that the main word has beyond its new tiles' plain ones, before it is multiplied.
func (t tally) main() int32 { return int32(uint32(t) / uint32(oneMain)) }

// cross is the most points that the words across it score.
func (t tally) cross() int32 { return int32(t / oneCross) }

// An outlook is a line as it is for one rack.
type outlook struct {
	// tallies sums the squares before each one.
	tallies [16]tally
	// fits holds the tiles that may lie on each square.
	fits [16]tileSet
}

// A slot is a stretch of a line for a main word, with an empty square or the edge on each side.
type slot struct {
	// bound is the most equity that a placement there can have.
	bound int32
	next  uint16
	// The end is exclusive, and size is the number of empty squares.
	line, start, end, size uint8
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

// survey sets a line's outlook, and returns the squares where no tile of the rack can lie.
func (s *Searcher) survey(number int) (dead squareSet) {
	l, h, o := &s.position.lines[number%lineCount], &s.hand, &s.outlooks[number%lineCount]
	for square := range o.fits {
		o.fits[square] = h.whole()
	}
	for rest := l.restricted; rest != 0; rest &= rest - 1 {
		square := rest.first() & 15
		o.fits[square] = h.fitting(l.allowed[square])
		dead |= squareSet(bit(o.fits[square] == 0)) << square
	}
	var total tally
	for square := range side {
		total += l.fixed[square] + l.perPoint[square]*tally(h.top[o.fits[square]])
		o.tallies[square+1] = total
	}
	return dead
}

// bit compiles to no branch. The search's loops use it where a branch would be a coin toss.
func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// queueSlots queues the slots of a line that the rack might fill.
func (s *Searcher) queueSlots(number int) {
	anchors := s.position.anchors(number)
	if anchors == 0 {
		return
	}
	dead := s.survey(number) | 1<<side
	barriers := dead | anchors
	empty, tallies, h, q := ^s.position.lines[number%lineCount].filled, &s.outlooks[number%lineCount].tallies, &s.hand, &s.queue
	count := q.count
	// Each slot is queued from its first anchor. So it starts after any earlier one, and it covers no dead square.
	for anchors &^= dead; anchors != 0; anchors &= anchors - 1 {
		anchor := anchors.first()
		upTo := squareSet(2<<anchor - 1)
		stop := dead &^ upTo
		ends := empty &^ upTo & (stop ^ (stop - 1))
		barrier := bits.Len32(uint32(barriers & (upTo >> 1)))
		starts := (empty<<1 | 1) & upTo &^ (1<<barrier - 1)
		for least := 1; starts != 0 && least <= h.size; least++ {
			start := (bits.Len32(uint32(starts)) - 1) & 15
			starts &^= 1 << start
			for size, rest := least, ends; rest != 0 && size <= h.size; size, rest = size+1, rest&(rest-1) {
				end := rest.first() & 15
				t, length := tallies[end]-tallies[start], end-start
				code := t.timesCode()
				bound := (t.main()*wordTimes[code]+t.cross())*leave.Scale + h.gain[bit(length > size)][size&7][code] - s.lengthPenalties[length&15]
				head := &q.heads[bandOf(bound)]
				count++
				slot := &q.slots[count]
				slot.bound, slot.next, slot.line, slot.start, slot.end, slot.size = bound, *head, uint8(number), uint8(start), uint8(end), uint8(size)
				*head = count
			}
		}
	}
	q.count = count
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
