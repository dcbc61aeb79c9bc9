package guessview

import (
	"tileprint/core/lattice"
	"tileprint/web/ui"
)

// A stroke is a drag across the board. It lays tiles if it began on an empty
// square and lifts them otherwise, and is undone as one step.
type stroke struct{ lays bool }

func (v *view) beginStroke(s lattice.Square) {
	v.cursor, v.stroke = s, &stroke{lays: !v.board().Has(s)}
	v.setCursorSquare(v.stroke.lays)
}

// extendStroke also covers the squares that a quick pointer skipped.
func (v *view) extendStroke(to lattice.Square) {
	if v.stroke == nil {
		return
	}
	for v.cursor != to {
		if down, across := to.Row-v.cursor.Row, to.Column-v.cursor.Column; down*down > across*across {
			v.cursor.Row += min(max(down, -1), 1)
		} else {
			v.cursor.Column += min(max(across, -1), 1)
		}
		v.history.Present.Board.Set(v.cursor, v.stroke.lays)
	}
	v.changed()
}

func (v *view) setCursorSquare(tile bool) {
	edited := v.board()
	edited.Set(v.cursor, tile)
	v.edit(edited)
}

func (v *view) key(key ui.Key) bool {
	if action, ok := key.UndoOrRedo(undo, redo); ok {
		v.act(ui.Act{Action: action})
		return true
	}
	if !key.OnBoard || key.Command {
		return false
	}
	switch key.Name {
	case " ", "Enter":
		v.setCursorSquare(!v.board().Has(v.cursor))
	case "Backspace", "Delete":
		v.setCursorSquare(false)
	default:
		moved, ok := key.Move(v.cursor, lattice.Scrabble)
		if !ok {
			return false
		}
		if key.Shift {
			v.edit(v.board().Union(lattice.NewPattern(lattice.Scrabble, v.cursor, moved)))
		}
		v.cursor = moved
	}
	return true
}
