// Package convnet is a small convolutional network on square patches, with
// rectified hidden layers and outputs that are log odds.
package convnet

import (
	"math"
	"slices"

	"tileprint/core/kernel"
)

// Width is the number of channels at each place of every layer.
const Width = kernel.Span

// A Filter is a layer's shape: it reads Size by Size places, every Stride places.
type Filter struct{ Size, Stride int }

// A Network's last layer has one place.
type Network struct {
	// Weights holds, for each layer, its biases and then a Width by Width matrix for each tap.
	Weights []float32
	filters []Filter
	sides   []int // of the input, and of each layer's output
	starts  []int // of each layer in Weights
}

// New returns a network with zero weights, for inputs of side by side places.
func New(side int, filters ...Filter) *Network {
	n := &Network{filters: filters, sides: []int{side}}
	size := 0
	for _, f := range filters {
		side = (side-f.Size)/f.Stride + 1
		n.sides, n.starts = append(n.sides, side), append(n.starts, size)
		size += Width + f.Size*f.Size*Width*Width
	}
	n.Weights = make([]float32, size)
	return n
}

// InputSize is the number of values in one input.
func (n *Network) InputSize() int { return n.sides[0] * n.sides[0] * Width }

func (n *Network) biases(weights []float32, layer int) []float32 {
	return weights[n.starts[layer]:][:Width]
}

func (n *Network) matrix(weights []float32, layer, tap int) []float32 {
	return weights[n.starts[layer]+Width+tap*Width*Width:][:Width*Width]
}

// A Batch runs a network on a fixed number of inputs at once.
type Batch struct {
	network *Network
	values  [][]float32       // the input, then each layer's output
	links   [][][]kernel.Link // by layer and tap
}

// NewBatch returns a batch of count inputs.
func (n *Network) NewBatch(count int) *Batch {
	b := &Batch{network: n}
	for _, side := range n.sides {
		b.values = append(b.values, make([]float32, count*side*side*Width))
	}
	for layer, f := range n.filters {
		in, out := n.sides[layer], n.sides[layer+1]
		taps := make([][]kernel.Link, f.Size*f.Size)
		for tap := range taps {
			for to := range count * out * out {
				item, y, x := to/(out*out), to/out%out*f.Stride+tap/f.Size, to%out*f.Stride+tap%f.Size
				taps[tap] = append(taps[tap], kernel.Link{To: int32(to), From: int32((item*in+y)*in + x)})
			}
		}
		b.links = append(b.links, taps)
	}
	return b
}

// Input returns one input, to be filled: place by place, then channel by channel.
func (b *Batch) Input(item int) []float32 {
	return b.values[0][item*b.network.InputSize():][:b.network.InputSize()]
}

// Output returns the outputs for one input, after Run.
func (b *Batch) Output(item int) []float32 { return b.values[len(b.values)-1][item*Width:][:Width] }

// Run computes the outputs.
func (b *Batch) Run() {
	n := b.network
	for layer, taps := range b.links {
		out := b.values[layer+1]
		for place := range slices.Chunk(out, Width) {
			copy(place, n.biases(n.Weights, layer))
		}
		for tap, links := range taps {
			kernel.Transform(out, b.values[layer], n.matrix(n.Weights, layer, tap), Width, Width, links)
		}
		if layer < len(b.links)-1 {
			kernel.Gate(out, out, out)
		}
	}
}

// Chance turns log odds into a probability.
func Chance(logOdds float32) float32 { return float32(1 / (1 + math.Exp(-float64(logOdds)))) }
