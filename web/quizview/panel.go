package quizview

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/core/guess"
	"tileprint/web/board"
	"tileprint/web/guessview"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// Panel implements ui.View.
func (v *view) Panel() g.Node {
	loaded, heading := v.guesser != nil, text.QuizQuestion
	if v.loadFailed {
		heading = text.ModelsLost
	} else if loaded && v.quiz.Answer != "" {
		truth := v.example().Class.Language
		heading = text.QuizResult(v.quiz.Answer == truth, truth)
	}
	return h.Div(h.ID(guessview.QuizRoute), h.Class("stage"),
		h.Div(ui.Notice("notice", dismissNotice, v.notices),
			h.Header(h.Class("headline"), h.P(g.Text(text.QuizTagline)), h.H1(h.ID("question"), h.TabIndex("-1"), h.Aria("live", "polite"), g.Text(heading)))),
		h.Section(h.Class("table"), board.Labelled(v.Scene()),
			g.Iff(loaded, func() g.Node {
				return h.Div(h.Class("toolbar"), h.P(h.Class("caption"), g.Text(text.Size(v.example().Board))))
			})),
		g.If(v.loadFailed, ui.Button(retry, ui.Primary(), g.Text(text.TryAgain))),
		g.Iff(loaded, v.question),
		g.Iff(loaded, v.score))
}

func (v *view) question() g.Node {
	if v.quiz.Answer == "" {
		return h.Section(h.ID("choices"), h.Class("buttons question-box"), g.Map(guess.Languages[:], func(language guess.Language) g.Node {
			return ui.ValueButton("answer-"+string(language), answer, language, g.Text(text.Language(language)))
		}))
	}
	return h.Section(h.ID("reply"), h.Class("answer question-box"),
		h.P(h.ID("truth"), g.Text(text.QuizAnswer(v.example(), v.modelsAnswer()))),
		h.Div(h.Class("buttons"),
			ui.Button(next, ui.Primary(), h.Aria("describedby", "truth"), g.Text(text.NextQuestion)),
			ui.Button(openInGuess, g.Text(text.SeeWhy))))
}

func (v *view) score() g.Node {
	reset := text.ResetScore
	if v.quiz.Asked == 0 && v.beforeReset.Asked > 0 {
		reset = text.UndoReset
	}
	side := func(name string, right int) g.Node {
		return h.Div(h.Span(g.Text(name)), h.B(g.Text(text.Number(right))))
	}
	return h.Section(h.ID("score"), h.Class("answer"),
		h.Div(h.Class("scores"), side(text.You, v.quiz.Visitor), h.P(h.Span(g.Text(text.OutOf(v.quiz.Asked)))), side(text.TheModel, v.quiz.Model)),
		h.P(h.Class("hint"), g.Text(text.QuizTips)),
		h.Div(ui.Button(resetScore, h.Class("quiet"), ui.Unless(v.quiz.Asked+v.beforeReset.Asked > 0), ui.Undo, g.Text(reset))))
}
