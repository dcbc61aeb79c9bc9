package network

import "tileprint/core/kernel"

// backward holds the gradients at each layer's output.
type backward struct {
	hidden, pooled, features, stream, spread, input []float32
	lookups                                         []kernel.Link
}

// Flip fills flipped with the weights that Backward needs: each tap's matrix, transposed.
func (n *Network) Flip(flipped []float32) {
	layers := []layer{n.widen, n.hidden, n.readout}
	for _, b := range n.blocks {
		layers = append(layers, b.spread, b.mix)
	}
	for _, l := range layers {
		for tap := range l.taps {
			to, from := l.tap(flipped, tap), l.tap(n.Weights, tap)
			for i := range l.in {
				for j, w := range from[i*l.out:][:l.out] {
					to[j*l.in+i] = w
				}
			}
		}
	}
}

// Backward adds to gradient that of a loss on the last board, given its slope at
// the logits. Weights count as untied. In the place of the Mean matrix, it adds the board's own mean tile.
func (p *Pass) Backward(gradient, flipped, slope []float32) {
	n, b := p.network, &p.back
	// through takes the gradient at a layer's output back to its input.
	through := func(l layer, atInput *[]float32, atOutput, input []float32, r reach) {
		zeroed(atInput, len(input))
		kernel.AddLinked(l.bias.In(gradient), atOutput, l.out, r.gather)
		for tap, links := range r.taps {
			kernel.Correlate(l.tap(gradient, tap), input, atOutput, l.in, l.out, links)
			// The opposite tap has the same links, reversed.
			kernel.Transform(*atInput, atOutput, l.tap(flipped, tap), l.out, l.in, r.taps[l.taps-1-tap])
		}
	}

	through(n.readout, &b.hidden, slope, p.hidden, wholeBoard)
	kernel.Gate(b.hidden, b.hidden, p.hidden)
	kernel.AddLinked(p.countRow(gradient), b.hidden, len(b.hidden), oneRow)
	through(n.hidden, &b.pooled, b.hidden, p.pooled, wholeBoard)
	for i, mean := range n.mean.In(n.Weights) {
		b.pooled[i] *= poolScale
		n.mean.In(gradient)[i] += mean + p.pooled[i]/poolScale/float32(len(p.squares))
	}
	kernel.AddLinked(zeroed(&b.features, len(p.features)), b.pooled, len(b.pooled), p.scatter)
	kernel.Gate(b.features, b.features, p.features)
	through(n.widen, &b.stream, b.features, p.inputs[n.Blocks], p.tiles())
	kernel.Gate(b.stream, b.stream, p.inputs[n.Blocks])

	for i := n.Blocks - 1; i >= 0; i-- {
		through(n.blocks[i].mix, &b.spread, b.stream, p.spreads[i], p.tiles())
		kernel.Gate(b.spread, b.spread, p.spreads[i])
		through(n.blocks[i].spread, &b.input, b.spread, p.inputs[i], p.windows())
		kernel.Gate(b.input, b.input, p.inputs[i])
		kernel.AddLinked(b.stream, b.input, len(b.stream), oneRow)
	}

	b.lookups = b.lookups[:0]
	for _, link := range p.lookups {
		b.lookups = append(b.lookups, kernel.Link{To: link.From, From: link.To})
	}
	kernel.AddLinked(n.surroundings.In(gradient), b.stream, n.Width, b.lookups)
}
