package playview

import (
	"math/rand/v2"
	"slices"

	"tileprint/core/lattice"
	"tileprint/core/scrabble"
)

// A hand is the visitor's tiles, in their own order, wherever each has been put.
type hand struct {
	tiles []held
	// picked is the slot, from 1, of the tile that the next tap on the board lays. It is 0 for none.
	picked int
	// cursor is where the next tile goes, if aimed is set, and down is the way that it then moves.
	cursor      lattice.Square
	down, aimed bool
}

// A held is one tile. While it is on the board, laid has its square, and a tile unless it is a blank not yet named.
type held struct {
	letter  scrabble.Letter
	onBoard bool
	laid    scrabble.Laid
}

func newHand(order []scrabble.Letter) hand {
	h := hand{cursor: lattice.Scrabble.Centre()}
	for _, letter := range order {
		h.tiles = append(h.tiles, held{letter: letter})
	}
	return h
}

func (h *hand) order() []scrabble.Letter {
	var letters []scrabble.Letter
	for _, tile := range h.tiles {
		letters = append(letters, tile.letter)
	}
	return letters
}

// giveWay lifts the tiles whose squares the opponent has taken.
func (h *hand) giveWay(board *scrabble.Board) {
	for i, tile := range h.tiles {
		if board.At(tile.laid.Square) != 0 {
			h.lift(i + 1)
		}
	}
}

// deal takes up a rack, keeping the order of the tiles that stay, and lays what it can of a draft.
func (h *hand) deal(rack scrabble.Rack, board *scrabble.Board, draft []scrabble.Laid, letters int) {
	// Tiles still on the rack come first, so that it is the played one of a pair that goes.
	var kept []held
	for _, onBoard := range []bool{false, true} {
		for _, tile := range h.tiles {
			if rest, ok := rack.Without(tile.letter); ok && tile.onBoard == onBoard {
				kept, rack = append(kept, held{letter: tile.letter}), rest
			}
		}
	}
	for _, letter := range rack.Letters() {
		kept = append(kept, held{letter: letter})
	}
	h.tiles, h.picked = kept, 0
	for _, laid := range draft {
		slot := h.find(laid.Tile.OnRack())
		if letter := int(laid.Tile.Letter()); slot > 0 && h.free(board, laid.Square) && 0 < letter && letter < letters {
			h.tiles[slot-1].onBoard, h.tiles[slot-1].laid = true, laid
		}
	}
}

// find returns the slot of a tile with the letter that is still on the rack, or 0.
func (h *hand) find(letter scrabble.Letter) int {
	return 1 + slices.IndexFunc(h.tiles, func(t held) bool { return t.letter == letter && !t.onBoard })
}

// on returns the slot of the tile on a square, or 0.
func (h *hand) on(square lattice.Square) int {
	return 1 + slices.IndexFunc(h.tiles, func(t held) bool { return t.onBoard && t.laid.Square == square })
}

// unnamed returns the slot of a blank on the board that has no letter yet, or 0.
func (h *hand) unnamed() int {
	return 1 + slices.IndexFunc(h.tiles, func(t held) bool { return t.onBoard && t.laid.Tile == 0 })
}

func (h *hand) free(board *scrabble.Board, square lattice.Square) bool {
	return lattice.Scrabble.Contains(square) && board.At(square) == 0 && h.on(square) == 0
}

// put moves a tile to a free square. A blank keeps its letter while it stays on the board.
func (h *hand) put(slot int, square lattice.Square) {
	tile := &h.tiles[slot-1]
	if !tile.onBoard {
		tile.laid.Tile = tile.letter.Tile()
	}
	tile.onBoard, tile.laid.Square, h.picked = true, square, 0
}

// lift returns a tile to the rack. Slot 0 is no tile.
func (h *hand) lift(slot int) {
	if slot > 0 {
		h.tiles[slot-1].onBoard = false
	}
}

func (h *hand) recall() {
	for slot := range h.tiles {
		h.lift(slot + 1)
	}
	h.picked, h.aimed = 0, false
}

// reorder moves a tile along the rack.
func (h *hand) reorder(from, to int) {
	tile := h.tiles[from-1]
	h.tiles, h.picked = slices.Insert(slices.Delete(h.tiles, from-1, from), min(to, len(h.tiles))-1, tile), 0
}

func (h *hand) shuffle() {
	rand.Shuffle(len(h.tiles), func(i, j int) { h.tiles[i], h.tiles[j] = h.tiles[j], h.tiles[i] })
	h.picked = 0
}

func (h *hand) draft() []scrabble.Laid {
	var draft []scrabble.Laid
	for _, tile := range h.tiles {
		if tile.onBoard && tile.laid.Tile != 0 {
			draft = append(draft, tile.laid)
		}
	}
	return draft
}

// seek returns the first square from the cursor, forward (+1) or back (-1), that is not to be skipped. It may be off the board.
func (h *hand) seek(by int, skip func(lattice.Square) bool) lattice.Square {
	square := h.cursor
	for lattice.Scrabble.Contains(square) && skip(square) {
		if h.down {
			square.Row += by
		} else {
			square.Column += by
		}
	}
	return square
}

// advance aims the cursor at the next square, unless it is at the edge.
func (h *hand) advance() {
	start := h.cursor
	if next := h.seek(+1, func(s lattice.Square) bool { return s == start }); lattice.Scrabble.Contains(next) {
		h.cursor = next
	}
	h.aimed = true
}
