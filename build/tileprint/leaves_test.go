package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/leave"
)

func TestLeavesLearnsANewLanguage(t *testing.T) {
	const tiles = `{"name": "tiny", "tiles": [{"face": "?", "count": 1}, {"face": "A", "points": 1, "count": 20, "vowel": true},
		{"face": "CH", "points": 2, "count": 15}, {"face": "X", "points": 2, "count": 5}]}`
	const list = "aa\nach\ncha\nacha\nchach\nchacha\n"
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("tiny.json", []byte(tiles), 0o600), os.WriteFile("words.txt", []byte(list), 0o600)); err != nil {
		t.Fatal(err)
	}
	const command = "leaves --language tiny.json --lexicon words.txt -n 200 "
	for flags, want := range map[string]string{"": "output", "-o words.txt": "overwrite", "-o " + filepath.Join("no", "x"): "no folder", "-o x -n 0": "from 1 to"} {
		if _, _, err := runOnModel(t, nil, command+flags); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %q, the error is %v", flags, err)
		}
	}
	if _, _, err := runOnModel(t, nil, command+"-o tiny.leaves"); err != nil {
		t.Fatal(err)
	}
	language, _ := scrabble.ParseLanguage([]byte(tiles))
	text, _ := os.ReadFile("tiny.leaves")
	values, err := leave.Parse(language, text)
	if err != nil {
		t.Fatal(err)
	}
	if ch, x := values.Of(scrabble.NewRack(2)), values.Of(scrabble.NewRack(3)); ch <= x {
		t.Errorf("CH is worth %d, and X, which is in no word, %d", ch, x)
	}
}
