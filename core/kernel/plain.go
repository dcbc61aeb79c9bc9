//go:build !(goexperiment.simd && go1.27)

package kernel

import (
	"math"
	"math/bits"
	"sync"
)

// SIMD reports whether this build has the vector kernels.
const SIMD = false

// Gather adds to each row the table's entries for the four bytes of its word.
func Gather(rows []Row, t *Table, words []uint32) {
	rows = rows[:len(words)]
	for i, word := range words {
		r, a, b, c, d := &rows[i], &t[0][byte(word)], &t[1][byte(word>>8)], &t[2][byte(word>>16)], &t[3][word>>24]
		r[0] += a[0] + b[0] + c[0] + d[0]
		r[1] += a[1] + b[1] + c[1] + d[1]
		r[2] += a[2] + b[2] + c[2] + d[2]
		r[3] += a[3] + b[3] + c[3] + d[3]
		r[4] += a[4] + b[4] + c[4] + d[4]
		r[5] += a[5] + b[5] + c[5] + d[5]
		r[6] += a[6] + b[6] + c[6] + d[6]
		r[7] += a[7] + b[7] + c[7] + d[7]
	}
}

// Scatter adds each row to the table's entries for the four bytes of its word.
func Scatter(t *Table, rows []Row, words []uint32) {
	rows = rows[:len(words)]
	for i, word := range words {
		r, a, b, c, d := &rows[i], &t[0][byte(word)], &t[1][byte(word>>8)], &t[2][byte(word>>16)], &t[3][word>>24]
		add := func(k int) {
			v := r[k]
			a[k] += v
			b[k] += v
			c[k] += v
			d[k] += v
		}
		add(0)
		add(1)
		add(2)
		add(3)
		add(4)
		add(5)
		add(6)
		add(7)
	}
}

// The logistic curve is tabulated from -curveReach to curveReach.
const curveReach, curveSteps = 16, 32

type curvePoint struct{ softplus, sigmoid float64 }

var curve = sync.OnceValue(func() (points *[2*curveReach*curveSteps + 1]curvePoint) {
	points = new([len(points)]curvePoint)
	for i := range points {
		odds := math.Exp(float64(i)/curveSteps - curveReach)
		points[i] = curvePoint{math.Log1p(odds), odds / (1 + odds)}
	}
	return points
})

// Logistic scores predictions of bits. Each lane of a row holds log odds of a
// 1, as a signed multiple of unit; the same bit of outcomes is the truth x, and
// that of counted says whether it counts. Logistic returns the sum of -ln p(x).
// It leaves (1 + p(1) - x) * ResidualOne in each lane, or ResidualOne in one that does not count.
func Logistic(rows []Row, unit float32, outcomes, counted []uint16) (loss float64) {
	const one = ResidualOne | ResidualOne<<32
	points, scale := curve(), float64(unit)*curveSteps
	for i := range rows {
		row, residuals, outcome := &rows[i], Row{one, one, one, one, one, one, one, one}, outcomes[i]
		for rest := counted[i]; rest != 0; rest &= rest - 1 {
			lane := bits.TrailingZeros16(rest) % Lanes
			sign := 1 - 2*int64(outcome>>lane&1)
			// z is the log odds against the truth, in steps of the table.
			z := float64(sign*int64(int32(row.Lane(lane))))*scale + curveReach*curveSteps
			if z < 0 {
				continue
			}
			if end := float64(len(points) - 1); z > end {
				loss += (z - end) / curveSteps
				z = end
			}
			nearest := int(z + 0.5)
			point, gap := &points[nearest], (z-float64(nearest))/curveSteps
			rise := point.sigmoid * (1 - point.sigmoid) * gap
			loss += point.softplus + gap*(point.sigmoid+rise/2)
			residuals[lane>>1] += uint64(sign*int64((point.sigmoid+rise)*ResidualOne+0.5)) << (lane & 1 * 32)
		}
		*row = residuals
	}
	return loss
}

// Multiply sets c to a·b. All are n by n, row by row, with n a multiple of 32.
func Multiply(c, a, b []float32, n int) {
	clear(c)
	for i := 0; i < n; i += 2 {
		upper, lower := c[i*n:][:n], c[(i+1)*n:][:n]
		for k := 0; k < n; k += 4 {
			u, l := [4]float32(a[i*n+k:]), [4]float32(a[(i+1)*n+k:])
			w, x, y, z := b[k*n:][:n], b[(k+1)*n:][:n], b[(k+2)*n:][:n], b[(k+3)*n:][:n]
			for j := range upper {
				upper[j] += u[0]*w[j] + u[1]*x[j] + u[2]*y[j] + u[3]*z[j]
				lower[j] += l[0]*w[j] + l[1]*x[j] + l[2]*y[j] + l[3]*z[j]
			}
		}
	}
}
