package main

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestSIMDRunsWhatReachesAKernel(t *testing.T) {
	plain := []pkg{
		{ImportPath: "cli", Imports: []string{"fit"}},
		{ImportPath: "fit", Imports: []string{"kernel"}},
		{ImportPath: "judge", XTestImports: []string{"fit"}},
		{ImportPath: "lattice", GoFiles: []string{"grid.go"}},
		{ImportPath: "page", Imports: []string{"judge", "lattice"}},
		{ImportPath: "kernel", GoFiles: []string{"plain.go"}, Imports: []string{"lattice"}},
	}
	simd := slices.Clone(plain)
	simd[len(simd)-1].GoFiles = []string{"simd.go"}

	kernels := kernelPackages(plain, simd)
	if !maps.Equal(kernels, pathSet{"kernel": true}) {
		t.Fatalf("kernels are in %v", kernels)
	}
	var tested []string
	for _, p := range simd {
		if p.uses(withImporters(kernels, simd)) {
			tested = append(tested, p.ImportPath)
		}
	}
	if want := []string{"cli", "fit", "judge", "kernel"}; !slices.Equal(tested, want) {
		t.Errorf("tests %v, want %v", tested, want)
	}
}

func TestOutcomes(t *testing.T) {
	ending := func(name string, err error) step {
		return step{name: name, run: func(*checkout) error { return err }}
	}
	for _, c := range []struct {
		err     error
		maySkip bool
		want    string
		passes  bool
	}{
		{nil, false, "ok", true},
		{errors.New("a test failed"), true, "FAILED", false},
		{errNoTool, true, "SKIPPED", true},
		{errNoTool, false, "FAILED", false},
	} {
		summary, passed := runAll(nil, []step{ending("first", c.err), ending("second", nil)}, c.maySkip)
		first, rest, _ := strings.Cut(summary, "\n")
		if passed != c.passes || !strings.Contains(first, c.want) || !strings.HasPrefix(rest, "second") {
			t.Errorf("error %v, maySkip %v: passed %v with\n%s", c.err, c.maySkip, passed, summary)
		}
	}
	if _, err := choose([]string{"vet", "browsr"}); err == nil {
		t.Error("a mistyped step was accepted")
	}
}
