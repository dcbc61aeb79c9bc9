// Package puzzlefile reads crosswords from .puz, .ipuz, .jpz and .xd files, and
// writes .ipuz and .puz. Errors are worded for a solver, to follow the file's name.
package puzzlefile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tileprint/core/crossword"
)

// The limits on one file, beside those of crossword.Puzzle.Check.
const (
	MaxBytes = 8 << 20 // both as it stands and once unzipped
	MaxItems = 250_000 // JSON values, XML tags or lines
	MaxDepth = 64      // of XML elements
)

// ErrNotAPuzzle is the error for content that is in none of the formats.
var ErrNotAPuzzle = errors.New("it is not a crossword file: Tileprint reads .puz, .ipuz, .jpz and .xd")

var (
	errTooLarge = fmt.Errorf("it is larger than the limit of %d MB", MaxBytes>>20)
	errTooMany  = fmt.Errorf("it has more than the limit of %d values, tags or lines", MaxItems)
	errNotUTF8  = errors.New("its text is not UTF-8; save it again as UTF-8")
)

// Read returns the puzzle in a file, recognising the format by its content, and
// the progress saved with it. The puzzle passes Check, and the progress has a mark for each cell.
func Read(file []byte) (*crossword.Puzzle, crossword.Progress, error) {
	read := readUnzipped
	if bytes.HasPrefix(file, []byte("PK\x03\x04")) {
		read = readZip
	}
	if len(file) > MaxBytes {
		return nil, crossword.Progress{}, errTooLarge
	}
	if len(file) == 0 {
		return nil, crossword.Progress{}, fmt.Errorf("it is empty, so %w", ErrNotAPuzzle)
	}
	d, err := read(file)
	if err == nil {
		err = d.finish()
	}
	if err != nil {
		return nil, crossword.Progress{}, err
	}
	return d.Puzzle, d.Progress, nil
}

func readUnzipped(file []byte) (*draft, error) {
	if start := bytes.Index(file, []byte(puzMagic)) - puzMagicOffset; start >= 0 {
		return readPuz(file[start:])
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return nil, ErrNotAPuzzle
	}
	switch text := string(decoded); {
	case isIpuz(text):
		return readIpuz(text)
	case isJpz(text):
		return readJpz(text)
	default:
		return readXd(text)
	}
}

// readZip reads the one puzzle in an archive.
func readZip(file []byte) (*draft, error) {
	damaged := errors.New("the zip file is cut short or damaged")
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, damaged
	}
	var found *draft
	left := uint64(MaxBytes)
	for _, entry := range archive.File {
		const encrypted = 1
		if entry.Flags&encrypted != 0 {
			return nil, errors.New("the zip file needs a password; unzip it first")
		}
		// Package zip stops an entry that runs past its stated size.
		if entry.UncompressedSize64 > left {
			return nil, fmt.Errorf("unzipped, %w", errTooLarge)
		}
		left -= entry.UncompressedSize64
		in, err := entry.Open()
		if err != nil {
			return nil, damaged
		}
		content, err := io.ReadAll(in)
		in.Close()
		if err != nil {
			return nil, damaged
		}
		switch d, err := readUnzipped(content); {
		case errors.Is(err, ErrNotAPuzzle):
		case found != nil:
			return nil, errors.New("the zip file holds several puzzles; unzip it and open one")
		case err != nil:
			return nil, err
		default:
			found = d
		}
	}
	if found == nil {
		return nil, ErrNotAPuzzle
	}
	return found, nil
}

// unplayableKinds names kinds of puzzle by a word in the file's term for them.
var unplayableKinds = []struct{ word, name string }{
	{"acrostic", "an acrostic"},
	{"code", "a coded crossword"},
	{"sudoku", "a sudoku"},
	{"kakuro", "a kakuro"},
	{"search", "a word search"},
	{"nonogram", "a nonogram"},
}

// refuseKind returns an error if the term is that of a known kind which cannot be played.
func refuseKind(term string) error {
	for _, kind := range unplayableKinds {
		if strings.Contains(strings.ToLower(term), kind.word) {
			return kindError(kind.name)
		}
	}
	return nil
}

func unknownKindError(term string) error {
	return kindError(fmt.Sprintf("a puzzle of the kind %.40q", term))
}

func kindError(name string) error {
	return fmt.Errorf("it is %s, and Tileprint plays only crosswords with clues", name)
}

// checkProgress returns the marks to write with a puzzle. No marks at all mean an empty grid.
func checkProgress(p *crossword.Puzzle, progress crossword.Progress) ([]crossword.Mark, error) {
	if err := p.Check(); err != nil {
		return nil, err
	}
	if len(progress.Marks) != 0 && len(progress.Marks) != len(p.Cells) {
		return nil, errors.New("the saved letters belong to a grid of another size")
	}
	marks := make([]crossword.Mark, len(p.Cells))
	copy(marks, progress.Marks)
	tidyMarks(p, marks)
	return marks, nil
}
