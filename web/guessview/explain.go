package guessview

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/core/guess"
	"tileprint/web/board"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// reasons explains the board's colours, and compares the board with people's games.
func (v *view) reasons() g.Node {
	top := v.verdict.Posterior.Languages()[0].Language
	swatch := func(paint board.Paint, words string) g.Node {
		return h.Span(h.I(h.Class(paint.Class())), g.Text(words))
	}
	rank := func(name string, r guess.Rank) g.Node {
		return h.Tr(h.Th(h.Scope("row"), g.Text(name)), h.Td(h.B(g.Text(strconv.Itoa(r.Count)))), h.Td(g.Text(text.Percentile(r.Percentile))))
	}
	standing := v.verdict.Standing
	return h.Div(h.ID("reasons"), h.Class("reasons"),
		h.P(h.Class("legend"), swatch(board.For, text.PulledFor(top)), swatch(board.Against, text.PulledAgainst)),
		g.If(standing == nil, h.P(h.Class("hint"), g.Text(text.NoStanding))),
		g.Iff(standing != nil, func() g.Node {
			return h.Table(h.Caption(g.Text(text.BesidePeople)),
				h.TBody(rank(text.Words, standing.Words), rank(text.LongWords, standing.LongWords), rank(text.OpenSquares, standing.Openness)))
		}))
}

// pooling offers one answer for several games.
func (v *view) pooling() g.Node {
	verdict, inBatch := v.pool.verdict, min(v.batch().count(), guess.MostPooled)
	return h.Details(h.ID("pooling"), h.Class("explanation"), h.Summary(g.Text(text.PoolHeading(len(v.pool.boards)))),
		h.P(g.Text(text.PoolAdvice)),
		h.Div(h.Class("buttons"),
			ui.Button(poolBoard, ui.Unless(v.refusal == nil && v.history.Present.Doubts == guess.Doubts{} && !slices.Contains(v.pool.boards, v.board())), g.Text(text.PoolBoard)),
			g.If(inBatch > 1, ui.Button(poolBatch, g.Text(text.PoolBatch(inBatch)))),
			ui.Button(clearPool, ui.Unless(len(v.pool.boards) > 0), g.Text(text.ClearPool))),
		h.Div(h.ID("pooled"), h.Role("status"), g.Iff(verdict != nil, func() g.Node {
			return h.Div(h.Class("card"), h.H2(g.Text(text.Pooled(*verdict, len(v.pool.boards)))), g.If(verdict.Boards > 0, chances(*verdict)))
		})))
}

// explanation holds the method, its limits, and the board's observables.
func (v *view) explanation() g.Node {
	return h.Details(h.ID("explanation"), h.Class("explanation"), h.Summary(g.Text(text.HowItWorks)),
		h.P(g.Text(text.Explanation)),
		h.P(g.Text(text.PaperExplanation)),
		ui.Choice(chooseMethod, text.MethodLabel, guess.Methods, v.method, text.Method),
		h.Label(h.Class("tick"), h.Input(h.ID(string(otherGame)), h.Type("checkbox"), ui.Does(otherGame), g.If(v.history.Present.Doubts.OtherGame, h.Checked())), g.Text(text.OtherGameLabel)),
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
