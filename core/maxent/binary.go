package maxent

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"tileprint/core/lattice"
)

// The binary form, little-endian:
//
//	"TPM", version         4 bytes
//	rows, columns          2 x uint8
//	fewest, most tiles     2 x uint16
//	L2, step               2 x float64; a step of 0 means that J is 0
//	pinned squares         as Pattern.AppendPacked
//	h                      float32 for each square
//	J_ij/step for i < j    int16, row by row; absent if J is 0
const (
	binaryMagic   = "TPM"
	binaryVersion = 1
	binaryHeader  = 26
)

var little = binary.LittleEndian

// MarshalBinary returns the compact form: 51 kB for a 15x15 pairwise model and
// 1 kB for an independent one. It rounds J to steps of 1/32767 of its largest entry.
func (m *Model) MarshalBinary() ([]byte, error) {
	if err := m.Check(); err != nil {
		return nil, err
	}
	step := 0.0
	for _, coupling := range m.J {
		step = max(step, math.Abs(coupling)/math.MaxInt16)
	}
	g, n := m.Domain.Grid(), len(m.H)
	data := append([]byte(binaryMagic), binaryVersion, byte(g.Rows), byte(g.Columns))
	data = little.AppendUint16(data, uint16(m.Domain.Tiles.Fewest))
	data = little.AppendUint16(data, uint16(m.Domain.Tiles.Most))
	data = little.AppendUint64(data, math.Float64bits(m.L2))
	data = little.AppendUint64(data, math.Float64bits(step))
	data = m.Domain.Pinned.AppendPacked(data)
	for _, field := range m.H {
		data = little.AppendUint32(data, math.Float32bits(float32(field)))
	}
	if step == 0 {
		return data, nil
	}
	for i := range n {
		for _, coupling := range m.J[i*n+i+1 : (i+1)*n] {
			data = little.AppendUint16(data, uint16(int16(math.Round(coupling/step))))
		}
	}
	return data, nil
}

// UnmarshalBinary is the inverse of MarshalBinary. After an error m is unchanged.
func (m *Model) UnmarshalBinary(data []byte) error {
	if len(data) < binaryHeader || string(data[:3]) != binaryMagic || data[3] == 0 {
		return errors.New("not a binary Tileprint model")
	}
	if data[3] > binaryVersion {
		return newerVersion(float64(data[3]), binaryVersion)
	}
	g := lattice.Grid{Rows: int(data[4]), Columns: int(data[5])}
	if err := g.Check(); err != nil {
		return err
	}
	n, step := g.Squares(), math.Float64frombits(little.Uint64(data[18:]))
	size := binaryHeader + g.PackedSize() + 4*n
	if step != 0 {
		size += n * (n - 1)
	}
	if len(data) != size {
		return fmt.Errorf("the binary model has %d bytes, and its header calls for %d", len(data), size)
	}
	pinned, err := lattice.Unpack(g, data[binaryHeader:][:g.PackedSize()])
	if err != nil {
		return err
	}
	tiles := lattice.TileRange{Fewest: int(little.Uint16(data[6:])), Most: int(little.Uint16(data[8:]))}
	read := Uniform(lattice.Domain{Tiles: tiles, Pinned: pinned})
	read.L2 = math.Float64frombits(little.Uint64(data[10:]))
	data = data[binaryHeader+g.PackedSize():]
	for i := range read.H {
		read.H[i] = float64(math.Float32frombits(little.Uint32(data)))
		data = data[4:]
	}
	for i := 0; len(data) > 0; i++ {
		for j := i + 1; j < n; j++ {
			coupling := step * float64(int16(little.Uint16(data)))
			read.J[i*n+j], read.J[j*n+i] = coupling, coupling
			data = data[2:]
		}
	}
	if err := read.Check(); err != nil {
		return err
	}
	*m = *read
	return nil
}
