// Package guessview is the Guess tab: a board to open or draw, and the verdict on it.
package guessview

import (
	"context"
	"math/rand/v2"
	"net/url"
	"slices"

	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// Route names the view in the address, and QuizRoute the quiz that it leads to.
const Route, QuizRoute = "guess", "quiz"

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
	keepDraft     ui.Action = "keep-draft"
	sendPaste     ui.Action = "send-paste"
	previousBoard ui.Action = "previous-board"
	nextBoard     ui.Action = "next-board"
	dismissNotice ui.Action = "dismiss-notice"
	showWhy       ui.Action = "why"
	saveAs        ui.Action = "save-as"
	poolBoard     ui.Action = "pool-board"
	poolBatch     ui.Action = "pool-batch"
	clearPool     ui.Action = "clear-pool"
	retry         ui.Action = "retry"
)

// The elements that the view gives the focus to.
const verdictID, noticeID, boardID = "verdict", "notice", "board"

// A step is a board and where it came from: what undo goes back to.
type step struct {
	Board lattice.Pattern `json:"board"`
	// Batch is the stamp of the files that the board came from, and Index its place among their boards.
	Batch int64 `json:"batch,omitempty"`
	Index int   `json:"index,omitempty"`
	// Doubts and Doubtful are what a picture left open, and Orientation how the visitor has turned it since.
	Doubts      guess.Doubts    `json:"doubts,omitzero"`
	Doubtful    lattice.Pattern `json:"doubtful,omitzero"`
	Orientation orientation     `json:"orientation,omitzero"`
}

type view struct {
	host ui.Host
	// guesser is nil until the models and the saved state have loaded, and the link and any files wait until then.
	guesser    *guess.Guesser
	loadFailed bool
	link       url.Values
	waiting    ui.Event

	history ui.History[step]
	method  guess.Method
	batches map[int64]*batch
	// edits holds each board of a batch that the visitor has corrected, as it now stands.
	edits map[origin]step
	slot  ui.Slot[saved]

	// verdict or refusal is the answer for the present board.
	verdict guess.Verdict
	refusal *guess.Refusal
	// why is set while the board shows the verdict's evidence.
	why bool
	// keys holds what the letters say, for each board of a batch that has been asked about. It is nil until the answer comes.
	keys     map[origin]*jobs.Key
	pool     pool
	verdicts verdicts
	photo    photo

	cursor lattice.Square
	stroke *stroke
	// drawing is set from the Draw button until the board is a finished one. A finger then draws, and does not scroll.
	drawing bool
	// reading stops the reading of files. It is nil when there is none.
	reading context.CancelFunc
	notices []string
	pasting bool
	draft   string
	copied  bool
}

// New returns the view, which starts to load its models.
func New(host ui.Host) ui.View {
	v := &view{host: host, method: guess.Best, cursor: lattice.Scrabble.Centre(), batches: map[int64]*batch{}, keys: map[origin]*jobs.Key{}, edits: map[origin]step{}}
	v.slot = ui.Slot[saved]{Key: "guess", Version: 1, PerTab: true}
	v.load()
	return v
}

func (v *view) board() lattice.Pattern { return v.history.Present.Board }

// Handle implements ui.View.
func (v *view) Handle(event ui.Event) bool {
	if v.guesser == nil {
		switch event.(type) {
		case ui.Act: // Only the button to try again is there.
			if v.loadFailed {
				v.load()
			}
		case ui.Files, ui.Paste:
			v.waiting = event
		default:
			return false
		}
		return true
	}
	switch event := event.(type) {
	case ui.Act:
		v.act(event)
	case ui.Press:
		v.beginStroke(event.Square)
	case ui.Drag:
		v.extendStroke(event.Square)
	case ui.Release:
		if v.stroke != nil {
			v.stroke = nil
			v.changed()
		}
	case ui.Key:
		return v.key(event)
	case ui.Paste:
		v.readText(event.Text)
	case ui.Files:
		v.readFiles(event)
	case ui.Pull:
		v.pullCorner(event)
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
		v.cursor, v.drawing = lattice.Scrabble.Centre(), true
		v.host.Focus(boardID)
	case takeExample:
		others := slices.DeleteFunc(slices.Clone(v.guesser.Examples), func(e guess.Example) bool { return e.Board == v.board() })
		v.show(step{Board: others[rand.N(len(others))].Board})
	case repair:
		if plan := v.repair(); plan != nil {
			v.edit(plan.Apply(v.board()))
			v.host.Focus(verdictID)
		}
	case chooseMethod:
		v.method = methodNamed(act.Value)
		v.changed()
	case showWhy:
		v.why = !v.why
		v.judge()
		v.save()
	case saveAs:
		v.saveAs(act.Value)
	case openRow, turnPage, saveTable:
		v.useTable(act)
	case poolBoard:
		v.addToPool(v.board())
	case poolBatch:
		v.poolBatch()
	case clearPool:
		v.pool = pool{}
		v.save()
	case copyLink:
		v.copyLink()
	case openPaste, closePaste:
		v.pasting, v.notices = act.Action == openPaste, nil
	case keepDraft:
		v.draft = act.Value
	case sendPaste:
		v.readText(act.Form.Get("pasted"))
	case previousBoard:
		v.browse(-1)
	case nextBoard:
		v.browse(+1)
	case dismissNotice:
		v.notices = nil
		v.host.Focus(verdictID)
	default:
		v.usePhoto(act)
	}
}

// notify shows messages, and brings them into view.
func (v *view) notify(messages ...string) {
	if v.notices = slices.Compact(messages); len(messages) > 0 {
		v.host.Focus(noticeID)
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
	// A square that the visitor has set is no longer in doubt.
	next.Doubtful = next.Doubtful.Without(edited.Without(next.Board)).Without(next.Board.Without(edited))
	next.Board = edited
	v.show(next)
}

// changed follows every change of board or method.
func (v *view) changed() {
	v.noteEdit()
	v.judge()
	v.copied = false
	v.stopReading()
	// Nothing may move the board or change what a finger does during a stroke.
	if v.stroke == nil {
		v.notices, v.drawing = nil, v.drawing && (v.refusal != nil || v.verdict.Unfinished)
		v.save()
	}
}

func (v *view) copyLink() {
	v.host.Await(func() func() {
		err := v.host.CopyLink()
		return func() {
			if v.copied = err == nil; !v.copied {
				v.notify(text.CopyFailed)
			}
		}
	})
}

// methodNamed returns the default method for a name that it does not know.
func methodNamed(name string) guess.Method {
	return guess.Methods[max(slices.Index(guess.Methods, guess.Method(name)), 0)]
}
