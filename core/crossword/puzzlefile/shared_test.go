package puzzlefile

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"tileprint/core/crossword"
)

const realFiles = "../../../../shared/crossword-files/"

// An expectation is what other parsers made of a file.
type expectation struct {
	File, Title, Refuse string
	SuggestRefuse       string `json:"suggest_refuse"`
	Features, Solution  []string
	Rebus               map[string]string
	Circles             [][2]int
	Across, Down        int
}

func TestRealFiles(t *testing.T) {
	lines, err := os.ReadFile(realFiles + "expected.jsonl")
	if err != nil {
		t.Skip("the real files are not here")
	}
	for line := range strings.Lines(string(lines)) {
		var want expectation
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		t.Run(want.File, func(t *testing.T) {
			file, err := os.ReadFile(realFiles + want.File)
			if err != nil {
				t.Fatal(err)
			}
			p, progress, err := Read(file)
			reason := want.refusal()
			switch {
			case strings.Contains(line, "refusal is not required"):
				wantSame(t, err, nil)
			case reason != "":
				if err == nil || !strings.Contains(err.Error(), reason) {
					t.Fatalf("got %v, want %q", err, reason)
				}
			default:
				wantSame(t, err, nil)
				want.check(t, p, progress)
			}
		})
	}
}

func (want expectation) refusal() string {
	switch {
	case want.SuggestRefuse != "" && strings.Contains(want.File, "coded"):
		return "coded"
	case want.SuggestRefuse != "":
		return "acrostic"
	case strings.Contains(want.File, "truncated"):
		return "cut short"
	case want.Refuse != "":
		return "not a crossword file"
	}
	return ""
}

func (want expectation) check(t *testing.T, p *crossword.Puzzle, progress crossword.Progress) {
	has := func(feature string) bool { return strings.Contains(fmt.Sprintf("%q", want.Features), `"`+feature+`"`) }
	rows := strings.Join(want.Solution, "\n")
	if has("no-solution") {
		rows = strings.ReplaceAll(rows, "X", "?") // the other parser shows the filler
	}
	rebuses, clues, written := map[string]string{}, map[crossword.Direction]int{}, false
	var circles [][2]int
	for i, cell := range p.Cells {
		s := p.Grid.Square(i)
		if utf8.RuneCountInString(cell.Solution) > 1 {
			rebuses[fmt.Sprintf("%d,%d", s.Row, s.Column)] = cell.Solution
		}
		if cell.Circled {
			circles = append(circles, [2]int{s.Row, s.Column})
		}
		written = written || progress.Marks[i].Text != ""
	}
	// The other parser takes "1=A,2=B" for one rebus.
	if first, rest, several := strings.Cut(want.Rebus["0,0"], ","); several {
		wantSame(t, rebuses["0,0"], first)
		for rebus := range strings.SplitSeq(rest, ",") {
			rows = strings.ReplaceAll(rows, rebus[:1], rebus[2:3])
		}
	} else {
		wantSame(t, rebuses, want.Rebus)
	}
	wantSame(t, strings.Join(p.Rows(), "\n"), rows)
	for _, clue := range p.Clues {
		clues[clue.Direction]++
	}
	wantSame(t, [2]int{clues[crossword.Across], clues[crossword.Down]}, [2]int{want.Across, want.Down})
	wantSame(t, written, has("saved-fill"))
	if want.Title != "" {
		wantSame(t, p.Title, want.Title)
	}
	if want.Circles != nil {
		wantSame(t, circles, want.Circles)
	}

	file, err := WriteIpuz(p, progress)
	wantSame(t, err, nil)
	again, againProgress := read(t, string(file))
	wantSame(t, again, p)
	wantSame(t, againProgress, progress)
	link, _ := p.MarshalText()
	t.Logf("a link to this %v puzzle has %d bytes", p.Grid, len(link))
}
