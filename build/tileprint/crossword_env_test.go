//go:build !js

package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tileprint/core/crossword/env"
)

type envReply struct {
	env.Reply
	Error string
}

func playEnv(t *testing.T, input, flags string, more ...string) (replies []envReply) {
	t.Helper()
	out, _, err := runGame(input, "env "+flags, more...)
	if err != nil {
		t.Fatal(flags, err)
	}
	for line := range strings.Lines(out) {
		var reply envReply
		if err := json.Unmarshal([]byte(line), &reply); err != nil {
			t.Fatal(line, err)
		}
		replies = append(replies, reply)
	}
	return replies
}

// winningLine returns the request that solves the puzzle that new prints.
func winningLine(t *testing.T, flags string, more ...string) (string, puzzleJSON) {
	t.Helper()
	out, _, err := runGame("", "new --json "+flags, more...)
	var p puzzleJSON
	if err != nil || json.Unmarshal([]byte(out), &p) != nil {
		t.Fatal(out, err)
	}
	var action string
	for r, row := range p.Solution {
		for c, letter := range []rune(row) {
			if letter != '#' && !slices.Contains(p.Given, [2]int{r, c}) {
				action += fmt.Sprintf("[%d %d %c]", r, c, letter)
			}
		}
	}
	return `{"action": "` + action + `"}` + "\n", p
}

func TestEnvPlaysThePuzzleThatNewPrints(t *testing.T) {
	for flags, words := range map[string]int{
		"": 8, "--id Crosswords-v0-hardcore --seed 490": 8, "--hardcore --num_words 40 --prefill easy": 40, "--num-words 1 --bank 1": 1,
	} {
		win, p := winningLine(t, flags)
		replies := playEnv(t, win, flags)
		if len(p.Clues) != words || len(replies) != 2 || !replies[1].Done || replies[1].Reward != 1 {
			t.Fatalf("%s: %+v", flags, replies)
		}
		for _, c := range p.Clues {
			if line := fmt.Sprintf(". %s (%d letters): (%d, %d, '%s')\n", c.Clue, len(c.Answer), c.Row, c.Column, c.Direction); !strings.Contains(replies[0].Observation, line) {
				t.Errorf("%s: no line %q", flags, line)
			}
		}
	}
}

func TestEnvGoesOnAfterErrorsAndResets(t *testing.T) {
	win, _ := winningLine(t, "--seed 7 --num-words 12")
	input := "nonsense\n\n" + strings.Repeat("x", 2*env.MaxRequest+9) + "\n" + `{"action": "pass"}` + "\r\n" + `{"action": "pass"}` + "\n" + win +
		`{"reset": {"num_words": 41}}` + "\n" + `{"reset": {"seed": 7, "num_words": 12}}` + "\n" + strings.TrimSpace(win)
	var got []string
	for _, reply := range playEnv(t, input, "--lenient --max-turns 3") {
		got = append(got, fmt.Sprintf("%.9s/%s/%v", reply.Error, reply.Cause, reply.Done))
	}
	want := "//false, the reque//false, a request//false, /no_guess/false, /no_guess/true, the game //false, a puzzle //false, //false, /solved/true"
	if strings.Join(got, ", ") != want {
		t.Error(strings.Join(got, ", "))
	}
}

func TestOwnWordsFilesAndReplays(t *testing.T) {
	list := gameFile(t, "animals.csv", "Word,Clue\notter,Swimmer\nheron,Wader\npug,Dog\ntoad,Toadstool sitter\n")
	win, p := winningLine(t, "--words", list)
	for _, name := range []string{"a.ipuz", "a.puz"} {
		saved := filepath.Join(t.TempDir(), name)
		_, warnings, err := runGame("", "new --words", list, "-o", saved)
		if err != nil || len(p.Clues) != 3 || !strings.Contains(warnings, "line 4: PUG is left out") || !strings.Contains(warnings, "line 5: the clue for TOAD") {
			t.Fatal(warnings, err)
		}
		if playEnv(t, win, "--puzzle", saved)[1].Reward != 1 {
			t.Error(name, "holds another puzzle")
		}
	}
	first := playEnv(t, win, "--words", list)
	other, _ := json.Marshal(playEnv(t, `{"close": true}`, "")[1].Replay)
	record, _ := json.Marshal(first[1].Replay)
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	fmt.Fprintf(zipper, "%s\n\n%s\n", other, record)
	zipper.Close()
	again := playEnv(t, `{"reset": {"seed": 2}}`+"\n"+win, "--seed 1 --replay", gameFile(t, "games.jsonl.gz", zipped.String()))
	if again[0].Observation != first[0].Observation || !strings.Contains(again[1].Error, "seed 2") || again[2].Reward != 1 {
		t.Errorf("%+v", again)
	}
}

func TestSolveReadsEnvsReplies(t *testing.T) {
	// The last game counts, as its last move left it.
	_, p := winningLine(t, "--seed 490")
	c := p.Clues[0]
	moves := fmt.Sprintf("nonsense\n"+`{"reset": {"seed": 490}}`+"\n"+`{"action": "[%d %d %c]"}`+"\n", c.Row, c.Column, c.Answer[0])
	replies, _, _ := runGame(moves, "env --seed 1")
	action, _, err := runGame("\ufeff"+replies, "solve")
	if err != nil {
		t.Fatal(err)
	}
	if got := playEnv(t, moves+fmt.Sprintf(`{"action": %q}`, action), "--seed 1"); got[len(got)-1].Reward != 1 {
		t.Errorf("%s: %s", action, got[len(got)-1].Reason)
	}
	if _, _, err := runGame(replies+`{"observation": "cut`, "solve"); err == nil || !strings.Contains(err.Error(), "line 5") {
		t.Error(err)
	}
}

func TestReplaysHoweverTheyAreSaved(t *testing.T) {
	games := playEnv(t, `{"close": true}`, "")
	record, _ := json.MarshalIndent(games[1].Replay, "", "  ")
	text := strings.ReplaceAll(string(record)+"\n"+string(record), "\n", "\r")
	win, _ := winningLine(t, "")
	if playEnv(t, win, "--seed 1 --replay", gameFile(t, "games.jsonl", text))[1].Reward != 1 {
		t.Error("the replay is another puzzle")
	}
}

func TestNewAndEnvRefuse(t *testing.T) {
	bad := gameFile(t, "bad.txt", "otter: Swimmer\nheron\n")
	for line, want := range map[string]string{
		"new --id Sudoku":    "Sudoku",
		"new --num-words 0":  "at least 1",
		"new --num-words 41": "1 to 40",
		"new --bank 99":      "version 99",
		"new --words":        "bad.txt: line 2",
		"new -o":             ".ipuz or .puz",
		"env --max-turns 0":  "at least 1",
		"env --prefill all":  "easy, medium or hard",
		"env --replay":       "bad.txt: line 1",
		"env --puzzle":       "bad.txt",
	} {
		var file []string
		if len(strings.Fields(line)) == 2 {
			file = []string{bad}
		}
		if out, _, err := runGame("", line, file...); out != "" || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %q, %v", line, out, err)
		}
	}
}

// TestMain lets the test binary stand in for tileprint, which saves building that.
func TestMain(m *testing.M) {
	if os.Getenv("TILEPRINT_TEST_AS_PROGRAM") != "" {
		main()
		return
	}
	m.Run()
}

func TestPythonAdapter(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("needs python3")
	} else if err != nil {
		t.Fatal(err)
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	command := exec.Command(python, "-B", "-W", "error", "testdata/arena_test.py")
	command.Env = append(os.Environ(), "TILEPRINT="+self, "TILEPRINT_TEST_AS_PROGRAM=1", "PYTHONPATH=../../static/python")
	if out, err := command.CombinedOutput(); err != nil || !bytes.HasSuffix(bytes.TrimSpace(out), []byte("OK")) {
		t.Fatalf("%v\n%s", err, out)
	}
}
