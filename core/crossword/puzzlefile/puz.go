package puzzlefile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"tileprint/core/crossword"
)

// A .puz file is a header, the solution and the solver's letters at a byte a
// square, and texts that end in NUL: title, author, copyright, clues and notes.
// Named sections may follow. Numbers are little-endian.
type puzHeader struct {
	Checksum        uint16
	Magic           [len(puzMagic)]byte
	ShapeChecksum   uint16
	MaskedChecksums [8]byte
	Version         [4]byte
	_               uint16
	// PlainChecksum is that of a scrambled solution before it was scrambled.
	PlainChecksum uint16
	_             [12]byte
	Shape         puzShape
}

type puzShape struct {
	Columns, Rows         uint8
	Clues, Kind, Solution uint16
}

// A puzSection is followed by its data and a NUL.
type puzSection struct {
	Name             [4]byte
	Length, Checksum uint16
}

const (
	puzMagic       = "ACROSS&DOWN\x00"
	puzMagicOffset = 2

	// Bits of puzShape.Kind.
	puzCrossword   = 0x0001
	puzDiagramless = 0x0400

	// Bits of puzShape.Solution.
	puzNoSolution = 0x0002
	puzScrambled  = 0x0004

	// Bits of a square in the GEXT section.
	puzPencil   = 0x08
	puzWrong    = 0x20
	puzRevealed = 0x40
	puzCircled  = 0x80

	puzBlock            = '.'
	puzDiagramlessBlock = ':'
	puzEmpty            = '-'
)

var errPuzShort = errors.New("the .puz file is cut short")

// readPuz does not verify checksums, which many programs write wrongly or not at all.
func readPuz(file []byte) (*draft, error) {
	var header puzHeader
	size, err := binary.Decode(file, binary.LittleEndian, &header)
	if err != nil {
		return nil, errPuzShort
	}
	shape, rest := header.Shape, file[size:]
	if header.Version[0] == 0 {
		// One program that leaves the version blank also writes this count with its high byte first.
		shape.Clues = min(shape.Clues, bits.ReverseBytes16(shape.Clues))
	}
	d, err := newDraft(int(shape.Rows), int(shape.Columns))
	if err != nil {
		return nil, err
	}
	n := len(d.Cells)
	if len(rest) < 2*n {
		return nil, errPuzShort
	}
	solution, written := rest[:n], rest[n:2*n]
	diagramless := shape.Kind&puzDiagramless != 0
	for i, letter := range solution {
		if letter == puzBlock || letter == puzDiagramlessBlock && (diagramless || written[i] == letter) {
			d.Cells[i].Kind = crossword.Block
			continue
		}
		if letter != puzEmpty {
			d.Cells[i].Solution = fromWindows1252(solution[i : i+1])
		}
		if written[i] != puzEmpty && written[i] != puzBlock && written[i] != puzDiagramlessBlock {
			d.Marks[i].Text = fromWindows1252(written[i : i+1])
		}
	}

	// Version 1 is said to be Latin-1, but files from Windows hold its curly quotes and dashes too.
	decode := fromWindows1252
	if header.Version[0] >= '2' {
		decode = func(text []byte) string { return string(text) }
	}
	if rest, err = d.readPuzTexts(rest[2*n:], int(shape.Clues), decode); err != nil {
		return nil, err
	}
	if diagramless {
		d.addNotes(diagramlessNote)
	}
	solved := shape.Solution&puzNoSolution == 0
	if solved && shape.Solution&puzScrambled != 0 {
		if solved = unlock(d.Puzzle, header.PlainChecksum); !solved {
			d.addNotes("This puzzle's solution is locked, and no key opens it.")
		}
	}
	if err := d.readPuzSections(rest, decode); err != nil {
		return nil, err
	}
	if !solved {
		for i := range d.Cells {
			d.Cells[i].Solution = ""
		}
	}
	return d, nil
}

func fromWindows1252(text []byte) string {
	decoded, _ := charmap.Windows1252.NewDecoder().Bytes(text) // every byte decodes
	return string(decoded)
}

// inPuzOrder returns the clues as a .puz file lists them: by square, and across before down.
func inPuzOrder(p *crossword.Puzzle, clues []crossword.Clue) []*crossword.Clue {
	order := make([]*crossword.Clue, len(clues))
	for i := range clues {
		order[i] = &clues[i]
	}
	slices.SortStableFunc(order, func(a, b *crossword.Clue) int {
		return cmp.Compare(p.Grid.Index(a.Squares[0]), p.Grid.Index(b.Squares[0]))
	})
	return order
}

// readPuzTexts reads from the title to the notes, and returns what follows.
func (d *draft) readPuzTexts(data []byte, clues int, decode func([]byte) string) ([]byte, error) {
	const headings = 3
	texts := bytes.SplitN(data, []byte{0}, headings+clues+2)
	if len(texts) == headings+clues+1 && len(texts[headings+clues]) == 0 {
		texts = append(texts, nil) // a file with no notes may end at its last clue
	}
	if len(texts) < headings+clues+2 {
		return nil, fmt.Errorf("%w: some of its %d clues, or its notes, are missing", errPuzShort, clues)
	}
	d.Title, d.Author, d.Copyright = decode(texts[0]), decode(texts[1]), decode(texts[2])
	d.addNotes(decode(texts[headings+clues]))

	// Only their order ties the clues to the grid, so with a wrong count any of them could be misplaced.
	d.Clues = d.Number()
	if clues < len(d.Clues) || len(bytes.Join(texts[headings+len(d.Clues):headings+clues], nil)) > 0 {
		return nil, fmt.Errorf("the .puz file is damaged or cut short: it has %d clues, but its grid has %d words", clues, len(d.Clues))
	}
	for i, clue := range inPuzOrder(d.Puzzle, d.Clues) {
		clue.Text = tidy(decode(texts[headings+i]))
	}
	return texts[len(texts)-1], nil
}

func (d *draft) readPuzSections(data []byte, decode func([]byte) string) error {
	sections := map[string][]byte{}
	for {
		var section puzSection
		size, err := binary.Decode(data, binary.LittleEndian, &section)
		name, end := string(section.Name[:]), size+int(section.Length)
		known := slices.Contains([]string{"GRBS", "RTBL", "GEXT", "RUSR", "LTIM"}, name)
		if known && end > len(data) {
			return fmt.Errorf("%w: its rebus squares, circles or saved letters are missing", errPuzShort)
		}
		if err != nil || end > len(data) {
			break // stray bytes may follow the last section
		}
		if known {
			sections[name] = data[size:end]
		}
		data = data[min(end+1, len(data)):]
	}

	// RTBL is "key:text;" for each rebus, and GRBS is 1 + key for each square that has one.
	rebuses := map[int]string{}
	for entry := range strings.SplitSeq(decode(sections["RTBL"]), ";") {
		key, text, _ := strings.Cut(entry, ":")
		if key, err := strconv.Atoi(strings.TrimSpace(key)); err == nil {
			rebuses[key+1] = text
		}
	}
	keys, flags := sections["GRBS"], sections["GEXT"]
	written := strings.Split(decode(sections["RUSR"]), "\x00")
	for i := range d.Cells {
		cell, mark := &d.Cells[i], &d.Marks[i]
		if i < len(keys) && keys[i] != 0 && cell.Kind == crossword.Light {
			if cell.Solution = rebuses[int(keys[i])]; cell.Solution == "" {
				return fmt.Errorf("the .puz file lacks the letters of the rebus at %s", crossword.Place(d.Grid.Square(i)))
			}
		}
		if i < len(flags) {
			cell.Circled = flags[i]&puzCircled != 0
			mark.Pencil, mark.Wrong, mark.Revealed = flags[i]&puzPencil != 0, flags[i]&puzWrong != 0, flags[i]&puzRevealed != 0
		}
		if i < len(written) {
			mark.Text = cmp.Or(written[i], mark.Text)
		}
	}
	seconds, _, _ := strings.Cut(string(sections["LTIM"]), ",")
	d.Seconds, _ = strconv.Atoi(seconds)
	return nil
}

// puzChecksum carries a checksum on over more bytes.
func puzChecksum(sum uint16, data []byte) uint16 {
	for _, b := range data {
		sum = (sum>>1 | sum<<15) + uint16(b)
	}
	return sum
}
