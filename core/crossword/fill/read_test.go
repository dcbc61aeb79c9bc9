package fill

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tileprint/core/crossword"
)

// penalties returns each word of a list with its penalty.
func penalties(l *List) map[string]int16 {
	words := map[string]int16{}
	for length := 1; length <= crossword.MaxSide; length++ {
		t := l.table(length)
		for w, penalty := range t.penalties {
			var letters []rune
			for symbols := range slices.Chunk(t.word(w), l.width()) {
				letters = append(letters, l.letter(symbols))
			}
			words[string(letters)] = penalty
		}
	}
	return words
}

func utf16(text string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func TestReadListAsPeopleSaveIt(t *testing.T) {
	even := map[string]int16{"CAFÉ": 0, "ICECREAM": 0, "OHNO": 0}
	scored := map[string]int16{"CAFÉ": 2 * bit, "ICECREAM": 0, "OHNO": bit}
	for text, want := range map[string]map[string]int16{
		"CAFÉ\nICECREAM\nOHNO\n":                                  even,
		"\ufeffcafe\u0301\r\n\r\n ice-cream \r\nOh, no!":          even,
		"# mine\rcafé\rCAFÉ\rice\u00a0cream\roh no\r":             even,
		utf16("café\r\nicecream\r\nohno\r\n"):                     even,
		"café;50\nice cream;60;a pudding\noh, no;55\nOHNO;10\n":   scored,
		"\"café\",\"50\"\nice cream, 60\n\"oh, no\",55.0\n":       scored,
		"café\nice cream\t60\noh no ; 55\n":                       scored,
		"café 50\nice cream 60\noh no 55\n":                       scored,
		"word;score\ncafé;50\nice cream;60\nohno;55\n":            scored,
		"café,a place to eat\nicecream,a pudding\nohno,a groan\n": even,
	} {
		l, err := ReadList(strings.NewReader(text))
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := penalties(l); !maps.Equal(got, want) {
			t.Errorf("%q gives %v", text, got)
		}
	}
}

func TestOrderCountsUnlessItIsAlphabetical(t *testing.T) {
	var words []string
	for _, word := range randomWords(seeded(1), letterRange('A', 26), 900, 5, 5) {
		words = append(words, word.Text)
	}
	for _, want := range []bool{true, false} {
		l, err := ReadList(strings.NewReader(strings.Join(words, "\n")))
		if err != nil {
			t.Fatal(err)
		}
		if got := penalties(l); (got[words[0]] < got[words[len(words)-1]]) != want {
			t.Errorf("the first word's being preferred should be %v", want)
		}
		slices.Sort(words)
	}
}

func TestReadGridAsPeopleTypeIt(t *testing.T) {
	for _, text := range []string{"É..#\n...A\n", "\ufeffe\u0301??#\r\n___a\r\n\r\n", "\n é . . #\n\t- - - a", utf16("É..#\r\n…A")} {
		if p, err := ReadGrid(strings.NewReader(text)); err != nil || !slices.Equal(p.Rows(), []string{"É??#", "???A"}) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestReadersNameTheFault(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                               "no rows",
		"...\n\n..\n":                       "line 3 has 2 squares",
		"...\n.*.":                          "line 2: '*'",
		strings.Repeat(".", 65):             "limit of 64",
		strings.Repeat(".\n", 65):           "line 65",
		strings.Repeat(" ", MaxGridBytes+1): "limit of 1 MB",
	} {
		if _, err := ReadGrid(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: %v", text, err)
		}
	}
	for text, want := range map[string]string{"# none\n--\n": "no words", "tea\ncaf\xe9\n": "line 2 is not UTF-8", "t\x00e\x00": "line 1 is not UTF-8"} {
		if _, err := ReadList(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzReadGrid(f *testing.F) {
	f.Add([]byte("a.#\r\n. . .\n"))
	list := NewList(plain("A AT TO TOO ATE EAT TEA"))
	f.Fuzz(func(t *testing.T, text []byte) {
		p, err := ReadGrid(bytes.NewReader(text))
		if err != nil {
			return
		}
		if filled, err := Grid(t.Context(), p, list, Settings{Effort: 1 << 16}); err == nil {
			checkFill(t, p, filled, plain("AT TO TOO ATE EAT TEA"))
		}
	})
}

func FuzzReadList(f *testing.F) {
	f.Add([]byte("ice cream;60\r\n# note\nçà,1e99\nab 3\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		l, err := ReadList(bytes.NewReader(text))
		if err != nil {
			return
		}
		for word, penalty := range penalties(l) {
			symbols := l.spell(nil, word)
			if _, found := l.table(len(symbols) / l.width()).find(symbols); !found || penalty < 0 || strings.ContainsAny(word, " ;?#.") {
				t.Errorf("%q has penalty %d, and found is %v", word, penalty, found)
			}
		}
	})
}
