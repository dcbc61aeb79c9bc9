// Package squares decides which squares hold tiles, in a view of a board from above.
//
// One network looks at each square alone. A second weighs that against the
// rest of the same picture. Both learn only from drawn boards: build/picture
// trains them.
package squares

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"image"
	"slices"
	"sync"

	"tileprint/core/picture/convnet"
)

const side, count = 15, 15 * 15

// The letter network's outputs, as log odds.
const (
	IsTile    = iota
	IsLetter  // a tile with a letter on it
	IsPrinted // an empty square with words or a sign on it
	IsTurned  // the first of four: the letter is that many quarter turns clockwise
	Outputs   = IsTurned + 4
)

// A Model is the two networks.
type Model struct{ Letters, Context *convnet.Network }

// NewModel returns an untrained model.
func NewModel() Model {
	type filter = convnet.Filter
	one := filter{Size: 1, Stride: 1}
	return Model{
		Letters: convnet.New(blocks, one, filter{Size: 2, Stride: 2}, filter{Size: 3, Stride: 1}, filter{Size: 3, Stride: 1}, one),
		Context: convnet.New(1, one, one, one),
	}
}

// weightUnit is 1 in the weights file, which holds 16-bit integers and is compiled in.
const weightUnit = 4096

//go:embed weights.bin
var weights []byte

// Packed returns the contents of the weights file.
func (m Model) Packed() (packed []byte) {
	for _, w := range slices.Concat(m.Letters.Weights, m.Context.Weights) {
		packed = binary.LittleEndian.AppendUint16(packed, uint16(int16(max(min(w*weightUnit, 32767), -32767))))
	}
	return packed
}

// Shipped returns the trained model.
var Shipped = sync.OnceValue(func() Model {
	m, rest := NewModel(), bytes.NewBuffer(weights)
	for _, n := range []*convnet.Network{m.Letters, m.Context} {
		for i := range n.Weights {
			n.Weights[i] = float32(int16(binary.LittleEndian.Uint16(rest.Next(2)))) / weightUnit
		}
	}
	return m
})

// A Glance is what the letter network makes of one square.
type Glance [Outputs]float32

// Glances runs the letter network on a board's patches.
func (m Model) Glances(patches []Patch) []Glance {
	glances, batch := make([]Glance, count), m.Letters.NewBatch(side)
	for row := 0; row < count; row += side {
		for i := range side {
			patches[row+i].Fill(batch.Input(i), 0)
		}
		batch.Run()
		for i := range side {
			glances[row+i] = Glance(batch.Output(i))
		}
	}
	return glances
}

// A Finding is what a view shows. Slices run over the squares, row by row.
type Finding struct {
	// Odds holds the log odds of a tile.
	Odds    []float32
	Grounds []Colour
	// Turned holds the letters' votes for their being 0 to 3 quarter turns clockwise.
	Turned [4]float32
	// Letters and Printed are the expected numbers of lettered tiles and of empty squares with print.
	Letters, Printed float32
}

// Rounds is how often squares are compared, each time with the last round's beliefs.
const Rounds = 3

// Look reads a view.
func (m Model) Look(view *image.RGBA) Finding {
	patches := Cut(view)
	glances := m.Glances(patches)
	c, batch := Compare(patches, glances), m.Context.NewBatch(count)
	for range Rounds {
		c.Revise(batch)
	}
	if !slices.ContainsFunc(glances, func(g Glance) bool { return g[IsLetter] > 0 }) {
		// With no letter anywhere, there is nothing to say which squares are the tiles.
		for i := range c.odds {
			c.odds[i] = min(c.odds[i], -4)
		}
	}
	f := Finding{Odds: c.odds}
	for i, g := range glances {
		f.Grounds = append(f.Grounds, patches[i].Ground)
		tile := convnet.Chance(c.odds[i])
		letter := tile * convnet.Chance(g[IsLetter])
		f.Letters, f.Printed = f.Letters+letter, f.Printed+(1-tile)*convnet.Chance(g[IsPrinted])
		for turns := range f.Turned {
			f.Turned[turns] += letter * convnet.Chance(g[IsTurned+turns])
		}
	}
	return f
}
