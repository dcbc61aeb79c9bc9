package puzzlefile

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"tileprint/core/crossword"
)

// WritePuz returns a puzzle and a solver's progress, which may be empty, as a
// .puz file: version 1.4 if all its text is Latin-1, and otherwise 2.0, in UTF-8.
// It refuses a puzzle that the format cannot hold whole.
func WritePuz(p *crossword.Puzzle, progress crossword.Progress) ([]byte, error) {
	marks, err := checkProgress(p, progress)
	if err != nil {
		return nil, err
	}
	clues, err := puzClues(p)
	if err != nil {
		return nil, err
	}
	all := append([]string{p.Title, p.Author, p.Copyright, p.Notes}, clues...)
	for i, cell := range p.Cells {
		all = append(all, cell.Solution, marks[i].Text)
	}
	w := puzWriter{utf8: strings.ContainsFunc(tidy(strings.Join(all, "")), func(r rune) bool { return r > unicode.MaxLatin1 })}
	header := puzHeader{
		Magic:   [len(puzMagic)]byte([]byte(puzMagic)),
		Version: [4]byte{'1', '.', '4'},
		Shape:   puzShape{Columns: uint8(p.Grid.Columns), Rows: uint8(p.Grid.Rows), Clues: uint16(len(clues)), Kind: puzCrossword},
	}
	if w.utf8 {
		header.Version = [4]byte{'2', '.', '0'}
	}
	if !p.HasSolution() {
		if slices.ContainsFunc(p.Cells, func(cell crossword.Cell) bool { return cell.Solution != "" }) {
			return nil, cannotHold("a solution with gaps")
		}
		header.Shape.Solution = puzNoSolution
	}
	for _, heading := range []string{p.Title, p.Author, p.Copyright} {
		w.addText(heading, true)
	}
	for _, clue := range clues {
		w.addText(clue, false)
	}
	w.addText(p.Notes, true)
	if err := w.addSquares(p.Cells, marks); err != nil {
		return nil, err
	}
	if progress.Seconds > 0 {
		const stopped = 1
		w.addSection("LTIM", fmt.Appendf(nil, "%d,%d", progress.Seconds, stopped))
	}

	shape := littleEndian(header.Shape)
	header.ShapeChecksum = puzChecksum(0, shape)
	for i, part := range [][]byte{shape, w.solution, w.written, w.summedTexts} {
		const mask = "ICHEATED"
		sum := puzChecksum(0, part)
		header.MaskedChecksums[i], header.MaskedChecksums[i+4] = mask[i]^byte(sum), mask[i+4]^byte(sum>>8)
		header.Checksum = puzChecksum(header.Checksum, part)
	}
	return slices.Concat(littleEndian(header), w.solution, w.written, w.texts, w.sections), nil
}

func cannotHold(what string) error {
	return fmt.Errorf("a .puz file cannot hold %s; use .ipuz", what)
}

func littleEndian[T puzHeader | puzShape | puzSection](fields T) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, fields) // fails only for a type of no fixed size
	return data
}

// puzClues returns the text for each word of the grid, in the file's order, if the grid implies all the rest.
func puzClues(p *crossword.Puzzle) ([]string, error) {
	usual := &crossword.Puzzle{Grid: p.Grid, Cells: slices.Clone(p.Cells)}
	words := usual.Number()
	for i, cell := range p.Cells {
		switch {
		case cell.BarRight || cell.BarBelow:
			return nil, cannotHold("bars")
		case cell.Kind == crossword.Void:
			return nil, cannotHold("gaps in the grid")
		case cell.Shaded:
			return nil, cannotHold("shaded squares")
		case cell.Given:
			return nil, cannotHold("given letters")
		case cell.Number != usual.Cells[i].Number:
			return nil, cannotHold("this puzzle's own numbering")
		}
	}
	clued := make([]bool, len(words))
	for _, clue := range p.Clues {
		if clue.Direction != crossword.Across && clue.Direction != crossword.Down {
			return nil, cannotHold("lists of clues other than Across and Down")
		}
		i := slices.IndexFunc(words, func(word crossword.Clue) bool {
			return word.Number == clue.Number && word.Direction == clue.Direction
		})
		if i < 0 || clued[i] || !slices.Equal(words[i].Squares, clue.Squares) {
			return nil, cannotHold(fmt.Sprintf("clue %s %s, as it has just one clue for each word of the grid", clue.Number, clue.Direction))
		}
		words[i].Text, clued[i] = clue.Text, true
	}
	var texts []string
	for _, word := range inPuzOrder(p, words) {
		texts = append(texts, word.Text)
	}
	return texts, nil
}

// A puzWriter gathers the parts of a file that follow the header.
type puzWriter struct {
	utf8                               bool
	solution, written, texts, sections []byte
	// summedTexts is texts as the checksums see it: with no NUL after a clue or an empty text.
	summedTexts []byte
}

func (w *puzWriter) encode(text string) []byte {
	if w.utf8 {
		return []byte(text)
	}
	encoded, _ := charmap.ISO8859_1.NewEncoder().Bytes([]byte(text)) // it is known to be Latin-1
	return encoded
}

func (w *puzWriter) addText(text string, sumEnd bool) {
	encoded := w.encode(tidy(text))
	w.texts = append(append(w.texts, encoded...), 0)
	w.summedTexts = append(w.summedTexts, encoded...)
	if sumEnd && len(encoded) > 0 {
		w.summedTexts = append(w.summedTexts, 0)
	}
}

// addSection adds a section, unless it is all zeros.
func (w *puzWriter) addSection(name string, data []byte) {
	if slices.ContainsFunc(data, func(b byte) bool { return b != 0 }) {
		section := puzSection{[4]byte([]byte(name)), uint16(len(data)), puzChecksum(0, data)}
		w.sections = slices.Concat(w.sections, littleEndian(section), data, []byte{0})
	}
}

// square returns the byte that stands for text in a grid, and whether it needs a rebus to say it in full.
func (w *puzWriter) square(text string, empty byte) (_ byte, rebus bool) {
	if text == "" {
		return empty, false
	}
	first, size := utf8.DecodeRuneInString(text)
	if encoded := w.encode(text[:size]); len(encoded) == 1 && first != puzBlock && first != puzDiagramlessBlock && first != puzEmpty {
		return encoded[0], size < len(text)
	}
	return 'X', true
}

func (w *puzWriter) addSquares(cells []crossword.Cell, marks []crossword.Mark) error {
	const mostRebuses = 100 // keys have two digits
	var rebuses []string
	var table, writtenRebuses []byte
	keys, flags := make([]byte, len(cells)), make([]byte, len(cells))
	for i, cell := range cells {
		solution, rebus := w.square(cell.Solution, 'X')
		if rebus {
			if !slices.Contains(rebuses, cell.Solution) {
				if len(rebuses) == mostRebuses || strings.Contains(cell.Solution, ";") {
					return cannotHold("these rebus squares")
				}
				table = fmt.Appendf(table, "%2d:%s;", len(rebuses), w.encode(cell.Solution))
				rebuses = append(rebuses, cell.Solution)
			}
			keys[i] = byte(1 + slices.Index(rebuses, cell.Solution))
		}
		mark := marks[i]
		written, rebus := w.square(mark.Text, puzEmpty)
		if rebus {
			writtenRebuses = append(writtenRebuses, w.encode(mark.Text)...)
		}
		writtenRebuses = append(writtenRebuses, 0)
		if cell.Kind == crossword.Block {
			solution, written = puzBlock, puzBlock
		}
		w.solution, w.written = append(w.solution, solution), append(w.written, written)
		flags[i] = bit(cell.Circled, puzCircled) | bit(mark.Pencil, puzPencil) | bit(mark.Wrong, puzWrong) | bit(mark.Revealed, puzRevealed)
	}
	if len(writtenRebuses) > math.MaxUint16 {
		return cannotHold("so many saved letters")
	}
	w.addSection("GRBS", keys)
	w.addSection("RTBL", table)
	w.addSection("GEXT", flags)
	w.addSection("RUSR", writtenRebuses)
	return nil
}

func bit(set bool, value byte) byte {
	if set {
		return value
	}
	return 0
}
