package sample_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"tileprint/core/maxent/sample"
)

// autoregressive returns series of variance 1 whose correlation at lag k is rho^k.
func autoregressive(random *rand.Rand, n int, rho float64, mean func(chain, step int) float64) []sample.Series {
	chains := make([]sample.Series, 4)
	for c := range chains {
		x := random.NormFloat64()
		for step := range n {
			x = rho*x + math.Sqrt(1-rho*rho)*random.NormFloat64()
			chains[c].Add(mean(c, step) + x)
		}
	}
	return chains
}

func TestSummaryOfAKnownProcess(t *testing.T) {
	const n, repeats, centre = 4096, 20, 1e9
	random := rand.New(rand.NewPCG(1, 2))
	for _, rho := range []float64{0, 0.5, 0.95} {
		ess, stated := 4*n*(1-rho)/(1+rho), 0.0
		for range repeats {
			s := sample.Summarise(autoregressive(random, n, rho, func(int, int) float64 { return centre })...)
			if math.Abs(s.Mean-centre) > 5/math.Sqrt(ess) || math.Abs(s.Variance-1) > 5*math.Sqrt(2/ess) || !s.Agree() {
				t.Fatalf("with ρ = %v, got %+v", rho, s)
			}
			stated += s.ESS / repeats
		}
		// One estimate is good to about 20%, and errs on the low side.
		if math.Abs(stated/ess-1) > 4*0.2/math.Sqrt(repeats) {
			t.Errorf("with ρ = %v, the mean effective size is %.0f, not %.0f", rho, stated, ess)
		}
	}
}

func TestSummaryNoticesChainsThatDisagreeOrDrift(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, mean := range map[string]func(chain, step int) float64{
		"apart":    func(chain, _ int) float64 { return float64(chain) },
		"drifting": func(_, step int) float64 { return float64(step) / 300 },
	} {
		if s := sample.Summarise(autoregressive(random, 1000, 0, mean)...); s.Agree() || s.ESS > 40 {
			t.Errorf("%s: %+v", name, s)
		}
	}
}

func TestSummaryOfConstants(t *testing.T) {
	var tenth, fifth sample.Series
	if sample.Summarise(tenth).Agree() || sample.Summarise().Agree() {
		t.Error("nothing was recorded, so nothing can be trusted")
	}
	for range 1000 {
		tenth.Add(0.1)
		fifth.Add(0.2)
	}
	if got, want := sample.Summarise(tenth, tenth), (sample.Summary{Mean: 0.1, Mixing: sample.Mixing{RHat: 1, ESS: 2000}}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if s := sample.Summarise(tenth, fifth); s.Agree() || math.IsInf(s.RHat, 0) {
		t.Errorf("chains frozen apart gave %+v", s)
	}
}
