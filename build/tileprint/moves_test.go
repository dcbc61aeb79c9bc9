package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tileprint/core/scrabble"
)

const tinyLanguage = `{"version": 1, "name": "tiny", "tiles": [{"face": "?", "count": 2},
	{"face": "A", "points": 1, "count": 20, "vowel": true}, {"face": "Ö", "points": 2, "count": 10, "vowel": true},
	{"face": "CH", "points": 5, "count": 10}, {"face": "T", "points": 1, "count": 20}]}`

// runTiny runs a command in a language of four letters.
func runTiny(t *testing.T, input string, args ...string) (output, messages string, err error) {
	t.Helper()
	folder := t.TempDir()
	for flag, text := range map[string]string{"language": tinyLanguage, "lexicon": "at\nta\nchat\nöt\ntat\nach\ntöt\nratat\ntatata\n"} {
		path := filepath.Join(folder, flag+".txt")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		args = append(args, "--"+flag, path)
	}
	return runWithInput(input, args...)
}

func runWithInput(input string, args ...string) (output, messages string, err error) {
	var out, errOut strings.Builder
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	root.SetErr(&errOut)
	err = root.Execute()
	return out.String(), errOut.String(), err
}

// positionLine has tiles only in the middle row, from the centre on.
func positionLine(tiles string, squares int, rack string) string {
	const emptyRow = "..............."
	middle := emptyRow[:7] + tiles + emptyRow[:8-squares]
	return fmt.Sprintf(`{"board": "%s%s%s", "rack": "%s"}`+"\n", strings.Repeat(emptyRow+"/", 7), middle, strings.Repeat("/"+emptyRow, 7), rack)
}

func TestMovesCountsPlacements(t *testing.T) {
	for _, c := range []struct {
		line string
		want placementTally
	}{
		{positionLine("", 0, "AT"), placementTally{4, 4, 16}},     // AT and TA, each in two places
		{positionLine("", 0, ""), placementTally{}},               // no tiles
		{positionLine("AT", 2, "[CH]"), placementTally{2, 7, 13}}, // CHAT and ACH
		{positionLine("aT", 2, "[ch]"), placementTally{2, 6, 11}},
		{positionLine("[ch]", 1, "?"), placementTally{2, 0, 0}},
		{"\ufeff" + positionLine("O\u0308", 1, "T") + "\r\n", placementTally{2, 3, 6}},
		{positionLine("ÖÖÖ", 3, "T"), placementTally{3, 4, 10}}, // ÖT down from each tile of a run that is no word
	} {
		var got placementTally
		output, _, err := runTiny(t, c.line, "moves")
		if err != nil || json.Unmarshal([]byte(output), &got) != nil || got != c.want {
			t.Errorf("%s gave %q and error %v, want %+v", c.line, output, err, c.want)
		}
	}
}

func TestMovesNamesTheBadLine(t *testing.T) {
	for line, want := range map[string]string{
		`{"board": `:                     "a position is",
		`{"board": [], "rack": "A"}`:     "strings",
		`{"rack": "A"}`:                  "both keys",
		`{"board": "../..", "rack": ""}`: "15 rows",
		positionLine("AT", 1, "A"):       "row 8 has 16 squares",
		positionLine("?", 1, "A"):        `row 8: "?"`,
		positionLine("[CH", 1, "A"):      `row 8: "["`,
		positionLine("", 0, "AZ"):        `rack: "Z"`,
		positionLine("", 0, "AAAAAAAA"):  "at most 7",
		strings.Repeat("x", 2<<20):       "too long",
	} {
		output, _, err := runTiny(t, positionLine("", 0, "AT")+"\n"+line, "moves")
		if err == nil || !strings.Contains(err.Error(), "line 3") || !strings.Contains(err.Error(), want) || strings.Count(output, "\n") != 1 {
			t.Errorf("%.300s gave %q and error %v, want %q", line, output, err, want)
		}
	}
}

func TestMovesAgreesWithQuackle(t *testing.T) {
	if testing.Short() {
		t.Skip("loads five large lexica")
	}
	for _, name := range scrabble.Shipped {
		positions, err := os.ReadFile("../../../shared/moves/" + name + ".jsonl")
		if err != nil {
			t.Skip(err)
		}
		output, _, err := runWithInput(string(positions), "moves", "--language", name, "--lexicon", "../../../shared/lexica/"+name+".dawg")
		if err != nil {
			t.Fatal(err)
		}
		answers := json.NewDecoder(strings.NewReader(output))
		for line := range strings.Lines(string(positions)) {
			var got, want placementTally
			if json.Unmarshal([]byte(line), &want) != nil || answers.Decode(&got) != nil || got != want {
				t.Errorf("%s gave %+v", line, got)
			}
		}
	}
}

func FuzzParsePosition(f *testing.F) {
	language, err := scrabble.ParseLanguage([]byte(tinyLanguage))
	if err != nil {
		f.Fatal(err)
	}
	f.Add([]byte(positionLine("[ch]Öt", 3, "?A[CH]")))
	f.Fuzz(func(t *testing.T, line []byte) {
		board, _, err := parsePosition(language, line)
		if err != nil {
			return
		}
		for tile := range board.Pattern().Tiles() {
			text := language.TileText(board.At(tile))
			if again, err := parseTiles(language, text, "."); err != nil || len(again) != 1 || again[0] != board.At(tile) {
				t.Errorf("%q reads back as %v (%v)", text, again, err)
			}
		}
	})
}
