package kernel_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tileprint/core/kernel"
)

// smallIntegers have exact sums and products, so the order of operations does not matter.
func smallIntegers(random *rand.Rand, count int) []float32 {
	values := make([]float32, count)
	for i := range values {
		values[i] = float32(random.IntN(7) - 3)
	}
	return values
}

func TestLinkedKernelsMatchTheirDefinitions(t *testing.T) {
	const rows = 11
	random := rand.New(rand.NewPCG(1, 2))
	for count := range rows + 1 {
		inWidth, outWidth := kernel.Span*(1+random.IntN(5)), kernel.Span*(1+random.IntN(3))
		var links []kernel.Link
		for _, to := range random.Perm(rows)[:count] {
			links = append(links, kernel.Link{To: int32(to), From: random.Int32N(rows)})
		}
		in, out, w := smallIntegers(random, rows*inWidth), smallIntegers(random, rows*outWidth), smallIntegers(random, inWidth*outWidth)
		transformed, correlated, added := slices.Clone(out), slices.Clone(w), slices.Clone(in)
		wantTransformed, wantCorrelated, wantAdded := slices.Clone(out), slices.Clone(w), slices.Clone(in)
		for _, link := range links {
			for k := range inWidth {
				from := in[int(link.From)*inWidth+k]
				wantAdded[int(link.To)*inWidth+k] += from
				for j := range outWidth {
					wantTransformed[int(link.To)*outWidth+j] += from * w[k*outWidth+j]
					wantCorrelated[k*outWidth+j] += from * out[int(link.To)*outWidth+j]
				}
			}
		}
		kernel.Transform(transformed, in, w, inWidth, outWidth, links)
		kernel.Correlate(correlated, in, out, inWidth, outWidth, links)
		kernel.AddLinked(added, in, inWidth, links)
		if a, b, c := slices.Equal(transformed, wantTransformed), slices.Equal(correlated, wantCorrelated), slices.Equal(added, wantAdded); !a || !b || !c {
			t.Errorf("%d links, %d by %d: Transform is right: %v; Correlate: %v; AddLinked: %v", count, inWidth, outWidth, a, b, c)
		}
	}
}

func TestGatePassesOnlyWherePositive(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	out, in, gate := smallIntegers(random, 3*kernel.Span), smallIntegers(random, 3*kernel.Span), smallIntegers(random, 3*kernel.Span)
	in[0], gate[0] = 1, float32(math.Copysign(0, -1))
	kernel.Gate(out, in, gate)
	for i, got := range out {
		if want := map[bool]float32{true: in[i]}[gate[i] > 0]; got != want {
			t.Errorf("%g gated by %g is %g", in[i], gate[i], got)
		}
	}
}
