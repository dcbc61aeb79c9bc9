package bank

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestReveals(t *testing.T) {
	for _, c := range []struct {
		clue, answer string
		want         bool
	}{
		{"Party", "ART", true},
		{"A cat's toy", "cat", true},
		{"An ice-cream cone", "ICECREAM", true},
		{"Nice creamy dessert", "ice cream", true},
		{"Icecream", "ICE CREAM", true},
		{"Stop other cars", "POT", false},
		{"Small café", "CAFE", true},
		{"Small cafe\u0301", "CAFÉ", true},
		{"Große Straße", "STRASSE", true},
		{"Ο δρόμος", "ΔΡΟΜΟΣ", true},
		{"Ilık su", "ILIK", true},
		{"Bir şehir", "ŞEHİR", true},
		{"Большой дом", "ДОМ", true},
		{"大きい犬です", "犬", true},
		{"कमल", "काम", false},
		{"Feline", "CAT", false},
		{"Anything", "", false},
		{"", "CAT", false},
	} {
		if got := Reveals(c.clue, c.answer); got != c.want {
			t.Errorf("Reveals(%q, %q) = %v", c.clue, c.answer, got)
		}
	}
}

func TestRevealsAgreesWithPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	text := func(alphabet string, length int) string {
		letters := make([]byte, length)
		for i := range letters {
			letters[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(letters)
	}
	for range 5000 {
		clue, answer := text("abcA ", 12), text("ABC", 1+random.IntN(4))
		upper := strings.ToUpper(clue)
		want := strings.Contains(upper, answer)
		for i := range upper {
			if i == 0 || upper[i-1] == ' ' {
				want = want || strings.HasPrefix(strings.ReplaceAll(upper[i:], " ", ""), answer)
			}
		}
		if Reveals(clue, answer) != want {
			t.Fatalf("Reveals(%q, %q) is not %v", clue, answer, want)
		}
	}
}
