package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestExportWritesTheSamePuzzle(t *testing.T) {
	whole := tinyXd + "D2. Damp ~ WET\n"
	want, _, _ := runGame(whole, "show --json -")
	for name, sign := range map[string]string{"a.ipuz": "ipuz.org", "A.PUZ": "ACROSS&DOWN"} {
		path := filepath.Join(t.TempDir(), name)
		if _, _, err := runGame(whole, "export - -o", path); err != nil {
			t.Fatal(err)
		}
		file, _ := os.ReadFile(path)
		if got, _, err := runGame("", "show --json", path); err != nil || got != want || !strings.Contains(string(file), sign) {
			t.Errorf("%s gave %s, %v", name, got, err)
		}
	}
}

func TestARefusedExportLeavesTheOutputAlone(t *testing.T) {
	for _, test := range []struct{ input, output, want string }{
		{strings.Replace(tinyXd, "circle", "shaded", 1), "old.puz", "use .ipuz"},
		{"not a puzzle", "old.ipuz", "not a crossword file"},
		{tinyXd, "old.txt", "must end in"},
		{"", "input.ipuz", "overwrite the input"},
	} {
		input, output := "-", gameFile(t, test.output, tinyXd)
		if test.input == "" {
			input = output
		}
		_, _, err := runGame(test.input, "export", input, "-o", output)
		if kept, _ := os.ReadFile(output); err == nil || !strings.Contains(err.Error(), test.want) || string(kept) != tinyXd {
			t.Errorf("%s: got %v, and %q", test.output, err, kept)
		}
	}
}
