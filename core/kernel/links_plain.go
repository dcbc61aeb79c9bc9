//go:build !(goexperiment.simd && go1.27)

package kernel

import "math"

// Transform adds to row To of out the product of row From of in and the matrix
// w, which is inWidth by outWidth, for each link. No two links have the same To.
func Transform(out, in, w []float32, inWidth, outWidth int, links []Link) {
	// Most rectified values are 0, so the others are listed first.
	type term struct {
		place int32
		value float32
	}
	const most = 128
	var terms [most]term
	for _, link := range links {
		for first := 0; first < inWidth; first += most {
			count := 0
			for k, v := range in[int(link.From)*inWidth:][first:min(first+most, inWidth)] {
				terms[count%most] = term{int32((first + k) * outWidth), v}
				count += int((math.Float32bits(v)&(1<<31-1) + 1<<31 - 1) >> 31)
			}
			for j := 0; j < outWidth; j += 8 {
				sums, columns := (*[8]float32)(out[int(link.To)*outWidth+j:]), w[j:]
				a, b, c, d, e, f, g, h := sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7]
				for _, t := range terms[:count] {
					row, v := (*[8]float32)(columns[t.place:int(t.place)+8]), t.value
					a, b, c, d = a+v*row[0], b+v*row[1], c+v*row[2], d+v*row[3]
					e, f, g, h = e+v*row[4], f+v*row[5], g+v*row[6], h+v*row[7]
				}
				sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7] = a, b, c, d, e, f, g, h
			}
		}
	}
}

// Correlate adds to w, which is inWidth by outWidth, the outer product of row
// From of in and row To of out, for each link. It is Transform's gradient.
func Correlate(w, in, out []float32, inWidth, outWidth int, links []Link) {
	for _, link := range links {
		to := out[int(link.To)*outWidth:][:outWidth]
		for k, v := range in[int(link.From)*inWidth:][:inWidth] {
			if v != 0 {
				row := w[k*outWidth:][:outWidth]
				for j := range row {
					row[j] += v * to[j]
				}
			}
		}
	}
}

// AddLinked adds row From of in to row To of out, for each link.
func AddLinked(out, in []float32, rowWidth int, links []Link) {
	for _, link := range links {
		to, from := out[int(link.To)*rowWidth:][:rowWidth], in[int(link.From)*rowWidth:][:rowWidth]
		for j := 0; j < len(to); j += 4 {
			t, f := (*[4]float32)(to[j:j+4]), (*[4]float32)(from[j:j+4])
			t[0], t[1], t[2], t[3] = t[0]+f[0], t[1]+f[1], t[2]+f[2], t[3]+f[3]
		}
	}
}

// Gate sets out to in where gate is positive, and to 0 elsewhere. With in as its own gate, it rectifies.
func Gate(out, in, gate []float32) {
	in, gate = in[:len(out)], gate[:len(out)]
	for j := range out {
		// A mask, because a branch on the sign would be mispredicted half the time.
		positive := uint32(-int64(int32(math.Float32bits(gate[j]))) >> 63)
		out[j] = math.Float32frombits(math.Float32bits(in[j]) & positive)
	}
}
