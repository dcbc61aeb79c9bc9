package main

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"tileprint/core/maxent"
	"tileprint/core/maxent/sample/sampletest"
)

func TestEntropyPrintsBits(t *testing.T) {
	pinned := sampletest.Model(sampletest.Domain(2, 6, "... .#. ..."), 0, 0, 0.5)
	twoPins := sampletest.Model(sampletest.Domain(5, 7, "#.. ... ..#"), 0, 0, 0.5)
	bits := func(m *maxent.Model, lambda float64) float64 { return sampletest.Solve(m, lambda).Entropy / math.Ln2 }
	for _, c := range []struct {
		model *maxent.Model
		line  string
		bits  *float64
		delta float64
	}{
		{nil, "entropy --json uniform --tiles 1-1", new(0.0), 0},
		{nil, "entropy --json uniform --tiles 5-5", new(math.Log2(315)), 0},
		{pinned, "entropy --json", new(bits(pinned, 1)), bits(pinned, 1) - bits(pinned, 0)},
		{twoPins, "entropy --json", nil, bits(twoPins, 1) - bits(twoPins, 0)},
	} {
		out, warnings, err := runOnModel(t, c.model, c.line)
		var got struct {
			Bits  *float64
			Error float64
			Delta float64 `json:"delta_bits"`
		}
		if err != nil || warnings != "" || json.Unmarshal([]byte(out), &got) != nil {
			t.Fatalf("%s printed %q and %q, with error %v", c.line, out, warnings, err)
		}
		if got.Error > 0.03 || math.Abs(got.Delta-c.delta) > 4*got.Error ||
			(got.Bits == nil) != (c.bits == nil) || c.bits != nil && math.Abs(*got.Bits-*c.bits) > 4*got.Error {
			t.Errorf("%s printed %s", c.line, out)
		}
	}
}

func TestEntropyPrintsText(t *testing.T) {
	// One tile, or two in one of four ways: log2(5).
	out, _, err := runOnModel(t, nil, "entropy uniform --tiles 1-2")
	if got := strings.Join(strings.Fields(out), " "); err != nil || got != "H 2.322 ± 0.000 bits" {
		t.Errorf("printed %q, with error %v", out, err)
	}
}
