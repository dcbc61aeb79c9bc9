// Package playview is the Play tab: a game of Scrabble against the bot, or between two bots.
package playview

import (
	"context"
	"math/rand/v2"
	"net/url"
	"slices"

	"tileprint/core/scrabble"
	"tileprint/web/guessview"
	"tileprint/web/jobs"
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
	backToMine    ui.Action = "back-to-mine"
)

// A dialog is what stands over the game, if anything.
type dialog string

const (
	noDialog       dialog = ""
	newGameDialog  dialog = "new"
	blankDialog    dialog = "blank"
	exchangeDialog dialog = "exchange"
	missingDialog  dialog = "missing"
)

// levels are the bot's skills, as the worker names them.
var levels = []string{"family", "casual", "club", "tournament", "expert", "bot"}

// A match is a game and who plays it. It is what a reload restores.
type match struct {
	Record jobs.Record `json:"record"`
	Level  string      `json:"level"`
	// Visitor is the player that the visitor is, or watching for a game between bots.
	Visitor int `json:"visitor"`
	// Accepted holds the words that the visitor has let stand, though the list lacks them.
	Accepted []string `json:"accepted,omitempty"`
	// Draft holds the tiles put down and not yet played.
	Draft []scrabble.Laid `json:"draft,omitempty"`
}

const watching = -1

// Sound implements ui.Saved. The moves are checked as they are replayed.
func (m match) Sound() bool {
	return slices.Contains(levels, m.Level) && slices.Contains(scrabble.Shipped, m.Record.Language) && watching <= m.Visitor && m.Visitor <= 1
}

type view struct {
	host ui.Host
	// slots holds the visitor's own game and the watched one apart, so that watching loses nothing.
	slots    map[bool]*ui.Slot[match]
	watching bool

	match match
	// game is nil until the match has loaded.
	game *scrabble.Game
	hand hand
	// listed says, for each word that the worker has been asked about, whether the list has it.
	listed map[string]bool

	// cancel stops the work that the game is waiting for. It is nil when there is none.
	cancel         context.CancelFunc
	stalled        bool
	pace           pace
	paused, hidden bool

	dialog  dialog
	remark  string
	notices []string
}

// New returns the view.
func New(host ui.Host) ui.View {
	return &view{host: host, pace: steady, slots: map[bool]*ui.Slot[match]{
		false: {Key: "play", Version: 1, PerTab: true},
		true:  {Key: "play-watched", Version: 1, PerTab: true},
	}}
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
		v.resume(watch)
	}
}

// resume goes on with the saved game, or starts an English one.
func (v *view) resume(watch bool) {
	v.watching, v.game = watch, nil
	v.await(func(context.Context) (func(), error) {
		saved, notices := v.slots[watch].Load(v.host)
		if saved == nil {
			saved = new(newMatch(scrabble.Shipped[0], "casual", watch))
		}
		return v.load(*saved, notices)
	})
}

func newMatch(language, level string, watch bool) match {
	m := match{Record: jobs.Record{Language: language, Seed: rand.Uint64()}, Level: level}
	if watch {
		m.Visitor = watching
	}
	return m
}

// load fetches a match's language, and returns the change that shows the match. It blocks.
func (v *view) load(m match, notices []string) (func(), error) {
	language, err := scrabble.LoadLanguage(v.host.Assets(), m.Record.Language)
	if err != nil {
		return nil, err
	}
	game, err := m.Record.Replay(language)
	if err != nil {
		return v.load(newMatch(m.Record.Language, m.Level, m.Visitor == watching), []string{text.DamagedSave})
	}
	return func() {
		v.match, v.game, v.watching, v.listed = m, game, m.Visitor == watching, map[string]bool{}
		v.dialog, v.notices, v.paused, v.hand = noDialog, notices, false, hand{}
		v.nextTurn(m.Draft)
		v.host.Focus(entryID)
	}, nil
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

func (v *view) save() {
	v.match.Draft = v.hand.draft()
	v.slots[v.watching].Save(v.host, v.match)
}

// Handle implements ui.View.
func (v *view) Handle(event ui.Event) bool {
	switch event := event.(type) {
	case ui.Act:
		v.remark = ""
		v.act(event)
	case ui.Visible:
		// Two bots do not play to an empty room.
		if v.hidden = !bool(event); v.watching && v.game != nil {
			v.askBot()
		}
	default:
		return v.game != nil && v.canArrange() && v.arrange(event)
	}
	return true
}

func (v *view) act(act ui.Act) {
	switch act.Action {
	case openDialog:
		v.dialog = dialog(act.Value)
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
		v.resume(false)
	case retry:
		if v.notices = nil; v.game == nil {
			v.resume(v.watching)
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
		v.pace = paces[max(slices.Index(paces, pace(act.Value)), 0)]
		v.askBot()
	case togglePause:
		v.paused = !v.paused
		v.askBot()
	default:
		if v.canArrange() {
			v.actOnTurn(act)
		}
	}
}
