package kernel_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tileprint/core/kernel"
)

func TestAddRowsAddsEveryWord(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := range 5 {
		sums, terms, want := make([]kernel.Row, n), make([]kernel.Row, n), make([]kernel.Row, n)
		for i := range n {
			for w := range sums[i] {
				sums[i][w], terms[i][w] = random.Uint64(), random.Uint64()
				want[i][w] = sums[i][w] + terms[i][w]
			}
		}
		if kernel.AddRows(sums, terms); !slices.Equal(sums, want) {
			t.Errorf("got %v, want %v", sums, want)
		}
	}
}
