package crosswordview

import (
	"strconv"
	"strings"
	"unicode"

	"tileprint/core/crossword"
	"tileprint/core/crossword/env"
	"tileprint/core/crossword/sheet"
	"tileprint/core/lattice"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// The controls that act on the open puzzle.
const (
	pressKey      ui.Action = "key"
	backspace     ui.Action = "backspace"
	swapKeyboard  ui.Action = "swap-keyboard"
	selectEntry   ui.Action = "select-entry"
	previousEntry ui.Action = "previous-entry"
	nextEntry     ui.Action = "next-entry"
	turn          ui.Action = "turn"
	undo          ui.Action = "undo"
	redo          ui.Action = "redo"
	togglePencil  ui.Action = "pencil"
	zoom          ui.Action = "zoom"
	check         ui.Action = "check"
	reveal        ui.Action = "reveal"
	writeRebus    ui.Action = "write-rebus"
	takeHint      ui.Action = "take-hint"
	startWatching ui.Action = "watch"
	stopWatching  ui.Action = "stop-watching"
	chooseMode    ui.Action = "mode"
	submit        ui.Action = "submit"
	keepMoves     ui.Action = "keep-moves"
	playMoves     ui.Action = "play-moves"
	restart       ui.Action = "restart"
	copyLink      ui.Action = "copy-link"
	takeOffered   ui.Action = "take-offered"
	showSide      ui.Action = "show-side"
	printAnswers  ui.Action = "print-answers"
	printPuzzle   ui.Action = "print"
	export        ui.Action = "export"
)

// The values of chooseMode, and those of check and reveal.
const (
	relaxedMode, strictMode         = "relaxed", "strict"
	oneLetter, oneWord, wholePuzzle = "letter", "word", "grid"
)

const maxRebusLetters = 16

func (v *view) use(act ui.Act) {
	g := v.game
	if v.remark = ""; act.Action != zoom {
		v.watch = nil
	}
	switch act.Action {
	case pressKey:
		v.edit(func(s *sheet.Sheet) { v.typeText(s, ui.Typed{Added: act.Value}) })
	case backspace:
		v.edit((*sheet.Sheet).Backspace)
	case swapKeyboard:
		v.deviceKeyboard = !v.deviceKeyboard
	case selectEntry:
		if entry, err := strconv.Atoi(act.Value); err == nil && 0 <= entry && entry < len(g.sheet().Entries) {
			v.edit(func(s *sheet.Sheet) { s.Select(entry) })
		}
	case previousEntry:
		v.edit(func(s *sheet.Sheet) { s.Cycle(-1) })
	case nextEntry:
		v.edit(func(s *sheet.Sheet) { s.Cycle(+1) })
	case turn:
		v.edit((*sheet.Sheet).Turn)
	case undo:
		g.pad().history.Undo()
		v.save()
	case redo:
		g.pad().history.Redo()
		v.save()
	case togglePencil:
		v.pencil = !v.pencil
	case zoom:
		v.zoom = (v.zoom + 1) % (maxZoom + 1)
	case check:
		v.check(act.Value)
	case reveal:
		v.edit(func(s *sheet.Sheet) { s.Reveal(scope(s, act.Value)) })
	case writeRebus:
		letters := []rune(strings.Join(strings.Fields(v.letter(act.Form.Get("rebus"))), ""))
		v.edit(func(s *sheet.Sheet) { s.Type(string(letters[:min(len(letters), maxRebusLetters)]), v.pencil) })
		v.dialog = noDialog
	case takeHint:
		v.edit(func(s *sheet.Sheet) { pencilIn(s, act.Value) })
		v.dialog = noDialog
	case startWatching:
		v.startWatching()
	case chooseMode:
		g.setStrict(act.Value == strictMode)
		v.remark = v.firstRemark()
		v.save()
	case submit:
		v.takeTurn(g.draftGuesses(), text.NoDrafts)
	case playMoves:
		if v.takeTurn(env.ParseGuesses(act.Form.Get(movesID)), text.NoMoves) {
			v.keep(keepMoves, "")
		}
	case restart:
		v.restart()
	case copyLink:
		v.copyLink()
	case takeOffered:
		theirs := newPad(g.puzzle, v.offered)
		g.relaxed.history.Do(theirs.history.Present)
		g.relaxed.clock, v.dialog = theirs.clock, noDialog
		g.setStrict(false)
		v.save()
	case showSide:
		v.host.Focus(sideID)
		return
	case printAnswers:
		v.watch = answerKey(g.puzzle)
		v.host.Print()
	case printPuzzle:
		v.host.Print()
	case export:
		v.export(act.Value)
	}
	if v.notices == nil {
		v.host.Focus(entryID)
	}
}

func scope(s *sheet.Sheet, name string) []lattice.Square {
	switch name {
	case oneLetter:
		return []lattice.Square{s.Cursor()}
	case oneWord:
		return s.Clue().Squares
	default:
		return s.Lights()
	}
}

func (v *view) check(name string) {
	wrong := 0
	v.edit(func(s *sheet.Sheet) { wrong = s.Check(scope(s, name)) })
	v.remark = text.Checked(wrong, v.game.sheet().Written(scope(v.game.sheet(), name)))
}

// takeTurn plays the guesses, and reports whether it did. A person who sends none has slipped, and loses no turn.
func (v *view) takeTurn(guesses []env.Guess, ifNone string) bool {
	if !v.game.strict || v.game.over() {
		return false
	}
	if len(guesses) == 0 {
		v.remark = ifNone
		return false
	}
	v.game.takeTurn(guesses)
	if v.game.drafts.clock.Run(!v.game.over()); !v.game.over() {
		v.remark = text.Status(text.TurnAccepted, text.Turns(v.game.rules.Turn(), env.DefaultTurns))
	}
	v.save()
	return true
}

// restart empties the grid. In relaxed play, undo brings the letters back.
func (v *view) restart() {
	if g := v.game; g.strict {
		g.replay(nil, crossword.Progress{})
	} else {
		g.relaxed.history.Do(new(sheet.New(g.puzzle, nil)))
		g.relaxed.clock = ui.Clock{}
	}
	v.dialog = noDialog
	v.save()
}

func (v *view) copyLink() {
	v.host.Await(func() func() {
		err := v.host.CopyLink()
		return func() {
			if v.remark = text.PuzzleLinkCopied; err != nil {
				v.remark = text.CopyFailed
			}
		}
	})
}

func (v *view) export(format string) {
	words := strings.FieldsFunc(text.PuzzleTitle(v.game.puzzle.Title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := strings.Join(append(words[:min(len(words), 8)], "crossword"), "-") + "." + format
	request := &jobs.Export{Puzzle: v.game.puzzle, Progress: v.game.relaxed.progress(), Format: format}
	v.run(text.Exporting, jobs.Request{Export: request}, nil, func(reply jobs.Reply) { v.host.Download(name, reply.File) })
}
