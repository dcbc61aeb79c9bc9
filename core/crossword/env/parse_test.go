package env

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tileprint/core/crossword"
)

// releasedRecord is in the form of version 1, which every later release must open.
const releasedRecord = `{"version":1,"observation":"   C00 C01 C02\nR00  _   W   _  \nR01  .   .   .  \n\n1. Night bird (3 letters): (0, 0, 'across')","solution":["OWL","..."]}`

func summary(p *crossword.Puzzle) string {
	text := strings.Join(p.Rows(), "/")
	for _, clue := range p.Clues {
		text += fmt.Sprintf("; %s %v %s %d %s", clue.Number, clue.Squares[0], clue.Direction, len(clue.Squares), clue.Text)
	}
	return text
}

func TestParseObservationSeesTheLatestGridAndTheGamesOwnClues(t *testing.T) {
	e := started(t, small())
	if _, err := e.Step("1. Clue 1: toad? (2 letters): (0, 1, 'across')\n   C00\nR00  Z  \n" + in); err != nil {
		t.Fatal(err)
	}
	const want = "????/I###/N###; 1 A1 across 4 Pond hopper; 2 A1 down 3 Shark's giveaway"
	text := e.Observation()
	for name, text := range map[string]string{
		"as it is":             text,
		"from Windows":         strings.ReplaceAll(text, "\n", "\r\n"),
		"with CR alone":        strings.ReplaceAll(text, "\n", "\r"),
		"with no-break spaces": strings.ReplaceAll(text, " ", "\u00a0"),
		"with one thin space":  strings.Replace(text, "giveaway (3 letters): ", "giveaway (3 letters):\u202f", 1),
		"with invisible marks": strings.ReplaceAll(text, "\n", "\u200b\n\ufeff"),
		"with curly quotes":    strings.ReplaceAll(text, ", 'down')", ",  ‘Down’)"),
		"with a page break":    strings.Replace(text, "\n2. ", "\nPage 2\n2. ", 1),
		"with spaces lost":     regexp.MustCompile(`(?m)^ +| +$`).ReplaceAllString(text, ""),
		"after another game":   started(t, crossword.FromRows("AB")).Observation() + text,
	} {
		if p, err := ParseObservation(text); err != nil || summary(p) != want || !p.Cells[4].Given || p.Cells[0].Given || p.Check() != nil {
			t.Errorf("%s: %v, %v", name, p, err)
		}
	}
}

func TestLengths(t *testing.T) {
	const grid = "   C00 C01 C02 C03 C04\nR00  _   _   _   _   _  \nR01  _   .   .   .   .  \nR02  _   .   .   .   .  \n\n"
	for name, c := range map[string][3]string{
		"an accidental run":   {"1. - A (4 letters).  : (0, 1, 'across')", "2. B (3 letters)  : (0, 0, 'down')", "1 B1 across 4 - A.; 2 A1 down 3 B"},
		"too short to cover":  {"1. A (3 letters): (0, 0, 'across')", "2. B: (0, 0, 'down')", "1 A1 across 5 A (3 letters); 2 A1 down 3 B"},
		"too long to fit":     {"1. A (5 letters): (0, 0, 'across')", "2. B (9 letters): (0, 0, 'down')", "1 A1 across 5 A; 2 A1 down 3 B (9 letters)"},
		"listed in any order": {"1. B (3 letters): (0, 0, 'down')", "2. A (5 letters): (0, 0, 'across')", "1 A1 down 3 B; 2 A1 across 5 A"},
	} {
		p, err := ParseObservation(grid + c[0] + "\n" + c[1])
		if err != nil {
			t.Fatal(name, err)
		}
		if got := summary(p); got != "?????/?####/?####; "+c[2] {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestRecordsAndTheirFaults(t *testing.T) {
	var r Record
	if err := json.Unmarshal([]byte(releasedRecord), &r); err != nil || summary(r.Puzzle) != "OWL/###; 1 A1 across 3 Night bird" {
		t.Fatal(r, err)
	}
	for _, c := range [][3]string{
		{"C00", "X", "no grid"},
		{"R00", "X", "line 1: the grid has no rows"},
		{"R01", "R02", "line 3: row 02"},
		{"W  ", "", "line 2: the row has 2 squares"},
		{"across", "up", "line 5: a clue must"},
		{"Night bird", `Night\nbird`, "line 6: a clue must"},
		{"'across')", `'across')\n2. Cut sho`, "line 6: a clue must"},
		{"1. Night bird (3 letters): (0, 0, 'across')", "", "no clues"},
		{"(0, 0", "(1, 0", "line 5: the clue starts"},
		{"OWL", "OIL", "disagree at row 0, column 1"},
		{"OWL", "OWLS", "row 0"},
		{`,"..."`, "", "1 rows"},
		{":1,", ":2,", "later Tileprint"},
	} {
		if err := json.Unmarshal([]byte(strings.Replace(releasedRecord, c[0], c[1], 1)), &r); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %q for %q: %v", c[1], c[0], err)
		}
	}
}

func TestTextArenasOwnObservations(t *testing.T) {
	file, err := os.Open("../../../../shared/textarena/hardcore.jsonl.gz")
	if err != nil || testing.Short() {
		t.Skip("needs ../shared, and no -short")
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	parsed := regexp.MustCompile(`(?m)^(   C00|R\d\d |\d+\. ).*$`)
	clues, inferred, stated := 0, 0, 0
	for lines := bufio.NewScanner(unzipped); lines.Scan(); {
		var r Record
		var real struct {
			Observation string
			Clues       []struct{ Answer, Clue string }
		}
		if json.Unmarshal(lines.Bytes(), &real) != nil || json.Unmarshal(lines.Bytes(), &r) != nil {
			t.Fatal("cannot read", lines.Text())
		}
		e, _ := Make(BasicID, Options{})
		if err := e.Replay(r, 0); err != nil || !strings.Contains(e.Observation(), "(Hardcore)") || !slices.Equal(parsed.FindAllString(e.Observation(), -1), parsed.FindAllString(real.Observation, -1)) {
			t.Fatalf("%s\nreplays as %s (%v)", real.Observation, e.Observation(), err)
		}
		view, err := ParseObservation(real.Observation)
		if err != nil || len(view.Clues) != len(real.Clues) {
			t.Fatal(view, err)
		}
		var action string
		for i, clue := range real.Clues {
			if got := r.Puzzle.Answer(r.Puzzle.Clues[i]); got != strings.ToUpper(clue.Answer) {
				t.Fatalf("%s is recorded as %s", clue.Answer, got)
			}
			for j, s := range r.Puzzle.Clues[i].Squares {
				action += Guess{s, clue.Answer[j : j+1]}.String()
			}
			said, seen := strings.Contains(clue.Clue, fmt.Sprintf("(%d letters)", len(clue.Answer))), len(view.Clues[i].Squares) == len(clue.Answer)
			if clues++; said {
				stated++
			}
			if seen {
				inferred++
			} else if said {
				t.Errorf("the true length of %s was overruled", clue.Answer)
			}
		}
		if o, _ := e.Step(action); o.Cause != Solved {
			t.Fatal(o.Reason())
		}
	}
	if t.Logf("of %d lengths, %d are stated truly and %d are read truly", clues, stated, inferred); inferred <= stated {
		t.Error("the grid corrected no length")
	}
}

func FuzzParseObservation(f *testing.F) {
	f.Add(started(f, small()).Observation())
	f.Add("C00 C01\nR00 _ _\n1. A (9 letters): (0, 0, 'across')\n2. B: (0, 1, 'down')")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := ParseObservation(text)
		if err != nil {
			return
		}
		for _, clue := range p.Clues {
			if len(p.Cells) != p.Grid.Squares() || len(clue.Squares) == 0 || !p.IsLight(clue.Squares[len(clue.Squares)-1]) {
				t.Errorf("unsound: %+v", p)
			}
		}
	})
}
