package puzzlefile

import (
	"strings"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

// unlock unscrambles a solution by trying every four-digit key against the
// checksum of the plain letters, and reports whether one fitted. The checksum has
// only 16 bits, so a wrong key also fits about one puzzle in seven: of those
// that fit, the one that gives the commonest letters wins.
func unlock(p *crossword.Puzzle, checksum uint16) bool {
	// The lock covers the light squares, column by column.
	var cells []*crossword.Cell
	var locked []byte
	for column := range p.Grid.Columns {
		for row := range p.Grid.Rows {
			if cell := p.At(lattice.Square{Row: row, Column: column}); cell.Kind == crossword.Light {
				if len(cell.Solution) != 1 || cell.Solution < "A" || cell.Solution > "Z" {
					return false
				}
				cells, locked = append(cells, cell), append(locked, cell.Solution[0])
			}
		}
	}
	plain, spare := make([]byte, len(locked)), make([]byte, len(locked))
	best := 0
	for key := range 10_000 {
		copy(plain, locked)
		unscramble(plain, spare, [4]byte{byte(key / 1000), byte(key / 100 % 10), byte(key / 10 % 10), byte(key % 10)})
		if puzChecksum(0, plain) != checksum {
			continue
		}
		score := 0
		for _, letter := range plain {
			score += 1 + strings.IndexByte("QJXZVKWFYBGHUMPCDLNITROSAE", letter)
		}
		if score > best {
			best = score
			for i, cell := range cells {
				cell.Solution = string(plain[i : i+1])
			}
		}
	}
	return best > 0
}

// unscramble undoes a round for each digit of the key. A round adds the key's
// digits in turn to the letters, moves as many letters as its digit from the
// front to the back, and interleaves the second half with the first.
func unscramble(text, spare []byte, key [4]byte) {
	n := len(text)
	for round := len(key) - 1; round >= 0; round-- {
		for i, letter := range text {
			spare[i/2+n/2*(1-i&1)] = letter
		}
		moved := int(key[round])
		if moved > n {
			moved = 0
		}
		copy(text, spare[n-moved:])
		copy(text[moved:], spare)
		for i := range text {
			letter := text[i] - key[i&3]
			if letter < 'A' {
				letter += 26
			}
			text[i] = letter
		}
	}
}
