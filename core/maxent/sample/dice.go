package sample

import "math"

// dice are the random bits of a chain's inner loops: the top half of Knuth's
// 64-bit linear congruential generator. They live in a register, and are
// seeded anew from the chain's PCG for every sweep.
type dice uint64

func (d dice) roll() dice { return d*6364136223846793005 + 1442695040888963407 }

// below returns a number from 0 to n-1.
func (d dice) below(n int) int { return int(uint64(d) >> 32 * uint64(n) >> 32) }

// No offer is accepted more often than eagerness times in 256. If all were,
// a sweep in fixed order would be deterministic at λ = 0.
const eagerness = 240

// logSteps holds ln(k/eagerness), and infinity for the rolls that always refuse.
var logSteps = func() (steps [256]float64) {
	for k := range steps {
		steps[k] = math.Inf(1)
		if k < eagerness {
			steps[k] = math.Log(float64(k) / eagerness)
		}
	}
	return steps
}()

// surelyRefuses settles most refusals from the top byte of the roll, with no logarithm.
func (d dice) surelyRefuses(gain float64) bool { return gain <= logSteps[d>>56] }

// accepts decides what surelyRefuses leaves open. Together they accept a gain
// in ln p with probability min(1, exp(gain)) * eagerness/256.
func (d dice) accepts(gain float64) bool {
	return gain >= logSteps[uint8(d>>56)+1] || d.acceptsNarrowly(gain)
}

func (d dice) acceptsNarrowly(gain float64) bool {
	return gain >= 0 || float64(d>>11)/(1<<45) < eagerness*math.Exp(gain)
}
