package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestFillPrintsTheRows(t *testing.T) {
	words := gameFile(t, "words.txt", "cat;50\r\ntea-cup;60\r\ndog;50\r\n")
	if output, _, err := runGame("c.#\n", "fill -", "--words", words); err == nil || output != "" || !strings.Contains(err.Error(), "no word in the list fits 1 across") {
		t.Errorf("printed %q, %v", output, err)
	}
	if output, _, err := runGame("......\n###.##\n###.##\n", "fill -", "--words", words); err != nil || output != "TEACUP\n###A##\n###T##\n" {
		t.Errorf("printed %q, %v", output, err)
	}
	if output, _, err := runGame("q...\n", "fill -"); err != nil || !regexp.MustCompile(`^QU[A-Z]{2}\n$`).MatchString(output) {
		t.Errorf("from the bank, printed %q, %v", output, err)
	}
}

func TestFillNamesTheBadFile(t *testing.T) {
	words := gameFile(t, "words.txt", "caf\xe9")
	for grid, want := range map[string]string{"...\n..": "standard input: line 2", "...": words + ": line 1"} {
		if _, _, err := runGame(grid, "fill -", "--words", words); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", grid, err)
		}
	}
}
