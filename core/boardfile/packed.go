package boardfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"tileprint/core/lattice"
)

// A packed set is the magic, a byte each for the version, rows and columns, the
// number of boards (32 bits, little-endian), then each board's packed squares.
const (
	packedMagic      = "\x89BOARDS\n"
	packedVersion    = 1
	packedHeaderSize = len(packedMagic) + 7
)

// WritePacked writes 1 to MaxBoards patterns, all on one grid, as a packed set:
// a bit for each square. Such files are named *.boards, and Read takes them.
func WritePacked(w io.Writer, patterns []lattice.Pattern) error {
	if len(patterns) < 1 || len(patterns) > MaxBoards {
		return fmt.Errorf("a board set holds 1 to %d boards, not %d", MaxBoards, len(patterns))
	}
	grid := patterns[0].Grid()
	if err := grid.Check(); err != nil {
		return err
	}
	data := make([]byte, 0, packedHeaderSize+len(patterns)*grid.PackedSize())
	data = append(data, packedMagic...)
	data = append(data, packedVersion, byte(grid.Rows), byte(grid.Columns))
	data = binary.LittleEndian.AppendUint32(data, uint32(len(patterns)))
	for i, p := range patterns {
		if p.Grid() != grid {
			return fmt.Errorf("board %d is %v, but the set is %v", i+1, p.Grid(), grid)
		}
		data = p.AppendPacked(data)
	}
	_, err := w.Write(data)
	return err
}

func readPacked(r io.Reader) ([]Board, error) {
	header, err := io.ReadAll(io.LimitReader(r, int64(packedHeaderSize)))
	if err != nil {
		return nil, err
	}
	if len(header) < packedHeaderSize {
		return nil, errors.New("the board set is cut short in its header")
	}
	header = header[len(packedMagic):]
	if header[0] != packedVersion {
		return nil, fmt.Errorf("the board set is version %d, and this Tileprint reads version %d", header[0], packedVersion)
	}
	grid := lattice.Grid{Rows: int(header[1]), Columns: int(header[2])}
	if err := grid.Check(); err != nil {
		return nil, fmt.Errorf("the board set is damaged: %w", err)
	}
	count := int64(binary.LittleEndian.Uint32(header[3:]))
	if count > MaxBoards {
		return nil, fmt.Errorf("the board set holds %d boards, and the limit is %d", count, MaxBoards)
	}
	if count == 0 {
		return nil, errEmpty
	}
	// Memory follows the bytes that are there, not the count that the header claims.
	size := grid.PackedSize()
	data, err := io.ReadAll(io.LimitReader(r, count*int64(size)+1))
	if err != nil {
		return nil, err
	}
	switch surplus := len(data) - int(count)*size; {
	case surplus < 0:
		return nil, fmt.Errorf("the board set is cut short: it holds %d of its %d boards", len(data)/size, count)
	case surplus > 0:
		return nil, fmt.Errorf("the board set is damaged: it goes on after its %d boards", count)
	}
	boards := make([]Board, count)
	for i := range boards {
		if boards[i].Pattern, err = lattice.Unpack(grid, data[i*size:][:size]); err != nil {
			return nil, err
		}
	}
	return boards, nil
}
