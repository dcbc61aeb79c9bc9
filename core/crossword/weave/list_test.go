package weave

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tileprint/core/crossword/wordlist"
)

// listOf clues each word by its place.
func listOf(words ...string) (entries []wordlist.Entry, clues map[string]string) {
	clues = map[string]string{}
	for i, word := range words {
		clues[word] = fmt.Sprint("#", i)
		entries = append(entries, wordlist.Entry{Word: word, Clue: clues[word], Line: i + 1})
	}
	return entries, clues
}

func TestListsInAnyAlphabet(t *testing.T) {
	for words, unjoined := range map[string]string{
		"OTTER BADGER HERON WEASEL KESTREL NEWT TOAD FOX": "",
		"ΘΆΛΑΣΣΑ ΉΛΙΟΣ ΑΣΤΈΡΙ ΝΕΡΌ":                       "",
		"大学生 大自然 生活":                                      "",
		"किताब किसान बकरी":                                "",
		"MYTH OTTER SUN JIG TEAR":                         "SUN JIG",
		"ALONE":                                           "",
	} {
		entries, clues := listOf(strings.Fields(words)...)
		p, remarks, err := FromList(entries, 1)
		if err != nil {
			t.Fatal(words, err)
		}
		checkSound(t, p, clues)
		var left []string
		for _, e := range remarks.Unjoined {
			left = append(left, e.Word)
		}
		if strings.Join(left, " ") != unjoined || len(p.Clues)+len(left) != len(entries) {
			t.Errorf("%s: %d are placed, and %v are not", words, len(p.Clues), left)
		}
	}
}

// mostWords tries every order and every place.
func mostWords(l *loom, rest []word) int {
	most := len(l.laid)
	for i, w := range rest {
		var found []place
		l.places(w.letters, func(at place) { found = append(found, at) })
		for _, at := range found {
			l.lay(w, at)
			most = max(most, mostWords(l, slices.Delete(slices.Clone(rest), i, i+1)))
			if l.keep(len(l.laid) - 1); most == len(l.laid)+len(rest) {
				return most
			}
		}
	}
	return most
}

func TestAwkwardListsPlaceAsManyAsAFullSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	lists := uint64(60)
	if testing.Short() {
		lists = 5
	}
	for seed := range lists {
		var words []string
		for len(words) < 7 {
			letters := make([]byte, 3+random.IntN(2))
			for i := range letters {
				letters[i] = byte('A' + random.IntN(16))
			}
			if !slices.Contains(words, string(letters)) {
				words = append(words, string(letters))
			}
		}
		entries, clues := listOf(words...)
		alphabet, spelled, _ := spellAll(entries)
		l, most := newLoom(alphabet), 0
		for i, w := range spelled {
			l.begin(w, across)
			most = max(most, mostWords(l, spelled[i+1:]))
		}
		p, remarks, err := FromList(entries, seed)
		if err != nil {
			t.Fatal(err)
		}
		if checkSound(t, p, clues); len(p.Clues) != most || len(remarks.Unjoined) != len(words)-most {
			t.Errorf("%v: %d words are placed, and %d can be", words, len(p.Clues), most)
		}
	}
}

func bankWords(t testing.TB, n int) (words []string) {
	for _, e := range shippedBank(t).Entries[3000:][:n] {
		words = append(words, e.Word)
	}
	return words
}

func TestALongListGivesASeededChoice(t *testing.T) {
	entries, clues := listOf(bankWords(t, 200)...)
	var grids []string
	for _, seed := range []uint64{1, 1, 2} {
		p, remarks, err := FromPartOfList(entries, 10, seed)
		if err != nil || len(p.Clues) != 10 || remarks.Unjoined != nil {
			t.Fatal(p, remarks, err)
		}
		checkSound(t, p, clues)
		grids = append(grids, fmt.Sprint(p.Rows()))
	}
	if grids[0] != grids[1] || grids[0] == grids[2] {
		t.Errorf("seeds 1, 1 and 2 gave %q", grids)
	}
}

func TestTheLongestWordsStayOnTheGrid(t *testing.T) {
	var words []string
	for i := range rune(8) { // a chain, whose words meet only at their ends
		words = append(words, string('A'+i)+strings.Repeat(string('Α'+i), wordlist.MaxLetters-2)+string('B'+i))
	}
	entries, clues := listOf(words...)
	p, remarks, err := FromList(entries, 1)
	if err != nil || len(remarks.Unjoined) == 0 || len(p.Clues)+len(remarks.Unjoined) != len(words) {
		t.Fatal(remarks, err)
	}
	checkSound(t, p, clues)
}

func TestCluesThatHoldTheirAnswers(t *testing.T) {
	entries := []wordlist.Entry{{Word: "ART", Clue: "Party piece", OtherClues: []string{"Painting, say"}}, {Word: "TEA", Clue: "Teapot's filling"}}
	for seed := range uint64(4) {
		p, remarks, err := FromList(entries, seed)
		if err != nil || len(remarks.Revealed) != 1 || remarks.Revealed[0].Word != "TEA" {
			t.Fatal(remarks, err)
		}
		checkSound(t, p, map[string]string{"ART": "Painting, say", "TEA": "Teapot's filling"})
	}
}

func TestFromListRefuses(t *testing.T) {
	for words, want := range map[string]string{"": "no words", "CAT DOG": "no two words", "CAT A": "line 2"} {
		entries, _ := listOf(strings.Fields(words)...)
		if _, _, err := FromList(entries, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", words, err)
		}
	}
}

func BenchmarkFromList(b *testing.B) {
	for _, n := range []int{8, 20, 40, 10_000} {
		entries, clues := listOf(bankWords(b, n)...)
		b.Run(fmt.Sprint("words=", n), func(b *testing.B) {
			crossings, seed := 0, uint64(0)
			for ; b.Loop(); seed++ {
				p, _, _ := FromList(entries, seed)
				crossings += checkSound(b, p, clues)
			}
			b.ReportMetric(float64(crossings)/float64(seed), "crossings")
		})
	}
}
