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
		return ui.Dialog(closeDialog, text.NewGame, v.newGameForm(), v.otherGames())
	case blankDialog:
		var letters g.Group
		for letter, kind := range v.game.Language.Kinds[1:] {
			letters = append(letters, h.Button(ui.Does(nameBlank), h.Value(strconv.Itoa(letter+1)), g.Text(kind.Face)))
		}
		return ui.Dialog(closeDialog, text.BlankTitle,
			h.Form(ui.Does(nameBlank), h.Label(h.Class("choice"), h.Span(g.Text(text.TypeBlank)),
				h.Input(h.ID("letter"), h.Name("letter"), h.AutoFocus(), h.AutoComplete("off"), g.Attr("inputmode", "none")))),
			h.Div(h.Class("alphabet"), letters))
	case passDialog:
		return ui.Question(closeDialog, text.Pass, text.PassQuestion(v.game.LastChance()), text.KeepPlaying, ui.Button(pass, g.Text(text.Pass)))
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
		h.Button(h.ID("start"), ui.Primary(), g.Text(text.Start)))
}

func (v *view) otherGames() g.Node {
	return g.If(len(v.others) > 0, h.Section(h.ID("others"), h.Class("shelf"), h.H3(g.Text(text.UnfinishedGames)),
		h.Ul(g.Map(v.others, func(m match) g.Node {
			seed := strconv.FormatUint(m.Record.Seed, 10)
			return h.Li(ui.ValueButton("game-"+seed, resumeOther, seed, h.Class("saved"),
				h.Span(g.Text(text.GameTitle(m.Record.Language, m.Level))), h.Small(g.Text(text.Standing(m.Scores, m.Visitor)))))
		}))))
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
