package engine

import (
	"os"
	"testing"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/leave"
	"tileprint/core/scrabble/lexicon"
)

func tournamentWords(b *testing.B, name string) (*scrabble.Language, *lexicon.Words) {
	file, err := os.Open("../../../../shared/lexica/" + name + ".dawg")
	if err != nil {
		b.Skip(err)
	}
	defer file.Close()
	language, err := scrabble.LoadLanguage(os.DirFS("../../../static"), name)
	if err != nil {
		b.Fatal(err)
	}
	words, _, err := lexicon.Read(file, language)
	if err != nil {
		b.Fatal(err)
	}
	return language, words
}

func BenchmarkGame(b *testing.B) {
	for _, name := range scrabble.Shipped {
		b.Run(name, func(b *testing.B) {
			language, words := tournamentWords(b, name)
			leaves, err := leave.Load(os.DirFS("../../../static"), language)
			if err != nil {
				b.Fatal(err)
			}
			s, style := New(language, words).NewSearcher(), &Style{Leaves: leaves}
			for seed := uint64(0); b.Loop(); seed++ {
				playOut(s, style, seed)
			}
		})
	}
}

func BenchmarkNew(b *testing.B) {
	language, words := tournamentWords(b, "norwegian")
	for b.Loop() {
		New(language, words)
	}
}
