package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"strings"
	"testing"

	"tileprint/core/guess"
	"tileprint/static"
)

func TestGuessAnswersEachBoardInOrderAndGoesOnPastBadOnes(t *testing.T) {
	guesser, err := guess.Load(static.Data)
	if err != nil {
		t.Fatal(err)
	}
	french := string(guesser.Examples[0].Board.AppendLine(nil)) + "\n"
	input := strings.Repeat(french+strings.Repeat("0", 225)+"\n", 40)

	var out bytes.Buffer
	root := rootCommand()
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	root.SetArgs([]string{"guess", "--json", "no-such-file.gcg", "-"})
	if err := root.Execute(); err == nil || !strings.Contains(err.Error(), "no-such-file.gcg") {
		t.Errorf("error = %v, want one that names the missing file", err)
	}

	line := 0
	for decoder := json.NewDecoder(&out); decoder.More(); {
		var a answer
		if err := decoder.Decode(&a); err != nil {
			t.Fatal(err)
		}
		sum := 0.0
		for _, p := range a.Languages {
			sum += p
		}
		judged := a.Error == "" && a.Languages["french"] > 0.5 && len(a.Classes) == 10 && math.Abs(sum-1) < 1e-9
		if line++; a.Line != line || judged != (line%2 == 1) || (a.Error != "") != (line%2 == 0) {
			t.Fatalf("board %d got %+v", line, a)
		}
	}
	if line != 80 {
		t.Errorf("%d answers, want 80", line)
	}
}

func TestGuessPoolsAndExplains(t *testing.T) {
	guesser, err := guess.Load(static.Data)
	if err != nil {
		t.Fatal(err)
	}
	var input []byte
	for _, example := range guesser.Examples {
		if example.Class == (guess.Class{Language: "greek", Player: guess.Bot}) {
			input = append(example.Board.AppendLine(input), '\n')
		}
	}
	input = append(append(input, input[:226]...), strings.Repeat("0", 225)...)
	run := func(arguments ...string) (string, error) {
		var out bytes.Buffer
		root := rootCommand()
		root.SetIn(bytes.NewReader(input))
		root.SetOut(&out)
		root.SetErr(io.Discard)
		root.SetArgs(append([]string{"guess", "-"}, arguments...))
		err := root.Execute()
		return out.String(), err
	}

	var pooled, first answer
	out, err := run("--json", "--pool")
	if err := errors.Join(err, json.Unmarshal([]byte(out), &pooled)); err != nil || pooled.Boards != 15 || pooled.Languages["greek"] < 0.99 || len(pooled.Warnings) != 2 {
		t.Errorf("15 Greek games, a repeat and an empty board pool to %s, %v", out, err)
	}
	out, err = run("--json", "--evidence")
	if err := errors.Join(err, json.NewDecoder(strings.NewReader(out)).Decode(&first)); err != nil || len(first.Evidence) != 225 || first.Standing == nil || first.Level == nil {
		t.Errorf("the first answer is %+v, %v", first, err)
	}
	if out, _ := run("--evidence"); !strings.Contains(out, "closest of these five: greek") || !strings.Contains(out, "pull toward greek") {
		t.Errorf("the text is %s", out)
	}
	if out, _ := run("--json", "--method", "pairwise"); !strings.Contains(out, "greek/bot") || strings.Contains(out, "greek/human") {
		t.Errorf("the paper's method gives %s", out)
	}
	for _, bad := range [][]string{{"--pool", "--method", "words"}, {"--pool", "no-such-file.gcg"}} {
		if out, err := run(bad...); err == nil || out != "" {
			t.Errorf("%v gives %q, %v", bad, out, err)
		}
	}
}
