package convnet

import (
	"math"
	"math/rand/v2"
	"testing"
)

func sample() (*Network, []float32) {
	random := rand.New(rand.NewPCG(1, 1))
	n := New(5, Filter{3, 2}, Filter{2, 1})
	for i := range n.Weights {
		n.Weights[i] = float32(random.NormFloat64() / 12)
	}
	input := make([]float32, n.InputSize())
	for i := range input {
		input[i] = float32(random.NormFloat64())
	}
	return n, input
}

// slowly computes one output of a layer from its definition.
func slowly(n *Network, input []float32, layer, y, x, channel int) float64 {
	f, sum := n.filters[layer], float64(n.biases(n.Weights, layer)[channel])
	for tap := range f.Size * f.Size {
		row, column := y*f.Stride+tap/f.Size, x*f.Stride+tap%f.Size
		for from := range Width {
			value := float64(input[(row*n.sides[0]+column)*Width+from])
			if layer > 0 {
				value = max(slowly(n, input, layer-1, row, column, from), 0)
			}
			sum += value * float64(n.matrix(n.Weights, layer, tap)[from*Width+channel])
		}
	}
	return sum
}

func TestRunMatchesTheDefinition(t *testing.T) {
	n, input := sample()
	b := n.NewBatch(3)
	copy(b.Input(2), input)
	b.Run()
	for channel, got := range b.Output(2) {
		if want := slowly(n, input, 1, 0, 0, channel); math.Abs(float64(got)-want) > 1e-4 {
			t.Errorf("output %d is %g, want %g", channel, got, want)
		}
	}
}

func TestGradientMatchesDifferences(t *testing.T) {
	n, input := sample()
	trainer := n.newTrainer(1)
	trainer.differentiate(func(in, targets []float32) { copy(in, input); targets[3] = 0 })
	for i := 3; i < len(n.Weights); i += 32 * 7 {
		const step = 1.0 / 4096
		loss := func(by float32) float64 {
			defer func(w float32) { n.Weights[i] = w }(n.Weights[i])
			n.Weights[i] += by
			return math.Log1p(math.Exp(slowly(n, input, 1, 0, 0, 3)))
		}
		if want := (loss(step) - loss(-step)) / (2 * step); math.Abs(float64(trainer.gradient[i])-want) > 1e-3 {
			t.Errorf("weight %d has slope %g, want %g", i, trainer.gradient[i], want)
		}
	}
}

func TestTrainLearnsExclusiveOr(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	n := New(1, Filter{1, 1}, Filter{1, 1})
	n.Randomise(random)
	loss := n.Train(200, 0.03, func(input, targets []float32) {
		a, b := random.IntN(2), random.IntN(2)
		input[0], input[1], targets[0] = float32(a), float32(b), float32(a^b)
	})
	if !(loss < 0.05) { // A linear model cannot beat ln 2.
		t.Errorf("the loss is %g nats", loss)
	}
}
