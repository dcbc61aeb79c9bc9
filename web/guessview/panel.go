package guessview

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/core/guess"
	"tileprint/web/board"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// Panel implements ui.View.
func (v *view) Panel() g.Node {
	loaded := v.guesser != nil
	return h.Div(h.ID(Route), h.Class("stage"),
		h.Div(h.ID("top"), g.If(!v.pasting && v.photo.placing == nil, ui.Notice(noticeID, dismissNotice, v.notices)), v.headline()),
		h.Section(h.ID("table"), h.Class("table"), board.Labelled(v.Scene()), g.Iff(loaded, v.toolbar)),
		h.Section(h.ID("answer"), h.Class("answer"), g.Iff(loaded, v.photoTools), v.answer()),
		g.Iff(loaded, v.table),
		g.Iff(loaded, v.sources),
		g.Iff(loaded, func() g.Node { return h.Div(h.ID("more"), v.pooling(), v.explanation()) }),
		g.Iff(v.photo.placing != nil, v.cornersDialog),
		g.Iff(v.pasting, v.pasteDialog))
}

// toolbar says where the board came from, beside the controls that act on it.
func (v *view) toolbar() g.Node {
	return h.Div(h.Class("toolbar"),
		h.P(h.ID("origin"), h.Class("caption"), h.Span(g.Text(v.origin())), h.Span(g.Text(text.Size(v.board())))),
		v.pager(),
		h.Label(h.Class("button primary shortcut"), h.For("photo-file"), h.Aria("hidden", "true"), ui.Camera, h.Span(g.Text(text.PhotoButton))),
		ui.Button(takeExample, h.Class("quiet"), ui.Dice, h.Span(g.Text(text.Example))),
		ui.Button(showWhy, h.Class("quiet"), ui.Pressed(v.why), ui.Unless(v.why || v.refusal == nil), ui.Bulb, h.Span(g.Text(text.Why))),
		ui.IconButton(undo, ui.Undo, text.Undo, ui.Unless(len(v.history.Past) > 0)),
		ui.IconButton(redo, ui.Redo, text.Redo, ui.Unless(len(v.history.Future) > 0)))
}

func (v *view) origin() string {
	if v.reading != nil {
		return text.ReadingFile
	}
	if e, ok := v.entry(); ok {
		return e.file.Name
	}
	if i := slices.IndexFunc(v.guesser.Examples, func(e guess.Example) bool { return e.Board == v.board() }); i >= 0 {
		return text.ExampleOf(v.guesser.Examples[i])
	}
	return text.BoardHint
}

// place says where the board is among those opened with it, if there are others.
func (v *view) place() string {
	if count := v.batch().count(); count > 1 {
		return text.BoardOf(v.history.Present.Index+1, count)
	}
	return ""
}

func (v *view) pager() g.Node {
	return g.If(v.place() != "", h.Div(h.ID("pager"), h.Class("pager"),
		ui.IconButton(previousBoard, ui.Back, text.PreviousBoard),
		h.Span(g.Text(v.place())),
		ui.IconButton(nextBoard, ui.Forward, text.NextBoard)))
}

// sources offers the ways to get another board.
func (v *view) sources() g.Node {
	copyIcon, copyLabel := ui.Chain, text.CopyLink
	if v.copied {
		copyIcon, copyLabel = ui.Tick, text.Copied
	}
	return h.Section(h.ID("sources"), h.Class("sources"),
		h.H2(g.Text(text.YourBoard)),
		h.Div(h.Class("buttons"),
			ui.FilePicker(ui.Upload, text.FileButton, h.Multiple()),
			ui.FilePicker(ui.Camera, text.PhotoButton, h.ID("photo-file"), h.Accept("image/*")),
			ui.Button(openPaste, ui.Clipboard, g.Text(text.PasteBoard)),
			ui.Button(drawBoard, ui.Pencil, g.Text(text.DrawBoard))),
		h.P(h.Class("hint"), g.Text(text.FileHint)),
		h.Div(h.Class("extras"),
			h.A(h.ID("quiz-link"), h.Class("button quiet"), h.Href("#/"+QuizRoute), ui.Tick, g.Text(text.QuizTab)),
			ui.Button(copyLink, h.Class("quiet"), h.Aria("live", "polite"), copyIcon, g.Text(copyLabel)),
			v.saveMenu()))
}

func (v *view) pasteDialog() g.Node {
	return ui.Dialog(closePaste, text.PasteTitle, h.Form(ui.Does(sendPaste),
		ui.TextBox("pasted", text.PasteLabel, 15, keepDraft, v.draft, h.AutoFocus()),
		ui.Notice("paste-notice", dismissNotice, v.notices),
		h.Button(h.ID("read-paste"), ui.Primary(), g.Text(text.PasteConfirm))))
}
