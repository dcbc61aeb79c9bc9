// Package crosswordview is the Crosswords tab: choosing a puzzle, and solving it
// at leisure or as the text environment's strict game.
package crosswordview

import (
	"context"
	"maps"
	"path"
	"strings"

	"tileprint/core/crossword"
	"tileprint/core/crossword/sheet"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// Route names the view in the address.
const Route = "crosswords"

// The elements that the view gives the focus to.
const entryID, noticeID, sideID = "entry", "notice", "side"

// The controls that belong to the view as a whole. The others stand beside their handlers.
const (
	openDialog    ui.Action = "open-dialog"
	closeDialog   ui.Action = "close-dialog"
	cancelJob     ui.Action = "cancel-job"
	dismissNotice ui.Action = "dismiss-notice"
)

// A dialog is what stands over the puzzle, if anything.
type dialog string

const (
	noDialog      dialog = ""
	puzzleDialog  dialog = "puzzles"
	hintDialog    dialog = "hint"
	rebusDialog   dialog = "rebus"
	restartDialog dialog = "restart"
	lettersDialog dialog = "letters"
	keysDialog    dialog = "keys"
)

type view struct {
	host ui.Host
	// game is nil until a puzzle is open. While opening holds its link, the address keeps it.
	game    *game
	opening *opening
	shelf   []summary
	last    ui.Slot[lastPuzzle]

	pencil, deviceKeyboard bool
	zoom                   int
	// typed holds the sheet as it was before each character of the text now being typed.
	typed []sheet.Sheet
	// sameEntry is set when the last input left the cursor in its entry, so that a screen reader need not repeat the clue.
	sameEntry bool

	dialog    dialog
	drafts    drafts
	draftSlot ui.Slot[drafts]
	// day is the date chosen for the dailies, and doomed the id of the save that one more press deletes.
	day, doomed string
	// offered holds the letters of a file, while the visitor chooses between them and their own.
	offered crossword.Progress
	job     *job
	hints   []jobs.Answer
	watch   *watch
	filled  *jobs.Made
	notices []string
	// remark is a passing word on the last action.
	remark string
}

// New returns the view.
func New(host ui.Host) ui.View {
	v := &view{
		host: host, drafts: drafts{},
		last:      ui.Slot[lastPuzzle]{Key: "crossword-last", Version: 1, PerTab: true},
		draftSlot: ui.Slot[drafts]{Key: "crossword-drafts", Version: 1, PerTab: true},
	}
	host.Await(func() func() {
		saved, _ := v.draftSlot.Load(host) // The puzzle's own save reports a newer release.
		return func() {
			if saved != nil {
				maps.Copy(v.drafts, *saved)
			}
		}
	})
	return v
}

// drafts holds the text of each box, by the action that keeps it.
type drafts map[ui.Action]string

// Sound implements ui.Saved.
func (drafts) Sound() bool { return true }

func (v *view) keep(box ui.Action, draft string) {
	v.drafts[box] = draft
	v.draftSlot.Save(v.host, v.drafts)
}

// Handle implements ui.View.
func (v *view) Handle(event ui.Event) bool {
	switch event := event.(type) {
	case ui.Act:
		v.remark, v.typed, v.sameEntry = "", nil, false
		v.act(event)
	case ui.Files:
		v.readPuzzle(event[0], strings.TrimSuffix(event[0].Name, path.Ext(event[0].Name)))
	case ui.Visible:
		v.setVisible(bool(event))
	default:
		return v.game != nil && v.play(event)
	}
	return true
}

func (v *view) act(act ui.Act) {
	switch act.Action {
	case openDialog:
		v.showDialog(dialog(act.Value))
	case closeDialog:
		v.stopJob()
		v.showDialog(noDialog)
	case cancelJob:
		v.stopJob()
	case dismissNotice:
		v.notices = nil
	case keepTitle, keepWords, keepGrid, keepMoves:
		v.keep(act.Action, act.Value)
	default:
		if !v.choose(act) && v.game != nil {
			v.use(act)
		}
	}
}

func (v *view) showDialog(d dialog) {
	v.dialog, v.notices, v.doomed = d, nil, ""
	switch d {
	case noDialog:
		v.host.Focus(entryID)
	case puzzleDialog:
		v.loadShelf()
	case hintDialog:
		v.askForHints()
	}
}

// notify shows messages, and brings them into view.
func (v *view) notify(messages ...string) {
	if v.notices = messages; len(messages) > 0 {
		v.host.Focus(noticeID)
	}
}

// A job is the one piece of work that the view is waiting for.
type job struct {
	label    string
	progress jobs.Progress
	cancel   context.CancelFunc
}

// run does a job in the worker, in place of any other. If file is not nil, its content is the request's body.
func (v *view) run(label string, request jobs.Request, file *ui.File, done func(jobs.Reply)) {
	v.stopJob()
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{label: label, cancel: cancel}
	v.job, v.notices = j, nil
	v.host.Await(func() func() {
		var reply jobs.Reply
		var err error
		if file != nil {
			request.Body, err = file.Content()
		}
		if err == nil {
			reply, err = v.host.Run(ctx, request, func(p jobs.Progress) { v.host.Apply(func() { j.progress = p }) })
		}
		return func() {
			if v.job != j {
				return
			}
			switch v.stopJob(); {
			case err == nil:
				done(reply)
			case file != nil && request.FillGrid == nil:
				v.notify(text.AboutFile(file.Name, err.Error()))
			default:
				v.notify(text.Sentence(err.Error()))
			}
		}
	})
}

func (v *view) stopJob() {
	if v.job != nil {
		v.job.cancel()
		v.job = nil
	}
}
