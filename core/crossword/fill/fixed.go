package fill

import "math/bits"

// Odds are multiplied by adding their logarithms, in fixed point, so that every platform decides alike.

// bit is the logarithm of 2.
const bit = 16

// log2 returns bit*log2(x) for x > 0, taking the curve as straight between powers of two.
func log2(x uint64) int32 {
	zeros := bits.LeadingZeros64(x)
	return int32((62-zeros)*bit) + int32(x<<(zeros%64)>>59)
}

// odds returns 2^(44-penalty/bit) in the same way, and at least 1.
func odds(penalty int32) uint64 {
	p := uint32(min(penalty, 44*bit))
	return uint64(2*bit-p%bit) << 39 >> (p / bit % 64)
}

// first returns the block's first word.
func (b block) first() int { return 64*b.index + bits.TrailingZeros64(b.bits) }

// single reports whether a set of symbols has at most one.
func single(symbols uint64) bool { return symbols&(symbols-1) == 0 }
