package main

import (
	"bytes"
	"encoding/json"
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
