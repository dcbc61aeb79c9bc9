package lattice_test

import (
	"bytes"
	"strings"
	"testing"

	. "tileprint/core/lattice"
)

func TestEncodingsHoldEachSquareInOrder(t *testing.T) {
	for p := range assorted() {
		g := p.Grid()
		line, packed := bytes.Repeat([]byte{'0'}, g.Squares()), make([]byte, g.PackedSize())
		for s := range p.Tiles() {
			line[g.Index(s)] = '1'
			packed[g.Index(s)/8] |= 1 << (g.Index(s) % 8)
		}
		if !bytes.Equal(p.AppendLine(nil), line) || !bytes.Equal(p.AppendPacked(nil), packed) {
			t.Fatalf("wrong encoding of\n%v", p)
		}
		parsed, lineErr := ParseLine(g, line)
		unpacked, packedErr := Unpack(g, packed)
		if lineErr != nil || packedErr != nil || parsed != p || unpacked != p || Draw(p.String()) != p {
			t.Fatalf("wrong decoding (%v, %v) of\n%v", lineErr, packedErr, p)
		}
	}
}

func TestParseLineNamesTheFault(t *testing.T) {
	for line, want := range map[string]string{"01010": "6 characters, not 5", "0101x1": "B2", "01/010": "C1"} {
		if _, err := ParseLine(Grid{2, 3}, []byte(line)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", line, err, want)
		}
	}
}

func anyGrid(rows, columns uint8) Grid { return Grid{int(rows%MaxSide) + 1, int(columns%MaxSide) + 1} }

func FuzzParseLine(f *testing.F) {
	f.Add(uint8(1), uint8(2), []byte("010110"))
	f.Fuzz(func(t *testing.T, rows, columns uint8, line []byte) {
		if p, err := ParseLine(anyGrid(rows, columns), line); err == nil && !bytes.Equal(p.AppendLine(nil), line) {
			t.Errorf("%q was read as\n%v", line, p)
		}
	})
}

func FuzzUnpack(f *testing.F) {
	f.Add(uint8(2), uint8(2), []byte{0xba, 0xff})
	f.Fuzz(func(t *testing.T, rows, columns uint8, packed []byte) {
		g := anyGrid(rows, columns)
		p, err := Unpack(g, packed)
		if err != nil {
			return
		}
		// The spare bits of the last byte are ignored.
		want := bytes.Clone(packed)
		want[len(want)-1] &= 0xff >> (8*len(want) - g.Squares())
		if !bytes.Equal(p.AppendPacked(nil), want) {
			t.Errorf("%x was read as\n%v", packed, p)
		}
	})
}
