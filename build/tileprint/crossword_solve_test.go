package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tileprint/core/crossword/env"
)

// runGame runs a crossword command with some input.
func runGame(input, line string, more ...string) (output, warnings string, err error) {
	var out, messages strings.Builder
	root := rootCommand()
	root.SetArgs(slices.Concat([]string{"crossword"}, strings.Fields(line), more))
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	root.SetErr(&messages)
	err = root.Execute()
	return out.String(), messages.String(), err
}

func gameFile(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestSolveGuessesEachEmptySquareOnce(t *testing.T) {
	output, _, err := runGame(`   C00 C01 C02 C03
R00  _   _   A   _  
R01  _   .   .   .  
R02  _   .   .   .  

1. A small vessel for travel on water. (4 letters): (0, 0, 'across')
2. The furniture that you sleep on. (3 letters): (0, 0, 'down')
`, "solve")
	var got []string
	for _, guess := range env.ParseGuesses(output) {
		got = append(got, guess.String())
	}
	slices.Sort(got)
	if want := []string{"[0 0 B]", "[0 1 O]", "[0 3 T]", "[1 0 E]", "[2 0 D]"}; err != nil || !slices.Equal(got, want) || strings.Count(output, "[") != len(want) {
		t.Errorf("%q, %v", output, err)
	}
}

func TestSearchPrintsTheBestFirst(t *testing.T) {
	if testing.Short() {
		t.Skip("loads the index again")
	}
	output, _, err := runGame("", "search", "-n", "2", "Frozen dessert", "i.. c____")
	if err != nil || !strings.HasPrefix(output, "ICECREAM ") || strings.Count(output, "\n") > 2 {
		t.Errorf("%q, %v", output, err)
	}
}

func TestSolverRefusesBadInput(t *testing.T) {
	for _, args := range [][]string{{"solve"}, {"solve", "missing.puz"}, {"search", "Pet", "c*t"}, {"search", "Pet"}} {
		if output, _, err := runGame("no grid here", "", args...); err == nil || output != "" {
			t.Errorf("%v gives %q, %v", args, output, err)
		}
	}
}
