package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tileprint/core/lattice"
)

func TestBoardGoesOnAfterABadFile(t *testing.T) {
	bad := filepath.Join(t.TempDir(), "bad.gcg")
	if err := os.WriteFile(bad, []byte(">a: 8H AB +4 4\n>b: 8N CDE +4 4\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	var out, messages strings.Builder
	root := rootCommand()
	root.SetArgs([]string{"board", bad, "-"})
	root.SetIn(strings.NewReader(">a: 8H AB +4 4\n>a: 8H AB +4 4\n"))
	root.SetOut(&out)
	root.SetErr(&messages)
	if err := root.Execute(); err == nil || !strings.Contains(err.Error(), "1 of 2 files") {
		t.Errorf("got error %v", err)
	}
	want := lattice.NewPattern(lattice.Scrabble, lattice.Square{Row: 7, Column: 7}, lattice.Square{Row: 7, Column: 8})
	if out.String() != string(want.AppendLine(nil))+"\n" {
		t.Errorf("printed %q", out.String())
	}
	for _, message := range []string{bad + ": line 2:", "warning: standard input: line 2:"} {
		if !strings.Contains(messages.String(), message) {
			t.Errorf("%q is missing from %q", message, messages.String())
		}
	}
}

func TestReadPatternsNamesAMissingFileOnce(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing.txt")
	if _, err := readPatterns(rootCommand(), []string{missing}); err == nil || strings.Count(err.Error(), missing) != 1 {
		t.Errorf("got error %v", err)
	}
}
