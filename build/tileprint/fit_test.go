package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tileprint/core/lattice"
)

// writeBands writes a file with a board of each size, filled row by row from the fifth.
func writeBands(t *testing.T, sizes ...int) string {
	var lines string
	for _, size := range sizes {
		lines += strings.Repeat("0", 60) + strings.Repeat("1", size) + strings.Repeat("0", 165-size) + "\n"
	}
	path := filepath.Join(t.TempDir(), "boards.txt")
	if err := os.WriteFile(path, []byte(lines), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func runFit(args ...string) (messages string, err error) {
	var stderr strings.Builder
	root := rootCommand()
	root.SetArgs(append([]string{"fit"}, args...))
	root.SetErr(&stderr)
	err = root.Execute()
	return stderr.String(), err
}

func TestFitWritesAModelAndSaysWhatItUsed(t *testing.T) {
	boards, output := writeBands(t, 95, 98, 101), filepath.Join(t.TempDir(), "model.json")
	for _, c := range []struct {
		flags   []string
		message string
		tiles   lattice.TileRange
		l2      float64
	}{
		{[]string{"--independent"}, "Using boards of 95-101 tiles", lattice.TileRange{Fewest: 95, Most: 101}, 0},
		{[]string{"--tiles", "93-99", "--l2", "7", "--prior", output}, "Skipped 1 of 3 boards: 1 with too many tiles", lattice.TileRange{Fewest: 93, Most: 99}, 7},
	} {
		messages, err := runFit(append(c.flags, boards, "-o", output)...)
		if err != nil || !strings.Contains(messages, c.message) {
			t.Fatalf("%v: got %q and %v", c.flags, messages, err)
		}
		model, err := readModel(output)
		if err != nil {
			t.Fatal(err)
		}
		if model.Domain != lattice.Centred(lattice.Scrabble, c.tiles) || model.L2 != c.l2 || model.Coupled() != (c.l2 > 0) {
			t.Errorf("%v: tiles %v, penalty %v, coupled %v", c.flags, model.Domain.Tiles, model.L2, model.Coupled())
		}
	}
}

func TestFitRefusesAndKeepsTheOutput(t *testing.T) {
	boards, output := writeBands(t, 95, 98), writeBands(t, 99)
	before, _ := os.ReadFile(output)
	for want, args := range map[string][]string{
		"name the files":       {"-o", output},
		"-o MODEL.json":        {boards},
		"at least two sizes":   {boards, "-o", output, "--tiles", "95-95"},
		"2 with too many":      {boards, "-o", output, "--tiles", "10-20"},
		"--tiles: ":            {boards, "-o", output, "--tiles", "many"},
		"--l2: ":               {boards, "-o", output, "--l2", "-1"},
		"holds at 0":           {boards, "-o", output, "--l2", "1", "--independent"},
		"boards.txt: line 1":   {boards, "-o", output, "--prior", boards},
		"would overwrite":      {output, "-o", output},
		"there is no folder":   {boards, "-o", filepath.Join(output, "model.json")},
		"the output is a fold": {boards, "-o", filepath.Dir(output)},
	} {
		if _, err := runFit(args...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if after, _ := os.ReadFile(output); string(after) != string(before) {
		t.Error("a refused fit changed the output file")
	}
}
