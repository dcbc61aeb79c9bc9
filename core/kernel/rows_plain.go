//go:build !(goexperiment.simd && go1.27)

package kernel

// AddRows adds each of the terms to the sum in the same place.
func AddRows(sums, terms []Row) {
	terms = terms[:len(sums)]
	for i := range sums {
		sums[i].Add(&terms[i])
	}
}
