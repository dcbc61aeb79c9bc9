package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tileprint/build/bank/unsuitable"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/solve"
	"tileprint/core/crossword/solve/index"
)

func TestInflect(t *testing.T) {
	in := inflector{
		irregular: map[inflection][]string{{"hop", index.Past}: {"hopped"}, {"give", index.Past}: {"gave"}},
		listed:    map[string]bool{"HOPPED": false, "HOPED": false, "GAVE": false, "CITIES": false, "DOGS": false},
	}
	for from, want := range map[inflection][]string{
		{"hop", index.Past}: {"HOPPED"}, {"hope", index.Past}: {"HOPED"}, {"give up", index.Past}: {"GAVEUP"},
		{"city", index.Plural}: {"CITIES"}, {"hot dog", index.Plural}: {"HOTDOGS"}, {"sheep", index.Plural}: nil,
	} {
		if got := in.inflect(from.lemma, from.form); !slices.Equal(got, want) {
			t.Errorf("%v gives %v, want %v", from, got, want)
		}
	}
}

func TestShippedIndexHasTheBanksCluesAndNoUnsuitableWord(t *testing.T) {
	if testing.Short() {
		t.Skip("reads the whole index")
	}
	b, err := bank.Load(os.DirFS("../../static"))
	if err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(filepath.Join("../../static", solve.IndexPath))
	if err != nil {
		t.Fatal(err)
	}
	x, err := index.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	if len(file) > 5e6 {
		t.Errorf("the index takes %d bytes", len(file))
	}
	// The index's own rules bar a few of the bank's words.
	if got, want := len(x.Parts)-int(x.FirstWritten), len(writtenClues(b)); got > want || got < want-10 {
		t.Errorf("the index has %d of the bank's %d model-written clues: rebuild it", got, want)
	}
	if i := slices.IndexFunc(x.Spellings, unsuitable.Words.Has); i >= 0 {
		t.Errorf("the index has %s", x.Spellings[i])
	}
}
