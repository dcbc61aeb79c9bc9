//go:build goexperiment.simd && go1.27 && !amd64

package kernel

// leaveVectors ends a vector kernel. Only amd64 has anything to do.
func leaveVectors() {}
