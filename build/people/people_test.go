package main

import (
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"tileprint/core/lattice"
	"tileprint/core/scrabble/player"
)

func TestMeasuresOfASmallBoard(t *testing.T) {
	// Five tiles across to the right rim, three down through the second, and two down from the last.
	board := lattice.NewPattern(lattice.Scrabble, lattice.Square{Row: 6, Column: 11}, lattice.Square{Row: 8, Column: 11}, lattice.Square{Row: 8, Column: 14})
	for column := 10; column < 15; column++ {
		board.Set(lattice.Square{Row: 7, Column: column}, true)
	}
	want := map[string]float64{"Words": 3, "5 letters": 1, "Triple words": 1, "Double letters": 1, "Tiles on the rim": 2, "Words that cross": 1, "Words that meet at their ends": 1}
	for _, m := range measures {
		if value, listed := want[m.name]; listed && m.of(board) != value || math.Abs(m.of(board)-m.of(board.Transpose())) > 1e-9 {
			t.Errorf("%s is %v, and %v transposed", m.name, m.of(board), m.of(board.Transpose()))
		}
		delete(want, m.name)
	}
	if len(want) > 0 || !mat.Equal(windows([]lattice.Pattern{board}), windows([]lattice.Pattern{board.Transpose()})) {
		t.Errorf("the transpose has other windows, or these are not measured: %v", want)
	}
}

func TestSeparationOfTwoNormalDistributions(t *testing.T) {
	const n = 2000
	random := rand.New(rand.NewPCG(1, 2))
	draw := func(mean float64) *mat.Dense {
		table := mat.NewDense(n, 1, nil)
		table.Apply(func(int, int, float64) float64 { return mean + random.NormFloat64() }, table)
		return table
	}
	for _, gap := range []float64{0, 1} {
		area, standardError := separation(mat.NewVecDense(1, []float64{1}), draw(gap), draw(0))
		if want := (1 + math.Erf(gap/2)) / 2; math.Abs(area-want) > 4*standardError || standardError > 1/math.Sqrt(n) {
			t.Errorf("the area is %.3f ± %.3f, not %.3f", area, standardError, want)
		}
	}
}

func TestSimulatedPeopleResembleTheirOwnLevel(t *testing.T) {
	if testing.Short() {
		t.Skip("plays hundreds of games")
	}
	s := study{games: 200}
	if err := s.load(os.DirFS("../../static"), ""); err != nil {
		t.Fatal(err)
	}
	club, tournament := windows(s.real[player.Club].Train), windows(s.real[player.Tournament].Train)
	weights, err := discriminant(club, tournament)
	if err != nil {
		t.Fatal(err)
	}
	clubBoards, _ := s.simulate(s.around(player.Club))
	tournamentBoards, _ := s.simulate(s.around(player.Tournament))
	if area, standardError := separation(weights, windows(clubBoards), windows(tournamentBoards)); area < 0.5+8*standardError {
		t.Errorf("what tells the real levels apart tells the simulated ones apart with an area of only %.2f ± %.2f", area, standardError)
	}
	if err := s.run(new(strings.Builder), 1, true); err == nil {
		t.Error("the test split was fitted to")
	}
}
