package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func tinyGames(t *testing.T, flags string, more ...string) (lines, summary string) {
	t.Helper()
	lines, summary, err := runTiny(t, "", append(strings.Fields("selfplay "+flags), more...)...)
	if err != nil {
		t.Fatal(err)
	}
	return lines, summary
}

func TestSelfplayDependsOnlyOnSeedAndNumber(t *testing.T) {
	for _, skill := range []string{"--skill bot ", "--skill people "} {
		whole, summary := tinyGames(t, skill+"-n 70 --threads 1")
		head, _ := tinyGames(t, skill+"-n 5 --threads 2")
		tail, _ := tinyGames(t, skill+"-n 65 --first 6 --threads 3")
		if whole != head+tail || strings.Count(whole, "\n") != 70 || !strings.Contains(summary, "games: 70; points a player") {
			t.Errorf("%s: a split run differs from a whole one, or the summary is %q", skill, summary)
		}
		if other, _ := tinyGames(t, skill+"--seed 2"); strings.Contains(whole, other) {
			t.Errorf("%s: two seeds share a game", skill)
		}
	}
}

func TestSelfplayWritesRecordsAndReplacesNone(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "games")
	lines, _ := tinyGames(t, "-n 3 --gcg", folder)
	tinyGames(t, "-n 3 --gcg", folder)
	if _, _, err := runTiny(t, "", "selfplay", "--skill", "family", "--gcg", folder); err == nil || !strings.Contains(err.Error(), "another game") {
		t.Errorf("writing over a record gave error %v", err)
	}
	for i, want := range strings.Fields(lines) {
		got, _, err := runWithInput("", "board", filepath.Join(folder, fmt.Sprintf("1-%06d.gcg", i+1)))
		if err != nil || strings.TrimSpace(got) != want {
			t.Errorf("record %d has the board %q (%v), want %q", i+1, got, err, want)
		}
	}
}

func TestSelfplayRefusesBadFlags(t *testing.T) {
	for flags, want := range map[string]string{"-n 0": "from 1 to", "--first 0": "from 1 to", "--skill best": "club", "--leaves missing": "missing"} {
		if output, _, err := runTiny(t, "", strings.Fields("selfplay "+flags)...); err == nil || !strings.Contains(err.Error(), want) || output != "" {
			t.Errorf("%s printed %q with error %v, want %q", flags, output, err, want)
		}
	}
}

func TestSelfplayIsAsStrongAsQuackle(t *testing.T) {
	const lexicon = "../../../shared/lexica/english.dawg"
	if _, err := os.Stat(lexicon); err != nil || testing.Short() {
		t.Skip("needs the tournament lexicon")
	}
	// Over 2,000 games, the standard error is 0.7 in points and 0.1 in words.
	_, summary, err := runWithInput("", "selfplay", "--lexicon", lexicon, "-n", "2000")
	var points, words float64
	if _, unread := fmt.Sscanf(summary, "games: 2000; points a player: %f; words a board: %f;", &points, &words); err != nil || unread != nil {
		t.Fatal(summary, err, unread)
	}
	if points < 430 || words < 37.7 || words > 39.7 {
		t.Error(summary)
	}
}
