package guessview

import (
	"cmp"
	"strings"

	g "maragu.dev/gomponents"

	"tileprint/core/boardfile"
	"tileprint/core/boardfile/drawing"
	"tileprint/core/lattice"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// The values of saveAs: the verdict as a picture, or the board alone by its file's extension.
const asVerdict, asPNG, asSVG, asText, asCGP = "verdict", "png", "svg", "txt", "cgp"

func (v *view) saveMenu() g.Node {
	const menu = "save"
	return ui.Menu(menu, ui.Recall, text.Save,
		ui.MenuItem(menu, saveAs, asVerdict, text.SaveVerdict, ui.Unless(v.refusal == nil)),
		g.Map([]string{asPNG, asSVG, asText, asCGP}, func(form string) g.Node { return ui.MenuItem(menu, saveAs, form, text.SaveBoard(form)) }))
}

// lettered returns a step's board with its file's letters, as far as they still stand. A tile added since has no known letter.
func (v *view) lettered(s step) boardfile.Board {
	board := boardfile.Board{Pattern: s.Board}
	if e, _ := v.batches[s.Batch].entry(s.Index); len(e.Letters) == lattice.Scrabble.Squares() {
		board.Letters = make([]string, len(e.Letters))
		for square := range s.Board.Tiles() {
			i := lattice.Scrabble.Index(square)
			board.Letters[i] = cmp.Or(e.Letters[i], boardfile.UnknownFace)
		}
	}
	return board
}

func (v *view) saveAs(form string) {
	board, name := v.lettered(v.history.Present), "tileprint-board."+form
	switch form {
	case asText:
		v.host.Download(name, []byte(boardfile.Text(board)))
	case asCGP:
		v.host.Download(name, []byte(boardfile.CGP(board)+"\n"))
	case asSVG:
		v.host.Download(name, []byte(drawing.SVG(board)))
	case asPNG:
		v.savePNG(name, drawing.SVG(board))
	case asVerdict:
		if v.refusal == nil {
			var svg strings.Builder
			if err := v.picture().Render(&svg); err != nil {
				panic(err)
			}
			v.savePNG("tileprint-"+string(v.verdict.Posterior.Languages()[0].Language)+".png", svg.String())
		}
	}
}

func (v *view) savePNG(name, svg string) {
	v.host.Await(func() func() {
		png, err := v.host.Rasterise(svg)
		return func() {
			if err != nil {
				v.notify(text.Sentence(err.Error()))
			} else {
				v.host.Download(name, png)
			}
		}
	})
}
