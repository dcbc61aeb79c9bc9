//go:build !(goexperiment.simd && go1.27)

package kernel

// AddRows adds each of the terms to the sum in the same place.
func AddRows(sums, terms []Row) {
	terms = terms[:len(sums)]
	for i := range sums {
		sums[i].Add(&terms[i])
	}
}

// SubtractRows undoes AddRows.
func SubtractRows(sums, terms []Row) {
	terms = terms[:len(sums)]
	for i := range sums {
		r, s := &sums[i], &terms[i]
		r[0] -= s[0]
		r[1] -= s[1]
		r[2] -= s[2]
		r[3] -= s[3]
		r[4] -= s[4]
		r[5] -= s[5]
		r[6] -= s[6]
		r[7] -= s[7]
	}
}
