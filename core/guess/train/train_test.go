package train

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"tileprint/core/corpus"
	"tileprint/core/guess"
	"tileprint/core/guess/network"
	"tileprint/core/lattice"
	"tileprint/core/scrabble/player"
)

var site = os.DirFS("../../../static")

func quackle(t testing.TB, language int) corpus.Split {
	set, _ := corpus.Of(guess.KindOf(language, guess.TournamentBot).Class())
	split, err := set.Load(site)
	if err != nil {
		t.Fatal(err)
	}
	return split
}

func TestDescentLearnsAndResumesToTheSameWeights(t *testing.T) {
	if testing.Short() {
		t.Skip("trains a network")
	}
	// Openings are quick, and a row is easily told from a cross.
	kinds := [2]guess.Kind{guess.KindOf(1, guess.Club), guess.NotAGame}
	draw := func(random *rand.Rand) Sample {
		i, board := random.IntN(2), centre()
		board.Set(beside(lattice.Scrabble.Centre(), 0), true)
		board.Set(beside(lattice.Scrabble.Centre(), 1+i), true)
		board.Set(anySquare(random), true)
		return Sample{kinds[i], board}
	}
	settings := Settings{Shape: network.Shape{Width: 32, Blocks: 1}, Steps: 40, Rate: 0.05, Seed: 1}
	whole, resumed := NewDescent(settings), NewDescent(settings)
	if _, err := whole.Run(t.Context(), draw, 100, 1); err != nil {
		t.Fatal(err)
	}
	first, _ := resumed.Run(t.Context(), draw, 1, 2)
	resumed.Run(t.Context(), draw, 38, 2)
	last, _ := resumed.Run(t.Context(), draw, 100, 2)
	if !slices.Equal(whole.Weights, resumed.Weights) {
		t.Error("stopping, or a second thread, changed the weights")
	}
	if !(first > 3 && last < 0.2) {
		t.Errorf("the loss went from %.2f to %.2f nats", first, last)
	}
}

func TestTheSlopeIsThatOfTheKindAndItsLanguage(t *testing.T) {
	random, logits := rand.New(rand.NewPCG(1, 2)), make([]float32, network.Outputs)
	for i := range logits {
		logits[i] = float32(random.IntN(64)) / 16
	}
	for _, kind := range []guess.Kind{guess.KindOf(2, guess.Club), guess.NotAGame} {
		objective := func() float64 {
			var language, total float64
			for k := range guess.NotAGame + 1 {
				if total += math.Exp(float64(logits[k])); k.Language() == kind.Language() {
					language += math.Exp(float64(logits[k]))
				}
			}
			return -math.Log(math.Exp(float64(logits[kind]))/total) - math.Log(language/total)
		}
		_, slope := crossEntropy(logits, kind)
		for i := range logits {
			const nudge = 1.0 / 4096
			before := objective()
			logits[i] += nudge
			want := (objective() - before) / nudge
			if logits[i] -= nudge; math.Abs(float64(slope[i])-want) > nudge {
				t.Errorf("logit %d has slope %g, want %g", i, slope[i], want)
			}
		}
	}
}

func TestOrthogonaliseBringsSingularValuesNearOne(t *testing.T) {
	const rows, columns = 96, 32
	random, x := rand.New(rand.NewPCG(3, 4)), make([]float32, rows*columns)
	for i := range x {
		x[i] = float32(random.NormFloat64() * float64(1+i%columns))
	}
	result := mat.NewDense(rows, columns, nil)
	for i, v := range orthogonalise(x, columns) {
		result.Set(i/columns, i%columns, float64(v))
	}
	var svd mat.SVD
	svd.Factorize(result, mat.SVDNone)
	if values := svd.Values(nil); values[0] > 1.25 || values[columns-1] < 0.6 {
		t.Errorf("singular values run from %g to %g", values[columns-1], values[0])
	}
}

func TestARecordReplaysItsGameMoveByMove(t *testing.T) {
	engine, err := player.Load(site, "turkish")
	if err != nil {
		t.Fatal(err)
	}
	played := engine.Play(1, [2]player.Skill{player.Bot, player.Club})
	game, board := record(played, guess.Club), played.Board
	clear(board[:])
	for _, turn := range played.Turns {
		if board = board.After(turn.Move); game.Until(board.Pattern().Count()) != board.Pattern() {
			t.Fatalf("the record differs after\n%v", board.Pattern())
		}
	}
	if game.Final() != played.Board.Pattern() {
		t.Error("the final board differs")
	}
	if got := (Players{engine, engine}).Seat(guess.TournamentBot, nil).habits[0]; got != player.Bot.Habits() {
		t.Errorf("a bot has the habits %v", got)
	}
}

func TestNonGamesAreWholeAndMisreadingsFlipSoManySquares(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	domain := lattice.Centred(lattice.Scrabble, lattice.TileRange{Fewest: 25, Most: guess.MostTiles})
	for _, shape := range slices.Concat(Shapes, Surprises) {
		for squares := range 5 {
			board := shape.Draw(random)
			misread := Misread(board, squares, random)
			if flipped := misread.Without(board).Count() + board.Without(misread).Count(); !domain.Contains(board) || flipped != squares {
				t.Errorf("%s: %d of %d squares flipped in\n%v", shape.Name, flipped, squares, board)
			}
		}
	}
}

func TestCalibrationErrorIsTheGapBetweenConfidenceAndTruth(t *testing.T) {
	english, french := guess.KindOf(0, guess.Club), guess.KindOf(1, guess.Club)
	said := func(p float64, truth guess.Kind) Answer {
		return Answer{truth, guess.Verdict{Posterior: guess.Posterior{english.Class(): p, french.Class(): 1 - p}}}
	}
	// Four at 75% with three right have no gap. One at 95% that is wrong has 0.95.
	answers := Answers{said(0.75, english), said(0.75, english), said(0.25, french), said(0.75, french), said(0.95, french)}
	if got := answers.CalibrationError(); math.Abs(got-0.95/5) > 1e-12 || answers.Right() != 0.6 {
		t.Errorf("the error is %g, with %g right", got, answers.Right())
	}
}

func BenchmarkStep(b *testing.B) {
	boards := quackle(b, 0).Train
	d := NewDescent(Settings{Shape: network.Shape{Width: 64, Blocks: 3}, Steps: 1 << 20, Rate: 0.002})
	b.ResetTimer()
	d.Run(b.Context(), func(random *rand.Rand) Sample { return Sample{guess.Kind(random.IntN(30)), pick(boards, random)} }, b.N, 1)
}
