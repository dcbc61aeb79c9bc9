package crosswordview

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/core/crossword/env"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

func (v *view) openDialog() g.Node {
	status := h.Div(h.ID("dialog-status"), h.Class("dialog-status"), ui.Notice(noticeID, dismissNotice, v.notices), v.jobStatus())
	switch v.dialog {
	case puzzleDialog:
		return ui.Dialog(closeDialog, text.Puzzles, status, v.dailies(), v.otherPuzzles(), v.shelfList())
	case hintDialog:
		return ui.Dialog(closeDialog, text.Hint, status, v.hintList())
	case rebusDialog:
		return ui.Dialog(closeDialog, text.Rebus, h.Form(ui.Does(writeRebus),
			h.Label(h.Class("field"), g.Text(text.RebusLabel),
				h.Input(h.ID("rebus"), h.Name("rebus"), h.MaxLength(fmt.Sprint(maxRebusLetters)), h.AutoFocus(), h.AutoComplete("off"))),
			h.Button(ui.Primary(), g.Text(text.WriteRebus))))
	case restartDialog:
		return ui.Question(closeDialog, text.Restart, text.RestartQuestion, text.KeepPlaying, ui.Button(restart, g.Text(text.Restart)))
	case lettersDialog:
		return ui.Question(closeDialog, text.LettersTitle, text.LettersQuestion, text.KeepMine, ui.Button(takeOffered, g.Text(text.UseTheirs)))
	case keysDialog:
		return ui.Dialog(closeDialog, text.Keys, h.Dl(h.Class("key-list"), g.Map(text.KeyList, func(pair [2]string) g.Node {
			return g.Group{h.Dt(g.Text(pair[0])), h.Dd(g.Text(pair[1]))}
		})))
	default:
		return nil
	}
}

func (v *view) dailies() g.Node {
	daily := func(kind, name, size string) g.Node {
		return h.Button(h.ID("daily-"+kind), ui.Does(openDaily), h.Value(kind), h.B(g.Text(name)), h.Span(g.Text(size)))
	}
	return h.Section(h.Class("dailies"),
		daily(miniDaily, text.DailyMini, text.DailyMiniSize),
		daily(largeDaily, text.DailyLarge, text.DailyLargeSize),
		h.Label(h.Class("choice"), h.Span(g.Text(text.DateLabel)), h.Input(h.ID("date"), h.Type("date"), ui.Does(keepDate), h.Value(v.date()))))
}

func (v *view) otherPuzzles() g.Node {
	section := func(id, title string, action ui.Action, button string, fields ...g.Node) g.Node {
		return h.Details(h.ID(id), h.Name("puzzle-source"), h.Summary(g.Text(title)),
			h.Form(ui.Does(action), g.Group(fields), h.Button(h.ID(string(action)), ui.Primary(), g.Text(button))),
			g.Iff(action == fillGrid && v.filled != nil, v.filledGrid))
	}
	return h.Section(h.Class("other-puzzles"),
		section("new-puzzle", text.NewPuzzle, makePuzzle, text.MakeIt, newPuzzleFields()),
		section("own-words", text.OwnWords, makeFromList, text.MakeIt,
			h.Label(h.Class("choice"), h.Span(g.Text(text.TitleLabel)),
				h.Input(h.ID("title"), h.Name("title"), ui.Does(keepTitle), h.Value(v.drafts[keepTitle]), h.MaxLength("100"), h.Placeholder(text.YourWords))),
			ui.TextBox("words", text.OwnWordsLabel, 6, keepWords, v.drafts[keepWords], h.Placeholder(text.OwnWordsExample))),
		section("own-grid", text.FillAGrid, fillGrid, text.FillIt,
			ui.TextBox("grid", text.GridLabel, 6, keepGrid, v.drafts[keepGrid], h.Placeholder(text.GridExample)),
			h.Label(h.Class("field"), g.Text(text.WordListLabel), h.Input(h.ID("word-list"), h.Type("file")))),
		h.Div(h.Class("open-puzzle"), ui.FilePicker(ui.Upload, text.OpenFile, h.ID("puzzle-file")), h.P(h.Class("hint"), g.Text(text.PuzzleFileHint))))
}

func newPuzzleFields() g.Node {
	var kinds []string
	names := map[string]string{relaxedMode: text.Relaxed, strictMode: text.Strict}
	offer := func(kind string, name func(int) string, sizes ...int) {
		for _, size := range sizes {
			value := fmt.Sprint(kind, ":", size)
			kinds, names[value] = append(kinds, value), name(size)
		}
	}
	offer(woven, text.Woven, env.DefaultWords, 15, 25, 40)
	offer(dense, text.Dense, 5, 7, 9, 11, 13, 15)
	named := func(value string) string { return names[value] }
	return g.Group{
		ui.Options("kind", text.KindLabel, kinds, "", named),
		ui.Options("mode", text.ModeLabel, []string{relaxedMode, strictMode}, "", named),
		ui.Options("prefill", text.PrefillLabel, []env.Level{env.None, env.Hard, env.Medium, env.Easy}, "", text.Prefill),
		h.Label(h.Class("choice"), h.Span(g.Text(text.SeedLabel)),
			h.Input(h.ID("seed"), h.Name("seed"), g.Attr("inputmode", "numeric"), h.Placeholder(text.AnySeed), h.AutoComplete("off"))),
		h.Label(h.Class("tick"), h.Input(h.ID("hardcore"), h.Type("checkbox"), h.Name("hardcore")), g.Text(text.Hardcore)),
	}
}

func (v *view) filledGrid() g.Node {
	return h.Div(h.ID("filled"), h.Class("filled"),
		h.Pre(g.Text(strings.Join(v.filled.Puzzle.Rows(), "\n"))),
		ui.Button(playFilled, g.Text(text.OpenFilled)))
}

func (v *view) shelfList() g.Node {
	return g.If(len(v.shelf) > 0, h.Section(h.ID("shelf"), h.Class("shelf"), h.H3(g.Text(text.YourPuzzles)),
		h.Ul(g.Map(v.shelf, func(s summary) g.Node {
			face := g.Group{h.Class("icon-button"), h.Aria("label", text.Forget(s.Title)), ui.Bin}
			if v.doomed == s.ID {
				face = g.Group{h.Class("quiet"), g.Text(text.ReallyForget)}
			}
			return h.Li(h.ID("saved-"+s.ID),
				h.Button(h.Class("saved"), ui.Does(reopenSaved), h.Value(s.ID),
					h.Span(h.Dir("auto"), g.Text(s.Title)), h.Small(g.Text(text.SavedState(s.Size, s.Written, s.Lights, s.Solved)))),
				h.Button(ui.Does(forgetSaved), h.Value(s.ID), ui.Unless(v.game == nil || v.game.id != s.ID), face))
		}))))
}

func (v *view) hintList() g.Node {
	advice := text.HintAdvice
	if len(v.hints) == 0 {
		advice = text.NoHints
	}
	return h.Div(h.ID("hints"), h.Class("hints"),
		h.P(h.Dir("auto"), g.Text(text.ClueWithLength(v.game.sheet().Clue()))),
		h.Div(h.Class("buttons"), g.Map(v.hints, func(hint jobs.Answer) g.Node {
			return h.Button(ui.Does(takeHint), h.Value(hint.Word), g.Text(hint.Word), h.Small(g.Text(text.Percent(hint.Probability))))
		})),
		g.If(v.job == nil && v.notices == nil, h.P(h.Class("hint"), g.Text(advice))))
}
