package dense

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tileprint/core/crossword"
	"tileprint/core/crossword/bank"
	"tileprint/core/lattice"
)

var loadBank = sync.OnceValues(func() (*bank.Bank, error) { return bank.LoadVersion(os.DirFS("../../../static"), 1) })

func firstBank(t *testing.T) *bank.Bank {
	b, err := loadBank()
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// soundGrid checks the rules for a pattern in the plainest way.
func soundGrid(p *crossword.Puzzle) bool {
	entries, blocks := make([]int, len(p.Cells)), 0
	for _, clue := range p.Clues {
		for _, s := range clue.Squares {
			if len(clue.Squares) >= 3 {
				entries[p.Grid.Index(s)]++
			}
		}
	}
	for i, cell := range p.Cells {
		if cell.Kind != p.Cells[len(p.Cells)-1-i].Kind || cell.Kind == crossword.Light && entries[i] != 2 {
			return false
		}
		if cell.Kind == crossword.Block {
			blocks++
		}
	}
	if len(p.Clues) == 0 || 100*blocks > 30*len(p.Cells) {
		return false
	}
	reached := []lattice.Square{p.Clues[0].Squares[0]}
	for i := 0; i < len(reached); i++ {
		s := reached[i]
		for _, next := range []lattice.Square{crossword.Across.Step(s, 1), crossword.Across.Step(s, -1), crossword.Down.Step(s, 1), crossword.Down.Step(s, -1)} {
			if p.IsLight(next) && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return len(reached)+blocks == len(p.Cells)
}

func checkPuzzle(t *testing.T, b *bank.Bank, p *crossword.Puzzle, size int) {
	t.Helper()
	if err := p.Check(); err != nil || p.Grid != (lattice.Grid{Rows: size, Columns: size}) || !soundGrid(p) {
		t.Fatalf("%q is unsound (%v)", p.Rows(), err)
	}
	seen := map[string]bool{}
	for _, clue := range p.Clues {
		answer := p.Answer(clue)
		i := slices.IndexFunc(b.Entries, func(e bank.Entry) bool { return e.Word == answer })
		if i < 0 || b.Entries[i].Clue != clue.Text || !fair(&b.Entries[i]) || seen[answer] || seen[clue.Text] {
			t.Errorf("%s: %s (%s) is unfair, repeated or not the bank's", p.Title, answer, clue.Text)
		}
		seen[answer], seen[clue.Text] = true, true
	}
	for answer := range seen {
		for _, ending := range []string{"S", "ED", "ING"} {
			if seen[answer+ending] {
				t.Errorf("%s has %s and %[2]s%s", p.Title, answer, ending)
			}
		}
	}
}

func TestEverySizeIsSound(t *testing.T) {
	b := firstBank(t)
	for size := MinSize; size <= MaxSize; size++ {
		if testing.Short() && size != 6 && size != MaxSize {
			continue
		}
		p, err := Make(t.Context(), b, size, uint64(size), nil)
		if err != nil {
			t.Fatal(err)
		}
		checkPuzzle(t, b, p, size)
	}
}

var daysFlag = flag.Int("days", 8, "how many days of puzzles to check")

func TestDailiesAreSound(t *testing.T) {
	b, days := firstBank(t), *daysFlag
	if testing.Short() {
		days = 2
	}
	entries := map[string]bank.Entry{}
	for _, e := range b.Entries {
		entries[e.Word] = e
	}
	for kind, size := range map[Kind]int{Mini: 5, Large: 11} {
		lastSeen, counts, start := map[string]int{}, map[string]int{}, time.Now()
		for day := range days {
			p, err := Daily(t.Context(), b, Date{2027, 1, 1}.AddDays(day), kind, nil)
			if err != nil {
				t.Fatal(err)
			}
			checkPuzzle(t, b, p, size)
			var answers []string
			for _, clue := range p.Clues {
				e := entries[p.Answer(clue)]
				answers = append(answers, e.Word)
				counts["answers"]++
				counts[e.Grade.String()]++
				counts[fmt.Sprint("inflected=", e.Inflected)]++
				counts[fmt.Sprint("written=", e.Written)]++
			}
			slices.Sort(answers)
			key := strings.Join(answers, " ")
			if last, seen := lastSeen[key]; seen && day-last <= 365 {
				if counts["repeats within a year"]++; day-last < 8 {
					t.Errorf("%s repeats the puzzle of %d days before", p.Title, day-last)
				}
			}
			lastSeen[key] = day
		}
		t.Logf("size %d: %v each; %v", size, time.Since(start)/time.Duration(days), counts)
	}
}

// Links name a date or a seed, so its puzzle is the same on every platform and in every release.
func TestPuzzlesNeverChange(t *testing.T) {
	for _, c := range []struct {
		date Date
		kind Kind
		id   string
	}{{Date{2027, 1, 2}, Mini, "f419e6d622ba9580"}, {Date{2027, 1, 2}, Large, "40d095dc4145a8ac"}, {Date{1969, 7, 20}, Mini, "5d35815613170bbd"}} {
		p, err := Daily(t.Context(), firstBank(t), c.date, c.kind, nil)
		if err != nil {
			t.Fatal(err)
		}
		if p.ID() != c.id {
			t.Errorf("%s has ID %s, not %s", p.Title, p.ID(), c.id)
		}
	}
}

func TestPatternsAreJudgedAsThePlainRulesJudgeThem(t *testing.T) {
	random, sound := rand.New(rand.NewPCG(1, 1)), 0
	for range 4000 {
		p := pattern{size: 5 + random.IntN(4)}
		for range random.IntN(5) {
			square := random.IntN(p.size * p.size)
			p.blocked[square], p.blocked[p.size*p.size-1-square] = true, true
		}
		_, ok := plan{size: p.size}.cost(&p)
		if got := ok && p.whole(); got != soundGrid(p.puzzle()) {
			t.Fatalf("%q is judged %v", p.puzzle().Rows(), got)
		} else if got {
			sound++
		}
	}
	if sound < 400 || sound > 3600 {
		t.Errorf("%d of the patterns are sound", sound)
	}
}

func TestFamilies(t *testing.T) {
	groups := []string{"RUN RAN RUNS RUNNING RUNNER", "TRY TRIED TRIES", "BAKED BAKING", "ATE EATS EAT", "WOLF WOLVES", "DIE DYING", "RED", "RING", "TREE"}
	words := strings.Fields(strings.Join(groups, " "))
	found := map[int32]string{}
	for i, family := range families(words) {
		found[family] = strings.TrimSpace(found[family] + " " + words[i])
	}
	for _, group := range found {
		if !slices.Contains(groups, group) {
			t.Errorf("%s is no family", group)
		}
	}
}

func TestMakeStopsAndRefuses(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Make(ctx, firstBank(t), 15, 1, func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	for size, want := range map[int]string{4: "from 5 to 15", 16: "from 5 to 15", 5: "too few words"} {
		if _, err := Make(t.Context(), &bank.Bank{Entries: []bank.Entry{{Word: "CAT"}}}, size, 1, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("size %d: %v", size, err)
		}
	}
}

func TestDates(t *testing.T) {
	if d, err := ParseDate("2028-2-28"); err != nil || d.AddDays(2).String() != "2028-03-01" {
		t.Errorf("got %v, %v", d, err)
	}
	for _, text := range []string{"", "2027-02-29", "01/02/2027", "27-01-02"} {
		if _, err := ParseDate(text); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}
