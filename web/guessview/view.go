// Package guessview is the Guess tab: a board to open or draw, and the verdict on it.
package guessview

import (
	"math/rand/v2"
	"net/url"
	"slices"

	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// Route names the view in the address.
const Route = "guess"

// The view's controls.
const (
	undo          ui.Action = "undo"
	redo          ui.Action = "redo"
	drawBoard     ui.Action = "draw"
	takeExample   ui.Action = "example"
	repair        ui.Action = "repair"
	chooseMethod  ui.Action = "method"
	copyLink      ui.Action = "copy-link"
	openPaste     ui.Action = "paste"
	closePaste    ui.Action = "close-paste"
	sendPaste     ui.Action = "send-paste"
	previousBoard ui.Action = "previous-board"
	nextBoard     ui.Action = "next-board"
	dismissNotice ui.Action = "dismiss-notice"
	retry         ui.Action = "retry"
)

// A step is a board and where it came from: what undo goes back to.
type step struct {
	Board lattice.Pattern `json:"board"`
	// Batch is the stamp of the files that the board came from, and Index its place among their boards.
	Batch uint32 `json:"batch,omitempty"`
	Index int    `json:"index,omitempty"`
}

type view struct {
	host ui.Host
	// guesser is nil until the models and the saved state have loaded, and link waits until then.
	guesser    *guess.Guesser
	loadFailed bool
	link       url.Values

	history ui.History[step]
	method  guess.Method
	batch   batch
	slots   slots

	// verdict or refusal is the answer for the present board.
	verdict guess.Verdict
	refusal *guess.Refusal

	cursor lattice.Square
	stroke *stroke
	// reading is the number of the latest request to read files, until it ends; reads counts them.
	reading, reads int
	notices        []string
	pasting        bool
	copied         bool
}

// New returns the view, which starts to load its models.
func New(host ui.Host) ui.View {
	v := &view{host: host, method: guess.Best, cursor: lattice.Scrabble.Centre(), slots: newSlots()}
	v.load()
	return v
}

func (v *view) board() lattice.Pattern { return v.history.Present.Board }

// Handle implements ui.View.
func (v *view) Handle(event ui.Event) bool {
	if v.guesser == nil {
		act, ok := event.(ui.Act)
		if ok && act.Action == retry {
			v.load()
		}
		return ok
	}
	switch event := event.(type) {
	case ui.Act:
		v.act(event)
	case ui.Press:
		v.beginStroke(event.Square)
	case ui.Drag:
		v.extendStroke(event.Square)
	case ui.Release:
		v.stroke = nil
		v.save()
	case ui.Key:
		return v.key(event)
	case ui.Paste:
		v.readText(event.Text)
	case ui.Files:
		v.readFiles(event)
	default:
		return false
	}
	return true
}

func (v *view) act(act ui.Act) {
	switch act.Action {
	case undo:
		v.history.Undo()
		v.changed()
	case redo:
		v.history.Redo()
		v.changed()
	case drawBoard:
		v.show(step{Board: lattice.NewPattern(lattice.Scrabble)})
	case takeExample:
		others := slices.DeleteFunc(slices.Clone(v.guesser.Examples), func(e guess.Example) bool { return e.Board == v.board() })
		v.show(step{Board: others[rand.N(len(others))].Board})
	case repair:
		if v.refusal != nil && v.refusal.Cause == guess.Broken {
			v.edit(v.refusal.Repair.Apply(v.board()))
		}
	case chooseMethod:
		v.method = methodNamed(act.Value)
		v.changed()
	case copyLink:
		v.copyLink()
	case openPaste, closePaste:
		v.pasting, v.notices = act.Action == openPaste, nil
	case sendPaste:
		v.readText(act.Form.Get("board"))
	case previousBoard:
		v.browse(-1)
	case nextBoard:
		v.browse(+1)
	case dismissNotice:
		v.notices = nil
	}
}

// show makes a board the present one, as a step that can be undone.
func (v *view) show(next step) {
	v.history.Do(next)
	v.changed()
}

// edit is show for a change to the present board, which keeps its origin.
func (v *view) edit(edited lattice.Pattern) {
	next := v.history.Present
	next.Board = edited
	v.show(next)
}

// changed follows every change of board or method.
func (v *view) changed() {
	v.verdict, v.refusal = v.guesser.Guess(v.board(), v.method)
	v.notices, v.copied, v.reading = nil, false, 0
	if v.stroke == nil {
		v.save()
	}
}

func (v *view) copyLink() {
	v.host.Await(func() func() {
		err := v.host.CopyLink()
		return func() {
			if v.copied = err == nil; !v.copied {
				v.notices = []string{text.CopyFailed}
			}
		}
	})
}

// methodNamed returns the default method for a name that it does not know.
func methodNamed(name string) guess.Method {
	return guess.Methods[max(slices.Index(guess.Methods, guess.Method(name)), 0)]
}
