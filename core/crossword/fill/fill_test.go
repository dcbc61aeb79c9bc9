package fill

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tileprint/core/crossword"
)

func grid(rows string) *crossword.Puzzle {
	return crossword.FromRows(strings.Fields(strings.ReplaceAll(rows, ".", "?"))...)
}

func plain(words string) (list []Word) {
	for _, text := range strings.Fields(words) {
		list = append(list, Word{Text: text})
	}
	return list
}

// key is the same for words that may not stand in one grid.
func key(word Word) string {
	if word.Family != 0 {
		return fmt.Sprint("family ", word.Family)
	}
	return word.Text
}

func complete(p *crossword.Puzzle, entry crossword.Clue) bool {
	for _, s := range entry.Squares {
		if p.At(s).Solution == "" {
			return false
		}
	}
	return true
}

// givenKeys returns the keys of the complete entries and the other entries, unless a complete one is repeated.
func givenKeys(p *crossword.Puzzle, words []Word) (used map[string]bool, open []crossword.Clue, ok bool) {
	used, given := map[string]bool{}, map[string]bool{}
	for _, entry := range p.Clues {
		if !complete(p, entry) {
			open = append(open, entry)
			continue
		}
		if given[p.Answer(entry)] {
			return nil, nil, false
		}
		given[p.Answer(entry)] = true
	}
	for _, word := range words {
		used[key(word)] = used[key(word)] || given[word.Text]
	}
	return used, open, true
}

// slowFillable tries every word in every entry.
func slowFillable(p *crossword.Puzzle, words []Word) bool {
	used, open, ok := givenKeys(p, words)
	var try func(cells []crossword.Cell, open []crossword.Clue) bool
	try = func(cells []crossword.Cell, open []crossword.Clue) bool {
		if len(open) == 0 {
			return true
		}
		for _, word := range words {
			letters := []rune(word.Text)
			fits := len(letters) == len(open[0].Squares) && !used[key(word)]
			for i, s := range open[0].Squares {
				has := cells[p.Grid.Index(s)].Solution
				fits = fits && (has == "" || has == string(letters[i]))
			}
			if !fits {
				continue
			}
			next := slices.Clone(cells)
			for i, s := range open[0].Squares {
				next[p.Grid.Index(s)].Solution = string(letters[i])
			}
			if used[key(word)] = true; try(next, open[1:]) {
				return true
			}
			used[key(word)] = false
		}
		return false
	}
	// From the top left corner, so that crossings soon cut the search short.
	slices.SortStableFunc(open, func(a, b crossword.Clue) int {
		return a.Squares[0].Row + a.Squares[0].Column - b.Squares[0].Row - b.Squares[0].Column
	})
	return ok && try(p.Cells, open)
}

func checkFill(t *testing.T, p, filled *crossword.Puzzle, words []Word) {
	t.Helper()
	for i, cell := range p.Cells {
		if got := filled.Cells[i]; got.Kind != cell.Kind || cell.Solution != "" && got.Solution != cell.Solution || !filled.HasSolution() {
			t.Fatalf("%q does not complete %q", filled.Rows(), p.Rows())
		}
	}
	used, open, ok := givenKeys(p, words)
	for _, entry := range open {
		i := slices.IndexFunc(words, func(word Word) bool { return word.Text == filled.Answer(entry) })
		if !ok || i < 0 || used[key(words[i])] {
			t.Fatalf("%q: %s is repeated or not in the list", filled.Rows(), filled.Answer(entry))
		}
		used[key(words[i])] = true
	}
}

func randomWords(random *rand.Rand, alphabet []rune, count, shortest, longest int) (words []Word) {
	seen := map[string]bool{}
	for range count {
		letters := make([]rune, shortest+random.IntN(longest-shortest+1))
		for i := range letters {
			letters[i] = alphabet[min(random.IntN(len(alphabet)), random.IntN(len(alphabet)))]
		}
		if text := string(letters); !seen[text] {
			seen[text] = true
			words = append(words, Word{Text: text, Score: random.Int32N(30)})
		}
	}
	return words
}

func letterRange(first rune, count int) (letters []rune) {
	for i := range count {
		letters = append(letters, first+rune(i))
	}
	return letters
}

// agree compares the filler with its slow twin, and reports whether a fill exists.
func agree(t *testing.T, p *crossword.Puzzle, words []Word, seed uint64) bool {
	t.Helper()
	filled, err := Grid(t.Context(), p, NewList(words), Settings{Seed: seed})
	if _, proved := errors.AsType[*NoFillError](err); err == nil {
		checkFill(t, p, filled, words)
	} else if !proved || slowFillable(p, words) {
		t.Fatalf("%q from %v: %v", p.Rows(), words, err)
	}
	return err == nil
}

func TestAgreesWithTryingEverything(t *testing.T) {
	cases, filled := 1500, 0
	if testing.Short() {
		cases = 200
	}
	for seed := range uint64(cases) {
		random := seeded(seed)
		alphabet := []rune("A丸丹为主")[:2+random.IntN(4)]
		words := randomWords(random, alphabet, 8+random.IntN(50), 2, 4)
		if seed%3 == 0 {
			for i := range words {
				words[i].Family = random.Int32N(40)
			}
		}
		if seed%5 == 0 { // so many letters that each is two symbols
			words = append([]Word{{Text: "BCDEFG"}, {Text: string(letterRange('一', 62))}}, words...)
		}
		rows, columns := make([]string, 1+random.IntN(4)), 1+random.IntN(4)
		for r := range rows {
			for range columns {
				rows[r] += string([]rune("###..............A" + string(alphabet[1]))[random.IntN(19)])
			}
		}
		if agree(t, grid(strings.Join(rows, " ")), words, seed) {
			filled++
		}
	}
	if filled < cases/5 || filled > cases*9/10 {
		t.Errorf("%d of %d cases have a fill, so one outcome is hardly tested", filled, cases)
	}
}

// These lists span several blocks, and are near the size at which a fill appears.
func TestAgreesOnHardSquares(t *testing.T) {
	outcomes := map[bool]int{}
	for seed := range uint64(8) {
		words := randomWords(seeded(seed), letterRange('A', 26), 40+15*int(seed), 3, 3)
		outcomes[agree(t, grid("... ... ..."), words, seed)]++
	}
	if len(outcomes) != 2 {
		t.Errorf("outcomes: %v", outcomes)
	}
}

func TestSaysWhyThereIsNoFill(t *testing.T) {
	for _, c := range []struct {
		grid, words string
		cause       Cause
		message     string
	}{
		{"... #Q.", "CAT AT", NoWord, "4 across (Q. at row 2, column 2)"},
		{"....", "CAT", NoWord, "1 across (.... at row 1, column 1)"},
		{"... #.#", "CAT TO", NoCrossing, "agrees with"},
		{"CAT#CAT#..", "CAT AT", Repeated, "2 across (CAT"},
		{"CAT#C..", "CAT DOG", NoCrossing, "2 across"},
		{"..#..#..", "AT TO", TooFew, "too few"},
		{strings.Repeat("A.#", 20), "AA AB AC AD AE AF AG AH AI AJ AK AL AM AN AO AP AQ AR AS BA BB", TooFew, "20 across"},
		{".. ..", "AB BA AA BB", Exhausted, "every way"},
	} {
		_, err := Grid(t.Context(), grid(c.grid), NewList(plain(c.words)), Settings{})
		if none, ok := errors.AsType[*NoFillError](err); !ok || none.Cause != c.cause || !strings.Contains(err.Error(), c.message) {
			t.Errorf("%s: %v", c.grid, err)
		}
	}
}

func TestKeepsWhatIsGiven(t *testing.T) {
	p := grid("ЖZO#. ##.## ##.#É")
	before := slices.Clone(p.Cells)
	filled, err := Grid(t.Context(), p, NewList(plain("o'er a")), Settings{})
	if err != nil || !slices.Equal(filled.Rows(), []string{"ЖZO#A", "##E##", "##R#É"}) || !reflect.DeepEqual(before, p.Cells) {
		t.Errorf("got %v, %v", filled, err)
	}
}

func TestFollowsBarsAndRebuses(t *testing.T) {
	p := grid("....")
	p.Cells[0].Solution, p.Cells[1].BarRight = "HEAR", true
	filled, err := Grid(t.Context(), p, NewList(plain("HEART OX FOUR")), Settings{})
	if err != nil || filled.Answer(p.Clues[0]) != "HEARTOX" {
		t.Errorf("got %v, %v", filled, err)
	}
}

func TestPrefersBetterWords(t *testing.T) {
	words := randomWords(seeded(3), letterRange('A', 8), 3000, 4, 4)
	good := map[string]bool{}
	for i := range words {
		if words[i].Score = 20; i%2 == 0 {
			words[i].Score, good[words[i].Text] = 60, true
		}
	}
	list, poor := NewList(words), 0
	for seed := range uint64(10) {
		filled, err := Grid(t.Context(), grid(".... .... .... ...."), list, Settings{Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range filled.Clues {
			if !good[filled.Answer(entry)] {
				poor++
			}
		}
	}
	// Chance would give 40 of the 80, with a standard error of 4.5.
	if poor > 40-18 {
		t.Errorf("%d of 80 words are poor ones", poor)
	}
}

func TestFillsTheLargestGridFromALargeAlphabet(t *testing.T) {
	random := seeded(4)
	words := append(randomWords(random, letterRange('一', 100), 9000, 3, 3), randomWords(random, letterRange('一', 5000), 200, 64, 64)...)
	rows := []string{strings.Repeat(".", 64), strings.Repeat("#", 64)}
	for len(rows) < 62 {
		rows = append(rows, strings.Repeat("...#", 16), strings.Repeat(".###", 16), strings.Repeat("...#", 16), strings.Repeat("#", 64))
	}
	p := grid(strings.Join(append(rows, rows[1], rows[0]), " "))
	filled, err := Grid(t.Context(), p, NewList(words), Settings{})
	if err != nil {
		t.Fatal(err)
	}
	checkFill(t, p, filled, words)
}

func TestStops(t *testing.T) {
	list := NewList(randomWords(seeded(5), letterRange('A', 20), 30000, 7, 7))
	hopeless := grid(strings.Repeat("....... ", 7))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	_, err := Grid(ctx, hopeless, list, Settings{Progress: func(done, total int) {
		if calls++; calls == 3 {
			cancel()
		}
		if done < 0 || done > total {
			t.Errorf("progress is %d of %d", done, total)
		}
	}})
	if !errors.Is(err, context.Canceled) || calls != 3 {
		t.Errorf("got %v after %d calls", err, calls)
	}
	if _, err := Grid(t.Context(), hopeless, list, Settings{Effort: 100_000}); !errors.Is(err, ErrGaveUp) {
		t.Errorf("got %v", err)
	}
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }
