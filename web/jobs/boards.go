package jobs

import (
	"bytes"
	"fmt"

	"tileprint/core/boardfile"
	"tileprint/core/guess"
	"tileprint/core/lattice"
)

// ReadBoards asks for the boards in the file that is the request's body.
type ReadBoards struct{}

// Boards are the Scrabble boards of one file.
type Boards struct {
	// Packed holds each board in turn, as Pattern.AppendPacked writes it.
	Packed []byte `json:"packed"`
	// Warnings holds the reader's doubts, by the board's place in the file from 0.
	Warnings map[int][]string `json:"warnings,omitempty"`
	// Letters holds the faces on the first mostLettered boards that have any, by the same places.
	Letters map[int][]string `json:"letters,omitempty"`
}

// mostLettered bounds what a file of very many games costs to save.
const mostLettered = 1000

// ReadKey asks which language a board's letters spell.
type ReadKey struct{ Letters []string }

// A Key is the answer to that. Language is empty if no word list fits.
type Key struct {
	Language     guess.Language
	Found, Words int
}

// Pool asks for one verdict on several games by the same players.
type Pool struct{ Boards []lattice.Pattern }

// BoardsIn does the work of ReadBoards. The page calls it directly on small files.
func BoardsIn(file []byte) (*Boards, error) {
	read, err := boardfile.Read(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	boards := &Boards{Warnings: map[int][]string{}, Letters: map[int][]string{}}
	for i, b := range read {
		if b.Pattern.Grid() != lattice.Scrabble {
			return nil, fmt.Errorf("the board is %v, not %v", b.Pattern.Grid(), lattice.Scrabble)
		}
		boards.Packed = b.Pattern.AppendPacked(boards.Packed)
		if b.Letters != nil && len(boards.Letters) < mostLettered {
			boards.Letters[i] = b.Letters
		}
		if len(b.Warnings) > 0 {
			boards.Warnings[i] = b.Warnings
		}
	}
	return boards, nil
}

// Count returns the number of boards.
func (b *Boards) Count() int { return len(b.Packed) / lattice.Scrabble.PackedSize() }

// At returns one board.
func (b *Boards) At(i int) lattice.Pattern {
	size := lattice.Scrabble.PackedSize()
	p, _ := lattice.Unpack(lattice.Scrabble, b.Packed[i*size:][:size]) // It fails only on a wrong size.
	return p
}
