package guess_test

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"tileprint/core/corpus"
	"tileprint/core/guess"
	"tileprint/core/lattice"
)

var site = os.DirFS("../../static")

func shipped(t testing.TB) *guess.Guesser {
	t.Helper()
	g, err := guess.Load(site)
	if err != nil {
		t.Fatal(err)
	}
	paper, err := guess.LoadPaper(site)
	if err != nil {
		t.Fatal(err)
	}
	g.Adopt(paper)
	return g
}

// plainPosterior is Eq. 6 as written, with each class's own ln|C|, and Eq. 2 as a double sum.
func plainPosterior(g *guess.Guesser, p lattice.Pattern, method guess.Method) guess.Posterior {
	probability := func(s guess.Source, d guess.Distribution, p lattice.Pattern) float64 {
		if !d.Model().Domain.Contains(p) {
			return 0
		}
		spins, energy := p.AppendLine(nil), 0.0
		spin := func(i int) float64 { return 2*float64(spins[i]-'0') - 1 }
		for i := range spins {
			energy -= d.Model().H[i] * spin(i)
			for j := range spins {
				energy -= d.Model().J[i*len(spins)+j] * spin(i) * spin(j)
			}
		}
		return math.Exp(d.DeltaF - energy - s.LogPatterns)
	}
	posterior, total := guess.Posterior{}, 0.0
	for _, s := range g.Paper.Sources {
		switch method {
		case guess.Pairwise:
			posterior[s.Class] = probability(s, s.Pairwise, p)
		case guess.Independent:
			posterior[s.Class] = probability(s, s.Independent, p)
		case guess.Words:
			posterior[s.Class] = math.Exp(-math.Pow((float64(p.Words())-s.MeanWords)/s.WordsDeviation, 2)/2) / s.WordsDeviation
		}
		total += posterior[s.Class]
	}
	for class := range posterior {
		posterior[class] /= total
	}
	return posterior
}

func TestEveryMethodAgreesWithEquation6(t *testing.T) {
	g := shipped(t)
	for _, example := range g.Examples[:12] {
		for _, method := range guess.Methods[1:] {
			verdict, refusal := g.Guess(example.Board, method)
			if refusal != nil {
				t.Fatal(refusal)
			}
			for class, want := range plainPosterior(g, example.Board, method) {
				if got := verdict.Posterior[class]; !(math.Abs(got-want) < 1e-9) {
					t.Errorf("%s gives %v %g, want %g", method, class, got, want)
				}
			}
		}
	}
}

func TestThePublishedScoreIsTheTestSplitsAndBeatsThePaper(t *testing.T) {
	if testing.Short() {
		t.Skip("guesses 10,000 boards")
	}
	g, score := shipped(t), guess.Score{}
	for _, set := range corpus.Sets {
		split, err := set.Load(site)
		if err != nil {
			t.Fatal(err)
		}
		for _, board := range split.Test[:100] {
			if slices.Contains(split.Train, board) {
				t.Fatalf("a test board of %v is also trained on", set.Class)
			}
		}
		score[set.Class] = g.Tally(split.Test, guess.Pairwise)
	}
	if got, published := score.MeanRecall(), g.Scores[guess.Pairwise].MeanRecall(); math.Abs(got-published) > 1e-9 || got < 0.65 {
		t.Errorf("mean recall is %.4f, published as %.4f; the paper has 0.65", got, published)
	}
}

// grown returns a random connected blob through the centre.
func grown(random *rand.Rand, tiles int) lattice.Pattern {
	p := lattice.NewPattern(lattice.Scrabble, lattice.Scrabble.Centre())
	for p.Count() < tiles {
		border := slices.Collect(p.Border().Tiles())
		p.Set(border[random.IntN(len(border))], true)
	}
	return p
}

func TestBoardsThatCannotBeJudgedAreRefused(t *testing.T) {
	g, random := shipped(t), rand.New(rand.NewPCG(1, 2))
	hollow, comb := lattice.NewPattern(lattice.Scrabble), lattice.NewPattern(lattice.Scrabble)
	hollow.SetRow(0, 1<<15-1)
	for row := range 15 {
		comb.SetRow(row, 1)
		if row%2 == 1 && row < 12 {
			comb.SetRow(row, 1<<15-1)
		}
	}
	for _, c := range []struct {
		board lattice.Pattern
		cause guess.Cause
		says  string
	}{
		{lattice.Draw("... .#. ..."), guess.WrongSize, "3x3"},
		{lattice.NewPattern(lattice.Scrabble), guess.Empty, "empty"},
		{hollow, guess.Broken, "H8 is empty"},
		{grown(random, 9), guess.Unfinished, "needs 10 tiles"},
		{grown(random, 109), guess.Overfull, "109 tiles"},
		{grown(random, 97), guess.Unrecognised, "unlike"},
		{comb, guess.Unrecognised, "unlike"},
	} {
		if _, refusal := g.Guess(c.board, guess.Best); refusal == nil || refusal.Cause != c.cause || !strings.Contains(refusal.Error(), c.says) {
			t.Errorf("got %v, want cause %d saying %q, for\n%v", refusal, c.cause, c.says, c.board)
		}
	}
	if verdict, refusal := g.Guess(comb, guess.Pairwise); refusal != nil || len(verdict.Warnings()) == 0 {
		t.Errorf("the paper's method should answer with a warning; got %v, %v", verdict, refusal)
	}
}

func TestARepairConnectsAnyBoardAndUndoesOneMisreadSquare(t *testing.T) {
	g, random := shipped(t), rand.New(rand.NewPCG(3, 4))
	for trial := range 600 {
		board, flips := g.Examples[trial%len(g.Examples)].Board, 1
		if trial%2 == 1 {
			board, flips = lattice.NewPattern(lattice.Scrabble), 1+random.IntN(150)
		}
		for range flips {
			s := lattice.Scrabble.Square(random.IntN(225))
			board.Set(s, !board.Has(s))
		}
		_, refusal := g.Guess(board, guess.Words)
		if refusal == nil || refusal.Cause != guess.Broken {
			continue
		}
		repair := refusal.Repair
		if mended := repair.Apply(board); !mended.Connected() || !mended.Has(lattice.Scrabble.Centre()) {
			t.Fatalf("\n%vwas repaired to\n%v", board, mended)
		}
		if changes := repair.Lay.Count() + repair.Lift.Count(); trial%2 == 0 && changes != 1 {
			t.Errorf("one wrong square took %d changes in\n%v", changes, board)
		}
	}
}

func TestAnExtraTileThatRulesOutTheBestLanguageIsPointedOut(t *testing.T) {
	g, tried := shipped(t), 0
	for _, example := range g.Examples {
		board := example.Board
		verdict, _ := g.Guess(board, guess.Pairwise)
		if example.Origin != guess.Quackle || board.Count() != 99 || verdict.Posterior[guess.Class{Language: "turkish", Player: guess.Bot}] < 0.95 {
			continue
		}
		tried++
		board.Set(slices.Collect(board.Border().Tiles())[0], true)
		if misread, refusal := g.Guess(board, guess.Pairwise); len(verdict.Warnings()) > 0 || refusal == nil && misread.NarrowlyExcluded != "turkish" {
			t.Errorf("the warnings are %q, and %q with an extra tile", verdict.Warnings(), misread.Warnings())
		}
	}
	if tried == 0 {
		t.Error("no example is clearly Turkish with 99 tiles")
	}
}

func FuzzPaperFile(f *testing.F) {
	g := shipped(f).Paper
	g.Sources, g.Scores = g.Sources[:1], nil
	g.Sources[0].Pairwise = g.Sources[0].Independent
	file, err := g.MarshalBinary()
	if err != nil {
		f.Fatal(err)
	}
	for _, length := range []int{0, 9, 40, len(file) - 1, len(file)} {
		f.Add(file[:length])
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		var read guess.Paper
		if read.UnmarshalBinary(file) == nil && read.Finished().Fewest < 1 {
			t.Errorf("read a guesser for %v tiles", read.Finished())
		}
	})
}
