package scrabble

import (
	"slices"

	"tileprint/core/lattice"
)

// The sizes that the rules fix.
const (
	Side     = 15
	RackSize = 7
	// BingoBonus is for laying a whole rack.
	BingoBonus = 50
)

// A Tile is a letter as it lies on the board: its own tile, or a blank that stands for it. 0 is no tile.
type Tile uint8

const blankFlag Tile = 0x80

// Tile returns the letter's own tile.
func (l Letter) Tile() Tile { return Tile(l) }

// AsBlank returns a blank that stands for the letter.
func (l Letter) AsBlank() Tile { return Tile(l) | blankFlag }

// Letter returns the letter that the tile spells.
func (t Tile) Letter() Letter { return Letter(t &^ blankFlag) }

// IsBlank reports whether the tile is a blank.
func (t Tile) IsBlank() bool { return t&blankFlag != 0 }

// OnRack returns what the tile was before it was laid, and what it scores as.
func (t Tile) OnRack() Letter {
	if t.IsBlank() {
		return Blank
	}
	return Letter(t)
}

// A Rack is up to RackSize tiles, sorted, so that == compares two racks.
type Rack struct {
	letters [RackSize]Letter
	count   uint8
}

// NewRack returns a rack of the letters. It panics if they are too many.
func NewRack(letters ...Letter) Rack {
	r := Rack{count: uint8(len(letters))}
	copy(r.letters[:len(letters)], letters)
	slices.Sort(r.letters[:r.count])
	return r
}

// Letters returns the tiles in order, blanks first. The slice is the rack's own.
func (r *Rack) Letters() []Letter { return r.letters[:r.count] }

// Len returns the number of tiles.
func (r Rack) Len() int { return int(r.count) }

// Without returns the rack less one tile, and whether it had that tile.
func (r Rack) Without(letter Letter) (Rack, bool) {
	i := slices.Index(r.Letters(), letter)
	if i >= 0 {
		r.count = uint8(len(slices.Delete(r.Letters(), i, i+1)))
	}
	return r, i >= 0
}

// An Action is the kind of a move.
type Action uint8

// The actions. The zero Move is a pass.
const (
	Pass Action = iota
	Place
	Exchange
)

// A Move is one turn's choice. It is a plain value, which == compares.
type Move struct {
	Action Action `json:"action"`
	// Row and Column are those of the first tile laid. The rest go on the next empty squares, down or across.
	Row    uint8 `json:"row,omitempty"`
	Column uint8 `json:"column,omitempty"`
	Down   bool  `json:"down,omitempty"`
	// The first Count tiles are laid or exchanged, and the rest are 0. An exchange holds each as Letter.Tile gives it.
	Count uint8          `json:"count,omitempty"`
	Tiles [RackSize]Tile `json:"tiles,omitzero"`
}

// Exchanging returns the move that exchanges up to RackSize letters.
func Exchanging(letters ...Letter) Move {
	m := Move{Action: Exchange, Count: uint8(len(letters))}
	for i, letter := range letters {
		m.Tiles[i] = letter.Tile()
	}
	return m
}

// Start returns the square of the first tile laid.
func (m Move) Start() lattice.Square { return lattice.Square{Row: int(m.Row), Column: int(m.Column)} }

// Leave returns what stays of a rack after the move, and whether the rack had all its tiles.
func (m Move) Leave(rack Rack) (leave Rack, ok bool) {
	for _, tile := range m.Tiles[:m.Count] {
		if rack, ok = rack.Without(tile.OnRack()); !ok {
			return rack, false
		}
	}
	return rack, true
}
