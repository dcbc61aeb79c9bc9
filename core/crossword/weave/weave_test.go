package weave

import (
	"crypto/sha256"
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

func shippedBank(t testing.TB) *bank.Bank {
	b, err := loadBank()
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// checkSound judges a puzzle from its cells alone, given the clue for each word
// that it may use. It returns the number of crossings.
func checkSound(t testing.TB, p *crossword.Puzzle, clues map[string]string) (crossings int) {
	t.Helper()
	fail := func(format string, args ...any) {
		t.Helper()
		t.Fatalf("%s in\n%s", fmt.Sprintf(format, args...), strings.Join(p.Rows(), "\n"))
	}
	if err := p.Check(); err != nil {
		fail("%v", err)
	}
	runs := p.Number()
	if len(runs) != len(p.Clues) {
		fail("%d runs for %d clues", len(runs), len(p.Clues))
	}
	uses, answers := map[lattice.Square]int{}, map[string]bool{}
	for i, run := range runs {
		answer := p.Answer(run)
		if clue, ok := clues[answer]; !ok || clue != p.Clues[i].Text || answers[answer] || !slices.Equal(run.Squares, p.Clues[i].Squares) {
			fail("%s, clued %q, is accidental, repeated or wrongly clued", answer, p.Clues[i].Text)
		}
		answers[answer] = true
		for _, s := range run.Squares {
			uses[s]++
			crossings += uses[s] - 1
		}
	}
	reached := map[lattice.Square]bool{}
	var walk func(lattice.Square)
	walk = func(s lattice.Square) {
		if p.IsLight(s) && !reached[s] {
			reached[s] = true
			for _, step := range []int{-1, 1} {
				walk(crossword.Across.Step(s, step))
				walk(crossword.Down.Step(s, step))
			}
		}
	}
	walk(runs[0].Squares[0])
	for i := range p.Cells {
		if s := p.Grid.Square(i); p.IsLight(s) && !reached[s] {
			fail("%v is cut off", s)
		}
	}
	return crossings
}

// checkSeeds checks every promise of FromBank on a number of seeds.
func checkSeeds(t testing.TB, words int, hardcore bool, seeds uint64, clues map[string]string) {
	for seed := range seeds {
		p, err := FromBank(shippedBank(t), words, hardcore, seed)
		if err != nil {
			t.Fatal(words, seed, err)
		}
		if crossings := checkSound(t, p, clues); len(p.Clues) != words || words >= 4 && crossings < words {
			t.Fatalf("seed %d has %d of %d words, and %d crossings", seed, len(p.Clues), words, crossings)
		}
		for i, clue := range p.Clues {
			text := strings.ToUpper(clue.Text)
			for j, other := range p.Clues {
				if answer := p.Answer(other); strings.Contains(text, answer) || i != j && strings.Contains(p.Answer(clue), answer) {
					t.Fatalf("seed %d: %s, clued %q, gives away %s", seed, p.Answer(clue), clue.Text, answer)
				}
			}
		}
	}
}

func cluesOfLevel(b *bank.Bank, hardcore bool) map[string]string {
	clues := map[string]string{}
	for _, e := range b.Entries {
		if !e.Inflected && hardcore == (e.Grade > bank.Common) {
			clues[e.Word] = e.Clue
		}
	}
	return clues
}

// BenchmarkSeeds runs the same checks on 10,000 seeds.
func TestSeedsGiveSoundPuzzles(t *testing.T) {
	many, few := uint64(500), uint64(4)
	if testing.Short() {
		many, few = 30, 1
	}
	for _, hardcore := range []bool{false, true} {
		clues := cluesOfLevel(shippedBank(t), hardcore)
		checkSeeds(t, 8, hardcore, many, clues)
		for words := 1; words <= MaxWords; words++ {
			checkSeeds(t, words, hardcore, few, clues)
		}
	}
}

// sumOfPuzzles digests a bank's puzzles for a spread of sizes and seeds.
func sumOfPuzzles(t *testing.T, b *bank.Bank) string {
	sum := sha256.New()
	for _, words := range []int{1, 4, 8, 20, 40} {
		for _, seed := range []uint64{0, 1, 490, 1<<64 - 1} {
			for _, hardcore := range []bool{false, true} {
				p, err := FromBank(b, words, hardcore, seed)
				if err != nil {
					t.Fatal(err)
				}
				fmt.Fprintln(sum, p.Rows())
				for _, clue := range p.Clues {
					fmt.Fprintln(sum, clue.Text)
				}
			}
		}
	}
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}

// A released seed must keep its puzzle, natively and in WebAssembly.
func TestSeedsKeepTheirPuzzles(t *testing.T) {
	random, madeUp := dice{rand.NewPCG(5, 6)}, &bank.Bank{}
	for i := range 1000 {
		letters := make([]byte, 3+random.below(9))
		for j := range letters {
			letters[j] = "AEIOUBCDGLMNPRST"[random.below(16)]
		}
		madeUp.Entries = append(madeUp.Entries, bank.Entry{Word: string(letters), Clue: strings.Map(func(digit rune) rune { return rune("FHJKQVWXYZ"[digit-'0']) }, fmt.Sprint(i)), Grade: bank.Grade(i / 250), Written: true})
	}
	if got := sumOfPuzzles(t, madeUp); got != "1b6100ba2ca1a449" {
		t.Errorf("the generator has changed: its puzzles sum to %s", got)
	}
	if got := sumOfPuzzles(t, shippedBank(t)); got != "2582ba7a6148d124" {
		t.Errorf("the puzzles of bank 1 have changed: they sum to %s", got)
	}
	entries, _ := listOf(strings.Fields("OTTER BADGER HERON WEASEL NEWT TOAD")...)
	if p, _, err := FromList(entries, 490); err != nil || strings.Join(p.Rows(), " ") != "#NEWT##H ###E###E ##BADGER T##S###O OTTER##N A##L#### D#######" {
		t.Errorf("a list's puzzle has changed to %s (%v)", p.Rows(), err)
	}
}

func TestFromBankRefuses(t *testing.T) {
	apart := &bank.Bank{Entries: []bank.Entry{{Word: "QUICK", Clue: "Fast", Written: true}, {Word: "HORSE", Clue: "Mount", Written: true}}}
	for words, want := range map[int]string{0: "1 to 40", 41: "1 to 40", 2: "too few", 3: "too few"} {
		if _, err := FromBank(apart, words, false, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%d words: %v", words, err)
		}
	}
}

func TestAkin(t *testing.T) {
	for pair, want := range map[string]bool{"DRY DRIER": true, "BAKING BAKE": true, "HAPPY UNHAPPY": true, "DECIDE DECISION": true, "STONE STAIR": false, "CAT DOG": false} {
		if a, b, _ := strings.Cut(pair, " "); akin(a, b) != want {
			t.Errorf("akin(%s) is not %v", pair, want)
		}
	}
}

// slowPlaces tries every square and direction: a place is sound if the grid's runs
// are then exactly the words laid, and the word lies on at least one old letter.
func slowPlaces(l *loom, letters []letter) map[[2]int]int {
	places, b, n := map[[2]int]int{}, l.box(), len(letters)
	for row := b.top - n; row <= b.bottom; row++ {
		for column := b.left - n; column <= b.right; column++ {
		steps:
			for _, step := range []int{across, down} {
				first, crossings := row*stride+column, 0
				for i, c := range letters {
					if there := l.squares[first+i*step]; there == c {
						crossings++
					} else if there != 0 {
						continue steps
					}
				}
				if crossings == 0 {
					continue
				}
				l.lay(word{letters, "clue"}, place{first: first, step: step, box: b.union(boxOf(first, first+(n-1)*step))})
				var runs, words []string
				p := l.puzzle()
				for _, run := range p.Clues {
					runs = append(runs, fmt.Sprint(len(run.Squares), run.Text))
				}
				for _, w := range l.laid {
					words = append(words, fmt.Sprint(len(w.letters), w.clue))
				}
				slices.Sort(runs)
				if slices.Sort(words); slices.Equal(runs, words) {
					places[[2]int{first, step}] = crossings
				}
				l.keep(len(l.laid) - 1)
			}
		}
	}
	return places
}

func TestPlacesMatchTryingEverySquare(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func() word {
		letters := make([]letter, 2+random.IntN(4))
		for i := range letters {
			letters[i] = letter(1 + random.IntN(3))
		}
		return word{letters, "clue"}
	}
	l := newLoom(latin)
	for range 10 {
		l.begin(draw(), across)
		for range 8 {
			w, fast := draw(), map[[2]int]int{}
			var found []place
			l.places(w.letters, func(at place) { fast[[2]int{at.first, at.step}], found = at.crossings, append(found, at) })
			if slow := slowPlaces(l, w.letters); fmt.Sprint(fast) != fmt.Sprint(slow) {
				t.Fatalf("%v has places %v, not %v, in\n%s", w.letters, slow, fast, strings.Join(l.puzzle().Rows(), "\n"))
			}
			if found != nil {
				l.lay(w, found[random.IntN(len(found))])
			}
		}
	}
}

// BenchmarkSeeds checks 10,000 seeds of 8 words and 2,000 of 40, and reports their mean and slowest.
// A seed's time is retaken while it stands as the slowest, up to 20 times, which leaves out the scheduler's pauses.
func BenchmarkSeeds(b *testing.B) {
	for _, words := range []int{8, MaxWords} {
		seeds := uint64(80_000 / words)
		for _, hardcore := range []bool{false, true} {
			b.Run(fmt.Sprintf("words=%d,hardcore=%v", words, hardcore), func(b *testing.B) {
				var total, slowest time.Duration
				var crossings, side int
				clues := cluesOfLevel(shippedBank(b), hardcore)
				checkSeeds(b, words, hardcore, seeds, clues)
				for seed := range seeds {
					var p *crossword.Puzzle
					least := time.Hour
					for run := 0; run == 0 || run < 20 && least > slowest; run++ {
						start := time.Now()
						p, _ = FromBank(shippedBank(b), words, hardcore, seed)
						least = min(least, time.Since(start))
					}
					total, slowest = total+least, max(slowest, least)
					crossings, side = crossings+checkSound(b, p, clues), side+max(p.Grid.Rows, p.Grid.Columns)
				}
				b.ReportMetric(float64(total)/float64(seeds), "ns/op")
				b.ReportMetric(float64(slowest)/1e6, "slowest-ms")
				b.ReportMetric(float64(crossings)/float64(seeds), "crossings")
				b.ReportMetric(float64(side)/float64(seeds), "side")
			})
		}
	}
}
