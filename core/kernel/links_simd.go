//go:build goexperiment.simd && go1.27

package kernel

import (
	"simd"
	"unsafe"
)

// at returns the values from s[i] on. Callers have checked the bounds of those that they read.
//
//go:nocheckptr
func at(s []float32, i int) *[Span]float32 {
	return (*[Span]float32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(s)), 4*i))
}

// Transform adds to row To of out the product of row From of in and the matrix
// w, which is inWidth by outWidth, for each link. No two links have the same To.
func Transform(out, in, w []float32, inWidth, outWidth int, links []Link) {
	width, last := simd.Float32s{}.Len(), len(links)-1
	w = w[:inWidth*outWidth]
	for i := 0; i <= last; i += 4 {
		// Four rows by two vectors stay in registers. A link that is repeated to make four stores the same sums twice.
		la, lb, lc, ld := links[i], links[min(i+1, last)], links[min(i+2, last)], links[min(i+3, last)]
		a, b := in[int(la.From)*inWidth:][:inWidth], in[int(lb.From)*inWidth:][:inWidth]
		c, d := in[int(lc.From)*inWidth:][:inWidth], in[int(ld.From)*inWidth:][:inWidth]
		for j := 0; j < outWidth; j += 2 * width {
			outA, outB := out[int(la.To)*outWidth+j:][:2*width], out[int(lb.To)*outWidth+j:][:2*width]
			outC, outD := out[int(lc.To)*outWidth+j:][:2*width], out[int(ld.To)*outWidth+j:][:2*width]
			a0, a1, b0, b1 := simd.LoadFloat32s(outA), simd.LoadFloat32s(outA[width:]), simd.LoadFloat32s(outB), simd.LoadFloat32s(outB[width:])
			c0, c1, d0, d1 := simd.LoadFloat32s(outC), simd.LoadFloat32s(outC[width:]), simd.LoadFloat32s(outD), simd.LoadFloat32s(outD[width:])
			place := j
			for k := range a {
				part := at(w, place)
				left, right := simd.LoadFloat32s(part[:]), simd.LoadFloat32s(part[width:])
				place += outWidth
				v := simd.BroadcastFloat32s(a[k])
				a0, a1 = v.MulAdd(left, a0), v.MulAdd(right, a1)
				v = simd.BroadcastFloat32s(b[k])
				b0, b1 = v.MulAdd(left, b0), v.MulAdd(right, b1)
				v = simd.BroadcastFloat32s(c[k])
				c0, c1 = v.MulAdd(left, c0), v.MulAdd(right, c1)
				v = simd.BroadcastFloat32s(d[k])
				d0, d1 = v.MulAdd(left, d0), v.MulAdd(right, d1)
			}
			a0.Store(outA)
			a1.Store(outA[width:])
			b0.Store(outB)
			b1.Store(outB[width:])
			c0.Store(outC)
			c1.Store(outC[width:])
			d0.Store(outD)
			d1.Store(outD[width:])
		}
	}
	leaveVectors()
}

// Correlate adds to w, which is inWidth by outWidth, the outer product of row
// From of in and row To of out, for each link. It is Transform's gradient.
func Correlate(w, in, out []float32, inWidth, outWidth int, links []Link) {
	width := simd.Float32s{}.Len()
	for _, link := range links {
		_, _ = in[int(link.From)*inWidth:][inWidth-1], out[int(link.To)*outWidth:][outWidth-1]
	}
	for k := 0; k+4 <= inWidth; k += 4 {
		for j := 0; j+2*width <= outWidth; j += 2 * width {
			a, b := w[k*outWidth+j:][:2*width], w[(k+1)*outWidth+j:][:2*width]
			c, d := w[(k+2)*outWidth+j:][:2*width], w[(k+3)*outWidth+j:][:2*width]
			a0, a1, b0, b1 := simd.LoadFloat32s(a), simd.LoadFloat32s(a[width:]), simd.LoadFloat32s(b), simd.LoadFloat32s(b[width:])
			c0, c1, d0, d1 := simd.LoadFloat32s(c), simd.LoadFloat32s(c[width:]), simd.LoadFloat32s(d), simd.LoadFloat32s(d[width:])
			for _, link := range links {
				part, four := at(out, int(link.To)*outWidth+j), at(in, int(link.From)*inWidth+k)
				left, right := simd.LoadFloat32s(part[:]), simd.LoadFloat32s(part[width:])
				v := simd.BroadcastFloat32s(four[0])
				a0, a1 = v.MulAdd(left, a0), v.MulAdd(right, a1)
				v = simd.BroadcastFloat32s(four[1])
				b0, b1 = v.MulAdd(left, b0), v.MulAdd(right, b1)
				v = simd.BroadcastFloat32s(four[2])
				c0, c1 = v.MulAdd(left, c0), v.MulAdd(right, c1)
				v = simd.BroadcastFloat32s(four[3])
				d0, d1 = v.MulAdd(left, d0), v.MulAdd(right, d1)
			}
			a0.Store(a)
			a1.Store(a[width:])
			b0.Store(b)
			b1.Store(b[width:])
			c0.Store(c)
			c1.Store(c[width:])
			d0.Store(d)
			d1.Store(d[width:])
		}
	}
	leaveVectors()
}

// AddLinked adds row From of in to row To of out, for each link.
func AddLinked(out, in []float32, rowWidth int, links []Link) {
	width := simd.Float32s{}.Len()
	for _, link := range links {
		to, from := out[int(link.To)*rowWidth:][:rowWidth], in[int(link.From)*rowWidth:][:rowWidth]
		for j := 0; j < len(to); j += width {
			simd.LoadFloat32s(to[j:]).Add(simd.LoadFloat32s(from[j:])).Store(to[j:])
		}
	}
	leaveVectors()
}

// Gate sets out to in where gate is positive, and to 0 elsewhere. With in as its own gate, it rectifies.
func Gate(out, in, gate []float32) {
	var zero simd.Float32s
	for j := 0; j < len(out); j += zero.Len() {
		simd.LoadFloat32s(in[j:]).Masked(simd.LoadFloat32s(gate[j:]).Greater(zero)).Store(out[j:])
	}
	leaveVectors()
}
