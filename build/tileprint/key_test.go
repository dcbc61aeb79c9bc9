package main

import (
	"strings"
	"testing"

	"tileprint/core/boardfile"
	"tileprint/core/scrabble/key"
)

func TestKeyComesOnlyFromLetters(t *testing.T) {
	boards, err := boardfile.Read(strings.NewReader(">a: 8D WEATHER +4 4\n>b: H8 .IGHLY +4 4\n>a: 13H .OUTHFUL +4 8\n"))
	if err != nil {
		t.Fatal(err)
	}
	want := key.Answer{Language: "english", Found: 3, Words: 3, Sure: true}
	if got, err := keyFor(boards[0]); err != nil || got == nil || *got != want {
		t.Errorf("with letters: got %v, %v", got, err)
	}
	if got, err := keyFor(boardfile.Board{Pattern: boards[0].Pattern}); err != nil || got != nil {
		t.Errorf("without letters: got %v, %v", got, err)
	}
}
