package playview

import (
	"unicode"

	"tileprint/core/lattice"
	"tileprint/core/scrabble"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// canArrange reports whether the visitor may move their tiles, which they may while the bot thinks too.
func (v *view) canArrange() bool { return !v.watching && !v.game.Over }

// arrange takes input from the board and the keyboard.
func (v *view) arrange(event ui.Event) bool {
	remark := v.remark
	v.remark = ""
	switch event := event.(type) {
	case ui.Press:
		v.tapSquare(event.Square)
		v.host.Focus(entryID)
	case ui.Drop:
		v.drop(event)
		v.host.Focus(entryID)
	case ui.Typed:
		v.typeText(event)
	case ui.Key:
		if event.OnBoard && event.Name == "Enter" && v.hand.picked == 0 {
			v.playDraft()
			return true
		}
		if !v.key(event) {
			v.remark = remark
			return false
		}
	default:
		v.remark = remark
		return false
	}
	v.arranged()
	return true
}

// arranged follows every change of the hand.
func (v *view) arranged() {
	if v.hand.unnamed() > 0 {
		v.dialog = blankDialog
	}
	v.save()
	v.checkWords(nil)
}

// tapSquare lays the picked tile, takes back a laid one, or else aims the cursor.
func (v *view) tapSquare(square lattice.Square) {
	h := &v.hand
	switch {
	case h.on(square) > 0:
		h.lift(h.on(square))
		h.cursor = square
	case v.game.Board.At(square) != 0 && h.picked > 0:
		v.remark = text.Fault(scrabble.Occupied)
	case h.picked > 0:
		h.put(h.picked, square)
	case h.aimed && h.cursor == square:
		// Taps go round: across, down, and no cursor.
		h.aimed, h.down = !h.down, !h.down
	default:
		h.cursor, h.aimed, h.down = square, true, false
	}
}

// tapTile lays a tile of the rack at the cursor or, with no cursor, picks it.
func (v *view) tapTile(slot int) {
	switch h := &v.hand; {
	case slot < 1 || slot > len(h.tiles) || h.tiles[slot-1].onBoard:
	case h.aimed:
		v.layAtCursor(slot)
	case h.picked == slot:
		h.picked = 0
	default:
		h.picked = slot
	}
}

func (v *view) layAtCursor(slot int) bool {
	h := &v.hand
	square := h.seek(+1, func(s lattice.Square) bool { return !h.free(&v.game.Board, s) })
	if !lattice.Scrabble.Contains(square) {
		v.remark = text.NoRoom
		return false
	}
	h.put(slot, square)
	h.cursor = square
	h.advance()
	return true
}

func (v *view) drop(drop ui.Drop) {
	h, slot := &v.hand, drop.From.Slot
	if drop.From.Square != nil {
		slot = h.on(*drop.From.Square)
	}
	if slot < 1 || slot > len(h.tiles) {
		return
	}
	h.aimed = false
	switch to := drop.To.Square; {
	case to == nil:
		if h.lift(slot); drop.To.Slot > 0 {
			h.reorder(slot, drop.To.Slot)
		}
	case v.game.Board.At(*to) != 0:
		v.remark = text.Fault(scrabble.Occupied)
	default:
		if other := h.on(*to); other != slot {
			h.lift(other)
		}
		h.put(slot, *to)
	}
}

func (v *view) typeText(typed ui.Typed) {
	if typed.Added == "" && typed.Removed != "" {
		v.backspace()
	}
	for _, character := range typed.Added {
		letters, spelled := v.game.Language.Spell(nil, string(character))
		switch {
		case '1' <= character && character <= '0'+scrabble.RackSize:
			v.hand.aimed = true
			v.tapTile(int(character - '0'))
		case !spelled && unicode.IsLetter(character):
			v.remark = text.NotInAlphabet(string(character))
		}
		for _, letter := range letters {
			v.typeLetter(letter)
		}
	}
}

// typeLetter lays the letter's own tile, or else a blank. A letter that is already on the cursor's square is passed over.
func (v *view) typeLetter(letter scrabble.Letter) {
	h := &v.hand
	own, blank := h.find(letter), h.find(scrabble.Blank)
	switch {
	case v.game.Board.At(h.cursor).Letter() == letter:
		h.advance()
	case own > 0:
		v.layAtCursor(own)
	case blank == 0:
		v.remark = text.NoSuchTile(v.game.Language.Kinds[letter].Face)
	case v.layAtCursor(blank):
		h.tiles[blank-1].laid.Tile = letter.AsBlank()
	}
}

// backspace takes back the nearest laid tile at or before the cursor.
func (v *view) backspace() {
	h := &v.hand
	if square := h.seek(-1, func(s lattice.Square) bool { return h.on(s) == 0 }); h.on(square) > 0 {
		h.lift(h.on(square))
		h.cursor = square
	}
}

func (v *view) key(key ui.Key) bool {
	h := &v.hand
	if letters := []rune(key.Name); !key.OnBoard && !key.Command && len(letters) == 1 && unicode.IsLetter(letters[0]) {
		// A button has the focus.
		v.host.Focus(entryID)
		v.typeText(ui.Typed{Added: key.Name})
		return true
	}
	if !key.OnBoard || key.Command {
		return false
	}
	switch key.Name {
	case "Enter":
		v.layAtCursor(h.picked)
	case " ":
		h.down, h.aimed = !h.down, true
	case "Backspace":
		v.backspace()
	case "Delete":
		h.lift(h.on(h.cursor))
	case "Escape":
		h.recall()
	default:
		moved, ok := key.Move(h.cursor, lattice.Scrabble)
		h.cursor, h.aimed = moved, h.aimed || ok
		return ok
	}
	return true
}
