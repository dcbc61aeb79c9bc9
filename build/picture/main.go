// Picture trains the networks that tell tiles from empty squares, on drawn boards alone.
//
//	GOEXPERIMENT=simd go run ./build/picture
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"

	"tileprint/core/lattice"
	"tileprint/core/picture"
	"tileprint/core/picture/convnet"
	"tileprint/core/picture/drawn"
	"tileprint/core/picture/squares"
)

func main() {
	boards := flag.Int("boards", 3000, "boards to draw for the letter network; the context network gets a third as many")
	steps := flag.Int("steps", 40000, "training steps for the letter network")
	output := flag.String("o", "core/picture/squares/weights.bin", "`file` to write")
	flag.Parse()
	random := rand.New(rand.NewPCG(1, 0))
	model := squares.NewModel()
	fmt.Printf("letter network: %.4f nats\n", trainLetters(random, model, *boards, *steps))
	fmt.Printf("context network: %.4f nats\n", trainContext(random, model, *boards/3))
	if err := os.WriteFile(*output, model.Packed(), 0o644); err != nil {
		fmt.Fprintln(os.Stderr, "picture:", err)
		os.Exit(1)
	}
}

// A lesson is a drawn board as the reader would see it.
type lesson struct {
	patches                  []squares.Patch
	tiles, lettered, printed lattice.Pattern
}

func newLesson(random *rand.Rand) lesson {
	o := drawn.Options{Tiles: drawn.Game(random, min(2+random.IntN(140), 98)), Photo: random.IntN(5) < 3, Pitch: 12 + 22*random.Float64(), Margin: 0.5}
	if !o.Photo {
		o.Layout = drawn.Layout(random.IntN(4))
	}
	b := drawn.Draw(random, o)
	slip := 0.02 // of the corners, in squares
	if o.Photo || random.IntN(5) == 0 {
		drawn.Blur(b.Image, o.Pitch/60*random.Float64()*random.Float64()-0.1)
		drawn.Light(random, b.Image, 0.6)
		slip = 0.06
	}
	if random.IntN(4) == 0 {
		drawn.Compress(b.Image, 35+random.IntN(55))
	}
	corners := o.Corners()
	for i, c := range corners {
		corners[i] = picture.Point{X: c.X + slip*o.Pitch*random.NormFloat64(), Y: c.Y + slip*o.Pitch*random.NormFloat64()}
	}
	return lesson{squares.Cut(picture.View(b.Image, corners)), o.Tiles, b.Lettered, b.Printed}
}

func target(yes bool) float32 {
	if yes {
		return 1
	}
	return 0
}

func trainLetters(random *rand.Rand, model squares.Model, boards, steps int) float64 {
	type example struct {
		patch                   squares.Patch
		tile, lettered, printed bool
	}
	var examples []example
	for range boards {
		l := newLesson(random)
		for i, patch := range l.patches {
			s := lattice.Scrabble.Square(i)
			// A board's squares are much alike, but its blanks are few.
			if e := (example{patch, l.tiles.Has(s), l.lettered.Has(s), l.printed.Has(s)}); e.tile != e.lettered || random.IntN(3) == 0 {
				examples = append(examples, e)
			}
		}
	}
	model.Letters.Randomise(random)
	return model.Letters.Train(steps, 0.003, func(input, targets []float32) {
		e, turns := &examples[random.IntN(len(examples))], random.IntN(4)
		e.patch.Fill(input, turns)
		targets[squares.IsTile], targets[squares.IsLetter], targets[squares.IsPrinted] = target(e.tile), target(e.lettered), target(e.printed)
		for k := range 4 {
			if e.lettered {
				targets[squares.IsTurned+k] = target(k == turns)
			}
		}
	})
}

// trainContext draws fresh boards, on which the letter network makes its real
// mistakes. Each third of them is read by the context network as trained so far.
func trainContext(random *rand.Rand, model squares.Model, boards int) (loss float64) {
	type example struct {
		features [convnet.Width]float32
		tile     bool
	}
	var examples []example
	model.Context.Randomise(random)
	batch := model.Context.NewBatch(lattice.Scrabble.Squares())
	for stage := range 3 {
		for range boards / 3 {
			l := newLesson(random)
			glances := model.Glances(l.patches)
			confuse(random, glances, l)
			comparison := squares.Compare(l.patches, glances)
			for range min(1+stage, squares.Rounds) {
				comparison.Revise(batch)
				for i := range glances {
					examples = append(examples, example{[convnet.Width]float32(batch.Input(i)), l.tiles.Has(lattice.Scrabble.Square(i))})
				}
			}
		}
		loss = model.Context.Train(10*boards*(1+stage), 0.004, func(input, targets []float32) {
			e := &examples[random.IntN(len(examples))]
			copy(input, e.features[:])
			targets[0] = target(e.tile)
		})
	}
	return loss
}

// confuse makes the glances worse, as they will be on editions unlike any drawn,
// so that the context network does not learn to trust them.
func confuse(random *rand.Rand, glances []squares.Glance, l lesson) {
	noise, fade := 2.5*random.Float64(), float32(1-0.5*random.Float64())
	printed, tile := 4*random.Float64()*random.Float64(), -3*random.Float64()*random.Float64()
	for i := range glances {
		s, g, shift := lattice.Scrabble.Square(i), &glances[i], noise*random.NormFloat64()
		if l.printed.Has(s) {
			shift += printed
		} else if l.tiles.Has(s) {
			shift += tile
		}
		g[squares.IsTile] = fade*g[squares.IsTile] + float32(shift)
		g[squares.IsLetter] = fade*g[squares.IsLetter] + float32(shift)
		g[squares.IsPrinted] = fade*g[squares.IsPrinted] - float32(shift)
	}
}
