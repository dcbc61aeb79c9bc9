package engine

import "math/bits"

// A key is a hash of some letters.
type key uint64

const golden = 0x9e3779b97f4a7c15

// scramble is the output function of SplitMix64.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// among spreads keys evenly over n places, by their high half. The filters choose bits by the low half.
func (k key) among(n int) uint64 { return uint64(k>>32) * uint64(n) >> 32 }

// filterCells returns the size of a filter. More bits would save less in
// false hits than they cost in cache misses, except in the smallest filters.
func filterCells(entries int) int {
	const bitsAnEntry, fewest = 14, 256
	return fewest + entries*bitsAnEntry/64
}

// A keyFilter is a Bloom filter, with two bits in one cell for each key. It may say yes wrongly, but never no.
type keyFilter []uint64

func (f keyFilter) add(k key) { f[k.among(len(f))] |= 1<<(k&63) | 1<<(k>>6&63) }

func (f keyFilter) mayHave(k key) bool {
	cell := f[k.among(len(f))]
	return cell>>(k&63)&(cell>>(k>>6&63))&1 != 0
}

// A letterSet has a bit for each letter.
type letterSet uint64

func (s letterSet) first() byte { return byte(bits.TrailingZeros64(uint64(s))) }

// A letterFilter gives the letters that were added under a key, and perhaps others. Each
// key turns its cell by its own amount, so that common letters do not crowd their bits.
type letterFilter []uint64

func (f letterFilter) add(k key, letter byte) { f[k.among(len(f))] |= 1 << ((k + key(letter)) & 63) }

func (f letterFilter) letters(k key) letterSet {
	return letterSet(bits.RotateLeft64(f[k.among(len(f))], -int(k&63)))
}
