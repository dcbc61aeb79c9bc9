// Package boardfile reads Scrabble boards from the files and text in which
// players hold them: GCG, CGP, Woogles JSON, text grids, spreadsheet cells,
// pattern lines and packed sets.
//
// It reports which squares hold a tile, and their letters, and does not judge
// whether they are connected or the game is over. Where a file could mean two
// boards it says why and gives neither. Errors are worded for a player, to be
// shown as they are.
package boardfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"

	"tileprint/core/lattice"
)

// The limits on one file.
const (
	MaxBoards    = 1_000_000
	MaxBytes     = 256 << 20 // both as it stands and once inflated
	MaxTextBytes = 16 << 20  // of everything but pattern lines and packed sets
	MaxTextLines = 500_000   // likewise
	MaxLettered  = 10_000    // boards that keep their Letters, which take 3.6 kB each
)

// side is the number of rows and of columns in every form but a packed set.
const side = 15

// A Board is a pattern and its place in a file.
type Board struct {
	Pattern  lattice.Pattern
	Line     int      // where the board starts, from 1; 0 in a packed set
	Warnings []string // doubts about the reading, worded for a player

	// Letters holds the face on each square by Grid.Index, and "" where there is no
	// tile. It is nil if the file shows only a pattern, and after its first MaxLettered
	// boards. A blank is the letter that it stands for, and a tile such as CH is whole. Faces
	// are in capitals, except that i stays as it was written, since its capital depends on the language.
	Letters []string
}

var (
	errEmpty   = errors.New("it is empty")
	errNoBoard = errors.New("no board was found: Tileprint reads GCG, CGP, Woogles JSON, " +
		"grids of 15 rows of 15 squares, and pattern lines")
	errTooLarge = fmt.Errorf("it is larger than the limit of %d MB", MaxBytes>>20)
)

// Read returns the boards in r, in order, recognising the form by its content.
// It returns at least one board or an error, never both. Boards are 15x15,
// except that a packed set carries its own grid.
func Read(r io.Reader) ([]Board, error) {
	in := buffered(r)
	head, err := in.Peek(sniffSize)
	if matches(head, gzipMagic) {
		in = buffered(&inflater{packed: in})
		head, err = in.Peek(sniffSize)
	}
	if err != nil && err != io.EOF {
		return nil, err
	}
	if matches(head, packedMagic) {
		return readPacked(in)
	}
	if err := refuseBinary(head); err != nil {
		return nil, err
	}
	return readLines(in)
}

func buffered(r io.Reader) *bufio.Reader {
	return bufio.NewReaderSize(&limitedReader{r: r, left: MaxBytes}, 32<<10)
}

// A limitedReader fails after MaxBytes, where io.LimitReader would end quietly.
// Its error sticks, because bufio.Reader reports each error only once.
type limitedReader struct {
	r    io.Reader
	left int
	err  error
}

func (l *limitedReader) Read(p []byte) (n int, _ error) {
	if l.err == nil {
		n, l.err = l.r.Read(p)
		if l.left -= n; l.left < 0 {
			l.err = errTooLarge
		}
	}
	return n, l.err
}

// An inflater reads gzip, and puts its errors in plain words.
type inflater struct {
	packed io.Reader
	gzip   *gzip.Reader
}

func (f *inflater) Read(p []byte) (n int, err error) {
	if f.gzip == nil {
		f.gzip, err = gzip.NewReader(f.packed)
	}
	if err == nil {
		n, err = f.gzip.Read(p)
	}
	switch err {
	case nil, io.EOF, errTooLarge:
		return n, err
	case io.ErrUnexpectedEOF:
		return n, errors.New("the gzip file is cut short")
	}
	return n, fmt.Errorf("the gzip file is damaged (%w)", err)
}

func lineError(line int, format string, values ...any) error {
	return fmt.Errorf("line %d: "+format, append([]any{line}, values...)...)
}

func sizeError(line int, g lattice.Grid) error {
	return lineError(line, "this board is %v, and Tileprint reads only %v boards", g, lattice.Scrabble)
}

// quote cuts the user's text to a length that suits a message.
func quote(text string) string {
	const most = 24
	if short := fmt.Sprintf("%.*s", most, text); len(short) < len(text) {
		text = short + "…"
	}
	return fmt.Sprintf("%q", text)
}
