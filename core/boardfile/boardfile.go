// Package boardfile reads Scrabble boards from the files and text in which players hold them.
package boardfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"

	"tileprint/core/lattice"
)

// A Board is a pattern and its place in a file.
type Board struct {
	Pattern  lattice.Pattern
	Line     int      // where the board starts, from 1; 0 in a packed set
	Warnings []string // doubts about the reading, worded for a player
}

// Read returns the boards in r, recognising the form by its content.
func Read(r io.Reader) ([]Board, error) {
	in := bufio.NewReaderSize(r, 1<<16)
	if head, _ := in.Peek(2); string(head) == "\x1f\x8b" {
		inflated, err := gzip.NewReader(in)
		if err != nil {
			return nil, err
		}
		in = bufio.NewReaderSize(inflated, 1<<16)
	}
	if head, _ := in.Peek(len(packedMagic)); string(head) == packedMagic {
		return readPacked(in)
	}
	var boards []Board
	lines := bufio.NewScanner(in)
	for n := 1; lines.Scan(); n++ {
		if line := bytes.TrimSpace(lines.Bytes()); len(line) > 0 {
			p, err := lattice.ParseLine(lattice.Scrabble, line)
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", n, err)
			}
			boards = append(boards, Board{Pattern: p, Line: n})
		}
	}
	return boards, lines.Err()
}

// MaxBoards is the most boards that one file may hold.
const MaxBoards = 1_000_000
