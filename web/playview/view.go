// Package playview is the Play tab: a game of Scrabble against the bot, or between two bots.
package playview

import (
	"context"
	"net/url"
	"strconv"

	"tileprint/core/scrabble"
	"tileprint/web/guessview"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// Route names the view in the address.
const Route = "play"

const entryID, noticeID = "entry", "notice"

// The controls that belong to the game as a whole. Those of a turn are in turn.go.
const (
	openDialog    ui.Action = "open-dialog"
	closeDialog   ui.Action = "close-dialog"
	dismissNotice ui.Action = "dismiss-notice"
	newGame       ui.Action = "new-game"
	retry         ui.Action = "retry"
	takeBack      ui.Action = "take-back"
	exportGCG     ui.Action = "export"
	sendToGuess   ui.Action = "guess-board"
	choosePace    ui.Action = "pace"
	togglePause   ui.Action = "pause"
	resumeOther   ui.Action = "resume"
	backToMine    ui.Action = "back-to-mine"
)

// A dialog is what stands over the game, if anything.
type dialog string

const (
	noDialog       dialog = ""
	newGameDialog  dialog = "new"
	blankDialog    dialog = "blank"
	exchangeDialog dialog = "exchange"
	passDialog     dialog = "pass"
	missingDialog  dialog = "missing"
)

// levels are the bot's skills, as the worker names them.
var levels = []string{"family", "casual", "club", "tournament", "expert", "bot"}

type view struct {
	host ui.Host
	// last names the visitor's game that the view reopens, and others are the rest that are unfinished.
	last     ui.Slot[lastGame]
	others   []match
	slot     *ui.Slot[match]
	watching bool

	match match
	// game is nil until the match has loaded.
	game *scrabble.Game
	hand hand
	// listed says, for each word that the worker has been asked about, whether the list has it.
	listed map[string]bool

	// cancel stops the work that the game is waiting for. It is nil when there is none.
	cancel  context.CancelFunc
	stalled bool
	hidden  bool

	dialog  dialog
	remark  string
	notices []string
}

// New returns the view.
func New(host ui.Host) ui.View {
	return &view{host: host, last: ui.Slot[lastGame]{Key: "play-last", Version: 1, PerTab: true}}
}

// Link implements ui.View. A game stays on its device, so the link says only which of the two is shown.
func (v *view) Link() url.Values {
	if v.watching {
		return url.Values{"watch": {"bots"}}
	}
	return nil
}

// Open implements ui.View.
func (v *view) Open(link url.Values) {
	if watch := link.Has("watch"); watch != v.watching || v.game == nil {
		v.resume(watch, nil)
	}
}

// await does the one piece of work that the game is waiting for, in place of any other.
func (v *view) await(work func(context.Context) (apply func(), err error)) {
	v.stop()
	ctx, cancel := context.WithCancel(context.Background())
	v.cancel, v.stalled = cancel, false
	v.host.Await(func() func() {
		apply, err := work(ctx)
		return func() {
			if ctx.Err() != nil {
				return
			}
			if v.stop(); err != nil {
				v.stalled, v.notices = true, []string{text.PlayFailed(err)}
			} else {
				apply()
			}
		}
	})
}

func (v *view) stop() {
	if v.cancel != nil {
		v.cancel()
		v.cancel = nil
	}
}

// Handle implements ui.View.
func (v *view) Handle(event ui.Event) bool {
	switch event := event.(type) {
	case ui.Act:
		v.remark = ""
		v.act(event)
	case ui.Visible:
		// Two bots do not play to an empty room.
		if v.hidden = !bool(event); v.game != nil && v.watching {
			v.askBot()
		} else if v.game != nil && !v.hidden {
			v.catchUp()
		}
	default:
		return v.game != nil && v.canArrange() && v.arrange(event)
	}
	return true
}

func (v *view) act(act ui.Act) {
	switch act.Action {
	case openDialog:
		if v.dialog = dialog(act.Value); v.dialog == newGameDialog {
			v.loadOthers()
		}
	case closeDialog:
		v.hand.lift(v.hand.unnamed())
		v.dialog = noDialog
		v.host.Focus(entryID)
	case dismissNotice:
		v.notices = nil
	case newGame:
		if m := newMatch(act.Form.Get("language"), act.Form.Get("level"), act.Form.Get("players") == "bots"); m.Sound() {
			if act.Form.Get("players") == "bot-first" {
				m.Visitor = 1
			}
			v.await(func(context.Context) (func(), error) { return v.load(m, nil) })
		}
	case backToMine:
		v.resume(false, nil)
	case resumeOther:
		if seed, err := strconv.ParseUint(act.Value, 10, 64); err == nil {
			v.resume(false, new(lastGame(seed)))
		}
	case retry:
		if v.notices = nil; v.game == nil {
			v.resume(v.watching, nil)
		} else {
			v.nextTurn(v.hand.draft())
		}
	default:
		if v.game != nil {
			v.actOnGame(act)
		}
	}
}

func (v *view) actOnGame(act ui.Act) {
	switch act.Action {
	case takeBack:
		v.takeBack()
	case exportGCG:
		v.host.Download("tileprint-"+v.match.Record.Language+".gcg", []byte(v.game.GCG(text.Nicknames(v.match.Visitor))))
	case sendToGuess:
		v.host.Go(guessview.Route, guessview.LinkTo(v.game.Board.Pattern()))
	case choosePace:
		v.match.Pace = pace(act.Value)
		v.save()
		v.askBot()
	case togglePause:
		v.match.Paused = !v.match.Paused
		v.save()
		v.askBot()
	default:
		if v.canArrange() {
			v.actOnTurn(act)
		}
	}
}
