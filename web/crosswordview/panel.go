package crosswordview

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/core/crossword/env"
	"tileprint/web/board"
	"tileprint/web/text"
	"tileprint/web/ui"
)

const puzzlesID, helpMenu, moreMenu = "puzzles", "help", "more"

// Panel implements ui.View.
func (v *view) Panel() g.Node {
	notice := g.If(v.dialog == noDialog, ui.Notice(noticeID, dismissNotice, v.notices))
	if v.game == nil {
		return h.Div(h.ID("no-puzzle"), h.Class("no-puzzle"), notice,
			h.H1(g.Text(text.CrosswordsTab)),
			g.If(v.dialog == noDialog, v.jobStatus()),
			g.If(v.job == nil && v.opening == nil, ui.ValueButton(puzzlesID, openDialog, puzzleDialog, ui.Primary(), g.Text(text.ChoosePuzzle))),
			v.openDialog())
	}
	p := v.game.puzzle
	return h.Div(h.ID(Route), h.Class("crossword"),
		h.Section(h.ID("desk"), h.Class("desk"), notice,
			h.Header(h.Class("puzzle-title"), h.H1(h.Dir("auto"), g.Text(text.PuzzleTitle(p.Title))), v.game.pad().clock.HTML()),
			v.toolbar(),
			v.banner(),
			ui.Entry(entryID, text.EntryLabel, !v.ownKeys(), h.Aria("describedby", "spoken")),
			h.P(h.ID("spoken"), h.Class("unseen"), h.Role("status"), g.Text(v.spoken())),
			h.Div(h.ID("window"), h.Class("window zoom-"+strconv.Itoa(v.zoom)), h.Data("scroller", ""), h.TabIndex("-1"), board.HTML(v.Scene())),
			h.P(h.ID("remark"), h.Class("remark"), h.Role("status"), g.If(v.remark != "", h.Span(g.Text(v.remark)))),
			g.Iff(v.ownKeys(), v.keyboard)),
		h.Section(h.ID(sideID), h.Class("side"), h.TabIndex("-1"), v.modes(), v.about(), v.clueLists()),
		v.openDialog())
}

func (v *view) toolbar() g.Node {
	game, history := v.game, v.game.pad().history
	zoomIcon, zoomLabel := ui.ZoomIn, text.ZoomIn
	if v.zoom == maxZoom {
		zoomIcon, zoomLabel = ui.ZoomOut, text.ZoomOut
	}
	return h.Div(h.Class("tools"),
		ui.ValueButton(puzzlesID, openDialog, puzzleDialog, ui.Grid, g.Text(text.Puzzles)),
		ui.IconButton(zoom, zoomIcon, zoomLabel, h.Data("keep-focus", "")),
		ui.IconButton(undo, ui.Undo, text.Undo, ui.Unless(len(history.Past) > 0 && !(game.strict && game.over())), h.Data("keep-focus", "")),
		g.If(!game.strict, ui.IconButton(togglePencil, ui.Pencil, text.Pencil, ui.Pressed(v.pencil), h.Data("keep-focus", ""))),
		g.Iff(!game.strict, v.helpMenu),
		g.If(game.strict, ui.Button(submit, ui.Primary(), ui.Unless(!game.over()), g.Text(text.Submit))),
		v.moreMenu())
}

func (v *view) helpMenu() g.Node {
	known := ui.Unless(v.game.puzzle.HasSolution())
	row := func(action ui.Action, name string) g.Node {
		item := func(scope, label string) g.Node {
			return ui.MenuItem(helpMenu, action, scope, label, known, h.Aria("label", name+" "+label))
		}
		return h.Div(h.Span(g.Text(name)), item(oneLetter, text.Letter), item(oneWord, text.Word), item(wholePuzzle, text.Grid))
	}
	return ui.Menu(helpMenu, ui.Bulb, text.Help,
		row(check, text.Check), row(reveal, text.Reveal),
		ui.MenuItem(helpMenu, openDialog, string(hintDialog), text.Hint),
		ui.MenuItem(helpMenu, startWatching, "", text.Watch))
}

func (v *view) moreMenu() g.Node {
	item := func(action ui.Action, value, label string) g.Node { return ui.MenuItem(moreMenu, action, value, label) }
	return ui.Menu(moreMenu, ui.Dots, text.More,
		item(showSide, "", text.ShowSide),
		g.If(!v.game.strict, item(openDialog, string(rebusDialog), text.Rebus)),
		ui.MenuItem(moreMenu, redo, "", text.Redo, ui.Unless(len(v.game.pad().history.Future) > 0)),
		item(openDialog, string(restartDialog), text.Restart),
		item(copyLink, "", text.CopyLink),
		item(printPuzzle, "", text.Print),
		ui.MenuItem(moreMenu, printAnswers, "", text.PrintAnswers, ui.Unless(v.game.puzzle.HasSolution())),
		item(export, "ipuz", text.ExportIpuz),
		item(export, "puz", text.ExportPuz),
		g.If(v.deviceKeyboard, item(swapKeyboard, "", text.OwnKeyboard)),
		item(openDialog, string(keysDialog), text.Keys))
}

// banner stands above the grid. It has the present clue, or whatever matters more.
func (v *view) banner() g.Node {
	game, s := v.game, v.shown()
	news := func(button g.Node) g.Node {
		return h.Div(h.ID("news"), h.Class("banner news"), h.P(h.Dir("auto"), g.Text(v.news())), button)
	}
	switch {
	case v.job != nil && v.dialog == noDialog:
		return h.Div(h.ID("waiting"), h.Class("banner news"), v.jobStatus())
	case v.watch != nil:
		return news(ui.Button(stopWatching, g.Text(text.BackToMine)))
	case game.strict && game.over() && game.rules.Outcome().Cause != env.Solved:
		return news(ui.Button(restart, ui.Primary(), g.Text(text.Restart)))
	case game.over():
		return news(ui.ValueButton("another", openDialog, puzzleDialog, ui.Primary(), g.Text(text.AnotherPuzzle)))
	}
	return h.Div(h.ID("present"), h.Class("banner"), h.Data("keep-focus", ""),
		ui.IconButton(previousEntry, ui.Back, text.PreviousClue),
		ui.Button(turn, h.Class("present-clue"), h.Title(text.Turn),
			h.B(g.Text(text.EntryName(s.Clue()))),
			h.Span(h.Dir("auto"), g.Text(text.ClueWithLength(s.Clue()))),
			g.If(game.strict, h.Small(g.Text(text.Position(s.Cursor()))))),
		ui.IconButton(nextEntry, ui.Forward, text.NextClue))
}

// news says how the game ended or what the machine is doing. It is empty during play.
func (v *view) news() string {
	game, w := v.game, v.watch
	switch {
	case w != nil && w.key:
		return text.TheAnswers
	case w != nil && w.done:
		return text.MachineScore(w.right(), len(game.puzzle.Clues), game.puzzle.HasSolution())
	case w != nil && w.shown > 0:
		answer := w.answers[w.shown-1]
		return text.MachineAnswer(w.sheet.Clue(), answer.Word, answer.Probability)
	case w != nil:
		return text.Solving
	case !game.over():
		return ""
	case game.strict:
		return text.Outcome(game.rules.Outcome(), game.rules.Turn())
	default:
		return text.Solved(game.relaxed.clock.Elapsed(), game.sheet().Marks())
	}
}

// spoken is what a screen reader says after each input: a new entry in full, and otherwise just the square.
func (v *view) spoken() string {
	if news := v.news(); news != "" {
		return news
	}
	s := v.game.sheet()
	_, place := s.Entry()
	square := text.Place(place, s.Mark(s.Cursor()), s.Puzzle.At(s.Cursor()).Circled)
	if v.sameEntry {
		return square
	}
	return text.Status(text.EntryName(s.Clue()), text.ClueWithLength(s.Clue()), spelled(s, s.Clue()), square)
}

func (v *view) jobStatus() g.Node {
	if v.job == nil {
		return nil
	}
	return h.Div(h.ID("job"), h.Class("job"),
		h.Label(h.Span(h.Role("status"), g.Text(v.job.label)),
			h.Progress(h.Max(strconv.Itoa(max(v.job.progress.Total, 1))), h.Value(strconv.Itoa(v.job.progress.Done)))),
		ui.Button(cancelJob, g.Text(text.Cancel)))
}
