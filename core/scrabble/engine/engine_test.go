package engine

import (
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/leave"
)

func checkPlacements(t *testing.T, s *Searcher, board *scrabble.Board, rack scrabble.Rack, want map[scrabble.Move]int) {
	t.Helper()
	got := map[scrabble.Move]int{}
	s.Placements(board, rack, func(c *Candidate) {
		if _, twice := got[c.Move]; twice || c.Word != board.MainWord(c.Move) {
			t.Fatalf("%+v came twice, or with the wrong word %+v", c.Move, c.Word)
		}
		got[c.Move] = c.Score
	})
	if !maps.Equal(got, want) {
		t.Fatalf("rack %v on %v: %d placements differ from the naive %d", rack, board, len(got), len(want))
	}
}

func easygoing([]scrabble.Letter, [][]scrabble.Letter) (int32, bool) { return 0, true }

// fussy refuses a third of the moves, and now and then gives a negative penalty.
func fussy(main []scrabble.Letter, others [][]scrabble.Letter) (int32, bool) {
	w := pack(main)
	low, high := w.halves()
	mood := scramble(low + 3*high)
	for _, other := range others {
		w = pack(other)
		low, high = w.halves()
		mood = scramble(mood + low + 3*high)
	}
	return int32(mood%16-2) * leave.Scale, mood>>8%3 > 0
}

func (t taste) judge(c *Candidate) (int32, bool) {
	var others [][]scrabble.Letter
	for letters := range c.CrossWords() {
		others = append(others, slices.Clone(letters))
	}
	return t(c.Letters(), others)
}

func TestSearchAgreesWithNaive(t *testing.T) {
	for i, c := range []struct{ letters, blanks, mostPoints, words, positions int }{
		{26, 2, 10, 1500, 800},
		{12, 0, 2, 500, 500},
		{63, 1, 100, 2500, 700},
		{5, 9, 4, 40, 150},
	} {
		w := newWorld(t, uint64(i), c.letters, c.blanks, c.mostPoints, c.words)
		if testing.Short() {
			c.positions /= 10
		}
		// One searcher follows each game, and the other is sent elsewhere between turns.
		warm, cold := w.lexicon.NewSearcher(), w.lexicon.NewSearcher()
		person := Style{Leaves: leave.Default(w.language), Judge: taste(fussy).judge, ExchangePenalty: 300}
		for length := range person.LengthPenalties {
			person.LengthPenalties[length] = int32(length%5*200 - 100)
		}
		for seed := uint64(0); c.positions > 0; seed++ {
			style, taste := []*Style{{Leaves: person.Leaves}, &person, {}}[seed%3], []taste{easygoing, fussy, easygoing}[seed%3]
			for g := scrabble.NewGame(w.language, seed); !g.Over; c.positions-- {
				placements := w.placements(&g.Board, g.Rack())
				want := w.best(g, placements, style, taste, seed)
				cold.Placements(new(scrabble.Board), scrabble.Rack{}, nil)
				for _, s := range []*Searcher{warm, cold} {
					if got := s.Best(g, style, seed); got != want {
						t.Fatalf("world %d, game %d, turn %d: %+v, want %+v", i, seed, len(g.Turns), got, want)
					}
				}
				checkPlacements(t, warm, &g.Board, g.Rack(), placements)
				if err := g.Play(want.Move); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}

func TestPlacementsOnScatteredTiles(t *testing.T) {
	w := newWorld(t, 7, 4, 2, 10, 60)
	s, random := w.lexicon.NewSearcher(), rand.New(rand.NewPCG(7, 7))
	for i := range 60 {
		var board scrabble.Board
		for range i * i / 4 {
			letter := scrabble.Letter(1 + random.IntN(4))
			board[random.IntN(side)][random.IntN(side)] = []scrabble.Tile{letter.Tile(), letter.AsBlank()}[random.IntN(2)]
		}
		letters := make([]scrabble.Letter, i%(rackSize+1))
		for j := range letters {
			letters[j] = scrabble.Letter(random.IntN(5))
		}
		if i == 39 {
			clear(letters)
		}
		rack := scrabble.NewRack(letters...)
		checkPlacements(t, s, &board, rack, w.placements(&board, rack))
	}
}

func TestContains(t *testing.T) {
	w := newWorld(t, 3, 6, 2, 10, 2000)
	for word := range w.words.All() {
		reversed := slices.Clone(word)
		slices.Reverse(reversed)
		for _, letters := range [][]scrabble.Letter{word, reversed, word[1:], word[:0], slices.Concat(word, word), slices.Concat(word, []scrabble.Letter{0})} {
			if got := w.lexicon.Contains(letters); got != w.words.Contains(letters) {
				t.Fatalf("Contains(%v) = %v", letters, got)
			}
		}
	}
}

func playOut(s *Searcher, style *Style, seed uint64) *scrabble.Game {
	g := scrabble.NewGame(s.lexicon.language, seed)
	for !g.Over {
		best := s.Best(g, style, seed)
		g.Commit(best.Move, best.Score)
	}
	return g
}

// Tiles of 0 or 1 point make ties common, and so any habit in breaking them plain.
func TestBoardsAreSymmetricUnderTransposition(t *testing.T) {
	w := newWorld(t, 5, 12, 0, 1, 500)
	games := 1500
	if testing.Short() {
		games = 300
	}
	s := w.lexicon.NewSearcher()
	var excess, differing [side][side]float64
	for seed := range games {
		board := playOut(s, new(Style), uint64(seed)).Board
		for r := range side {
			for c := range side {
				if board[r][c] != 0 && board[c][r] == 0 {
					excess[r][c]++
					excess[c][r]--
					differing[max(r, c)][min(r, c)]++
				}
			}
		}
	}
	for r := range side {
		for c := range r {
			if n := differing[r][c]; n == 0 || math.Abs(excess[r][c]) > 4.5*math.Sqrt(n) {
				t.Errorf("square %d,%d is filled %v more times than its mirror, of %v where they differ", r, c, excess[r][c], n)
			}
		}
	}
}

func TestTiesAreBrokenEvenly(t *testing.T) {
	w := newWorld(t, 5, 12, 0, 0, 500)
	s, g := w.lexicon.NewSearcher(), scrabble.NewGame(w.language, 1)
	style := &Style{ExchangePenalty: 1, Judge: func(c *Candidate) (int32, bool) { return 0, c.Score == 0 }}
	const each = 50
	placements, chosen := w.placements(&g.Board, g.Rack()), map[scrabble.Move]float64{}
	maps.DeleteFunc(placements, func(_ scrabble.Move, score int) bool { return score > 0 })
	for seed := range each * len(placements) {
		chosen[s.Best(g, style, uint64(seed)).Move]++
	}
	var chiSquared float64
	for m := range placements {
		chiSquared += math.Pow(chosen[m]-each, 2) / each
	}
	if freedom := float64(len(placements) - 1); freedom < 20 || chiSquared > freedom+4*math.Sqrt(2*freedom) {
		t.Errorf("χ² is %.0f over %d equal moves", chiSquared, len(placements))
	}
}

// Saved games and shared runs rely on a seed giving the same moves on every platform.
func TestChoicesArePinned(t *testing.T) {
	s, sum := newWorld(t, 0, 26, 2, 10, 1500).lexicon.NewSearcher(), crc32.NewIEEE()
	for seed := range uint64(20) {
		fmt.Fprint(sum, playOut(s, &Style{Judge: taste(fussy).judge}, seed).Board)
	}
	if got := sum.Sum32(); got != 0xb8cbd45f {
		t.Errorf("the boards' checksum is %#x", got)
	}
}

func TestBestDoesNotAllocate(t *testing.T) {
	w := newWorld(t, 0, 26, 2, 10, 1500)
	s, g := w.lexicon.NewSearcher(), scrabble.NewGame(w.language, 1)
	style := &Style{Leaves: leave.Default(w.language), Judge: func(c *Candidate) (penalty int32, allowed bool) {
		for letters := range c.CrossWords() {
			penalty += int32(len(letters))
		}
		return penalty, true
	}}
	if allocations := testing.AllocsPerRun(5, func() {
		best := s.Best(g, style, 1)
		g.Commit(best.Move, best.Score)
	}); allocations > 0 {
		t.Errorf("%v allocations a move", allocations)
	}
}
