package network

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tileprint/core/lattice"
)

// randomNetwork has no weight at 0, biases included.
func randomNetwork(shape Shape, random *rand.Rand) *Network {
	n := New(shape)
	n.Randomise(random)
	for i := range n.Weights {
		n.Weights[i] += float32(0.01 * random.NormFloat64())
	}
	n.Tie(n.Weights)
	return n
}

func scattered(random *rand.Rand, share float64) lattice.Pattern {
	p := lattice.NewPattern(lattice.Scrabble)
	for s := range p.Complement().Tiles() {
		p.Set(s, random.Float64() < share)
	}
	return p
}

// plainSurroundings reads the board a square at a time.
func plainSurroundings(p lattice.Pattern, s lattice.Square) [7]int {
	has := func(down, right int) bool { return p.Has(lattice.Square{Row: s.Row + down, Column: s.Column + right}) }
	number := func(offsets [8][2]int) (n int) {
		for bit, o := range offsets {
			if has(o[0], o[1]) {
				n += 1 << bit
			}
		}
		return n
	}
	beyond := func(d int) int {
		return number([8][2]int{{d, -1}, {d, 0}, {d, 1}, {2 * d, -2}, {2 * d, -1}, {2 * d, 0}, {2 * d, 1}, {2 * d, 2}})
	}
	before, after := 0, 0
	for has(0, -before-1) {
		before++
	}
	for has(0, after+1) {
		after++
	}
	length, end := before+after+1, s.Column+after
	return [7]int{
		bySquare + lattice.Scrabble.Index(s),
		byNeighbours + number([8][2]int{{-1, -1}, {-1, 0}, {-1, 1}, {1, -1}, {1, 0}, {1, 1}, {0, -1}, {0, 1}}),
		byLine + number([8][2]int{{0, -4}, {0, -3}, {0, -2}, {0, -1}, {0, 1}, {0, 2}, {0, 3}, {0, 4}}),
		byAbove + beyond(-1),
		byBelow + beyond(1),
		byPlaceInWord + length*(length-1)/2 + before,
		byWord + min(s.Row, 14-s.Row)*120 + end*(end+1)/2 + s.Column - before,
	}
}

// plainLogits is the network as its description has it, in float64.
func plainLogits(n *Network, weights []float64, p lattice.Pattern) []float64 {
	type plane map[lattice.Square][]float64
	addRow := func(sum []float64, m Matrix, row int, times float64) {
		for j := range sum {
			sum[j] += times * weights[m.Offset+row*m.Columns+j]
		}
	}
	apply := func(l layer, in plane, floor float64) plane {
		out := plane{}
		for s := range in {
			out[s] = make([]float64, l.out)
			addRow(out[s], l.bias, 0, 1)
			for tap := range l.taps {
				from := s
				if l.taps > 1 {
					from = lattice.Square{Row: s.Row + tap/3 - 1, Column: s.Column + tap%3 - 1}
				}
				for i, v := range in[from] {
					addRow(out[s], l.weights, tap*l.in+i, max(v, floor))
				}
			}
		}
		return out
	}

	stream := plane{}
	for s := range p.Tiles() {
		stream[s] = make([]float64, n.Width)
		across, down := plainSurroundings(p, s), plainSurroundings(p.Transpose(), lattice.Square{Row: s.Column, Column: s.Row})
		for i := range across {
			addRow(stream[s], n.surroundings, 2*across[i], 1)
			addRow(stream[s], n.surroundings, 2*down[i]+1, 1)
		}
	}
	for _, b := range n.blocks {
		for s, change := range apply(b.mix, apply(b.spread, stream, 0), 0) {
			for i := range change {
				stream[s][i] += change[i]
			}
		}
	}
	pooled := make([]float64, 2*n.Width)
	for _, features := range apply(n.widen, stream, 0) {
		addRow(pooled, n.mean, 0, -poolScale)
		for i, v := range features {
			pooled[i] += max(v, 0) * poolScale
		}
	}
	hidden := apply(n.hidden, plane{{}: pooled}, math.Inf(-1))
	addRow(hidden[lattice.Square{}], n.counts, countRow(p.Count()), 1)
	return apply(n.readout, hidden, 0)[lattice.Square{}]
}

func precise(weights []float32) []float64 {
	wide := make([]float64, len(weights))
	for i, w := range weights {
		wide[i] = float64(w)
	}
	return wide
}

func TestForwardMatchesThePlainNetworkEitherWayRound(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	n := randomNetwork(Shape{32, 2}, random)
	pass, weights := n.NewPass(), precise(n.Weights)
	for _, share := range []float64{0.45, 0, 0.02, 1, 0.3} {
		board := scattered(random, share)
		want := plainLogits(n, weights, board)
		for _, turned := range []lattice.Pattern{board, board.Transpose()} {
			for i, got := range pass.Forward(turned) {
				if !(math.Abs(float64(got)-want[i]) < 1e-4) {
					t.Fatalf("logit %d is %g, want %g, for\n%v", i, got, want[i], turned)
				}
			}
		}
	}
}

func TestBackwardMatchesFiniteDifferences(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	n, board := randomNetwork(Shape{32, 2}, random), scattered(random, 0.3)
	slope, gradient, flipped := make([]float32, Outputs), make([]float32, len(n.Weights)), make([]float32, len(n.Weights))
	for i := range slope {
		slope[i] = float32(random.NormFloat64())
	}
	n.Flip(flipped)
	pass := n.NewPass()
	pass.Forward(board)
	pass.Backward(gradient, flipped, slope)

	// Each matrix is nudged in a random direction, which tests all its weights at once.
	const nudge = 1e-8
	before := plainLogits(n, precise(n.Weights), board)
	for _, m := range slices.DeleteFunc(n.Matrices, func(m Matrix) bool { return m.Role == Mean }) {
		weights, got, want := precise(n.Weights), 0.0, 0.0
		for i, g := range m.In(gradient) {
			direction := random.NormFloat64()
			weights[m.Offset+i] += nudge * direction
			got += float64(g) * direction
		}
		for i, after := range plainLogits(n, weights, board) {
			want += float64(slope[i]) * (after - before[i]) / nudge
		}
		if !(math.Abs(got-want) < 1e-3*math.Abs(want)) {
			t.Errorf("%+v has slope %g, want %g", m, got, want)
		}
	}
}

func TestAttributionsAddUpToTheChangeFromAverageTiles(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	n, board := randomNetwork(Shape{32, 1}, random), scattered(random, 0.4)
	pass, first := n.NewPass(), make([]float32, Outputs)
	first[0] = 1
	want := float64(pass.Forward(board)[0])
	got := 0.0
	for i, share := range pass.Attribute(func([]float32) []float32 { return first }) {
		if got += share; (share != 0) != board.Has(lattice.Scrabble.Square(i)) {
			t.Errorf("square %d has the share %g", i, share)
		}
	}
	pass.head(make([]float32, 2*n.Width))
	if want -= float64(pass.logits[0]); !(math.Abs(got-want) < 0.05*math.Abs(want)) {
		t.Errorf("the shares add up to %g, want %g", got, want)
	}
}

func TestAFileKeepsEachMatrixToWithinItsRounding(t *testing.T) {
	n, read := randomNetwork(Shape{32, 1}, rand.New(rand.NewPCG(7, 8))), new(Network)
	file, _ := n.MarshalBinary()
	if err := read.UnmarshalBinary(file); err != nil || read.Shape != n.Shape {
		t.Fatal(read.Shape, err)
	}
	for _, m := range n.Matrices {
		var wrong, whole float32
		for i, w := range m.In(n.Weights) {
			off := m.In(read.Weights)[i] - w
			wrong, whole = wrong+off*off, whole+w*w
		}
		if !(wrong < 0.002*whole) {
			t.Errorf("%+v is off by %g of its squares", m, wrong/whole)
		}
	}
	for _, damaged := range [][]byte{nil, file[:len(file)-1], append(file, 0), append([]byte{version + 1}, file[1:]...)} {
		if read.UnmarshalBinary(damaged) == nil {
			t.Errorf("read a damaged file of %d bytes", len(damaged))
		}
	}
}

func FuzzUnmarshalBinary(f *testing.F) {
	file, _ := New(Shape{32, 0}).MarshalBinary()
	f.Add(file)
	f.Add(file[:40])
	board := scattered(rand.New(rand.NewPCG(9, 10)), 0.1)
	f.Fuzz(func(t *testing.T, file []byte) {
		if n := new(Network); n.UnmarshalBinary(file) == nil && len(n.NewPass().Forward(board)) != Outputs {
			t.Error("a network that was read gives no logits")
		}
	})
}
