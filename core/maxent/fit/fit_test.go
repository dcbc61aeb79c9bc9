package fit

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"tileprint/core/lattice"
	"tileprint/core/lattice/latticetest"
	"tileprint/core/maxent"
)

type method func(context.Context, lattice.Domain, []lattice.Pattern, Settings) (Result, error)

func mustFit(t *testing.T, fit method, d lattice.Domain, boards []lattice.Pattern, settings Settings) Result {
	t.Helper()
	result, err := fit(t.Context(), d, boards, settings)
	if err != nil {
		t.Fatal(err)
	}
	if !result.Converged || len(result.Curve) != result.Iterations+1 {
		t.Errorf("converged %v after %d iterations, with the curve %v", result.Converged, result.Iterations, result.Curve)
	}
	return result
}

// exact returns the probability of each pattern of the model's domain.
func exact(m *maxent.Model, all []lattice.Pattern) []float64 {
	weights := make([]float64, len(all))
	for i, p := range all {
		weights[i] = math.Exp(-m.Energy(p))
	}
	floats.Scale(1/floats.Sum(weights), weights)
	return weights
}

// draw returns independent samples.
func draw(random *rand.Rand, m *maxent.Model, count int) []lattice.Pattern {
	all := slices.Collect(latticetest.All(m.Domain))
	cumulative, boards := floats.CumSum(make([]float64, len(all)), exact(m, all)), make([]lattice.Pattern, count)
	for b := range boards {
		i, _ := slices.BinarySearch(cumulative[:len(all)-1], random.Float64())
		boards[b] = all[i]
	}
	return boards
}

// Independent fits scatter about the planted model, with the standard error that they show.
func TestRecoversPlantedModel(t *testing.T) {
	const fits, boards = 16, 8000
	random := rand.New(rand.NewPCG(3, 3))
	d := domainOf(3, 4, 3, 10)
	pinned, n := d.Grid().Index(d.Grid().Centre()), d.Grid().Squares()
	for name, c := range map[string]struct {
		fit      method
		coupling float64
	}{"pairwise": {Pairwise, 0.06}, "independent": {Independent, 0}} {
		// Terms in a pinned square cannot be told from fields, so none are planted.
		planted := randomModel(random, d, 0.25, c.coupling)
		planted.H[pinned] = 0
		for j := range n {
			planted.J[pinned*n+j], planted.J[j*n+pinned] = 0, 0
		}
		want := slices.Concat(planted.H, planted.J)
		sum, squares := make([]float64, len(want)), make([]float64, len(want))
		for range fits {
			m := mustFit(t, c.fit, d, draw(random, planted, boards), Settings{L2: new(0.0)}).Model
			for i, value := range slices.Concat(m.H, m.J) {
				sum[i] += value - want[i]
				squares[i] += (value - want[i]) * (value - want[i])
			}
		}
		for i := range want {
			bias := sum[i] / fits
			standardError := math.Sqrt((squares[i]/fits - bias*bias) / (fits - 1))
			// The test has power only if the error is well below what was planted.
			if math.Abs(bias) > 4.5*standardError || !(standardError < 0.02) {
				t.Errorf("%s: parameter %d is %.4f, off by %.4f ± %.4f", name, i, want[i], bias, standardError)
			}
		}
	}
}

func TestFitEndsAtTheMinimum(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	d, l2 := domainOf(3, 4, 3, 10), 5.0
	boards := draw(random, randomModel(random, d, 0.3, 0.06), 400)
	result := mustFit(t, Pairwise, d, boards, Settings{L2: &l2})
	m, n := result.Model, d.Grid().Squares()
	if want := slowLoss(m, boards) / 400; math.Abs(result.Curve[result.Iterations]-want) > 1e-5 {
		t.Errorf("the curve %v should end at %v", result.Curve, want)
	}
	// Stretching J and h by 5% either way must raise the loss with the documented penalty.
	penalised := func(stretch float64) float64 {
		stretched := &maxent.Model{Domain: d, H: floats.ScaleTo(make([]float64, n), stretch, m.H), J: floats.ScaleTo(make([]float64, n*n), stretch, m.J)}
		return slowLoss(stretched, boards) + l2/2*64*floats.Dot(stretched.J, stretched.J)/2
	}
	if below, at, above := penalised(0.95), penalised(1), penalised(1.05); below < at || above < at {
		t.Errorf("losses %v, %v, %v", below, at, above)
	}
}

func TestPriorHelpsASmallSample(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	d := domainOf(3, 4, 3, 10)
	planted := randomModel(random, d, 0.3, 0.1)
	train, test := draw(random, planted, 50), draw(random, planted, 2000)
	alone, _ := Loss(mustFit(t, Pairwise, d, train, Settings{}).Model, test)
	helped, _ := Loss(mustFit(t, Pairwise, d, train, Settings{Prior: planted}).Model, test)
	if !(helped < alone) {
		t.Errorf("the held-out loss is %v with the true prior and %v without", helped, alone)
	}
	held := mustFit(t, Pairwise, d, train, Settings{Prior: planted, L2: new(MaxL2)}).Model
	if math.Abs(held.J[1]-planted.J[1]) > 1e-6 {
		t.Errorf("the largest penalty left J at %v, and the prior has %v", held.J[1], planted.J[1])
	}
}

func TestAwkwardBoardsGiveFiniteModels(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	small, wide := domainOf(5, 5, 6, 9), domainOf(2, 32, 2, 5)
	type sample struct {
		domain lattice.Domain
		boards []lattice.Pattern
	}
	cases := map[string]sample{
		"one board":           {small, grow(random, small, 1)},
		"three boards":        {small, grow(random, small, 3)},
		"one board, repeated": {small, slices.Repeat(grow(random, small, 1), 500)},
		"unreached squares":   {wide, grow(random, wide, 50)},
		"one free square":     {domainOf(1, 2, 1, 2), []lattice.Pattern{lattice.Draw("##")}},
		"balanced":            {domainOf(1, 2, 1, 2), []lattice.Pattern{lattice.Draw("##"), lattice.Draw(".#")}},
		"nothing flippable":   {lattice.Domain{Tiles: lattice.TileRange{Fewest: 2, Most: 3}, Pinned: lattice.Draw("#.#")}, []lattice.Pattern{lattice.Draw("###")}},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			for _, fit := range []method{Pairwise, Independent} {
				for _, l2 := range []*float64{nil, new(0.0)} {
					m := mustFit(t, fit, c.domain, c.boards, Settings{L2: l2}).Model
					if loss, uniform := slowLoss(m, c.boards), slowLoss(maxent.Uniform(c.domain), c.boards); m.Check() != nil || !(loss <= uniform+1e-6) {
						t.Errorf("loss %v against %v for no model; %v", loss, uniform, m.Check())
					}
				}
			}
		})
	}
}

func TestLargeGrid(t *testing.T) {
	if testing.Short() {
		t.Skip("fits 117,000 parameters")
	}
	d := domainOf(22, 22, 100, 110)
	boards := grow(rand.New(rand.NewPCG(7, 7)), d, 500)
	pairwise, _ := Loss(mustFit(t, Pairwise, d, boards[:400], Settings{}).Model, boards[400:])
	independent, _ := Loss(mustFit(t, Independent, d, boards[:400], Settings{}).Model, boards[400:])
	if !(pairwise < independent) {
		t.Errorf("held-out loss: pairwise %v, independent %v", pairwise, independent)
	}
}

func TestThreadsProgressAndCancellation(t *testing.T) {
	d := domainOf(7, 9, 15, 22)
	boards := grow(rand.New(rand.NewPCG(8, 8)), d, blockBoards+100)
	var shares []float64
	one := mustFit(t, Pairwise, d, boards, Settings{Threads: 1, Progress: func(done, total int) { shares = append(shares, float64(done)/float64(total)) }})
	if !slices.IsSorted(shares) || slices.Index(shares, 1) != len(shares)-1 {
		t.Errorf("progress should rise to 1: %v", shares)
	}
	if !reflect.DeepEqual(one, mustFit(t, Pairwise, d, boards, Settings{Threads: 3})) {
		t.Error("the result depends on the thread count")
	}
	for _, stop := range []int{1, 5, 9, len(shares) / 2} {
		ctx, cancel := context.WithCancel(t.Context())
		reports := 0
		_, err := Pairwise(ctx, d, boards, Settings{Threads: 1, Progress: func(int, int) {
			if reports++; reports == stop {
				cancel()
			}
		}})
		if cancel(); !errors.Is(err, context.Canceled) || reports > stop+1 {
			t.Errorf("cancelled at report %d: got %v after %d", stop, err, reports)
		}
	}
}

func TestSkippedBoardsAreCountedAndChangeNothing(t *testing.T) {
	d := domainOf(3, 3, 2, 4)
	good := grow(rand.New(rand.NewPCG(9, 9)), d, 30)
	var mixed []lattice.Pattern
	for _, drawing := range []string{"##", "... .#. ...", "### ### ...", "##. ... ...", "#.. .#. ...", "..# .#. ..."} {
		mixed = append(mixed, lattice.Draw(drawing))
	}
	result := mustFit(t, Pairwise, d, append(mixed, good...), Settings{})
	if want := (Skipped{1, 1, 1, 1, 2}); result.Skipped != want || result.Used != 30 {
		t.Errorf("used %d and skipped %v", result.Used, result.Skipped)
	}
	if !reflect.DeepEqual(result.Model, mustFit(t, Pairwise, d, good, Settings{}).Model) {
		t.Error("skipped boards changed the model")
	}
}

func TestRefusals(t *testing.T) {
	d, boards := domainOf(3, 3, 2, 4), []lattice.Pattern{lattice.Draw("... ##. ...")}
	for want, c := range map[string]struct {
		domain   lattice.Domain
		boards   []lattice.Pattern
		settings Settings
	}{
		"at least two sizes":   {domainOf(3, 3, 2, 2), boards, Settings{}},
		"must run upward":      {domainOf(3, 3, 2, 10), boards, Settings{}},
		"no boards":            {d, nil, Settings{}},
		"1 with too few tiles": {domainOf(3, 3, 5, 6), boards, Settings{}},
		"not NaN":              {d, boards, Settings{L2: new(math.NaN())}},
		"the prior is a 2x2":   {d, boards, Settings{Prior: maxent.Uniform(domainOf(2, 2, 1, 2))}},
	} {
		if _, err := Pairwise(t.Context(), c.domain, c.boards, c.settings); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestChooseTiles(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 10))
	for want, sizes := range map[string][]int{
		"93-99":  {97},
		"95-101": append(slices.Repeat([]int{95, 101}, 10), 40),
		"97-103": {98, 103},
		"40-99":  {40, 99},
		"93-103": {93, 103},
	} {
		var boards []lattice.Pattern
		for _, size := range sizes {
			boards = append(boards, grow(random, domainOf(15, 15, size, size), 1)...)
		}
		if got := ChooseTiles(boards).String(); got != want {
			t.Errorf("sizes %v: got %s, want %s", sizes, got, want)
		}
	}
}
