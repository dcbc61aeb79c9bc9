package player

// Every chance in a game is a hash of its seed and of what is being decided. So a choice needs
// no state, and does not depend on the order in which the engine offers moves.
const (
	forField = iota + 1
	forPerson
	forTable
	forTurn
	forHabits
)

// mix hashes two numbers into one, with the finaliser of SplitMix64.
func mix(a, b uint64) uint64 {
	x := a + (b+1)*0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// below turns the top half of a hash into a number from 0 to n-1.
func below(random uint64, n int32) int32 { return int32(random >> 32 * uint64(n) >> 32) }

// bit is the difficulty that halves a chance.
const bit = 100

// passes is true for about 2^(-difficulty/bit) of hashes, by their bottom half: exactly so at
// whole bits, and in a straight line between them. What passes one difficulty passes all less.
func passes(random uint64, difficulty int32) bool {
	if difficulty <= 0 {
		return true
	}
	return random&(1<<32-1) < uint64(2*bit-difficulty%bit)<<31/bit>>(difficulty/bit)
}
