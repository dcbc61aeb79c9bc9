package network

import (
	"slices"

	"tileprint/core/kernel"
	"tileprint/core/lattice"
)

// poolScale brings the sum over a board's tiles to about unit size.
const poolScale = 1.0 / 16

// A Pass runs a network on one board at a time, and keeps what each layer gave. It is for one goroutine.
type Pass struct {
	network *Network
	wiring
	// These have a row for each tile. stream is the residual sum, inputs holds it
	// rectified before each block and after the last, and spreads each block's middle.
	stream, features []float32
	inputs, spreads  [][]float32
	// pooled is the sum of the features, less that of so many average tiles.
	pooled, hidden, logits []float32
	back                   backward
}

// NewPass returns a pass that follows any later change to the weights.
func (n *Network) NewPass() *Pass {
	return &Pass{network: n, inputs: make([][]float32, n.Blocks+1), spreads: make([][]float32, n.Blocks)}
}

// zeroed resizes a buffer, and returns it full of zeros.
func zeroed(buffer *[]float32, size int) []float32 {
	*buffer = slices.Grow((*buffer)[:0], size)[:size]
	clear(*buffer)
	return *buffer
}

func rectify(values []float32) { kernel.Gate(values, values, values) }

// apply adds the layer's output to out.
func (l layer) apply(out, in, weights []float32, r reach) {
	kernel.AddLinked(out, l.bias.In(weights), l.out, r.scatter)
	for tap, links := range r.taps {
		kernel.Transform(out, in, l.tap(weights, tap), l.in, l.out, links)
	}
}

// Forward returns the logits for a 15x15 board. They are the pass's own, until its next use.
func (p *Pass) Forward(board lattice.Pattern) []float32 {
	n, weights := p.network, p.network.Weights
	p.connect(board)
	tiles := len(p.squares)
	size := tiles * n.Width

	kernel.AddLinked(zeroed(&p.stream, size), n.surroundings.In(weights), n.Width, p.lookups)
	for i, b := range n.blocks {
		kernel.Gate(zeroed(&p.inputs[i], size), p.stream, p.stream)
		b.spread.apply(zeroed(&p.spreads[i], size), p.inputs[i], weights, p.windows())
		rectify(p.spreads[i])
		b.mix.apply(p.stream, p.spreads[i], weights, p.tiles())
	}
	kernel.Gate(zeroed(&p.inputs[n.Blocks], size), p.stream, p.stream)
	n.widen.apply(zeroed(&p.features, tiles*n.widen.out), p.inputs[n.Blocks], weights, p.tiles())
	rectify(p.features)

	kernel.AddLinked(zeroed(&p.pooled, n.widen.out), p.features, n.widen.out, p.gather)
	for i, mean := range n.mean.In(weights) {
		p.pooled[i] = (p.pooled[i] - float32(tiles)*mean) * poolScale
	}
	p.head(p.pooled)
	return p.logits
}

func (p *Pass) head(pooled []float32) {
	n := p.network
	copy(zeroed(&p.hidden, n.hidden.out), p.countRow(n.Weights))
	n.hidden.apply(p.hidden, pooled, n.Weights, wholeBoard)
	rectify(p.hidden)
	n.readout.apply(zeroed(&p.logits, Outputs), p.hidden, n.Weights, wholeBoard)
}

func (p *Pass) countRow(weights []float32) []float32 {
	counts := p.network.counts
	return counts.In(weights)[countRow(len(p.squares))*counts.Columns:][:counts.Columns]
}

// Pooled returns Width features of the last board's shape that ignore transposition: the head's input, summed over each pair of channels.
func (p *Pass) Pooled() []float32 {
	pairs := make([]float32, p.network.Width)
	for i := range pairs {
		pairs[i] = p.pooled[2*i] + p.pooled[2*i+1]
	}
	return pairs
}

// Attribute shares out among the last board's tiles how much a function of the
// logits exceeds its value for as many average tiles, by integrated gradients
// through the head. slope gives the function's gradient. The result is by square, row by row.
func (p *Pass) Attribute(slope func(logits []float32) []float32) []float64 {
	const steps = 16
	n := p.network
	pull, partway := make([]float32, len(p.pooled)), make([]float32, len(p.pooled))
	for step := range steps {
		for i, v := range p.pooled {
			partway[i] = v * (float32(step) + 0.5) / steps
		}
		p.head(partway)
		hidden := n.readout.pullBack(slope(p.logits), n.Weights)
		kernel.Gate(hidden, hidden, p.hidden)
		kernel.AddLinked(pull, n.hidden.pullBack(hidden, n.Weights), len(pull), oneRow)
	}
	p.head(p.pooled)

	shares, mean := make([]float64, side*side), n.mean.In(n.Weights)
	for tile, s := range p.squares {
		for i, feature := range p.features[tile*len(pull):][:len(pull)] {
			shares[s.Row*side+s.Column] += float64((feature-mean[i])*pull[i]) * poolScale / steps
		}
	}
	return shares
}

// pullBack turns a gradient at the output of a layer of the head into one at its input.
func (l layer) pullBack(out, weights []float32) []float32 {
	in := make([]float32, l.in)
	for i := range in {
		var sum float32
		for j, w := range l.weights.In(weights)[i*l.out:][:l.out] {
			sum += w * out[j]
		}
		in[i] = sum
	}
	return in
}
