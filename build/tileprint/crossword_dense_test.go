package main

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestDailyAndDenseSaveWhatTheyPrint(t *testing.T) {
	for line, size := range map[string]int{"daily --mini --date 2027-01-02": 5, "dense --size 9 --seed 3": 9} {
		path := filepath.Join(t.TempDir(), "made.ipuz")
		var puzzles [2]puzzleJSON
		for i, line := range []string{line + " --json -o", "show --json"} {
			output, _, err := runGame("", line, path)
			if err != nil || json.Unmarshal([]byte(output), &puzzles[i]) != nil {
				t.Fatalf("%s printed %q, %v", line, output, err)
			}
		}
		if puzzles[0].Width != size || !slices.Equal(puzzles[0].Clues, puzzles[1].Clues) {
			t.Errorf("%s printed %v, and saved %v", line, puzzles[0], puzzles[1])
		}
	}
}

func TestDailyAndDenseRefuse(t *testing.T) {
	for line, want := range map[string]string{"daily --date 02/01/2027": "as in 2027-01-02", "dense --size 16": "from 5 to 15"} {
		if _, _, err := runGame("", line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", line, err)
		}
	}
}
