package guessview

import (
	"context"
	"path"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/core/guess/table"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// The table's controls.
const (
	openRow   ui.Action = "open-row"
	turnPage  ui.Action = "turn-page"
	saveTable ui.Action = "save-table"
)

const rowsAPage = 10

// verdicts is the table for a batch of several boards or files. Its rows are nil until the worker has them all.
type verdicts struct {
	batch    *batch
	cancel   context.CancelFunc
	progress jobs.Progress
	rows     []jobs.Row
	// corrected holds the step that a row was last judged from, where that was a correction.
	corrected map[int]step
	page      int
}

// tabulate starts the present batch's table, unless that is the one in hand.
func (v *view) tabulate() {
	b := v.batch()
	if b == nil || b == v.verdicts.batch || b.count() < 2 && len(b.Files) < 2 {
		return
	}
	if v.verdicts.cancel != nil {
		v.verdicts.cancel()
	}
	ctx, cancel := context.WithCancel(context.Background())
	v.verdicts = verdicts{batch: b, cancel: cancel, corrected: map[int]step{}}
	files := slices.Clone(b.Files)
	for i, f := range files {
		if f.Photo != nil {
			files[i].Photo = &jobs.Photo{Doubts: f.Photo.Doubts}
		}
	}
	v.host.Await(func() func() {
		shown := 0
		reply, err := v.host.Run(ctx, jobs.Request{Tabulate: &jobs.Tabulate{Files: files}}, func(p jobs.Progress) {
			// Each report redraws the page, so twenty are enough.
			if step := 20 * p.Done / p.Total; step > shown && ctx.Err() == nil {
				shown = step
				v.host.Apply(func() { v.verdicts.progress = p })
			}
		})
		return func() {
			switch {
			case ctx.Err() != nil:
			case err != nil:
				v.verdicts = verdicts{} // The next change tries again.
				v.notify(text.Sentence(err.Error()))
			default:
				v.verdicts.rows = reply.Rows
				v.correctRows()
			}
		}
	})
}

// correctRows judges again each row whose board the visitor has changed, or changed back.
func (v *view) correctRows() {
	t, stamp := &v.verdicts, v.history.Present.Batch
	if t.batch != v.batch() {
		return
	}
	for i, row := range t.rows {
		_, edited := v.edits[origin{stamp, row.Index}]
		if judged, corrected := t.corrected[row.Index]; (edited || corrected) && judged != v.stepTo(stamp, row.Index) {
			now := v.stepTo(stamp, row.Index)
			verdict, refusal := v.guesser.GuessUncertain(now.Board, now.Doubts)
			t.rows[i].Row, t.corrected[row.Index] = table.Judged(row.Name, v.lettered(now), verdict, refusal), now
			t.rows[i].Key = row.Key
		}
	}
}

func (v *view) useTable(act ui.Act) {
	number, _ := strconv.Atoi(act.Value)
	switch t := &v.verdicts; act.Action {
	case openRow:
		v.browse(number - v.history.Present.Index)
		v.host.Focus(verdictID)
	case turnPage:
		t.page = min(max(t.page+number, 0), (len(t.rows)-1)/rowsAPage)
	case saveTable:
		rows := make([]table.Row, len(t.rows))
		for i := range rows {
			rows[i] = t.rows[i].Row
		}
		v.host.Download("tileprint-verdicts.csv", table.CSV(rows))
	}
}

func (v *view) table() g.Node {
	t := v.verdicts
	if t.batch == nil || t.batch != v.batch() {
		return nil
	}
	heading := h.H2(g.Text(text.TableHeading(t.batch.count(), jobs.MostRows)))
	if t.rows == nil {
		return h.Section(h.ID("verdicts"), h.Class("card"), heading,
			h.Progress(h.Aria("label", text.Judging), h.Max(strconv.Itoa(max(t.progress.Total, 1))), h.Value(strconv.Itoa(t.progress.Done))))
	}
	first := t.page * rowsAPage
	last := min(first+rowsAPage, len(t.rows))
	column := func(name string) g.Node { return h.Th(h.Scope("col"), g.Text(name)) }
	turn := func(id string, by int, icon ui.Icon, label string, usable bool) g.Node {
		return ui.ValueButton(id, turnPage, strconv.Itoa(by), h.Class("icon-button"), h.Aria("label", label), ui.Unless(usable), icon)
	}
	return h.Section(h.ID("verdicts"), h.Class("card"), heading,
		h.Table(h.Class("verdicts"), g.If(!slices.ContainsFunc(t.rows, func(row jobs.Row) bool { return row.Key != "" }), h.Data("keyless", "")),
			h.THead(h.Tr(column(text.BoardColumn), column(text.GuessColumn), column(text.KeyColumn))),
			h.TBody(g.Map(t.rows[first:last], v.row))),
		h.Div(h.Class("table-tools"),
			g.If(len(t.rows) > rowsAPage, h.Div(h.Class("pager"),
				turn("earlier-rows", -1, ui.Back, text.EarlierRows, first > 0),
				h.Span(g.Text(text.RowsOf(first+1, last, len(t.rows)))),
				turn("later-rows", +1, ui.Forward, text.LaterRows, last < len(t.rows)))),
			ui.Button(saveTable, ui.Recall, g.Text(text.SaveTable))))
}

func (v *view) row(row jobs.Row) g.Node {
	name := g.Text(path.Base(row.Name))
	if row.Index >= 0 {
		name = h.Button(ui.Does(openRow), h.Value(strconv.Itoa(row.Index)), g.If(row.Index == v.history.Present.Index, h.Aria("current", "true")),
			g.Text(text.RowName(row.Index+1, path.Base(row.Name))))
	}
	if v.batch().unreadPhoto(row.Name) >= 0 {
		name = h.Button(ui.Does(openCorners), h.Value(row.Name), name)
	}
	answer := g.Group{h.Td(g.Text(text.Language(row.Language) + " " + text.Percent(row.Probability))), h.Td(g.Text(text.Language(row.Key)))}
	if row.Problem != "" {
		answer = g.Group{h.Td(h.ColSpan("2"), h.Class("hint"), g.Text(text.Sentence(row.Problem)))}
	}
	return h.Tr(h.Th(h.Scope("row"), h.Title(row.Name), name), answer)
}
