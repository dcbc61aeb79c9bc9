package integrate_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"testing"

	"tileprint/core/lattice"
	"tileprint/core/maxent"
	. "tileprint/core/maxent/integrate"
	"tileprint/core/maxent/sample/sampletest"
)

var domain, model = sampletest.Domain, sampletest.Model

// checkEstimate allows four standard errors, and the rounding of a model's parameters.
func checkEstimate(t *testing.T, name string, got Estimate, want float64) {
	t.Helper()
	if !(math.Abs(got.Value-want) <= 4*got.Error+1e-5) {
		t.Errorf("%s is %.4f ± %.4f, want %.4f", name, got.Value, got.Error, want)
	}
}

func TestEntropyMatchesEnumeration(t *testing.T) {
	centred := ".... .#.. .... ...."
	for name, m := range map[string]*maxent.Model{
		"pairwise":       model(domain(5, 9, centred), 0, 0, 0.5),
		"uniform":        model(domain(5, 7, centred), 0, 0, 0),
		"one size":       model(domain(6, 6, centred), 0, 0, 0.5),
		"nothing pinned": model(domain(1, 9, "... ... ..."), 0, 0, 0.5),
		"two pins":       model(domain(7, 9, "#... .... .... ...#"), 0, 0, 0.5),
		"one pattern":    model(domain(4, 4, "#. .."), 0, 0, 1),
		// ⟨E⟩ falls by thousands of nats, nearly all before λ = 0.002.
		"stiff": model(domain(2, 7, "... .#. ..."), -500, 0, 0.3),
		// The board fills suddenly.
		"ferromagnet": model(domain(3, 12, ".... .#.. ...."), 1, 0.2, 0.1),
	} {
		t.Run(name, func(t *testing.T) {
			const aim = 0.04
			got, err := EntropyOf(t.Context(), m, Settings{Error: aim})
			if err != nil || got.Poor || got.Short {
				t.Fatalf("%+v, error %v", got.Diagnostics, err)
			}
			integral, uniform, exact := got.Integral, sampletest.Solve(m, 0), sampletest.Solve(m, 1)
			checkEstimate(t, "ΔF", integral.DeltaF, uniform.LogZ-exact.LogZ)
			checkEstimate(t, "⟨E⟩", integral.Energy, exact.Energy)
			checkEstimate(t, "H - H0", integral.DeltaH, exact.Entropy-uniform.Entropy)
			checkEstimate(t, "the start of the curve", integral.Curve[0].Energy, uniform.Energy)
			second := integral.Curve[1]
			checkEstimate(t, "the curve", second.Energy, sampletest.Solve(m, second.Lambda).Energy)
			if max(integral.DeltaF.Error, integral.DeltaH.Error) > aim {
				t.Errorf("ΔF %v or H - H0 %v is too rough", integral.DeltaF, integral.DeltaH)
			}
			if m.Domain.Pinned.Count() > 1 {
				if got.H != nil {
					t.Error("H is given despite several pinned squares")
				}
				return
			}
			checkEstimate(t, "H0", *got.H0, uniform.Entropy)
			if checkEstimate(t, "H", *got.H, exact.Entropy); got.H.Error > aim {
				t.Errorf("H %v is too rough", *got.H)
			}
		})
	}
}

func TestLogCountMatchesKnownCounts(t *testing.T) {
	sized := func(side, fewest, most int, pinned bool) lattice.Domain {
		d := lattice.Centred(lattice.Grid{Rows: side, Columns: side}, lattice.TileRange{Fewest: fewest, Most: most})
		d.Pinned.Set(d.Grid().Centre(), pinned)
		return d
	}
	for d, want := range map[lattice.Domain]float64{
		// OEIS A059525.
		sized(3, 1, 9, false): 218, sized(4, 1, 16, false): 11506, sized(5, 1, 25, false): 2301877,
		sized(3, 1, 9, true): 161, sized(5, 1, 25, true): 1553247, sized(5, 10, 12, true): 26844 + 51992 + 91260,
		// n times A001168.
		sized(15, 1, 1, true): 1, sized(15, 5, 5, true): 315, sized(15, 8, 8, true): 21800,
		// A272435.
		sized(15, 15, 15, false): 2559491834,
		// Two gaps cut off a corner in four ways.
		sized(15, 225, 225, true): 1, sized(15, 223, 225, true): 1 + 224 + 224*223/2 - 4,
	} {
		aim := 0.02
		if testing.Short() {
			aim = 0.05
		}
		got, err := LogCount(t.Context(), d, Settings{Error: aim})
		if err != nil || got.Poor || got.Error > aim {
			t.Errorf("%v tiles on %v: %+v, error %v", d.Tiles, d.Grid(), got, err)
		}
		checkEstimate(t, "ln|C| on "+d.Grid().String()+" for "+d.Tiles.String(), got.Estimate, math.Log(want))
	}
}

// Misses, in units of the stated error, should have mean 0 and mean square 1.
func TestStatedErrorsAreCalibrated(t *testing.T) {
	runs := 40
	if testing.Short() {
		runs = 8
	}
	m := model(domain(4, 8, ".... .#.. ...."), 0, 0, 0.6)
	uniform, exact := sampletest.Solve(m, 0), sampletest.Solve(m, 1)
	sums, squares := map[string]float64{}, map[string]float64{}
	add := func(name string, got Estimate, want float64) {
		miss := (got.Value - want) / got.Error
		sums[name] += miss
		squares[name] += miss * miss
	}
	for seed := range runs {
		got, err := EntropyOf(t.Context(), m, Settings{Error: 0.06, Seed: uint64(seed)})
		if err != nil {
			t.Fatal(err)
		}
		add("ΔF", got.Integral.DeltaF, uniform.LogZ-exact.LogZ)
		add("⟨E⟩", got.Integral.Energy, exact.Energy)
		add("H0", *got.H0, uniform.Entropy)
		add("H", *got.H, exact.Entropy)
	}
	n := float64(runs)
	for name := range sums {
		mean, square := sums[name]/n, squares[name]/n
		t.Logf("%s: mean %.2f, mean square %.2f", name, mean, square)
		if math.Abs(mean) > 4/math.Sqrt(n) || math.Abs(square-1) > 4*math.Sqrt(2/n) {
			t.Errorf("the error of %s is not calibrated", name)
		}
	}
}

func TestThreadsDoNotChangeTheResultAndProgressOnlyRises(t *testing.T) {
	m := model(domain(3, 6, "... .#. ..."), 0, 0, 0.5)
	var results [2]Entropy
	for i := range results {
		last := 0.0
		progress := func(done, total int) {
			if share := float64(done) / float64(total); share < last {
				t.Errorf("progress fell from %v to %v", last, share)
			} else {
				last = share
			}
		}
		var err error
		if results[i], err = EntropyOf(t.Context(), m, Settings{Threads: 1 + 2*i, Progress: progress}); err != nil || last != 1 {
			t.Fatalf("progress ended at %v, with error %v", last, err)
		}
	}
	if !reflect.DeepEqual(results[0], results[1]) {
		t.Errorf("%+v differs from %+v", results[0], results[1])
	}
}

func TestRunsEndEarlyAndSayWhy(t *testing.T) {
	m := model(domain(3, 6, "... .#. ..."), 0, 0, 0.5)
	if got, err := EntropyOf(t.Context(), m, Settings{Error: 1e-6, Effort: 1e6}); err != nil || !got.Short {
		t.Errorf("with little effort: %+v, error %v", got.Diagnostics, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := EntropyOf(ctx, m, Settings{Error: 1e-6, Progress: func(int, int) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: error %v", err)
	}
	if _, err := LogCount(t.Context(), domain(2, 3, "#.#"), Settings{}); err != ErrSeveralPinned {
		t.Errorf("with two pins: error %v", err)
	}
	if _, err := FreeEnergy(t.Context(), m, Settings{Error: math.NaN()}); err == nil {
		t.Error("a standard error of NaN was accepted")
	}
}
