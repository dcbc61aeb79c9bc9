package convnet

import (
	"math"
	"math/rand/v2"

	"tileprint/core/kernel"
)

// Randomise gives the network starting weights that keep the variance steady from layer to layer.
func (n *Network) Randomise(random *rand.Rand) {
	for layer, f := range n.filters {
		for tap := range f.Size * f.Size {
			matrix := n.matrix(n.Weights, layer, tap)
			for i := range matrix {
				matrix[i] = float32(random.NormFloat64() * math.Sqrt(1.5/float64(f.Size*f.Size*Width)))
			}
		}
	}
}

// An Example fills in an input, and the chance that each of the first outputs
// should give. A target below 0, as they all start, is ignored.
type Example func(input, targets []float32)

// Train lowers the cross-entropy by Adam, at a rate that falls to nothing, and
// returns the mean loss per example over the last tenth of the steps, in nats.
func (n *Network) Train(steps int, rate float64, next Example) (loss float64) {
	const batchSize, decay = 64, 0.02
	t := n.newTrainer(batchSize)
	mean, square := make([]float32, len(n.Weights)), make([]float32, len(n.Weights))
	last := max(steps/10, 1)
	for step := range steps {
		if batchLoss := t.differentiate(next); step >= steps-last {
			loss += batchLoss / float64(last*batchSize)
		}
		size := float32(rate * min(float64(step+1)/100, 1) * (1 - float64(step)/float64(steps)))
		for i, g := range t.gradient {
			mean[i] += 0.1 * (g + 1e-12 - mean[i]) // The tiny terms keep dead units clear of slow subnormal numbers.
			square[i] += 0.01 * (g*g + 1e-8 - square[i])
			n.Weights[i] -= size * (mean[i]/float32(math.Sqrt(float64(square[i]))) + decay*n.Weights[i])
		}
	}
	return loss
}

type trainer struct {
	*Batch
	count    int
	gradient []float32
	slopes   [][]float32       // of the loss, by each of the batch's values
	back     [][][]kernel.Link // the batch's links, reversed
}

func (n *Network) newTrainer(count int) *trainer {
	t := &trainer{Batch: n.NewBatch(count), count: count, gradient: make([]float32, len(n.Weights))}
	for _, values := range t.values {
		t.slopes = append(t.slopes, make([]float32, len(values)))
	}
	for _, taps := range t.links {
		back := make([][]kernel.Link, len(taps))
		for tap, links := range taps {
			for _, link := range links {
				back[tap] = append(back[tap], kernel.Link{To: link.From, From: link.To})
			}
		}
		t.back = append(t.back, back)
	}
	return t
}

// differentiate returns the summed loss of one batch, and leaves its gradient.
func (t *trainer) differentiate(next Example) (loss float64) {
	n, top := t.network, t.slopes[len(t.slopes)-1]
	for i := range top {
		top[i] = -1
	}
	for item := range t.count {
		next(t.Input(item), top[item*Width:][:Width])
	}
	t.Run()
	for i, logOdds := range t.values[len(t.values)-1] {
		target := top[i]
		top[i] = 0
		if target >= 0 {
			top[i] = Chance(logOdds) - target
			loss += math.Log1p(math.Exp(float64(logOdds))) - float64(target*logOdds)
		}
	}
	clear(t.gradient)
	var transposed [Width * Width]float32
	for layer := len(t.links) - 1; layer >= 0; layer-- {
		above, below := t.slopes[layer+1], t.slopes[layer]
		biases := n.biases(t.gradient, layer)
		for i, slope := range above {
			biases[i%Width] += slope
		}
		for tap, links := range t.links[layer] {
			kernel.Correlate(n.matrix(t.gradient, layer, tap), t.values[layer], above, Width, Width, links)
		}
		if layer == 0 {
			break
		}
		clear(below)
		for tap, links := range t.back[layer] {
			for i, w := range n.matrix(n.Weights, layer, tap) {
				transposed[i%Width*Width+i/Width] = w
			}
			kernel.Transform(below, above, transposed[:], Width, Width, links)
		}
		kernel.Gate(below, below, t.values[layer])
	}
	return loss
}
