package scrabble

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"tileprint/core/boardfile"
	"tileprint/core/lattice"
)

func language(t testing.TB, name string) *Language {
	t.Helper()
	l, err := LoadLanguage(os.DirFS("../../static"), name)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// laying returns the tiles of a text from a square. A full stop skips a square, and lower case is a blank.
func laying(l *Language, row, column int, down bool, text string) []Laid {
	var tiles []Laid
	for i, character := range []rune(text) {
		if letters, ok := l.Spell(nil, string(character)); ok {
			tile := letters[0].Tile()
			if string(character) != l.Kinds[letters[0]].Face {
				tile = letters[0].AsBlank()
			}
			tiles = append(tiles, Laid{step(lattice.Square{Row: row, Column: column}, down, i), tile})
		}
	}
	return tiles
}

func TestScoresAndFaults(t *testing.T) {
	l := language(t, "english")
	var b Board
	for _, c := range []struct {
		row, column int
		down        bool
		tiles       string
		fault       error
		text        string
		score       int
	}{
		{0, 0, false, "", NoTiles, "", 0},
		{6, 5, false, "HORN", OffCentre, "", 0},
		{7, 7, false, "A", OneLetter, "", 0},
		{7, 5, false, "HO.N", Gap, "", 0},
		{7, 5, false, "HORN", nil, "8F HORN", 14},
		{5, 7, true, "FA.M", nil, "H6 FA.M", 9},
		{9, 5, false, "PASTE", nil, "10F PASTE", 25},
		{8, 7, false, ".OB", nil, "9H .OB", 16},
		{10, 4, false, "BIT", nil, "11E BIT", 16},
		{0, 0, false, "AT", Detached, "", 0},
		{7, 5, false, "AT", Occupied, "", 0},
		{9, 10, true, "S", nil, "10F .....S", 8},
		{10, 10, true, "QUiZ", nil, "K10 .QUiZ", 44},
		{14, 7, false, "JAMbONE", nil, "15H JAMbONE", 50 + 3*(8+1+3+0+2+1+1) + 22},
	} {
		m, err := b.Arrange(laying(l, c.row, c.column, c.down, c.tiles))
		if err != c.fault {
			t.Fatalf("%q has the fault %v, want %v", c.tiles, err, c.fault)
		}
		if err == nil {
			if text, score := l.MoveText(&b, m), b.Score(l, m); text != c.text || score != c.score {
				t.Errorf("got %s for %d, want %s for %d", text, score, c.text, c.score)
			}
			b.Lay(m)
		}
	}
	if _, err := b.Arrange(append(laying(l, 6, 8, false, "A"), laying(l, 5, 9, false, "T")...)); err != NotInLine {
		t.Errorf("a diagonal has the fault %v", err)
	}
}

// randomMove returns a move that is often legal, with no care for words.
func randomMove(random *rand.Rand, g *Game) Move {
	rack := g.Rack()
	m := Exchanging(rack.Letters()[:1+random.IntN(rack.Len())]...)
	if random.IntN(300) == 0 {
		return []Move{m, {}}[random.IntN(2)]
	}
	m.Action, m.Row, m.Column, m.Down = Place, uint8(random.IntN(Side)), uint8(random.IntN(Side)), random.IntN(2) == 0
	for i, tile := range m.Tiles[:m.Count] {
		if tile == 0 {
			m.Tiles[i] = Letter(1 + random.IntN(20)).AsBlank()
		}
	}
	return m
}

func TestRandomGamesKeepTheirTilesAndReadBackFromGCG(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for seed := range uint64(40) {
		l := language(t, Shipped[seed%5])
		g := NewGame(l, seed)
		for !g.Over {
			if g.Play(randomMove(random, g)) != nil {
				continue
			}
			tiles := slices.Concat(g.bag, g.Racks[0].Letters(), g.Racks[1].Letters())
			for s := range g.Board.Pattern().Tiles() {
				tiles = append(tiles, g.Board.At(s).OnRack())
			}
			for letter, kind := range l.Kinds {
				if count := len(slices.DeleteFunc(slices.Clone(tiles), func(other Letter) bool { return other != Letter(letter) })); count != kind.Count {
					t.Fatalf("the game has %d of %s, want %d", count, kind.Face, kind.Count)
				}
			}
		}
		record := g.GCG([2]string{"One", "Two"})
		boards, err := boardfile.Read(strings.NewReader(record))
		if g.Board.Pattern().Count() > 0 && (err != nil || boards[0].Pattern != g.Board.Pattern() || len(boards[0].Warnings) > 0) {
			t.Fatalf("%v, %v from\n%s", boards, err, record)
		}
	}
}

func TestTheEndOfAGame(t *testing.T) {
	l := language(t, "english")
	g := NewGame(l, 1)
	for range mostScoreless {
		if err := g.Play(Move{}); err != nil {
			t.Fatal(err)
		}
	}
	if !g.Over || g.Scores[1] != -l.Points(g.Racks[1].Letters()...) || g.Play(Move{}) != GameOver {
		t.Errorf("after six passes, over is %v and the scores are %v", g.Over, g.Scores)
	}

	g = NewGame(l, 1)
	at, _ := l.Spell(nil, "at")
	quiz, _ := l.Spell(nil, "quiz")
	g.bag, g.Racks = nil, [2]Rack{NewRack(at...), NewRack(quiz...)}
	m, _ := g.Board.Arrange(laying(l, 7, 7, false, "AT"))
	if g.Play(Exchanging(at...)) != BagTooSmall || g.Play(m) != nil || g.Scores != [2]int{4 + 2*22, 0} {
		t.Errorf("going out scored %v", g.Scores)
	}
}

// Saved games hold only a seed and moves, so the draws may never change.
func TestTheDrawsAreFrozen(t *testing.T) {
	var racks []string
	for _, name := range Shipped {
		g := NewGame(language(t, name), 2027)
		if err := g.Play(Exchanging(g.Racks[0].Letters()[:3]...)); err != nil {
			t.Fatal(err)
		}
		racks = append(racks, g.Language.RackText(g.Racks[0].Letters()), g.Language.RackText(g.Racks[1].Letters()))
	}
	if got := strings.Join(racks, " "); got != "DEFLPTW AADEORR DEELQTV AAEORSV ΔΕΗΜΠΤΧ ΑΑΓΕΟΡΣ DEGLRTÆ ABDEORS CÇGKOŞV AABENÖR" {
		t.Errorf("the racks are %q", got)
	}
}

func TestSpelling(t *testing.T) {
	spanish, err := ParseLanguage([]byte(`{"tiles": [{"face": "?", "count": 2}, {"face": "C", "count": 9}, {"face": "CH", "count": 9}, {"face": "O", "count": 9}]}`))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		language   *Language
		word, want string
	}{
		{language(t, "french"), "Cœur", "COEUR"},
		{language(t, "french"), "e\u0301te\u0301", "ETE"},
		{language(t, "greek"), "λόγος", "ΛΟΓΟΣ"},
		{language(t, "turkish"), "ılık", "ILIK"},
		{language(t, "turkish"), "millî", "MİLLİ"},
		{language(t, "english"), "it's", ""},
		{spanish, "Choco", "[CH]OCO"},
	} {
		if letters, ok := c.language.Spell(nil, c.word); ok != (c.want != "") || ok && c.language.RackText(letters) != c.want {
			t.Errorf("%q is spelled %q (%v), want %q", c.word, c.language.RackText(letters), ok, c.want)
		}
	}
}

func FuzzParseLanguage(f *testing.F) {
	f.Add([]byte(`{"tiles": [{"face": "?", "count": 2}, {"face": "A", "count": 19, "points": 1}], "folds": {"Á": "A"}}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		if l, err := ParseLanguage(file); err == nil {
			if g := NewGame(l, 1); g.Racks[1].Len() != RackSize {
				t.Errorf("the second rack has %d tiles", g.Racks[1].Len())
			}
		}
	})
}
