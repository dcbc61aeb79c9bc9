package solve

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tileprint/core/crossword"
	"tileprint/core/crossword/solve/rank"
	"tileprint/core/lattice"
)

// square returns a fully crossed puzzle. Its clue for HOME is missing, and that for PENT misleads.
func square() *crossword.Puzzle {
	p := crossword.FromRows("SCAR", "HOME", "OVEN", "PENT")
	for i, text := range []string{"Mark left by a wound", "", "Appliance for baking", "Yellow fruit",
		"Retail store", "Small sheltered bay", "Last word of a prayer", "Tenant's payment"} {
		p.Clues[i].Text = text
	}
	return p
}

func solved(t *testing.T, p *crossword.Puzzle) []Step {
	t.Helper()
	steps, err := shipped(t).Solve(t.Context(), p, nil)
	if err != nil {
		t.Fatal(err)
	}
	return steps
}

func TestCrossingsOvercomeBadClues(t *testing.T) {
	p := square()
	steps := solved(t, p)
	if len(steps) != len(p.Clues) {
		t.Fatal(steps)
	}
	for _, step := range steps {
		if step.Word != p.Answer(p.Clues[step.Clue]) {
			t.Errorf("wrong: %v", step)
		}
	}
}

func TestSolveNeverSeesTheSolution(t *testing.T) {
	want := solved(t, square())
	for _, decoy := range []string{"", "Z"} {
		p := square()
		for i := range p.Cells {
			p.Cells[i].Solution = decoy
		}
		if got := solved(t, p); !slices.Equal(got, want) {
			t.Errorf("with %q in every square: %v, want %v", decoy, got, want)
		}
	}
}

func TestStepsAgreeWithEachOtherAndWithGivenSquares(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, given := range []string{"S", "Q", "Ж", "HEART", "?"} {
		p := square()
		random.Shuffle(len(p.Clues), func(i, j int) { p.Clues[i].Text, p.Clues[j].Text = p.Clues[j].Text, p.Clues[i].Text })
		place := p.Grid.Square(random.IntN(len(p.Cells)))
		*p.At(place) = crossword.Cell{Solution: given, Given: true}
		written := map[lattice.Square]string{place: given}
		steps := solved(t, p)
		for _, step := range steps {
			for i, s := range p.Clues[step.Clue].Squares {
				if old, found := written[s]; found && old != step.Word[i:i+1] || !(step.Confidence > 0 && step.Confidence <= 1) {
					t.Fatalf("%v against %q at %v", step, old, s)
				}
				written[s] = step.Word[i : i+1]
			}
		}
		if len(steps) < 3 {
			t.Errorf("given %q, only %v", given, steps)
		}
	}
}

func TestSolveStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	calls := 0
	_, err := shipped(t).Solve(ctx, square(), func(int, int) {
		if calls++; calls == 2 {
			cancel()
		}
	})
	if cancel(); !errors.Is(err, context.Canceled) || calls != 2 {
		t.Errorf("%v after %d reports", err, calls)
	}
}

func TestSolveRefusesTooManyClues(t *testing.T) {
	p := square()
	p.Clues = slices.Repeat(p.Clues[:1], MaxClues+1)
	if _, err := shipped(t).Solve(t.Context(), p, nil); err == nil {
		t.Error("no error")
	}
}

// With no loop in the grid, belief propagation is exact.
func TestBeliefsMatchEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20 {
		// Three entries of two letters in a chain, over squares 0 to 3.
		g := newGrid(4)
		var priors [3]map[string]float64
		for i := range priors {
			var answers []rank.Answer
			for _, word := range []string{"AA", "AB", "BC", "CA", "CB"} {
				answers = append(answers, rank.Answer{Word: word, Probability: random.Float64() / 2.5})
			}
			g.add(i, []int{i, i + 1}, answers)
			priors[i] = map[string]float64{}
			for _, o := range g.open[i].options {
				priors[i][o.word] = g.mixture[plain]*o.plain + g.mixture[oblique]*o.oblique
			}
		}
		for range 40 {
			for _, e := range g.open {
				g.update(e)
			}
		}
		prior := func(i, a, b int) float64 {
			return priors[i][string([]rune{rune('A' + a), rune('A' + b)})] + g.mixture[unlisted]*english[a]*english[b]
		}
		middle := g.open[1]
		var best, total float64
		for b := range english {
			for c := range english {
				var left, right float64
				for end := range english {
					left, right = left+prior(0, end, b), right+prior(2, c, end)
				}
				// Each crossed letter is counted by two entries, so its frequency is divided out once.
				outer := left * right / english[b] / english[c]
				total += outer * prior(1, b, c)
				best = max(best, outer*priors[1][string([]rune{rune('A' + b), rune('A' + c)})])
			}
		}
		if math.Abs(middle.confidence-best/total) > 1e-6 {
			t.Fatalf("%s has confidence %g, want %g", middle.best, middle.confidence, best/total)
		}
	}
}
