// Package network is a small residual network on the tiles of a Scrabble board.
//
// Each tile starts as a sum of rows looked up by its surroundings. Blocks of a
// 3x3 and a 1x1 convolution refine it; only tiles take part, which is a fifth of
// the work of convolving every square. The tiles' features are then summed, and
// a head with one hidden layer turns the sum and the count of tiles into logits.
//
// Channels come in pairs that change places when the board is transposed, and
// each weight is tied to its twin. So the logits ignore transposition.
package network

import (
	"math"
	"math/rand/v2"

	"tileprint/core/kernel"
)

// Outputs is the number of logits.
const Outputs = kernel.Span

// A Shape is the size of a network. Width is a multiple of kernel.Span.
type Shape struct{ Width, Blocks int }

// A Role is what a Matrix is for.
type Role int

// The roles.
const (
	Lookup Role = iota // rows chosen by the board
	Bias
	Mixing  // a convolution, or the head's hidden layer
	Readout // the head's last layer
	Mean    // the average tile's features, which training tracks and does not descend on
)

// A Matrix is a stretch of a network's weights, row by row.
type Matrix struct {
	Role                  Role
	Offset, Rows, Columns int
}

// In returns the matrix's part of the weights, or of anything laid out as they are.
func (m Matrix) In(weights []float32) []float32 { return weights[m.Offset:][:m.Rows*m.Columns] }

// A layer has a matrix of in by out weights for each of its taps: 1, or the 9 of a 3x3 window.
type layer struct {
	weights, bias Matrix
	taps, in, out int
}

func (l layer) tap(weights []float32, tap int) []float32 {
	return l.weights.In(weights)[tap*l.in*l.out:][:l.in*l.out]
}

type block struct{ spread, mix layer }

// A Network is a Shape and its weights. Goroutines may share one that is not being trained.
type Network struct {
	Shape
	Weights  []float32
	Matrices []Matrix
	// twins gives the index of the weight that each is tied to.
	twins []int32

	surroundings, counts, mean Matrix
	blocks                     []block
	widen, hidden, readout     layer
}

// New returns a network whose weights are all 0.
func New(shape Shape) *Network {
	n := &Network{Shape: shape}
	same, paired := func(i int) int { return i }, func(i int) int { return i ^ 1 }
	matrix := func(role Role, rows, columns int, rowTwin, columnTwin func(int) int) Matrix {
		m := Matrix{role, len(n.twins), rows, columns}
		for row := range rows {
			start := m.Offset + rowTwin(row)*columns
			for column := range columns {
				n.twins = append(n.twins, int32(start+columnTwin(column)))
			}
		}
		n.Matrices = append(n.Matrices, m)
		return m
	}
	newLayer := func(role Role, taps, in, out int, columnTwin func(int) int) layer {
		rowTwin := func(row int) int { tap := row / in; return (tap%3*3+tap/3)*in + (row%in ^ 1) }
		return layer{matrix(role, taps*in, out, rowTwin, columnTwin), matrix(Bias, 1, out, same, columnTwin), taps, in, out}
	}

	width, wide := shape.Width, 2*shape.Width
	n.surroundings = matrix(Lookup, 2*surroundingRows, width, paired, paired)
	for range shape.Blocks {
		n.blocks = append(n.blocks, block{newLayer(Mixing, 9, width, width, paired), newLayer(Mixing, 1, width, width, paired)})
	}
	n.widen = newLayer(Mixing, 1, width, wide, paired)
	n.mean = matrix(Mean, 1, wide, same, paired)
	n.counts = matrix(Lookup, countRows, wide, same, paired)
	n.hidden = newLayer(Mixing, 1, wide, wide, paired)
	n.readout = newLayer(Readout, 1, wide, Outputs, same)
	n.Weights = make([]float32, len(n.twins))
	return n
}

// Randomise sets the weights that training starts from.
func (n *Network) Randomise(random *rand.Rand) {
	for _, m := range n.Matrices {
		deviation := map[Role]float64{Lookup: 0.1, Mixing: math.Sqrt(2 / float64(m.Rows)), Readout: 0.02}[m.Role]
		for i := range m.In(n.Weights) {
			m.In(n.Weights)[i] = float32(random.NormFloat64() * deviation)
		}
	}
	n.Tie(n.Weights)
}

// Tie replaces each of the weights, or of their gradients, with the mean of it and its twin.
func (n *Network) Tie(weights []float32) {
	for i, twin := range n.twins {
		if int(twin) > i {
			mean := (weights[i] + weights[twin]) / 2
			weights[i], weights[twin] = mean, mean
		}
	}
}
