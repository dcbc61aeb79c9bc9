package guess_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"tileprint/core/corpus"
	"tileprint/core/guess"
	"tileprint/core/guess/network"
	"tileprint/core/guess/train"
	"tileprint/core/lattice"
	"tileprint/core/scrabble/player"
)

func mustGuess(t *testing.T, g *guess.Guesser, board lattice.Pattern) guess.Verdict {
	t.Helper()
	verdict, refusal := g.Explain(board)
	if refusal != nil {
		t.Fatalf("%v:\n%v", refusal, board)
	}
	return verdict
}

func TestTransposingChangesNothingButTheSquares(t *testing.T) {
	g, random := shipped(t), rand.New(rand.NewPCG(1, 2))
	for i := 0; i < len(g.Examples); i += 5 {
		board := train.Misread(g.Examples[i].Board, i%3, random)
		upright, turned := mustGuess(t, g, board), mustGuess(t, g, board.Transpose())
		for s := range board.Tiles() {
			if a, b := upright.Evidence[s.Row*15+s.Column], turned.Evidence[s.Column*15+s.Row]; a != b {
				t.Fatalf("%v has evidence %g one way and %g the other", s, a, b)
			}
		}
		if r := turned.Repair; r != nil {
			r.Adrift, r.Lay, r.Lift = r.Adrift.Transpose(), r.Lay.Transpose(), r.Lift.Transpose()
		}
		if turned.Evidence = upright.Evidence; !reflect.DeepEqual(upright, turned) {
			t.Errorf("got %+v one way and %+v the other", upright, turned)
		}
	}
}

func TestTheExamplesAreBalancedUnseenAndGuessedAsOftenAsPublished(t *testing.T) {
	g := shipped(t)
	if first := mustGuess(t, g, g.Examples[0].Board); first.Posterior.Of("french") < 0.9 {
		t.Errorf("the first example gets %v", first.Posterior)
	}
	var samples []train.Sample
	counts := map[guess.Class]int{}
	for _, e := range g.Examples[1:] {
		samples = append(samples, train.Sample{Kind: guess.KindOf(slices.Index(guess.Languages[:], e.Class.Language), e.Level), Board: e.Board})
		counts[e.Class]++
	}
	for kind := range guess.NotAGame {
		if counts[kind.Class()] != 15 {
			t.Fatalf("the examples are %v", counts)
		}
	}
	want := g.StageOf(99).HitRate
	if got := train.Judge(g, samples).Right(); math.Abs(got-want) > 3*math.Sqrt(want*(1-want)/float64(len(samples))) {
		t.Errorf("%.3f of the examples are guessed, and %.3f is published", got, want)
	}
}

func TestRealPeopleAreCalledEnglishAsOftenAsPublished(t *testing.T) {
	if testing.Short() {
		t.Skip("guesses 582 boards")
	}
	g, class := shipped(t), guess.Class{Language: "english", Player: guess.Human}
	set, _ := corpus.Of(class)
	split, err := set.Load(site)
	if err != nil {
		t.Fatal(err)
	}
	got, boards := guess.Score{class: g.Tally(split.Test, guess.Best)}.HitRate(guess.Human)
	// Rounding differs between builds, and may tip a board.
	if published, _ := g.Scores[guess.Best].HitRate(guess.Human); math.Abs(got-published) > 1.5/float64(boards) || got < 0.77 {
		t.Errorf("%.4f are called English, and %.4f is published", got, published)
	}
	for _, e := range g.Examples {
		if e.Origin == guess.Real && !slices.Contains(split.Test, e.Board) {
			t.Errorf("this example is not in the test split:\n%v", e.Board)
		}
	}
}

func TestEveryStateOfAGameGetsAVerdictAndCountsOnceInAPool(t *testing.T) {
	engine, err := player.Load(site, "turkish")
	if err != nil {
		t.Fatal(err)
	}
	g, played := shipped(t), engine.Play(1, [2]player.Skill{player.Club, player.Club})
	board, states := played.Board, []lattice.Pattern{}
	clear(board[:])
	for _, turn := range played.Turns {
		board = board.After(turn.Move)
		p := board.Pattern()
		if states = append(states, p, p.Transpose()); p.Count() < guess.FewestTiles {
			continue
		}
		v, sum := mustGuess(t, g, p), 0.0
		for _, chance := range v.Posterior {
			sum += chance
		}
		early := p.Count() < 93
		if math.Abs(sum-1) > 1e-9 || len(v.Posterior) != 10 || v.Unfinished != early || (v.Standing == nil) != early || (len(v.Warnings()) == 1) != early {
			t.Errorf("%d tiles get %+v", p.Count(), v)
		}
	}
	pooled, refusals := g.Pool(states)
	if whole := mustGuess(t, g, board.Pattern()); pooled.Boards != 1 || !reflect.DeepEqual(pooled.Posterior, whole.Posterior) || refusals[0] == nil || refusals[len(states)-1] != nil {
		t.Errorf("one game's states pool to %+v, and alone it gets %v", pooled, whole.Posterior)
	}
	if none, _ := g.Pool(states[:1]); none.Boards != 0 {
		t.Errorf("an opening move pools to %+v", none)
	}
}

func TestAPoolIsSurerThanItsBoardsAndTheCorrectionLeavesLanguagesAlone(t *testing.T) {
	g := shipped(t)
	var boards []lattice.Pattern
	mean := 0.0
	for _, e := range g.Examples {
		if e.Origin == guess.Real && e.Level == guess.Tournament {
			boards, mean = append(boards, e.Board), mean+mustGuess(t, g, e.Board).Posterior.Of("english")
		}
	}
	pooled, _ := g.Pool(boards)
	if english := pooled.Posterior.Of("english"); english < 0.95 || english < mean/float64(len(boards)) || pooled.Level.Band != guess.Tournament {
		t.Errorf("%d tournament games pool to %v at %+v", len(boards), pooled.Posterior, pooled.Level)
	}
	g.People = guess.Correction{Bias: -3}
	shifted, _ := g.Pool(boards)
	for _, language := range guess.Languages {
		if a, b := pooled.Posterior.Of(language), shifted.Posterior.Of(language); math.Abs(a-b) > 1e-12 {
			t.Errorf("the correction moves %s from %g to %g", language, a, b)
		}
	}
	if shifted.Posterior.PlayedBy(guess.Human) >= pooled.Posterior.PlayedBy(guess.Human) {
		t.Error("the correction does nothing")
	}
}

func TestAStrayTileIsRepairedAndAnExtraOneRulesNothingOut(t *testing.T) {
	g, random := shipped(t), rand.New(rand.NewPCG(3, 4))
	board := g.Examples[0].Board
	far := slices.Collect(board.Union(board.Border()).Complement().Tiles())[0]
	stray := mustGuess(t, g, board.Union(lattice.NewPattern(lattice.Scrabble, far)))
	if stray.Repair == nil || !stray.Repair.Lift.Has(far) || len(stray.Warnings()) != 1 || !reflect.DeepEqual(stray.Posterior, mustGuess(t, g, board).Posterior) {
		t.Errorf("a stray tile on %v gives %+v", far, stray)
	}

	var full []train.Sample
	for _, e := range g.Examples {
		if e.Class.Language == "turkish" && e.Board.Count() == 99 {
			border := slices.Collect(e.Board.Border().Tiles())
			e.Board.Set(border[random.IntN(len(border))], true)
			full = append(full, train.Sample{Kind: guess.KindOf(4, e.Level), Board: e.Board})
		}
	}
	if right := train.Judge(g, full).Right(); !(right >= 0.5) {
		t.Errorf("%.2f of %d Turkish boards are still called so with 100 tiles", right, len(full))
	}
}

func TestEvidenceAddsUpToMoreForASurerVerdict(t *testing.T) {
	g := shipped(t)
	var sums, boards [2]float64
	for i := 0; i < len(g.Examples); i += 3 {
		v, sure := mustGuess(t, g, g.Examples[i].Board), 0
		if v.Posterior.Languages()[0].Probability > 0.9 {
			sure = 1
		}
		if slices.Min(v.Evidence) >= 0 || slices.Max(v.Evidence) <= 0 {
			t.Errorf("all the evidence on example %d points one way", i)
		}
		for _, pull := range v.Evidence {
			sums[sure] += pull
		}
		boards[sure]++
	}
	if unsure, sure := sums[0]/boards[0], sums[1]/boards[1]; !(0 < unsure && unsure < sure) {
		t.Errorf("the evidence adds up to %.2f for unsure verdicts and %.2f for sure ones", unsure, sure)
	}
}

func TestNonGamesAreSeldomGivenALanguage(t *testing.T) {
	g, random := shipped(t), rand.New(rand.NewPCG(5, 6))
	var samples []train.Sample
	for _, shape := range slices.Concat(train.Shapes, train.Surprises) {
		for range 8 {
			samples = append(samples, train.Sample{Board: shape.Draw(random)})
		}
	}
	if sure := train.Judge(g, samples).Share(func(a train.Answer) bool { return a.Top().Probability > 0.8 }); sure > 0.05 {
		t.Errorf("%.2f of non-games get a language at over 80%%", sure)
	}
}

func TestTheStandingCountsAndRanksAsDefined(t *testing.T) {
	g := shipped(t)
	plain := func(p lattice.Pattern) (counts [3]int) {
		counts[0] = p.Words()
		for _, line := range []lattice.Pattern{p, p.Transpose()} {
			for s := range line.Tiles() {
				if run := line.Row(s.Row) << 1 >> s.Column; run&0xff == 0xfe {
					counts[1]++
				}
			}
		}
		for s := range p.Border().Tiles() {
			if lattice.NewPattern(p.Grid(), s).Border().Intersection(p).Count() == 1 {
				counts[2]++
			}
		}
		return counts
	}
	var boards []lattice.Pattern
	for _, e := range g.Examples[:20] {
		boards = append(boards, e.Board)
	}
	g.Norms = guess.NormsOf(boards)
	for _, board := range boards[:5] {
		s := mustGuess(t, g, board).Standing
		for i, got := range []guess.Rank{s.Words, s.LongWords, s.Openness} {
			want := guess.Rank{Count: plain(board)[i]}
			for _, other := range boards {
				if count := plain(other)[i]; count < want.Count {
					want.Percentile += 5
				} else if count == want.Count {
					want.Percentile += 2.5
				}
			}
			if got != want {
				t.Errorf("measure %d is %+v, want %+v", i, got, want)
			}
		}
	}
}

func FuzzBestFile(f *testing.F) {
	g := shipped(f)
	g.Examples, g.People, g.Network = g.Examples[:1], guess.Correction{}, network.New(network.Shape{Width: 32})
	file, err := g.MarshalBinary()
	if err != nil {
		f.Fatal(err)
	}
	for _, length := range []int{0, 9, 40, len(file) - 1, len(file)} {
		f.Add(file[:length])
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if read := new(guess.Guesser); read.UnmarshalBinary(file) == nil {
			if verdict, refusal := read.Explain(g.Examples[0].Board); refusal == nil && len(verdict.Posterior) != 10 {
				t.Errorf("got %+v", verdict)
			}
		}
	})
}

func BenchmarkGuess(b *testing.B) {
	g := shipped(b)
	for i := 0; b.Loop(); i++ {
		g.Guess(g.Examples[i%len(g.Examples)].Board, guess.Best)
	}
}

func BenchmarkExplain(b *testing.B) {
	g := shipped(b)
	for i := 0; b.Loop(); i++ {
		g.Explain(g.Examples[i%len(g.Examples)].Board)
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		guess.Load(site)
	}
}
