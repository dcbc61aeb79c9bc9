// Package ui is the contract between the page's views and the browser: the
// events that come in, the services that a view may use, and shared controls.
package ui

import (
	"net/url"
	"strings"

	"tileprint/core/lattice"
)

// An Event is something that the visitor did.
type Event interface{ event() }

// An Action names what a control does. It is the control's data-action attribute.
type Action string

// Act is a button pressed, a field changed, a form sent or a dialog dismissed.
type Act struct {
	Action Action
	// Value is the control's value.
	Value string
	// Form holds the fields of a form that was sent.
	Form url.Values
	// Files holds the files chosen in that form.
	Files Files
}

// Press is a click or tap on the board, or the start of a stroke.
type Press struct{ Square lattice.Square }

// Drag is a stroke reaching another square, which need not be next to the last.
type Drag struct{ Square lattice.Square }

// Release ends what a Press began.
type Release struct{}

// Key is a key pressed outside any text field or dialog.
type Key struct {
	// Name is the DOM's name for the key, such as "a" or "ArrowLeft".
	Name string
	// Command is Ctrl, or ⌘ on a Mac.
	Shift, Command bool
	// OnBoard reports whether the board, or its Entry, has the focus.
	OnBoard bool
}

// Drop is a tile dragged from one place to another.
type Drop struct{ From, To Place }

// A Place is a square of the board, or else an element with a Slot, or else nowhere.
type Place struct {
	Square *lattice.Square
	// Slot counts from 1.
	Slot int
}

// Pull is a handle of a picture moved to a place, in the picture's own units.
type Pull struct {
	Handle int
	X, Y   float64
}

// Typed is a change to the text of an Entry. Phone keyboards and input methods
// send no usable keys, and may revise what they wrote, so it is told as an edit.
type Typed struct {
	// Removed is taken off the end, and then Added is put there. A backspace is a removal alone.
	Removed, Added string
}

// Pinch is two fingers spreading (+1) or closing (-1) over a board, by one step.
type Pinch struct{ Steps int }

// Visible says that the view came into sight or went out of it.
type Visible bool

// Paste is text pasted or dropped outside any text field.
type Paste struct{ Text string }

// Files are chosen, dropped or pasted.
type Files []File

func (Act) event()     {}
func (Press) event()   {}
func (Drag) event()    {}
func (Release) event() {}
func (Key) event()     {}
func (Drop) event()    {}
func (Pull) event()    {}
func (Typed) event()   {}
func (Pinch) event()   {}
func (Visible) event() {}
func (Paste) event()   {}
func (Files) event()   {}

// UndoOrRedo returns the one of the two actions that the key is the shortcut for, if either.
func (k Key) UndoOrRedo(undo, redo Action) (Action, bool) {
	name := strings.ToLower(k.Name)
	if name == "z" && !k.Shift {
		return undo, k.Command
	}
	return redo, k.Command && (name == "z" || name == "y")
}

// Move returns where the key takes a cursor, and whether it is a key that moves one.
func (k Key) Move(s lattice.Square, grid lattice.Grid) (lattice.Square, bool) {
	switch k.Name {
	case "ArrowUp":
		s.Row = max(s.Row-1, 0)
	case "ArrowDown":
		s.Row = min(s.Row+1, grid.Rows-1)
	case "ArrowLeft":
		s.Column = max(s.Column-1, 0)
	case "ArrowRight":
		s.Column = min(s.Column+1, grid.Columns-1)
	case "Home":
		s.Column = 0
	case "End":
		s.Column = grid.Columns - 1
	default:
		return s, false
	}
	return s, true
}
