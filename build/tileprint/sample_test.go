package main

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tileprint/core/lattice"
	"tileprint/core/maxent"
	"tileprint/core/maxent/sample/sampletest"
)

// runOnModel saves the model, and runs a command with its file as the last argument.
func runOnModel(t *testing.T, m *maxent.Model, line string) (output, warnings string, err error) {
	t.Helper()
	args := strings.Fields(line)
	var text, out, messages strings.Builder
	if m != nil {
		path := filepath.Join(t.TempDir(), "model.json")
		if err := errors.Join(m.WriteJSON(&text), os.WriteFile(path, []byte(text.String()), 0o600)); err != nil {
			t.Fatal(err)
		}
		args = append(args, path)
	}
	root := rootCommand()
	root.SetArgs(args)
	root.SetOut(&out)
	root.SetErr(&messages)
	err = root.Execute()
	return out.String(), messages.String(), err
}

func TestSamplePrintsPatternsAtTheGivenLambda(t *testing.T) {
	const n = 500
	m := sampletest.Model(sampletest.Domain(1, 6, "... .#. ..."), -2, 0, 0.3)
	for flag, lambda := range map[string]float64{"": 1, "--lambda 0": 0} {
		out, warnings, err := runOnModel(t, m, "sample -n 500 "+flag)
		lines := strings.Fields(out)
		if err != nil || warnings != "" || len(lines) != n {
			t.Fatalf("%d lines, warnings %q, error %v", len(lines), warnings, err)
		}
		exact := sampletest.Solve(m, lambda)
		var miss, variance float64
		for p, probability := range exact.Probability {
			variance += probability * math.Pow(m.Energy(p)-exact.Energy, 2)
		}
		for _, line := range lines {
			p, err := lattice.ParseLine(m.Domain.Grid(), []byte(line))
			if err != nil || !m.Domain.Contains(p) {
				t.Fatalf("printed %q (%v)", line, err)
			}
			miss += (m.Energy(p) - exact.Energy) / n
		}
		if math.Abs(miss) > 5*math.Sqrt(variance/n) {
			t.Errorf("at λ = %v, the mean energy is off by %v", lambda, miss)
		}
	}
}

func TestSampleWarnsOfPoorMixing(t *testing.T) {
	// One chain starts nearly empty and another full, and neither can leave.
	m := sampletest.Model(sampletest.Domain(1, 9, "... .#. ..."), 0, 3, 0)
	if _, warnings, err := runOnModel(t, m, "sample"); err != nil || !strings.Contains(warnings, "mix poorly") {
		t.Errorf("warnings %q, error %v", warnings, err)
	}
}

func TestSampleAndEntropyRefuseBadArguments(t *testing.T) {
	m := maxent.Uniform(sampletest.Domain(1, 2, "#."))
	for _, c := range []struct {
		model      *maxent.Model
		line, want string
	}{
		{nil, "sample", "takes a model file"},
		{nil, "sample missing.json", "missing.json"},
		{m, "sample -n 0", "from 1 to"},
		{m, "sample -n 1000000000000", "from 1 to"},
		{m, "sample --lambda inf", "λ must be"},
		{m, "entropy --tiles 1-2", "its own range"},
		{nil, "entropy uniform --tiles 99-93", "upward"},
		{nil, "entropy uniform --tiles 1-226", "1-225"},
		{nil, "entropy uniform --tiles many", "93-99"},
		{nil, "entropy uniform --error 0", "at least"},
	} {
		if out, _, err := runOnModel(t, c.model, c.line); err == nil || !strings.Contains(err.Error(), c.want) || out != "" {
			t.Errorf("%s printed %q with error %v, want %q", c.line, out, err, c.want)
		}
	}
}
