package lexicon

import (
	"os"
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

func TestQuackleLexica(t *testing.T) {
	if testing.Short() {
		t.Skip("reads large files")
	}
	for name, want := range map[string]int{"english": 196601, "french": 378989, "greek": 359419, "norwegian": 596079, "turkish": 25053} {
		file, err := os.Open("../../../../shared/lexica/" + name + ".dawg")
		if err != nil {
			t.Skip(err)
		}
		defer file.Close()
		words, report, err := Read(file, language(t, name))
		if err != nil {
			t.Fatal(name, err)
		}
		if got := words.Len() + report[TooShort].Count + report[TooLong].Count; got != want {
			t.Errorf("%s has %d words, want %d; %v", name, got, want, report)
		}
	}
}
