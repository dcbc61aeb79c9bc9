package engine

import (
	"os"
	"testing"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/leave"
	"tileprint/core/scrabble/lexicon"
)

func tournamentWords(b testing.TB, name string) (*scrabble.Language, *lexicon.Words) {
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

// Real words make far more bingos and long extensions than generated ones, and so try the bounds harder.
func TestBestIsTheBestPlacementInEnglish(t *testing.T) {
	if testing.Short() {
		t.Skip("loads a large lexicon")
	}
	language, words := tournamentWords(t, "english")
	s, style, w := New(language, words).NewSearcher(), &Style{Leaves: leave.Default(language)}, world{language: language}
	for seed := range uint64(8) {
		for g := scrabble.NewGame(language, seed); !g.Over; {
			placements := map[scrabble.Move]int{}
			s.Placements(&g.Board, g.Rack(), func(c *Candidate) { placements[c.Move] = c.Score })
			want := w.best(g, placements, style, easygoing, seed)
			if got := s.Best(g, style, seed); got != want {
				t.Fatalf("game %d, turn %d: %+v, want %+v", seed, len(g.Turns), got, want)
			}
			g.Commit(want.Move, want.Score)
		}
	}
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
