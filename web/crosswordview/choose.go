package crosswordview

import (
	"cmp"
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"
	"time"

	"tileprint/core/crossword/env"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// The controls that lead to another puzzle.
const (
	openDaily    ui.Action = "daily"
	keepDate     ui.Action = "date"
	makePuzzle   ui.Action = "make"
	keepTitle    ui.Action = "keep-title"
	keepWords    ui.Action = "keep-words"
	makeFromList ui.Action = "make-from-list"
	keepGrid     ui.Action = "keep-grid"
	fillGrid     ui.Action = "fill-grid"
	playFilled   ui.Action = "play-filled"
	reopenSaved  ui.Action = "reopen"
	forgetSaved  ui.Action = "forget"
)

// The values of openDaily, and the kinds of puzzle that makePuzzle takes, before a colon and a size.
const (
	miniDaily, largeDaily = "mini", "large"
	woven, dense          = "words", "dense"
)

func today() string { return time.Now().Format(time.DateOnly) }

func (v *view) date() string { return cmp.Or(v.day, today()) }

// choose reports whether the action is one of those above.
func (v *view) choose(act ui.Act) bool {
	switch act.Action {
	case openDaily:
		v.makeDaily(v.date(), act.Value == miniDaily)
	case keepDate:
		v.day = act.Value
	case makePuzzle:
		v.makePuzzle(act.Form)
	case makeFromList:
		v.readPuzzle(ui.TextFile(text.YourWords, act.Form.Get("words")), cmp.Or(strings.TrimSpace(act.Form.Get("title")), text.YourWords))
	case fillGrid:
		v.fillGrid(act)
	case playFilled:
		if v.filled != nil {
			v.open(*v.filled, nil)
		}
	case reopenSaved:
		v.reopen(act.Value)
	case forgetSaved:
		// The first press asks, and the second deletes.
		if v.doomed == act.Value {
			v.forget(act.Value)
		}
		v.doomed = act.Value
	default:
		return false
	}
	return true
}

func (v *view) openReply(reply jobs.Reply) { v.open(*reply.Made, nil) }

func (v *view) makeDaily(date string, mini bool) {
	v.run(text.Making, jobs.Request{Daily: &jobs.Daily{Date: date, Mini: mini}}, nil, v.openReply)
}

// randomSeed is short enough to read out to a class.
func randomSeed() uint64 { return rand.Uint64N(1_000_000) }

func (v *view) makePuzzle(form url.Values) {
	kind, number, _ := strings.Cut(form.Get("kind"), ":")
	size, _ := strconv.Atoi(number) // The maker refuses a size that it cannot make.
	seed, err := strconv.ParseUint(cmp.Or(strings.TrimSpace(form.Get("seed")), strconv.FormatUint(randomSeed(), 10)), 10, 64)
	if err != nil {
		v.notify(text.BadSeed)
		return
	}
	request := jobs.Request{Weave: &jobs.Weave{Words: size, Hardcore: form.Has("hardcore"), Seed: seed}}
	if kind == dense {
		request = jobs.Request{Dense: &jobs.Dense{Size: size, Seed: seed}}
	}
	v.run(text.Making, request, nil, func(reply jobs.Reply) {
		reply.Made.Puzzle = env.Prefill(reply.Made.Puzzle, env.Level(form.Get("prefill")), seed)
		v.open(*reply.Made, new(form.Get("mode") == strictMode))
	})
}

// readPuzzle opens a puzzle file, or makes a puzzle with this title from a list of words.
func (v *view) readPuzzle(file ui.File, title string) {
	request := &jobs.ReadPuzzle{Name: file.Name, Title: title, Seed: randomSeed()}
	v.run(text.ReadingFile, jobs.Request{ReadPuzzle: request}, &file, v.openReply)
}

func (v *view) fillGrid(act ui.Act) {
	var list *ui.File
	if len(act.Files) > 0 {
		list = &act.Files[0]
	}
	v.filled = nil
	v.run(text.Filling, jobs.Request{FillGrid: &jobs.FillGrid{Grid: act.Form.Get("grid"), OwnList: list != nil, Seed: randomSeed()}}, list, func(reply jobs.Reply) {
		v.filled = reply.Made
		v.host.Focus(string(playFilled))
	})
}
