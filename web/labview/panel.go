package labview

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/core/corpus"
	"tileprint/core/guess"
	"tileprint/web/board"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// Panel implements ui.View.
func (v *view) Panel() g.Node {
	findings, studied := v.studies[v.class]
	running := v.cancel != nil
	button := g.Group{ui.Primary(), g.Text(text.RunStudy)}
	if running {
		button = g.Group{g.Text(text.Cancel)}
	} else if studied {
		button = g.Group{g.Text(text.RunAgain)}
	}
	return h.Div(h.ID(Route), h.Class("stage"),
		h.Header(h.Class("headline"), h.P(g.Text(text.LabTagline)), h.H1(g.Text(text.LabHeading))),
		h.Section(h.Class("sources"),
			h.P(g.Text(text.LabIntro)),
			v.classChoice(),
			ui.Button(runOrCancel, button),
			ui.Notice("notice", dismissNotice, v.notices)),
		h.Section(h.Class("answer"),
			g.Iff(running, v.stages),
			h.Div(h.ID("results"), h.Role("status"), g.If(studied && !running, v.results(findings)))),
		h.Section(h.Class("table"), board.Labelled(v.Scene()), v.toolbar()))
}

func (v *view) classChoice() g.Node {
	var names []string
	classes := map[string]guess.Class{}
	for _, set := range corpus.Sets {
		names, classes[set.Class.String()] = append(names, set.Class.String()), set.Class
	}
	return ui.Choice(chooseClass, text.GamesLabel, names, v.class.String(), func(name string) string { return text.Class(classes[name]) })
}

func (v *view) stages() g.Node {
	order := []jobs.Stage{jobs.Fitting, jobs.Integrating, jobs.Sampling}
	names := []string{text.Fitting, text.Integrating, text.Sampling}
	present := slices.Index(order, v.progress.Stage)
	items := make(g.Group, len(order))
	for i := range items {
		percent := 0
		if i < present {
			percent = 100
		} else if i == present {
			percent = 100 * v.progress.Done / max(v.progress.Total, 1)
		}
		items[i] = h.Li(h.Label(g.Text(names[i]), h.Progress(h.Max("100"), h.Value(strconv.Itoa(percent)))))
	}
	return h.Div(h.ID("stages"), h.Class("card"), h.Ol(h.Class("stages"), items))
}

func (v *view) results(f jobs.Findings) g.Node {
	return h.Div(h.ID("findings"), h.Class("card"),
		ui.Facts(
			ui.Fact{Name: text.Entropy, Value: text.Bits(f.Bits, f.BitsError)},
			ui.Fact{Name: text.UniformEntropy, Value: text.Bits(f.UniformBits, f.UniformBitsError)},
			ui.Fact{Name: text.WordsABoard, Value: text.ModelAndGames(f.ModelWords, f.DataWords)},
			ui.Fact{Name: text.HeldOutLoss, Value: text.Losses(f.PairwiseLoss, f.IndependentLoss)},
			ui.Fact{Name: text.FittedTo, Value: text.BoardsAndSteps(f.Boards, f.Iterations)},
			ui.Fact{Name: text.Mixing, Value: text.Diagnostics(f.RHat, f.EffectiveSamples)}),
		h.P(h.Class("hint"), g.Text(text.Glossary)),
		g.If(v.class.Player == guess.Human, h.P(h.Class("caution"), g.Text(text.FewGames))))
}

func (v *view) toolbar() g.Node {
	count := len(v.samples())
	if count == 0 {
		return h.Div(h.Class("toolbar"), h.P(h.Class("caption"), g.Text(text.NoSampleYet)))
	}
	return h.Div(h.Class("toolbar"),
		h.P(h.Class("caption"), h.Span(g.Text(text.SampleOf(v.sample%count+1, count))), h.Span(g.Text(text.Size(v.board())))),
		ui.Button(nextSample, h.Class("quiet"), ui.Dice, g.Text(text.NextSample)),
		ui.Button(guessSample, h.Class("quiet"), g.Text(text.GuessSample), ui.Forward))
}
