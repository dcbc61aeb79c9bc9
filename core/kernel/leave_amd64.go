//go:build goexperiment.simd && go1.27

package kernel

import "simd/archsimd"

// leaveVectors ends a vector kernel. Scalar floating point runs several times
// slower while the upper halves of the AVX registers are in use.
func leaveVectors() {
	if archsimd.X86.AVX() {
		archsimd.ClearAVXUpperBits()
	}
}
