package playview

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/core/scrabble"
	"tileprint/web/text"
	"tileprint/web/ui"
)

func (v *view) openDialog() g.Node {
	switch v.dialog {
	case newGameDialog:
		return ui.Dialog(closeDialog, text.NewGame, v.newGameForm())
	case blankDialog:
		var letters g.Group
		for letter, kind := range v.game.Language.Kinds[1:] {
			letters = append(letters, h.Button(ui.Does(nameBlank), h.Value(strconv.Itoa(letter+1)), g.Text(kind.Face)))
		}
		return ui.Dialog(closeDialog, text.BlankTitle, h.Div(h.Class("alphabet"), letters))
	case exchangeDialog:
		return ui.Dialog(closeDialog, text.Exchange, v.exchangeForm())
	case missingDialog:
		return ui.Question(closeDialog, text.MissingTitle, text.Missing(v.missingWords()), text.ChangeMove, ui.Button(acceptWords, g.Text(text.AcceptWords)))
	default:
		return nil
	}
}

func (v *view) newGameForm() g.Node {
	players := "visitor-first"
	if v.watching {
		players = "bots"
	}
	return h.Form(h.Class("settings"), ui.Does(newGame),
		ui.Options("language", text.LanguageHeading, scrabble.Shipped, v.match.Record.Language, text.LanguageNamed),
		ui.Options("level", text.LevelLabel, levels, v.match.Level, text.Level),
		ui.Options("players", text.PlayersLabel, []string{"visitor-first", "bot-first", "bots"}, players, text.Players),
		g.If(v.canArrange() && len(v.game.Turns) > 0, h.P(h.Class("caution"), g.Text(text.EndsYourGame))),
		h.Button(h.ID("start"), ui.Primary(), g.Text(text.Start)))
}

func (v *view) exchangeForm() g.Node {
	if !v.game.CanExchange() {
		return h.P(g.Text(text.Fault(scrabble.BagTooSmall)))
	}
	tiles := make(g.Group, len(v.hand.tiles))
	for i, tile := range v.hand.tiles {
		tiles[i] = h.Label(h.Class("rack-tile"), v.tileFace(tile.letter),
			h.Input(h.Type("checkbox"), h.Class("unseen"), h.Name(strconv.Itoa(i+1)), v.tileName(tile.letter)))
	}
	return h.Form(ui.Does(exchange), h.P(g.Text(text.ExchangeAdvice)), h.Div(h.Class("rack"), tiles),
		h.Button(h.ID("exchange"), ui.Primary(), g.Text(text.ExchangeThem)))
}
