package solve

import (
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"tileprint/core/crossword/solve/rank"
)

var load = sync.OnceValues(func() (*Solver, error) { return Load(os.DirFS("../../../static")) })

func shipped(t testing.TB) *Solver {
	t.Helper()
	s, err := load()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestKindsOfClue(t *testing.T) {
	for _, c := range []struct{ clue, pattern, want string }{
		{"An instrument for viewing distant stars", "?????????", "TELESCOPE"},
		{"Young cats", "???????", "KITTENS"},
		{"Purchased", "??????", "BOUGHT"},
		{"Opposite of guilty", "????????", "INNOCENT"},
		{"Guinea ___", "???", "PIG"},
		{"Frozen dessert", "i??c????", "ICECREAM"},
		{"Another word for physician (6 letters)", "??????", "DOCTOR"},
	} {
		if got := shipped(t).Search(c.clue, c.pattern, 1); len(got) != 1 || got[0].Word != c.want {
			t.Errorf("%q gives %v, want %s", c.clue, got, c.want)
		}
	}
}

func TestSearchGivesEveryWordThatFits(t *testing.T) {
	s := shipped(t)
	for _, pattern := range []string{"S??RE", "?Q??", "??ZZ??", "A"} {
		fits := regexp.MustCompile("^" + strings.ReplaceAll(pattern, "?", ".") + "$")
		var want, got []string
		for _, word := range s.ranker.Index.Spellings {
			if len(word) == len(pattern) && fits.MatchString(word) {
				want = append(want, word)
			}
		}
		total, last := 0.0, 1.0
		for _, c := range s.Search("Shop", pattern, math.MaxInt) {
			if !(c.Probability > 0 && c.Probability <= last) {
				t.Fatalf("%s: %v follows %g", pattern, c, last)
			}
			got, total, last = append(got, c.Word), total+c.Probability, c.Probability
		}
		if slices.Sort(got); !slices.Equal(got, want) || math.Abs(total-1) > 1e-9 {
			t.Errorf("%s: %v with total probability %g, want %v", pattern, got, total, want)
		}
	}
}

func TestAClueMeansTheSameHoweverItIsTyped(t *testing.T) {
	s := shipped(t)
	want := s.Search("A cafe's hot drink", "C?????", 5)
	for _, clue := range []string{"a CAFÉ’s  hot\u00a0drink.", "\ufeffA cafe\u0301's hot drink (6)\r\n", "A cafe's hot drink (six letters)"} {
		if got := s.Search(clue, "c?????", 5); !slices.Equal(got, want) {
			t.Errorf("%q gives %v, want %v", clue, got, want)
		}
	}
}

func TestNoOffensiveWord(t *testing.T) {
	// In ROT13, to keep the words themselves out of the source.
	for word := range strings.FieldsSeq("SHPX SHPXVAT FUVG OHYYFUVG PHAG AVTTRE AVTTREF SNTTBG XVXR QNTBRF JUBER FYHGF JRGONPX ORNARE") {
		word = strings.Map(func(r rune) rune { return 'A' + (r-'A'+13)%26 }, word)
		if got := shipped(t).Search("", word, 1); len(got) > 0 {
			t.Errorf("the search suggests %v", got)
		}
	}
}

func TestLoadNamesTheFileAtFault(t *testing.T) {
	for _, data := range []fstest.MapFS{{}, {IndexPath: {Data: []byte("<html>")}}} {
		if _, err := Load(data); err == nil || !strings.Contains(err.Error(), IndexPath) {
			t.Errorf("got %v", err)
		}
	}
	if _, err := rank.DecodeModel([]byte("Tileprint clue weights 1\nshort")); err == nil {
		t.Error("truncated weights were read")
	}
}

func FuzzSearch(f *testing.F) {
	for _, seed := range [][2]string{{"", ""}, {"___", "???"}, {"not", "?É"}, {"λέξη _ _", "Z???"}, {strings.Repeat("hot dog ", 500), "Q????"}, {"x", strings.Repeat("?", 99)}} {
		f.Add(seed[0], seed[1])
	}
	f.Fuzz(func(t *testing.T, clue, pattern string) {
		for _, c := range shipped(t).Search(clue, pattern, 3) {
			if len(c.Word) != len([]rune(pattern)) || !(c.Probability >= 0 && c.Probability <= 1) {
				t.Fatal(c)
			}
		}
	})
}

func BenchmarkSearch(b *testing.B) {
	s := shipped(b)
	for b.Loop() {
		s.Search("A sheltered place where ships stay during a storm", "???????", 10)
	}
}
