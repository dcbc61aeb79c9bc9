//go:build goexperiment.simd && go1.27

package kernel

import "simd"

// AddRows adds each of the terms to the sum in the same place.
func AddRows(sums, terms []Row) {
	width := simd.Uint64s{}.Len()
	terms = terms[:len(sums)]
	for i := range sums {
		r, s := &sums[i], &terms[i]
		simd.LoadUint64s(r[:]).Add(simd.LoadUint64s(s[:])).Store(r[:])
		if width <= 4 {
			simd.LoadUint64s(r[4:]).Add(simd.LoadUint64s(s[4:])).Store(r[4:])
		}
		if width == 2 {
			simd.LoadUint64s(r[2:]).Add(simd.LoadUint64s(s[2:])).Store(r[2:])
			simd.LoadUint64s(r[6:]).Add(simd.LoadUint64s(s[6:])).Store(r[6:])
		}
	}
	leaveVectors()
}
