package picture

import (
	"math"
	"math/rand/v2"
	"testing"

	"tileprint/core/lattice"
)

func TestConnect(t *testing.T) {
	for _, c := range []struct {
		row  []float32
		want uint32
	}{
		{[]float32{9, 9, -1, 9, 9}, 0b11111}, // a missed blank
		{[]float32{9, 9, -5, 2}, 0b0011},     // a stray mark
		{[]float32{9, 9, -9, 9, 9}, 0b11011}, // truly in two pieces
	} {
		odds := make([]float32, side*side)
		for i := range odds {
			odds[i] = -20
		}
		copy(odds, c.row)
		want := lattice.NewPattern(lattice.Scrabble)
		want.SetRow(0, c.want)
		if got := connect(odds); got != want {
			t.Errorf("%v gave\n%v", c.row, got)
		}
	}
}

func TestHomographyMeetsItsCornersAndInverts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		unit := [4]Point{{0, 0}, {side, 0}, {side, side}, {0, side}}
		corners := unit
		for i, c := range unit {
			corners[i] = Point{40*c.X + 200*random.Float64(), 40*c.Y + 200*random.Float64()}
		}
		h := ontoCorners(corners, side)
		back := h.inverse()
		for i, c := range corners {
			if miss := math.Max(h.at(unit[i].X, unit[i].Y).distance(c), back.at(c.X, c.Y).distance(unit[i])); !(miss < 1e-8) {
				t.Fatalf("corner %d of %v is missed by %g", i, corners, miss)
			}
		}
	}
}
