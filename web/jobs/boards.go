package jobs

import (
	"bytes"
	"fmt"
	"strings"

	"tileprint/core/boardfile"
	"tileprint/core/guess"
	"tileprint/core/guess/table"
	"tileprint/core/lattice"
)

// ReadBoards asks for the boards in the request's body: a board file, a picture, or a zip of them.
type ReadBoards struct {
	Name string
	// Corners, if set, are where the visitor says that a picture's board is.
	Corners *[4]Point
}

// A BoardFile is what one file held: Scrabble boards, or else a Problem.
type BoardFile struct {
	Name    string `json:"name"`
	Problem string `json:"problem,omitempty"`
	// Packed holds each board in turn, as Pattern.AppendPacked writes it.
	Packed []byte `json:"packed"`
	// Warnings and Letters are by the board's place in the file, from 0. A board's faces are joined by spaces.
	Warnings map[int][]string `json:"warnings,omitempty"`
	Letters  map[int]string   `json:"letters,omitempty"`
	// Photo is set for a picture, even one in which no board was found.
	Photo *Photo `json:"photo,omitempty"`
}

// A Photo is a picture, and how its board was read.
type Photo struct {
	// Whole is the picture at its working size, and Straight the board from above. Both are JPEG files.
	Whole    []byte `json:"whole"`
	Straight []byte `json:"straight"`
	Width    int    `json:"width"`
	Height   int    `json:"height"`
	// Corners are those of A1, O1, O15 and A15.
	Corners  [4]Point        `json:"corners"`
	Doubtful lattice.Pattern `json:"doubtful,omitzero"`
	Doubts   guess.Doubts    `json:"doubts"`
}

// A Point is a place in a Photo's whole picture, in pixels.
type Point struct{ X, Y float64 }

// BoardsIn reads a file that is no picture or zip. The page calls it directly on small ones.
func BoardsIn(name string, content []byte) BoardFile {
	boards, err := boardfile.Read(bytes.NewReader(content))
	if err != nil {
		return BoardFile{Name: name, Problem: err.Error()}
	}
	file := BoardFile{Name: name, Warnings: map[int][]string{}, Letters: map[int]string{}}
	for i, b := range boards {
		if b.Pattern.Grid() != lattice.Scrabble {
			return BoardFile{Name: name, Problem: fmt.Sprintf("the board is %v, not %v", b.Pattern.Grid(), lattice.Scrabble)}
		}
		file.Packed = b.Pattern.AppendPacked(file.Packed)
		if b.Letters != nil {
			file.Letters[i] = strings.Join(b.Letters, " ")
		}
		if len(b.Warnings) > 0 {
			file.Warnings[i] = b.Warnings
		}
	}
	return file
}

// Count returns the number of boards.
func (f *BoardFile) Count() int { return len(f.Packed) / lattice.Scrabble.PackedSize() }

// At returns one board.
func (f *BoardFile) At(i int) boardfile.Board {
	size := lattice.Scrabble.PackedSize()
	board := boardfile.Board{Warnings: f.Warnings[i]}
	board.Pattern, _ = lattice.Unpack(lattice.Scrabble, f.Packed[i*size:][:size]) // It fails only on a wrong size.
	if letters, ok := f.Letters[i]; ok {
		board.Letters = strings.Split(letters, " ")
	}
	return board
}

// Doubts returns what is not known of the file's boards.
func (f *BoardFile) Doubts() guess.Doubts {
	if f.Photo == nil {
		return guess.Doubts{}
	}
	return f.Photo.Doubts
}

// ReadKey asks which language a board's letters spell.
type ReadKey struct{ Letters []string }

// A Key is the answer to that. Language is empty if no word list fits.
type Key struct {
	Language     guess.Language
	Found, Words int
}

// Pool asks for one verdict on several games by the same players.
type Pool struct{ Boards []lattice.Pattern }

// Tabulate asks for a Row for each of the first MostRows boards of some files, and for each file with a problem.
type Tabulate struct{ Files []BoardFile }

// MostRows is as many boards as a phone judges in about a minute.
const MostRows = 2000

// Judging is the one stage of a job on board files.
const Judging Stage = "judging"

// A Row is a line of a table of verdicts.
type Row struct {
	table.Row
	// Index is the board's place among those of all the files, or -1 for a file's problem.
	Index int
}
