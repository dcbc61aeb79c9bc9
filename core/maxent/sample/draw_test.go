package sample_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"tileprint/core/lattice"
	"tileprint/core/maxent"
	"tileprint/core/maxent/sample"
	"tileprint/core/maxent/sample/sampletest"
)

var domain, model = sampletest.Domain, sampletest.Model

func TestDrawsFollowTheExactDistribution(t *testing.T) {
	centred, free := "... .#. ...", "... ... ..."
	for name, c := range map[string]struct {
		model  *maxent.Model
		lambda float64
	}{
		"pairwise":            {model(domain(4, 8, ".... .#.. .... ...."), 0, 0, 0.4), 1},
		"half way":            {model(domain(1, 9, centred), 0, 0, 1), 0.5},
		"negative λ":          {model(domain(1, 9, centred), 0, 0, 0.5), -1},
		"uniform":             {model(domain(1, 9, centred), 0, 0, 1), 0},
		"nothing pinned":      {model(domain(1, 9, free), 0, 0, 0.4), 1},
		"loops":               {model(domain(16, 18, "..... ..... ..... ....."), 0, 0, 0.4), 1},
		"one size":            {model(domain(6, 6, ".... .#.. .... ...."), 0, 0, 0.4), 1},
		"one tile":            {model(domain(1, 1, free), 0, 0, 0.5), 1},
		"one gap":             {model(domain(8, 8, free), 0, 0, 0.5), 1},
		"only the pin":        {model(domain(1, 1, centred), 0, 0, 1), 1},
		"full board":          {model(domain(9, 9, centred), 0, 0, 1), 1},
		"one free square":     {model(domain(1, 2, "#."), 0, 0, 0), 1},
		"one row":             {model(domain(2, 5, "........."), 0, 0, 0.3), 1},
		"shortest paths":      {model(domain(7, 7, "#... .... .... ...#"), 0, 0, 0.3), 1},
		"three pins":          {model(domain(7, 9, "#..# .... .... .#.."), 0, 0, 0.3), 1},
		"piled at the top":    {model(domain(3, 6, centred), 30, 0, 0.3), 1},
		"piled at the bottom": {model(domain(3, 6, centred), -30, 0, 0.3), 1},
		"piled on one tile":   {model(domain(1, 4, free), -30, 0, 0.3), 1},
	} {
		t.Run(name, func(t *testing.T) {
			n := 8000
			if testing.Short() {
				n = 1000
			}
			patterns, diagnostics, err := sample.Draw(t.Context(), c.model, n, sample.Settings{Lambda: &c.lambda})
			if err != nil || len(patterns) != n || diagnostics.Poor {
				t.Fatalf("%d patterns, %+v, error %v", len(patterns), diagnostics, err)
			}
			exact := sampletest.Solve(c.model, c.lambda).Probability
			seen := map[lattice.Pattern]float64{}
			for _, p := range patterns {
				if seen[p]++; exact[p] == 0 {
					t.Fatalf("drew the impossible\n%v", p)
				}
			}
			// Pearson's χ², with the rare patterns in one cell.
			var chiSquared, cells, rareSeen, rareExpected float64
			add := func(seen, expected float64) {
				chiSquared += (seen - expected) * (seen - expected) / max(expected, 1)
				cells++
			}
			for p, probability := range exact {
				if expected := probability * float64(n); expected >= 5 {
					add(seen[p], expected)
				} else {
					rareSeen, rareExpected = rareSeen+seen[p], rareExpected+expected
				}
			}
			add(rareSeen, rareExpected)
			if limit := (cells + 5*math.Sqrt(2*cells)) * float64(n) / diagnostics.ESS; chiSquared > limit {
				t.Errorf("χ² is %.0f over %.0f cells, above %.0f", chiSquared, cells, limit)
			}
		})
	}
}

func TestDrawsAreNearlyIndependent(t *testing.T) {
	const n = 1000
	m := model(lattice.Centred(lattice.Grid{Rows: 9, Columns: 9}, lattice.TileRange{Fewest: 20, Most: 24}), 0, 0, 0.1)
	patterns, diagnostics, err := sample.Draw(t.Context(), m, n, sample.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	var rows sample.Series
	for _, p := range patterns {
		row, _ := p.Centroid()
		rows.Add(row)
	}
	if ess := sample.Summarise(rows).ESS; ess < n/2 || diagnostics.ESS < n/2 {
		t.Errorf("the effective size is %.0f, and is reported as %.0f", ess, diagnostics.ESS)
	}
}

func TestSeedAloneDecidesTheDraw(t *testing.T) {
	m := model(domain(4, 8, ".... .#.. .... ...."), 0, 0, 0.4)
	draw := func(seed uint64, threads int) []lattice.Pattern {
		patterns, _, err := sample.Draw(t.Context(), m, 101, sample.Settings{Seed: seed, Threads: threads})
		if err != nil || len(patterns) != 101 {
			t.Fatal(len(patterns), err)
		}
		return patterns
	}
	if one := draw(1, 1); !slices.Equal(one, draw(1, 3)) || slices.Equal(one, draw(2, 1)) {
		t.Error("the draw should change with the seed and not with the threads")
	}
}

func TestStuckChainsAreReported(t *testing.T) {
	// Two tiles in a row cannot cross the repulsive middle.
	m := maxent.Uniform(domain(2, 2, "..........."))
	for i := 2; i < len(m.H); i += 3 {
		m.H[i] = -50
	}
	_, diagnostics, err := sample.Draw(t.Context(), m, 10, sample.Settings{})
	if err != nil || !diagnostics.Poor {
		t.Errorf("got %+v and error %v", diagnostics, err)
	}
}

func TestTwoPhasesAreReported(t *testing.T) {
	// The nearly empty board is the likelier by far, but a chain from the uniform model would fill it.
	m := model(lattice.Centred(lattice.Grid{Rows: 5, Columns: 5}, lattice.TileRange{Fewest: 1, Most: 25}), -0.5, 0.2, 0)
	_, diagnostics, err := sample.Draw(t.Context(), m, 10, sample.Settings{})
	if err != nil || !diagnostics.Poor {
		t.Errorf("got %+v and error %v", diagnostics, err)
	}
}

func TestAbsurdRequestsAreRefused(t *testing.T) {
	small := model(domain(1, 4, "#. .."), 0, 0, 1)
	for want, c := range map[string]struct {
		model  *maxent.Model
		n      int
		lambda float64
	}{
		"not 0":           {small, 0, 1},
		"not 100000001":   {small, sample.MaxPatterns + 1, 1},
		"not NaN":         {small, 1, math.NaN()},
		"not 1e+09":       {small, 1, 1e9},
		"too strong":      {model(small.Domain, 1e300, 0, 0), 1, 1},
		"within 1-4":      {maxent.Uniform(domain(1, 5, "#. ..")), 1, 1},
		"at most 3 tiles": {maxent.Uniform(domain(2, 3, "#..#")), 1, 1},
	} {
		if _, _, err := sample.Draw(t.Context(), c.model, c.n, sample.Settings{Lambda: &c.lambda}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
}

func TestStreamStopsWhenAsked(t *testing.T) {
	m, full := model(domain(1, 4, "#. .."), 0, 0, 1), errors.New("disk full")
	if _, err := sample.Stream(t.Context(), m, sample.MaxPatterns, sample.Settings{}, func([]lattice.Pattern) error { return full }); err != full {
		t.Errorf("got error %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, _, err := sample.Draw(ctx, m, sample.MaxPatterns, sample.Settings{Progress: func(int, int) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v", err)
	}
}
