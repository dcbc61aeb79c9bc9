package lexicon

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"tileprint/core/scrabble"
)

var data = os.DirFS("../../../static")

func language(t testing.TB, name string) *scrabble.Language {
	t.Helper()
	l, err := scrabble.LoadLanguage(data, name)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func text(w *Words, l *scrabble.Language) string {
	var words []string
	for word := range w.All() {
		words = append(words, l.Text(word))
	}
	return strings.Join(words, " ")
}

// randomWords draws words of 0 to 17 letters. A small alphabet makes them share starts and endings.
func randomWords(random *rand.Rand, n, letters int) [][]scrabble.Letter {
	words := make([][]scrabble.Letter, n)
	for i := range words {
		for range random.IntN(1 + random.IntN(MaxLength+3)) {
			words[i] = append(words[i], scrabble.Letter(1+random.IntN(letters)))
		}
	}
	return words
}

// checkSound checks what every Words promises.
func checkSound(t *testing.T, w *Words, l *scrabble.Language) {
	t.Helper()
	var before []scrabble.Letter
	for word := range w.All() {
		if len(word) < MinLength || len(word) > MaxLength || slices.Compare(before, word) >= 0 ||
			slices.Min(word) == scrabble.Blank || int(slices.Max(word)) >= len(l.Kinds) {
			t.Fatalf("%v follows %v", word, before)
		}
		before = word
	}
}

func TestNewAgreesWithSorting(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, letters := range []int{1, 2, 5, scrabble.MaxLetters} {
		given := randomWords(random, 400, letters)
		want := slices.DeleteFunc(slices.Clone(given), func(word []scrabble.Letter) bool { return len(word) < 2 || len(word) > 15 })
		slices.SortFunc(want, slices.Compare)
		want = slices.CompactFunc(want, slices.Equal)
		w := New(slices.Values(append(given, []scrabble.Letter{1, scrabble.Blank, 1})))
		if got := slices.Collect(w.All()); w.Len() != len(want) || !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("got %v, want %v", got, want)
		}
		for _, word := range append(given, randomWords(random, 400, letters)...) {
			if w.Contains(word) != slices.ContainsFunc(want, func(other []scrabble.Letter) bool { return slices.Equal(word, other) }) {
				t.Fatalf("Contains(%v) is wrong", word)
			}
		}
	}
}
