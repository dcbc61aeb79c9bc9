package env

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

// small has FROG across and FIN down.
func small() *crossword.Puzzle {
	p := crossword.FromRows("FROG", "I###", "N###")
	p.Clues[0].Text, p.Clues[1].Text = "Pond  hopper", "Shark's\ngiveaway"
	return p
}

const (
	frog = "[0 0 f][0 1 r][0 2 o][0 3 g]"
	in   = "[1 0 I] and [2 0 N]"
)

func TestParseGuesses(t *testing.T) {
	for text, want := range map[string]string{
		"I say [4 7 A], then\n- [10 07 b].":           "[[4 7 A] [10 7 B]]",
		"[ 1\t 2\u00a0é ] [[3 4 e\u0301]] [5 6 ς]":    "[[1 2 É] [3 4 É] [5 6 Σ]]",
		"[6 7 -] [1 2 3] [1, 2, a] [1 2 ab] [-1 0 a]": "[]",
		"[99999999999999999999 0 a]":                  fmt.Sprintf("[[%d 0 A]]", math.MaxInt),
	} {
		if got := fmt.Sprint(ParseGuesses(text)); got != want {
			t.Errorf("%q has %s, not %s", text, want, got)
		}
	}
}

func FuzzParseGuesses(f *testing.F) {
	f.Add("so [0 1 a] [ 2 3 é]")
	f.Fuzz(func(t *testing.T, text string) {
		for _, guess := range ParseGuesses(text) {
			if again := ParseGuesses(guess.String()); len(again) != 1 || again[0].Square != guess.Square {
				t.Errorf("%v reads back as %v", guess, again)
			}
		}
	})
}

func TestRules(t *testing.T) {
	strict, lenient := Rules{MaxTurns: 2}, Rules{MaxTurns: 2, Lenient: true}
	at := func(text string) Guess { return ParseGuesses(text)[0] }
	for name, c := range map[string]struct {
		rules         Rules
		moves         string
		want          Outcome
		turns, filled int
	}{
		"goes on":               {strict, frog, Outcome{}, 1, 4},
		"wins on the last turn": {strict, frog + "|" + in, Outcome{true, 1, Solved, Guess{}}, 2, 6},
		"repeats count once":    {strict, frog + "[0 0 F]" + in + in, Outcome{true, 1, Solved, Guess{}}, 1, 6},
		"runs out":              {strict, frog + "|[1 0 i]", Outcome{true, 0, OutOfTurns, Guess{}}, 2, 5},
		"has no limit":          {Rules{}, frog + "|[1 0 i]", Outcome{}, 2, 5},
		"no guess":              {strict, "frog", Outcome{true, -1, NoGuess, Guess{}}, 1, 0},
		"off the grid":          {strict, "[0 4 a]", Outcome{true, -1, OffGrid, at("[0 4 a]")}, 1, 0},
		"a block":               {strict, "[1 1 a]", Outcome{true, -1, OnBlock, at("[1 1 a]")}, 1, 0},
		"filled before":         {strict, frog + "|[0 0 f]" + in, Outcome{true, -1, AlreadyFilled, at("[0 0 f]")}, 2, 4},
		"stops at the first":    {strict, "[0 0 f][0 1 x][0 2 o][9 9 z]", Outcome{true, -1, WrongLetter, at("[0 1 x]")}, 1, 1},
		"wrong after the last":  {strict, frog + in + "[0 0 x]", Outcome{true, -1, WrongLetter, at("[0 0 x]")}, 1, 6},
		"stays over":            {strict, "?|" + frog + in, Outcome{true, -1, NoGuess, Guess{}}, 1, 0},
		"warns":                 {lenient, "[0 0 f][0 1 x]", Outcome{false, 0, WrongLetter, at("[0 1 x]")}, 0, 1},
		"warns afresh":          {lenient, "?|" + frog + "|?", Outcome{false, 0, NoGuess, Guess{}}, 1, 4},
		"twice in a row":        {lenient, frog + "|?|?", Outcome{true, 4. / 6, NoGuess, Guess{}}, 2, 4},
		"runs out for a share":  {lenient, frog + "|[1 0 i]", Outcome{true, 5. / 6, OutOfTurns, Guess{}}, 2, 5},
		"forgiven when full":    {lenient, frog + in + "[9 9 x]", Outcome{true, 1, Solved, Guess{}}, 1, 6},
	} {
		p := small()
		g, err := NewGame(p, c.rules)
		if err != nil {
			t.Fatal(err)
		}
		var got Outcome
		for move := range strings.SplitSeq(c.moves, "|") {
			got = g.Step(ParseGuesses(move))
		}
		filled := 0
		for i := range p.Cells {
			if g.Filled(p.Grid.Square(i)) {
				filled++
			}
		}
		if got != c.want || g.Turn() != c.turns || filled != c.filled {
			t.Errorf("%s: %+v after %d turns with %d filled", name, got, g.Turn(), filled)
		}
	}
}

func TestRebusSymbolAndGivenSquares(t *testing.T) {
	p := crossword.FromRows("AB7C")
	p.Cells[0].Solution, p.Cells[1].Solution, p.Cells[3].Given = "ANT", "BEE", true
	g, _ := NewGame(p, Rules{})
	if got := g.Step([]Guess{{lattice.Square{}, "a"}, {lattice.Square{Column: 1}, "bee"}}); got.Cause != Solved {
		t.Errorf("a first letter and a whole rebus: %+v", got)
	}
	g, _ = NewGame(p, Rules{Lenient: true})
	g.Step(ParseGuesses("[0 0 a][0 2 x]"))
	if got := g.Step(ParseGuesses("[0 3 c]")); got.Cause != AlreadyFilled || got.Reward != 0.5 {
		t.Errorf("given squares: %+v", got)
	}
	for _, row := range []string{"A?", "12"} {
		if _, err := NewGame(crossword.FromRows(row), Rules{}); err == nil {
			t.Errorf("%s can be played", row)
		}
	}
}

func TestPrefill(t *testing.T) {
	given := func(p *crossword.Puzzle) (squares []int) {
		for i, cell := range p.Cells {
			if cell.Given {
				squares = append(squares, i)
			}
		}
		return squares
	}
	p := crossword.FromRows(slices.Repeat([]string{"ABCDEFGHI#"}, 9)...)
	easy := given(Prefill(p, Easy, 7))
	for level, want := range map[Level]int{None: 0, Easy: 50, Medium: 40, Hard: 30} {
		if got := given(Prefill(p, level, 7)); len(got) != want || slices.ContainsFunc(got, func(i int) bool { return !slices.Contains(easy, i) || i%10 == 9 }) {
			t.Errorf("%s gives %v", level, got)
		}
	}
	if given(p) != nil || slices.Equal(easy, given(Prefill(p, Easy, 8))) || given(Prefill(crossword.FromRows("A"), Easy, 1)) != nil {
		t.Error("the puzzle changed, the seed has no effect, or the last square was given")
	}
	if got := fmt.Sprint(given(Prefill(small(), Medium, 490))); got != "[1 2 8]" {
		t.Errorf("a released seed now gives squares %s", got)
	}
}
