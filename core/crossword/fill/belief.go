package fill

import "math/bits"

const (
	// sampleSize is about the most words that a message is worked out from.
	sampleSize = 2048
	// worstMessage bounds a message's penalty, since loops in the grid make beliefs too sure.
	worstMessage = 12 * bit
	// noise is the most that chance adds to a symbol's penalty.
	noise = bit / 2
)

// sieves[k] keeps one word in 2^k.
var sieves = [...]uint64{
	0xffffffffffffffff, 0x5555555555555555, 0x1111111111111111, 0x0101010101010101,
	0x0001000100010001, 0x0000000100000001, 0x0000000000000001,
}

// weigh updates a slot's messages. A word's odds are its own times those that
// the crossing slots give its symbols. The message for a symbol is the sum of
// the odds of the words that have it, without the crossing slot's own part. A
// large set is judged by a sample.
func (s *search) weigh(sl *slot) {
	c := sl.class
	sieve := sieves[min(len(sieves)-1, bits.Len(uint(sl.count/sampleSize)))]
	offsets, penalties := s.offsets[:0], s.penalties[:0]
	turn := int(s.random.Uint32())
	for _, b := range sl.words {
		turn += 7
		for b.bits &= bits.RotateLeft64(sieve, turn); b.bits != 0; b.bits &= b.bits - 1 {
			w := b.first()
			offsets, penalties = append(offsets, w*c.length), append(penalties, int32(c.penalties[w])*s.taste/fullTaste)
		}
	}
	s.offsets, s.penalties = offsets, penalties
	s.steps += int64(len(offsets) + 8*len(sl.places))
	sl.weighed = sl.count
	for i := range sl.places {
		if here := &sl.places[i]; here.across != nil && !single(here.symbols) {
			column, message := c.symbols[here.position:], &here.across.message
			for j, offset := range offsets {
				penalties[j] += int32(message[column[offset]%64])
			}
		}
	}
	least := int32(1 << 30)
	for _, penalty := range penalties {
		least = min(least, penalty)
	}
	weights, total := s.weights[:0], uint64(0)
	for _, penalty := range penalties {
		weight := odds(penalty-least) >> 8
		weights = append(weights, weight)
		total += weight
	}
	s.weights = weights
	// A sample can miss a symbol, and a message must not rule one out.
	floor := total>>22 + 1
	for i := range sl.places {
		here := &sl.places[i]
		if single(here.symbols) {
			continue
		}
		var sums [1 << symbolBits]uint64
		column := c.symbols[here.position:]
		for j, offset := range offsets {
			sums[column[offset]%64] += weights[j]
		}
		var logs [1 << symbolBits]int32
		best := int32(0)
		for rest := here.symbols; rest != 0; rest &= rest - 1 {
			symbol := bits.TrailingZeros64(rest) % 64
			logs[symbol] = log2(sums[symbol] + floor)
			if here.across != nil && sums[symbol] > floor {
				logs[symbol] += int32(here.across.message[symbol])
			}
			best = max(best, logs[symbol])
		}
		for rest := here.symbols; rest != 0; rest &= rest - 1 {
			symbol := bits.TrailingZeros64(rest) % 64
			here.message[symbol] = int16(min(best-logs[symbol], worstMessage))
		}
	}
}

// likeliest returns the place of a slot at which to branch, and the symbol to
// try there. It favours a sure symbol, and then a crossing slot with few words.
func (s *search) likeliest(sl *slot) (chosen *place, symbol uint64) {
	for i := range sl.places {
		if here := &sl.places[i]; here.across != nil && !single(here.symbols) {
			// A message is stale if its slot has regained words, or lost half.
			if other := here.across.slot; other.count > other.weighed || 2*other.count < other.weighed {
				s.weigh(other)
			}
		}
	}
	s.weigh(sl)
	bestMerit := int32(-1 << 30)
	for i := range sl.places {
		here := &sl.places[i]
		if single(here.symbols) {
			continue
		}
		var total, top, topSymbol uint64
		for rest := here.symbols; rest != 0; rest &= rest - 1 {
			symbol := bits.TrailingZeros64(rest) % 64
			penalty := int32(here.message[symbol]) + int32(s.random.Uint32()>>16)*noise>>16
			if here.across != nil {
				penalty += int32(here.across.message[symbol])
			}
			weight := odds(penalty)
			if total += weight; weight > top {
				top, topSymbol = weight, rest&-rest
			}
		}
		merit := 8 * (log2(top) - log2(total))
		if here.across == nil {
			merit -= 1 << 20 // an uncrossed square can wait until last
		} else {
			merit -= log2(uint64(here.across.slot.count))
		}
		if merit > bestMerit {
			bestMerit, chosen, symbol = merit, here, topSymbol
		}
	}
	return chosen, symbol
}
