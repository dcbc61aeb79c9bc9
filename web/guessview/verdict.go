package guessview

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/core/guess"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// oftenMistaken is the share of people's English games, given a wrong language, from which the page points it out.
const oftenMistaken = 0.1

func (v *view) headline() g.Node {
	var heading, chance string
	var language g.Node
	switch {
	case v.loadFailed:
		heading = text.ModelsLost
	case v.guesser == nil:
		heading = text.Loading
	case v.refusal != nil:
		heading, _ = text.Refusal(v.refusal)
	default:
		languages := v.verdict.Posterior.Languages()
		chance = text.Percent(languages[0].Probability)
		heading, language = text.Verdict(languages, len(v.doubts()) > 0), h.Data("guess", string(languages[0].Language))
	}
	tagline := text.Tagline
	if v.shownMethod() != guess.Best {
		tagline = text.MethodNote(v.method)
	}
	return h.Header(h.ID("headline"), h.Class("headline"),
		h.P(g.Text(tagline)),
		h.H1(h.ID(verdictID), h.TabIndex("-1"), language, g.Text(heading)),
		h.P(h.Class("unseen"), h.Role("status"), g.Iff(v.guesser != nil, func() g.Node {
			return g.Text(text.Status(heading, chance, text.Size(v.board()), v.origin(), v.place()))
		})))
}

func (v *view) answer() g.Node {
	switch {
	case v.loadFailed:
		return g.Group{h.P(g.Text(text.CheckOnline)), ui.Button(retry, ui.Primary(), g.Text(text.TryAgain))}
	case v.guesser == nil:
		return nil
	case v.refusal != nil:
		_, explanation := text.Refusal(v.refusal)
		return h.Div(h.ID("refusal"), h.Class("card"), h.P(g.Text(explanation)),
			g.If(v.refusal.Cause == guess.Broken, ui.Button(repair, ui.Primary(), g.Text(text.Repair))),
			cautions(v.fileWarnings()))
	}

	posterior := v.verdict.Posterior
	return h.Div(h.ID("chances"), h.Class("card"),
		h.Table(h.Class("chances"),
			h.Caption(h.Class("unseen"), g.Text(text.LanguageHeading)),
			h.TBody(g.Map(posterior.Languages(), chanceRow))),
		h.P(h.Class("players"), h.Span(g.Text(text.PlayerHeading)),
			g.Map([]guess.Player{guess.Human, guess.Bot}, func(player guess.Player) g.Node {
				return h.Span(g.Text(text.Player(player)+" "), h.B(g.Text(text.Percent(posterior.PlayedBy(player)))))
			})),
		cautions(append(v.fileWarnings(), v.doubts()...)),
		h.P(h.Class("hint"), g.Text(text.ClosestOfFive+" "+text.HitRate(v.guesser.Scores[v.shownMethod()]))))
}

func chanceRow(c guess.Chance) g.Node {
	return h.Tr(h.Th(h.Scope("row"), g.Text(text.Language(c.Language))), h.Td(ui.Bar(c.Probability)), h.Td(g.Text(text.Chance(c.Probability))))
}

func cautions(messages []string) g.Node {
	return g.Map(messages, func(message string) g.Node { return h.P(h.Class("caution"), g.Text(message)) })
}

// fileWarnings returns the reader's doubts about the present board, until it is edited.
func (v *view) fileWarnings() []string {
	var warnings []string
	if e, ok := v.entry(); ok && e.board == v.board() {
		for _, warning := range e.warnings {
			warnings = append(warnings, text.AboutFile(e.fileName, warning))
		}
	}
	return warnings
}

// doubts returns the reasons to trust this verdict less than its probabilities suggest.
func (v *view) doubts() []string {
	var doubts []string
	if v.verdict.Unrecognised {
		doubts = append(doubts, text.Unrecognised)
	}
	if language := v.verdict.NarrowlyExcluded; language != "" {
		doubts = append(doubts, text.NarrowlyExcluded(language, v.board().Count()))
	}
	top := v.verdict.Posterior.Languages()[0].Language
	_, peopleKnown := v.verdict.Posterior[guess.Class{Language: top, Player: guess.Human}]
	if share := v.guesser.Scores[v.shownMethod()].Called(guess.Human, top); !peopleKnown && share >= oftenMistaken {
		doubts = append(doubts, text.OftenMistaken(top, share))
	}
	return doubts
}

// explanation holds the method, its limits, and the board's observables.
func (v *view) explanation() g.Node {
	return h.Details(h.ID("explanation"), h.Class("explanation"), h.Summary(g.Text(text.HowItWorks)),
		h.P(g.Text(text.Explanation)),
		h.P(g.Text(text.Limits)),
		ui.Choice(chooseMethod, text.MethodLabel, guess.Methods, v.method, text.Method),
		g.Iff(v.board().Count() > 0, v.observables))
}

func (v *view) observables() g.Node {
	p := v.board()
	longest := 0
	for length, words := range p.WordLengths() {
		if words > 0 {
			longest = length
		}
	}
	return ui.Facts(
		ui.Fact{Name: text.Tiles, Value: strconv.Itoa(p.Count())},
		ui.Fact{Name: text.Words, Value: strconv.Itoa(p.Words())},
		ui.Fact{Name: text.Longest, Value: strconv.Itoa(longest)},
		ui.Fact{Name: text.Perimeter, Value: strconv.Itoa(p.Perimeter())},
		ui.Fact{Name: text.Radius, Value: text.Squares(p.RadiusOfGyration())},
		ui.Fact{Name: text.Holes, Value: strconv.Itoa(p.Holes())})
}
