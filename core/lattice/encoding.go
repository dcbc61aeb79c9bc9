package lattice

import (
	"encoding/binary"
	"fmt"
	"strings"
)

// AppendLine appends the pattern line: a 0 or 1 for each square, row by row.
func (p Pattern) AppendLine(line []byte) []byte {
	for _, row := range p.bits[:p.rows] {
		for c := range p.columns {
			line = append(line, '0'+byte(row>>c&1))
		}
	}
	return line
}

// ParseLine is the inverse of AppendLine.
func ParseLine(g Grid, line []byte) (Pattern, error) {
	p := NewPattern(g)
	if len(line) != g.Squares() {
		return p, fmt.Errorf("a pattern line has %d characters, not %d", g.Squares(), len(line))
	}
	for r := range g.Rows {
		var row uint32
		digits := line[r*g.Columns:]
		c := 0
		// Eight digits at a time, running into the next row: the product gathers
		// the low bit of each byte into the top byte.
		for ; c < g.Columns && c+8 <= len(digits); c += 8 {
			eight := binary.LittleEndian.Uint64(digits[c:]) ^ 0x3030303030303030
			if eight&^0x0101010101010101 != 0 {
				break
			}
			row |= uint32(eight*0x0102040810204080>>56) << c
		}
		for ; c < g.Columns; c++ {
			digit := digits[c] - '0'
			if digit > 1 {
				return p, fmt.Errorf("square %v of the pattern line is neither 0 nor 1", Square{r, c})
			}
			row |= uint32(digit) << c
		}
		p.bits[r] = row & p.fullRow()
	}
	return p, nil
}

// PackedSize returns the number of bytes that AppendPacked writes for a pattern on g.
func (g Grid) PackedSize() int { return (g.Squares() + 7) / 8 }

// AppendPacked appends a bit for each square, row by row, lowest bit first.
func (p Pattern) AppendPacked(packed []byte) []byte {
	var pending uint64
	held := 0
	for _, row := range p.bits[:p.rows] {
		pending |= uint64(row) << held
		for held += int(p.columns); held >= 8; held -= 8 {
			packed = append(packed, byte(pending))
			pending >>= 8
		}
	}
	if held > 0 {
		packed = append(packed, byte(pending))
	}
	return packed
}

// Unpack is the inverse of AppendPacked.
func Unpack(g Grid, packed []byte) (Pattern, error) {
	p := NewPattern(g)
	if len(packed) != g.PackedSize() {
		return p, fmt.Errorf("a packed %v pattern has %d bytes, not %d", g, g.PackedSize(), len(packed))
	}
	var pending uint64
	held := 0
	for r := range g.Rows {
		for ; held < g.Columns; held += 8 {
			pending |= uint64(packed[0]) << held
			packed = packed[1:]
		}
		p.SetRow(r, uint32(pending))
		pending >>= g.Columns
		held -= g.Columns
	}
	return p, nil
}

// String draws the pattern, a line for each row, with # for a tile and . for none.
func (p Pattern) String() string {
	var drawing strings.Builder
	for _, row := range p.bits[:p.rows] {
		for c := range p.columns {
			drawing.WriteByte(".#"[row>>c&1])
		}
		drawing.WriteByte('\n')
	}
	return drawing.String()
}

// Draw is the inverse of String, for patterns written in code: rows are
// separated by white space. It panics if they differ in length.
func Draw(drawing string) Pattern {
	rows := strings.Fields(drawing)
	digits := strings.NewReplacer(".", "0", "#", "1").Replace(strings.Join(rows, ""))
	p, err := ParseLine(Grid{len(rows), len(rows[0])}, []byte(digits))
	if err != nil {
		panic(err)
	}
	return p
}
