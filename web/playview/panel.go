package playview

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/core/scrabble"
	"tileprint/web/board"
	"tileprint/web/text"
	"tileprint/web/ui"
)

const moreMenu = "more"

// Panel implements ui.View.
func (v *view) Panel() g.Node {
	scene, loaded, status := v.Scene(), v.game != nil, v.status()
	return h.Div(h.ID(Route), h.Class("play"),
		ui.Notice(noticeID, dismissNotice, v.notices),
		h.H1(h.Class("unseen"), g.Text(text.PlayTab)),
		h.Div(h.ID("scores"), h.Class("scores"), g.Iff(loaded, v.scores)),
		h.Section(h.ID("table"), h.Class("play-board"),
			g.Iff(loaded && v.canArrange(), func() g.Node {
				return g.Group{
					ui.Entry(entryID, text.PlayEntryLabel, false),
					h.P(h.ID("spoken"), h.Class("unseen"), h.Role("status"), g.If(v.hand.aimed, g.Text(text.Aim(scene.At(scene.Cursor).Label, v.hand.down)))),
				}
			}),
			board.Labelled(scene)),
		h.P(h.ID("status"), h.Class("status"), h.Span(h.Role("status"), g.Text(status)), g.Iff(status == "", func() g.Node { return g.Text(v.lastMove()) })),
		h.P(h.ID("told"), h.Class("unseen"), h.Role("status"), g.Iff(loaded, v.told)),
		h.Div(h.ID("rack"), h.Class("rack"), g.Iff(loaded, v.rack)),
		h.Div(h.ID("actions"), h.Class("actions"),
			g.If(v.stalled, ui.Button(retry, ui.Primary(), g.Text(text.TryAgain))),
			g.Iff(loaded, v.actions)),
		g.Iff(loaded, v.record),
		g.Iff(loaded, v.openDialog))
}

func (v *view) name(player int) string {
	return text.PlayerName(player, v.match.Visitor, v.match.Level)
}

func (v *view) scores() g.Node {
	score := func(player int) g.Node {
		return h.Div(h.ID("score-"+strconv.Itoa(player)), g.If(!v.game.Over && v.game.Player() == player, h.Class("to-move")),
			h.Span(g.Text(v.name(player))), h.B(g.Text(text.Points(v.game.Scores[player]))))
	}
	first := max(v.match.Visitor, 0)
	return g.Group{score(first), h.P(h.Span(g.Text(text.LanguageNamed(v.match.Record.Language))), h.Span(g.Text(text.InBag(v.game.InBag())))), score(1 - first)}
}

// status returns whatever matters more than the last move: a refusal, the result, or the draft's worth.
func (v *view) status() string {
	switch {
	case v.game == nil:
		return text.Dealing
	case v.remark != "":
		return v.remark
	case v.game.Over:
		return text.Result(v.game, v.match.Visitor, v.name)
	case len(v.hand.draft()) == 0 || v.botsTurn():
		return ""
	}
	move, words, err := v.draft()
	if err != nil {
		return text.Fault(err)
	}
	return text.Draft(words, v.game.Board.MainWord(move), v.game.Board.Score(v.game.Language, move), v.missingWords())
}

func (v *view) lastMove() string {
	recaps := v.recaps()
	if len(recaps) == 0 {
		return text.Opening(v.botsTurn())
	}
	last := recaps[len(recaps)-1]
	return text.LastMove(v.name(1-v.game.Player()), last.Turn, last.word, last.whereabouts)
}

// told is what a screen reader hears after each move. It ends with the scores and the rack when it is the visitor's turn.
func (v *view) told() g.Node {
	if v.botsTurn() || v.watching {
		return g.Text(v.lastMove())
	}
	return g.Text(v.lastMove() + " " + text.Status(text.Standing(v.game.Scores, v.match.Visitor), text.YourTiles(v.game.Language, v.game.Racks[v.match.Visitor])))
}

func (v *view) tileFace(letter scrabble.Letter) g.Node {
	kind := v.game.Language.Kinds[letter]
	return g.Group{
		h.Span(h.Class("letters"), g.If(letter != scrabble.Blank, g.Text(kind.Face))),
		g.If(letter != scrabble.Blank, h.Small(g.Text(strconv.Itoa(kind.Points)))),
	}
}

func (v *view) tileName(letter scrabble.Letter) g.Node {
	return h.Aria("label", text.RackTile(v.game.Language.Kinds[letter], letter == scrabble.Blank))
}

func (v *view) rack() g.Node {
	if v.watching && !v.game.Over {
		rack := v.game.Rack()
		return g.Map(rack.Letters(), func(letter scrabble.Letter) g.Node {
			return h.Span(h.Class("rack-tile"), h.Role("img"), v.tileName(letter), v.tileFace(letter))
		})
	}
	tiles := make(g.Group, len(v.hand.tiles))
	for i, tile := range v.hand.tiles {
		slot := i + 1
		if tiles[i] = h.Span(h.Class("rack-gap"), ui.Draggable(slot)); !tile.onBoard {
			tiles[i] = h.Button(h.Class("rack-tile"), ui.Does(tapTile), h.Value(strconv.Itoa(slot)), g.If(v.canArrange(), ui.Draggable(slot)),
				h.Data("keep-focus", ""), ui.Pressed(v.hand.picked == slot), v.tileName(tile.letter), v.tileFace(tile.letter))
		}
	}
	return h.Div(h.Role("group"), h.Aria("label", text.RackName), tiles)
}

func (v *view) actions() g.Node {
	tool := func(icon ui.Icon, label string, usable bool) g.Node {
		return g.Group{h.Class("tool"), ui.Unless(usable), icon, h.Span(g.Text(label))}
	}
	var main, tools g.Node
	switch mine := !v.botsTurn(); {
	case v.game.Over:
		main = ui.Button(sendToGuess, ui.Primary(), g.Text(text.SendToGuess))
	case v.watching:
		main = g.Group{
			ui.Button(togglePause, ui.Primary(), g.Text(text.PauseOrGoOn(v.match.Paused))),
			ui.Choice(choosePace, text.PaceLabel, paces, v.match.Pace, func(p pace) string { return text.Pace(string(p)) }),
		}
	default:
		move, _, err := v.draft()
		label := text.PlayMove
		if err == nil {
			label = text.PlayFor(v.game.Board.Score(v.game.Language, move))
		}
		main = ui.Button(playDraft, ui.Primary(), ui.Unless(mine), g.Text(label))
		tools = g.Group{
			ui.Button(shuffle, tool(ui.Shuffle, text.Shuffle, true)),
			ui.Button(recall, tool(ui.Recall, text.Recall, len(v.hand.draft()) > 0)),
			ui.ValueButton("open-exchange", openDialog, exchangeDialog, tool(ui.Swap, text.Exchange, mine)),
			ui.Button(askToPass, tool(ui.Skip, text.Pass, mine)),
			ui.Button(askForHint, tool(ui.Bulb, text.MoveHint, mine)),
		}
	}
	return g.Group{
		h.Div(h.ID("main-actions"), h.Class("main-actions"), main,
			g.If(!v.watching || v.game.Over, ui.ValueButton("new", openDialog, newGameDialog, g.Text(text.NewGame))),
			ui.Menu(moreMenu, ui.Dots, text.More,
				g.If(!v.watching, ui.MenuItem(moreMenu, takeBack, "", text.TakeBack, ui.Unless(v.visitorsLastMove() >= 0))),
				g.If(v.watching, ui.MenuItem(moreMenu, openDialog, string(newGameDialog), text.NewGame)),
				ui.MenuItem(moreMenu, exportGCG, "", text.ExportGCG),
				ui.MenuItem(moreMenu, sendToGuess, "", text.OpenInGuess))),
		h.Div(h.ID("tools"), h.Class("play-tools"), tools, g.If(v.watching, ui.Button(backToMine, h.Class("quiet"), ui.Back, g.Text(text.BackToMyGame)))),
	}
}

// record lists the moves, the latest first.
func (v *view) record() g.Node {
	row := func(player int, event string, points int) g.Node {
		return h.Tr(h.Th(h.Scope("row"), g.Text(v.name(player))), h.Td(g.Text(event)), h.Td(g.Text(text.Points(points))))
	}
	var rows g.Group
	for i, recap := range v.recaps() {
		rows = append(rows, row(i%2, text.MoveInList(recap.Move, recap.word, recap.whereabouts), recap.Score))
	}
	for player, points := range v.game.Adjustments {
		if points != 0 {
			rows = append(rows, row(player, text.Adjustment(v.game, player), points))
		}
	}
	slices.Reverse(rows)
	return h.Section(h.ID("record"), h.Class("record"), h.TabIndex("0"), h.Aria("label", text.MovesName),
		g.If(len(rows) > 0, h.Table(h.TBody(rows))),
		g.If(v.canArrange() && len(rows) < 4, h.P(h.Class("hint"), g.Text(text.HowToPlay))))
}
