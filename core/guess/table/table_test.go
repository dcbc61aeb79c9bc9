package table

import (
	"bytes"
	"encoding/csv"
	"errors"
	"slices"
	"testing"

	"tileprint/core/boardfile"
	"tileprint/core/guess"
	"tileprint/core/lattice"
)

func records(t *testing.T, rows ...Row) [][]string {
	t.Helper()
	file, marked := bytes.CutPrefix(CSV(rows), []byte("\ufeff"))
	all, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
	if !marked || err != nil || len(all) != len(rows)+1 {
		t.Fatalf("%v in %q", err, file)
	}
	return all[1:]
}

func TestRowsOfAVerdictARefusalAndABadFile(t *testing.T) {
	b := boardfile.Board{Pattern: lattice.NewPattern(lattice.Scrabble, lattice.Scrabble.Centre()), Line: 3, Warnings: []string{"odd"}}
	verdict := guess.Verdict{Posterior: guess.Posterior{{Language: "greek", Player: guess.Bot}: 0.75, {Language: "english", Player: guess.Human}: 0.25}}
	const cgp = "15/15/15/15/15/15/15/7X7/15/15/15/15/15/15/15 / 0/0 0"
	got := records(t, Judged("Ελένη.gcg", b, verdict, nil), Judged("b", b, guess.Verdict{}, &guess.Refusal{Cause: guess.Empty}), Failed("c", errors.New(`a "b", c`)))
	want := [][]string{
		{"Ελένη.gcg", "3", "1", "greek", "0.7500", "0.2500", "0.0000", "0.7500", "0.0000", "0.0000", "0.2500", "", "", "odd", cgp},
		{"b", "3", "1", "", "", "", "", "", "", "", "", "", "the board is empty", "odd", cgp},
		{"c", "", "", "", "", "", "", "", "", "", "", "", `a "b", c`, "", ""},
	}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %q", got)
	}
}

func TestNamesStayText(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+a": "'+a", "-a": "'-a", "@a": "'@a", "\t=a": " '=a", "a;=b": "a;'=b", "a\r\n=b": "a  =b", "a-b": "a-b", "\xff": "\ufffd",
	} {
		if got := records(t, Failed(name, errors.New("bad")))[0][0]; got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}
