//go:build goexperiment.simd && go1.27

package kernel

import (
	"math"
	"simd"
)

// SIMD reports whether this build has the vector kernels.
const SIMD = true

// Gather adds to each row the table's entries for the four bytes of its word.
func Gather(rows []Row, t *Table, words []uint32) {
	width := simd.Uint64s{}.Len()
	rows = rows[:len(words)]
	for i, word := range words {
		r, a, b, c, d := &rows[i], &t[0][byte(word)], &t[1][byte(word>>8)], &t[2][byte(word>>16)], &t[3][word>>24]
		add := func(k int) {
			ab := simd.LoadUint64s(a[k:]).Add(simd.LoadUint64s(b[k:]))
			cd := simd.LoadUint64s(c[k:]).Add(simd.LoadUint64s(d[k:]))
			ab.Add(cd).Add(simd.LoadUint64s(r[k:])).Store(r[k:])
		}
		// A row is one, two or four vectors. A loop over them is slow in wasm.
		add(0)
		if width <= 4 {
			add(4)
		}
		if width == 2 {
			add(2)
			add(6)
		}
	}
	leaveVectors()
}

// Scatter adds each row to the table's entries for the four bytes of its word.
func Scatter(t *Table, rows []Row, words []uint32) {
	width := simd.Uint64s{}.Len()
	rows = rows[:len(words)]
	for i, word := range words {
		r, a, b, c, d := &rows[i], &t[0][byte(word)], &t[1][byte(word>>8)], &t[2][byte(word>>16)], &t[3][word>>24]
		add := func(k int) {
			v := simd.LoadUint64s(r[k:])
			v.Add(simd.LoadUint64s(a[k:])).Store(a[k:])
			v.Add(simd.LoadUint64s(b[k:])).Store(b[k:])
			v.Add(simd.LoadUint64s(c[k:])).Store(c[k:])
			v.Add(simd.LoadUint64s(d[k:])).Store(d[k:])
		}
		add(0)
		if width <= 4 {
			add(4)
		}
		if width == 2 {
			add(2)
			add(6)
		}
	}
	leaveVectors()
}

var laneBits = [Lanes]int32{1, 2, 4, 8, 1 << 4, 1 << 5, 1 << 6, 1 << 7, 1 << 8, 1 << 9, 1 << 10, 1 << 11, 1 << 12, 1 << 13, 1 << 14, 1 << 15}

// Logistic scores predictions of bits. Each lane of a row holds log odds of a
// 1, as a signed multiple of unit; the same bit of outcomes is the truth x, and
// that of counted says whether it counts. Logistic returns the sum of -ln p(x).
// It leaves (1 + p(1) - x) * ResidualOne in each lane, or ResidualOne in one that does not count.
func Logistic(rows []Row, unit float32, outcomes, counted []uint16) (loss float64) {
	// So few terms keep the float32 sums accurate.
	const run = 64
	for first := 0; first < len(rows); first += run {
		for lane := 0; lane < Lanes; lane += (simd.Float32s{}).Len() {
			loss += logisticLanes(rows[first:min(first+run, len(rows))], lane, unit, outcomes[first:], counted[first:])
		}
	}
	return loss
}

// logisticLanes is Logistic for the vector that starts at one lane of each row.
func logisticLanes(rows []Row, lane int, unit float32, outcomes, counted []uint16) float64 {
	var (
		zero, one   = simd.Float32s{}, simd.BroadcastFloat32s(1)
		scale       = simd.BroadcastFloat32s(unit)
		toExponent  = simd.BroadcastFloat32s(-math.Log2E)
		least       = simd.BroadcastFloat32s(-40)
		rounder     = simd.BroadcastFloat32s(3 << 22) // adding it leaves the nearest integer in the low bits
		residualOne = simd.BroadcastFloat32s(ResidualOne)
		bias        = simd.BroadcastFloat32s(ResidualOne + 0.5)
		bit         = simd.LoadInt32s(laneBits[lane:])
		// Taylor coefficients of 2^f, for |f| <= 1/2.
		e1, e2 = simd.BroadcastFloat32s(math.Ln2), simd.BroadcastFloat32s(math.Ln2 * math.Ln2 / 2)
		e3, e4 = simd.BroadcastFloat32s(0.05550411), simd.BroadcastFloat32s(0.00961813)
		e5     = simd.BroadcastFloat32s(0.00133336)
	)
	// -ln p(x) = max(z, 0) + ln(1 + exp(-|z|)), for log odds z against the truth.
	// The logarithm is taken once, of a product of factors between 1 and 2.
	sum, product := zero, one
	outcomes, counted = outcomes[:len(rows)], counted[:len(rows)]
	for i := range rows {
		words := rows[i][lane/2:]
		isOne := simd.BroadcastInt32s(int32(outcomes[i])).And(bit).Equal(bit)
		counts := simd.BroadcastInt32s(int32(counted[i])).And(bit).Equal(bit)
		odds := simd.LoadUint64s(words).ReshapeToUint32s().BitsToInt32().ConvertToFloat32().Mul(scale)
		size := odds.Abs()

		exponent := size.Mul(toExponent)
		exponent = exponent.IfElse(exponent.Greater(least), least)
		rounded := exponent.Add(rounder)
		f := exponent.Sub(rounded.Sub(rounder))
		power := f.MulAdd(e5, e4).MulAdd(f, e3).MulAdd(f, e2).MulAdd(f, e1).MulAdd(f, one)
		small := power.ToBits().Add(rounded.ToBits().ShiftAllLeft(23)).BitsToFloat32().Masked(counts)

		z := odds.Neg().IfElse(isOne, odds)
		sum = sum.Add(size.Masked(z.Greater(zero).And(counts)))
		factor := one.Add(small)
		product = product.Mul(factor)
		residual := one.IfElse(odds.Greater(zero), small).Div(factor).Sub(one.Masked(isOne)).Masked(counts)
		residual.MulAdd(residualOne, bias).ConvertToInt32().ToBits().ReshapeToUint64s().Store(words)
	}
	var sums, products [Lanes]float32
	sum.Store(sums[:])
	product.Store(products[:])
	width := sum.Len()
	leaveVectors()
	total, all := 0.0, 1.0
	for k := range width {
		total += float64(sums[k])
		// Eight products of at most 2^64 fit in a float64.
		if all *= float64(products[k]); k%8 == 7 || k == width-1 {
			total, all = total+math.Log(all), 1
		}
	}
	return total
}

// Multiply sets c to a·b. All are n by n, row by row, with n a multiple of 32.
func Multiply(c, a, b []float32, n int) {
	width := simd.Float32s{}.Len()
	for j := 0; j < n; j += 2 * width {
		for i := 0; i < n; i += 4 {
			// Four rows by two vectors of c stay in registers.
			var w0, w1, x0, x1, y0, y1, z0, z1 simd.Float32s
			w, x, y, z := a[i*n:][:n], a[(i+1)*n:][:n], a[(i+2)*n:][:n], a[(i+3)*n:][:n]
			for k := range w {
				part := b[k*n+j:][:2*width]
				left, right := simd.LoadFloat32s(part), simd.LoadFloat32s(part[width:])
				v := simd.BroadcastFloat32s(w[k])
				w0, w1 = v.MulAdd(left, w0), v.MulAdd(right, w1)
				v = simd.BroadcastFloat32s(x[k])
				x0, x1 = v.MulAdd(left, x0), v.MulAdd(right, x1)
				v = simd.BroadcastFloat32s(y[k])
				y0, y1 = v.MulAdd(left, y0), v.MulAdd(right, y1)
				v = simd.BroadcastFloat32s(z[k])
				z0, z1 = v.MulAdd(left, z0), v.MulAdd(right, z1)
			}
			out := c[i*n+j:]
			w0.Store(out)
			w1.Store(out[width:])
			x0.Store(out[n:])
			x1.Store(out[n+width:])
			y0.Store(out[2*n:])
			y1.Store(out[2*n+width:])
			z0.Store(out[3*n:])
			z1.Store(out[3*n+width:])
		}
	}
	leaveVectors()
}
