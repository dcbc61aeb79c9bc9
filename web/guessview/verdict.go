package guessview

import (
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
	case v.reading != nil && v.photo.placing == nil && !v.pasting:
		heading = text.ReadingFile
	case v.refusal != nil:
		heading, _ = text.Refusal(v.refusal)
	default:
		languages := v.verdict.Posterior.Languages()
		chance = text.Percent(languages[0].Probability)
		heading, language = v.heading(), h.Data("guess", string(languages[0].Language))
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

func (v *view) heading() string {
	return text.Verdict(v.verdict.Posterior.Languages(), len(v.doubts()) > 0)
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

	return h.Div(h.ID("chances"), h.Class("card"),
		g.Iff(v.verdict.Evidence != nil, v.reasons),
		g.If(v.why && !v.explicable(), h.P(h.Class("caution"), g.Text(text.NoEvidence))),
		chances(v.verdict),
		v.answerKey(),
		g.Iff(v.verdict.Repair != nil, v.repairOffer),
		cautions(append(v.fileWarnings(), v.doubts()...)),
		h.P(h.ID("hit-rate"), h.Class("hint"), g.Text(v.hitRate())))
}

func (v *view) hitRate() string {
	if v.verdict.Unfinished {
		return text.ClosestOfFive + " " + text.StageHitRate(v.guesser.StageOf(v.board().Count()))
	}
	return text.ClosestOfFive + " " + text.HitRate(v.guesser.Scores[v.shownMethod()])
}

// chances shows a verdict's probabilities.
func chances(verdict guess.Verdict) g.Node {
	posterior := verdict.Posterior
	return g.Group{
		h.Table(h.Class("chances"),
			h.Caption(h.Class("unseen"), g.Text(text.LanguageHeading)),
			h.TBody(g.Map(posterior.Languages(), chanceRow))),
		h.P(h.Class("players"), h.Span(g.Text(text.PlayerHeading)),
			g.Map([]guess.Player{guess.Human, guess.Bot}, func(player guess.Player) g.Node {
				return h.Span(g.Text(text.Player(player)+" "), h.B(g.Text(text.Percent(posterior.PlayedBy(player)))))
			}),
			g.Iff(verdict.Level != nil && posterior.PlayedBy(guess.Human) > 0.5, func() g.Node { return h.Small(g.Text(text.PlayersLevel(*verdict.Level))) })),
	}
}

// answerKey gives what the board's letters say, once that is known.
func (v *view) answerKey() g.Node {
	key := v.keys[v.history.Present.origin()]
	return h.Div(h.ID("key"), h.Role("status"), g.Iff(key != nil, func() g.Node {
		return h.P(h.Class("key"), g.Text(text.Key(key.Language, key.Found, key.Words, v.verdict.Posterior.Languages()[0].Language)))
	}))
}

func (v *view) repairOffer() g.Node {
	_, explanation := text.Broken(*v.verdict.Repair)
	return h.Div(h.ID("repair-offer"), h.Class("caution offer"), h.P(g.Text(explanation+" "+text.JudgedRepaired)), ui.Button(repair, g.Text(text.Repair)))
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
	if e, ok := v.entry(); ok && e.Pattern == v.board() {
		for _, warning := range e.Warnings {
			warnings = append(warnings, text.AboutFile(e.file.Name, warning))
		}
	}
	return warnings
}

// doubts returns the reasons to trust this verdict less than its probabilities suggest.
func (v *view) doubts() []string {
	var doubts []string
	if v.verdict.Unfinished {
		doubts = append(doubts, text.Unfinished)
	}
	if v.history.Present.Doubts.OtherGame {
		doubts = append(doubts, text.OtherGame)
	}
	if v.history.Present.Doubts.Turns {
		doubts = append(doubts, text.EveryWayUp)
	}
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
