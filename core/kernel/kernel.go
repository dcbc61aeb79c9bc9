// Package kernel holds the inner loops of numerical work. Each is written
// twice: with the portable simd package, for GOEXPERIMENT=simd from Go 1.27
// on, and in plain Go for every other build.
package kernel

// Lanes is the number of values in a Row.
const Lanes = 16

// A Row is a cache line of 32-bit integers, two to a word with the even lane
// in the low half. Plain code then adds two lanes in one instruction, and sums
// are exact, so their order does not matter.
type Row [Lanes / 2]uint64

// SignedRow packs signed values. Such rows can be added while no lane
// overflows. A negative even lane borrows from the next, which then reads 1 low.
func SignedRow(values *[Lanes]int32) (row Row) {
	for i := range row {
		row[i] = uint64(int64(values[2*i]) + int64(values[2*i+1])<<32)
	}
	return row
}

// Lane returns the bits of one lane.
func (r *Row) Lane(lane int) uint32 { return uint32(r[lane>>1] >> (lane & 1 * 32)) }

// Add adds s to r.
func (r *Row) Add(s *Row) {
	r[0] += s[0]
	r[1] += s[1]
	r[2] += s[2]
	r[3] += s[3]
	r[4] += s[4]
	r[5] += s[5]
	r[6] += s[6]
	r[7] += s[7]
}

// A Table has a row for each value of each byte of a 32-bit word. It turns a
// sum over the word's set bits into four look-ups.
type Table [4][256]Row

// Fill prepares the table for Gather, which will then add the rows of a word's set bits.
func (t *Table) Fill(rows *[32]Row) {
	for b := range t {
		sums := &t[b]
		sums[0] = Row{}
		for bit := range 8 {
			half := 1 << bit
			copy(sums[half:], sums[:half])
			for v := half; v < 2*half; v++ {
				sums[v].Add(&rows[8*b+bit])
			}
		}
	}
}

// Drain empties a table that Scatter has added to. For each bit, it returns
// the sum of the rows whose words had that bit set.
func (t *Table) Drain() (rows [32]Row) {
	for b := range t {
		sums := &t[b]
		for bit := 7; bit >= 0; bit-- {
			half := 1 << bit
			for v := range half {
				rows[8*b+bit].Add(&sums[half+v])
				sums[v].Add(&sums[half+v])
			}
		}
		clear(sums[:])
	}
	return rows
}

// ResidualOne is the fixed-point 1 of the residuals that Logistic writes.
const ResidualOne = 1 << 15
