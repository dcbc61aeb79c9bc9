package scrabble

import (
	"cmp"
	"iter"
	"slices"

	"tileprint/core/lattice"
)

// A Board holds the tiles, by row and column.
type Board [Side][Side]Tile

// At returns the tile on a square, which is 0 off the board.
func (b *Board) At(s lattice.Square) Tile {
	if uint(s.Row) >= Side || uint(s.Column) >= Side {
		return 0
	}
	return b[s.Row][s.Column]
}

// Pattern returns the board without its letters.
func (b *Board) Pattern() lattice.Pattern {
	p := lattice.NewPattern(lattice.Scrabble)
	for r, row := range b {
		var mask uint32
		for c, tile := range row {
			if tile != 0 {
				mask |= 1 << c
			}
		}
		p.SetRow(r, mask)
	}
	return p
}

func step(s lattice.Square, down bool, squares int) lattice.Square {
	if down {
		s.Row += squares
	} else {
		s.Column += squares
	}
	return s
}

// A Laid is a tile and the square that it is laid on.
type Laid struct {
	Square lattice.Square `json:"square"`
	Tile   Tile           `json:"tile"`
}

// Laid visits the tiles that a move would lay on the board as it stands. Their squares may run off it.
func (b *Board) Laid(m Move) iter.Seq[Laid] {
	return func(yield func(Laid) bool) {
		if m.Action != Place {
			return
		}
		s := m.Start()
		for _, tile := range m.Tiles[:m.Count] {
			for b.At(s) != 0 {
				s = step(s, m.Down, 1)
			}
			if !yield(Laid{s, tile}) {
				return
			}
			s = step(s, m.Down, 1)
		}
	}
}

// Lay puts a legal move's tiles on the board.
func (b *Board) Lay(m Move) {
	for laid := range b.Laid(m) {
		b[laid.Square.Row][laid.Square.Column] = laid.Tile
	}
}

// A Fault is a rule that a move breaks. Whether its words are words is for a lexicon to say.
type Fault string

// The faults.
const (
	NoTiles     Fault = "no tile is played"
	NotInLine   Fault = "the tiles are not in one row or column"
	Gap         Fault = "the tiles leave a gap"
	Occupied    Fault = "a tile is off the board or on another"
	OffCentre   Fault = "the first word must cover the centre"
	OneLetter   Fault = "the first word needs two tiles or more"
	Detached    Fault = "the tiles touch no word on the board"
	NotOnRack   Fault = "the tiles are not on the rack"
	BagTooSmall Fault = "an exchange needs seven tiles in the bag"
	GameOver    Fault = "the game is over"
)

func (f Fault) Error() string { return string(f) }

// Arrange turns up to RackSize tiles, put down in any order, into a move. Its error is a Fault.
func (b *Board) Arrange(tiles []Laid) (Move, error) {
	if len(tiles) == 0 {
		return Move{}, NoTiles
	}
	tiles = slices.SortedFunc(slices.Values(tiles), func(x, y Laid) int {
		return cmp.Or(x.Square.Row-y.Square.Row, x.Square.Column-y.Square.Column)
	})
	first := tiles[0].Square
	m := Move{Action: Place, Row: uint8(first.Row), Column: uint8(first.Column), Count: uint8(len(tiles))}
	m.Down = tiles[len(tiles)-1].Square.Row != first.Row || len(tiles) == 1 && !b.flanked(first, false)
	for i, laid := range tiles {
		if m.Down && laid.Square.Column != first.Column {
			return Move{}, NotInLine
		}
		if b.At(laid.Square) != 0 {
			return Move{}, Occupied
		}
		m.Tiles[i] = laid.Tile
	}
	if !slices.Equal(slices.Collect(b.Laid(m)), tiles) {
		return Move{}, Gap
	}
	return m, b.check(m)
}

// flanked reports whether a square has a tile just before or after it.
func (b *Board) flanked(s lattice.Square, down bool) bool {
	return b.At(step(s, down, -1)) != 0 || b.At(step(s, down, 1)) != 0
}

// check returns the Fault of a placement, if it has one.
func (b *Board) check(m Move) error {
	centre := lattice.Square{Row: Side / 2, Column: Side / 2}
	touches, coversCentre := false, false
	for laid := range b.Laid(m) {
		if !lattice.Scrabble.Contains(laid.Square) {
			return Occupied
		}
		touches = touches || b.flanked(laid.Square, false) || b.flanked(laid.Square, true)
		coversCentre = coversCentre || laid.Square == centre
	}
	switch {
	case b.At(m.Start()) != 0:
		return Occupied
	case touches:
		return nil
	case b.At(centre) != 0:
		return Detached
	case !coversCentre:
		return OffCentre
	case m.Count == 1:
		return OneLetter
	}
	return nil
}

// A Word is a run of tiles that a move makes or lengthens.
type Word struct {
	Start  lattice.Square
	Down   bool
	Length int
}

// Letters returns the word's letters on a board where it has been laid.
func (w Word) Letters(b *Board) []Letter {
	letters := make([]Letter, w.Length)
	for i := range letters {
		letters[i] = b.At(step(w.Start, w.Down, i)).Letter()
	}
	return letters
}

// After returns the board with a legal move laid.
func (b *Board) After(m Move) Board {
	after := *b
	after.Lay(m)
	return after
}

// Words visits the words of two or more tiles that a legal move makes: the one along it, and then those across it.
func (b *Board) Words(m Move) iter.Seq[Word] {
	return func(yield func(Word) bool) {
		after := b.After(m)
		visit := func(s lattice.Square, down bool) bool {
			w := Word{Start: s, Down: down}
			for after.At(step(w.Start, down, -1)) != 0 {
				w.Start = step(w.Start, down, -1)
			}
			for after.At(step(w.Start, down, w.Length)) != 0 {
				w.Length++
			}
			return w.Length < 2 || yield(w)
		}
		if m.Action != Place || !visit(m.Start(), m.Down) {
			return
		}
		for laid := range b.Laid(m) {
			if !visit(laid.Square, !m.Down) {
				return
			}
		}
	}
}

// Score returns the points for a legal move.
func (b *Board) Score(l *Language, m Move) int {
	after, score := b.After(m), 0
	for word := range b.Words(m) {
		points, times := 0, 1
		for i := range word.Length {
			s, premium := step(word.Start, word.Down, i), Plain
			if b.At(s) == 0 {
				premium = PremiumAt(s)
			}
			points += l.Kinds[after.At(s).OnRack()].Points * premium.LetterTimes()
			times *= premium.WordTimes()
		}
		score += points * times
	}
	if m.Action == Place && m.Count == RackSize {
		score += BingoBonus
	}
	return score
}
