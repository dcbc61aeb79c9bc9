package network

import (
	"encoding/binary"
	"errors"
	"math"

	"tileprint/core/kernel"
)

// A network's file is its version, its width in Spans and its blocks, a byte
// each. Then each matrix has a float32 step and, for one weight of each tied
// pair, a whole number of steps as a varint.
const version = 1

// Allowed reports whether a file may hold a network of the shape.
func (s Shape) Allowed() bool {
	return s.Width > 0 && s.Width <= 4*kernel.Span && s.Width%kernel.Span == 0 && s.Blocks >= 0 && s.Blocks <= 8
}

// MarshalBinary returns the network's file, which rounds the weights.
func (n *Network) MarshalBinary() ([]byte, error) {
	file := []byte{version, byte(n.Width / kernel.Span), byte(n.Blocks)}
	for _, m := range n.Matrices {
		squares := 1e-12
		for _, w := range m.In(n.Weights) {
			squares += float64(w * w)
		}
		// The steps in a typical weight. Errors in look-ups average out over a board; those in a bias add up.
		steps := map[Role]float64{Lookup: 8, Mixing: 32, Readout: 100, Bias: 1000, Mean: 1000}[m.Role]
		step := float32(math.Sqrt(squares/float64(m.Rows*m.Columns)) / steps)
		file = binary.LittleEndian.AppendUint32(file, math.Float32bits(step))
		for i, w := range m.In(n.Weights) {
			if int(n.twins[m.Offset+i]) >= m.Offset+i {
				file = binary.AppendVarint(file, int64(math.Round(float64(w/step))))
			}
		}
	}
	return file, nil
}

// UnmarshalBinary is the inverse of MarshalBinary.
func (n *Network) UnmarshalBinary(file []byte) error {
	damaged := errors.New("the network is damaged, or from a later release")
	if len(file) < 3 || file[0] != version {
		return damaged
	}
	shape := Shape{int(file[1]) * kernel.Span, int(file[2])}
	if !shape.Allowed() {
		return damaged
	}
	*n, file = *New(shape), file[3:]
	for _, m := range n.Matrices {
		if len(file) < 4 {
			return damaged
		}
		step := math.Float32frombits(binary.LittleEndian.Uint32(file))
		if file = file[4:]; !(step > 0 && step < 1) {
			return damaged
		}
		for i := m.Offset; i < m.Offset+m.Rows*m.Columns; i++ {
			if twin := int(n.twins[i]); twin >= i {
				steps, size := binary.Varint(file)
				if size <= 0 {
					return damaged
				}
				n.Weights[i], n.Weights[twin], file = step*float32(steps), step*float32(steps), file[size:]
			}
		}
	}
	if len(file) > 0 {
		return damaged
	}
	return nil
}
