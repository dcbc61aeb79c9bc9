package crossword

import (
	"bytes"
	"encoding/binary"
	"slices"
	"unicode/utf8"

	"tileprint/core/lattice"
)

// The packed form is what MarshalText deflates and ID hashes. Links and saves
// hold it, so neither it nor the result of Number may change. Numbers are
// varints, and like things lie together so that they deflate well:
//
//	rows, columns
//	for each cell: its one letter, or blockMark, or voidMark, or textMark and a text
//	for each cell: a byte of flags
//	the number of clues
//	for each clue: n > 0 for the nth of Number's clues after the last so named, going round;
//	    or 0, direction, number, length, and each square's index less the one before
//	title, author, copyright, notes
//	the number of each cell whose flags say that it differs from Number's
//	the text of each clue
//
// A text ends with endMark. None of the marks occurs in UTF-8.
const (
	textMark  = 0xFC
	voidMark  = 0xFD
	blockMark = 0xFE
	endMark   = 0xFF

	ownNumberFlag = 1 << 5 // above the bits of Cell.flags
)

// flags lists the cell's flags from the lowest bit.
func (c *Cell) flags() [5]*bool {
	return [...]*bool{&c.Given, &c.Circled, &c.Shaded, &c.BarRight, &c.BarBelow}
}

func (p *Puzzle) headings() [4]*string {
	return [...]*string{&p.Title, &p.Author, &p.Copyright, &p.Notes}
}

func appendText(packed []byte, text string) []byte { return append(append(packed, text...), endMark) }

func appendNumber(packed []byte, n int) []byte { return binary.AppendVarint(packed, int64(n)) }

func (p *Puzzle) pack() []byte {
	usual := Puzzle{Grid: p.Grid, Cells: slices.Clone(p.Cells)}
	runs := usual.Number()

	packed := appendNumber(appendNumber(nil, p.Grid.Rows), p.Grid.Columns)
	for _, cell := range p.Cells {
		switch {
		case cell.Kind == Block:
			packed = append(packed, blockMark)
		case cell.Kind == Void:
			packed = append(packed, voidMark)
		case utf8.RuneCountInString(cell.Solution) == 1:
			packed = append(packed, cell.Solution...)
		default:
			packed = appendText(append(packed, textMark), cell.Solution)
		}
	}
	var numbers []byte
	for i := range p.Cells {
		cell, flags := &p.Cells[i], byte(0)
		for bit, flag := range cell.flags() {
			if *flag {
				flags |= 1 << bit
			}
		}
		if cell.Number != usual.Cells[i].Number {
			flags |= ownNumberFlag
			numbers = appendText(numbers, cell.Number)
		}
		packed = append(packed, flags)
	}
	packed = p.appendClues(packed, runs)
	for _, heading := range p.headings() {
		packed = appendText(packed, *heading)
	}
	packed = append(packed, numbers...)
	for _, clue := range p.Clues {
		packed = appendText(packed, clue.Text)
	}
	return packed
}

// appendClues packs all of each clue but its text.
func (p *Puzzle) appendClues(packed []byte, runs []Clue) []byte {
	type name struct {
		direction Direction
		number    string
	}
	named := make(map[name]int, len(runs))
	for i, run := range runs {
		named[name{run.Direction, run.Number}] = i
	}
	packed = appendNumber(packed, len(p.Clues))
	last := -1
	for _, clue := range p.Clues {
		if i, ok := named[name{clue.Direction, clue.Number}]; ok && slices.Equal(runs[i].Squares, clue.Squares) {
			packed = appendNumber(packed, (i-last-1+len(runs))%len(runs)+1)
			last = i
			continue
		}
		packed = appendText(appendText(appendNumber(packed, 0), string(clue.Direction)), clue.Number)
		packed = appendNumber(packed, len(clue.Squares))
		before := 0
		for _, s := range clue.Squares {
			packed = appendNumber(packed, p.Grid.Index(s)-before)
			before = p.Grid.Index(s)
		}
	}
	return packed
}

// An unpacker reads the packed form. Once it has failed, it reads only zeros and empty text.
type unpacker struct {
	rest   []byte
	failed bool
}

func (u *unpacker) fail() { u.rest, u.failed = nil, true }

// number reads a number that must lie between least and most.
func (u *unpacker) number(least, most int) int {
	n, size := binary.Varint(u.rest)
	if size <= 0 || n < int64(least) || n > int64(most) {
		u.fail()
		return 0
	}
	u.rest = u.rest[size:]
	return int(n)
}

func (u *unpacker) byte() byte {
	if len(u.rest) == 0 {
		u.fail()
		return 0
	}
	b := u.rest[0]
	u.rest = u.rest[1:]
	return b
}

func (u *unpacker) text() string {
	text, rest, found := bytes.Cut(u.rest, []byte{endMark})
	if u.rest = rest; !found {
		u.fail()
	}
	return string(text)
}

func (u *unpacker) cell() Cell {
	if letter, size := utf8.DecodeRune(u.rest); letter != utf8.RuneError || size > 1 {
		u.rest = u.rest[size:]
		return Cell{Solution: string(letter)}
	}
	switch u.byte() {
	case blockMark:
		return Cell{Kind: Block}
	case voidMark:
		return Cell{Kind: Void}
	case textMark:
		return Cell{Solution: u.text()}
	}
	u.fail()
	return Cell{}
}

// clues reads all of each clue but its text.
func (u *unpacker) clues(grid lattice.Grid, runs []Clue) []Clue {
	var clues []Clue
	last, squaresLeft := -1, MaxClueSquares
	for i := range u.number(0, MaxClues) {
		clues = append(clues, Clue{})
		clue := &clues[i]
		if step := u.number(0, len(runs)); step > 0 {
			last = (last + step) % len(runs)
			*clue = runs[last]
			continue
		}
		clue.Direction, clue.Number = Direction(u.text()), u.text()
		clue.Squares = make([]lattice.Square, u.number(0, squaresLeft))
		squaresLeft -= len(clue.Squares)
		index := 0
		for j := range clue.Squares {
			index += u.number(-index, grid.Squares()-1-index)
			clue.Squares[j] = grid.Square(index)
		}
	}
	return clues
}

// unpack is the inverse of pack. The puzzle still needs Check.
func unpack(packed []byte) (_ *Puzzle, ok bool) {
	u := unpacker{rest: packed}
	p := &Puzzle{Grid: lattice.Grid{Rows: u.number(1, MaxSide), Columns: u.number(1, MaxSide)}}
	p.Cells = make([]Cell, p.Grid.Squares())
	for i := range p.Cells {
		p.Cells[i] = u.cell()
	}
	var ownNumbers []*string
	for i := range p.Cells {
		flags := u.byte()
		for bit, flag := range p.Cells[i].flags() {
			*flag = flags>>bit&1 != 0
		}
		if flags&ownNumberFlag != 0 {
			ownNumbers = append(ownNumbers, &p.Cells[i].Number)
		}
	}
	p.Clues = u.clues(p.Grid, p.Number())
	for _, heading := range p.headings() {
		*heading = u.text()
	}
	for _, number := range ownNumbers {
		*number = u.text()
	}
	for i := range p.Clues {
		p.Clues[i].Text = u.text()
	}
	return p, !u.failed && len(u.rest) == 0
}
