package playview

import (
	"strconv"

	"tileprint/core/lattice"
	"tileprint/core/scrabble"
	"tileprint/web/board"
	"tileprint/web/text"
)

// A recap is a past turn as the list of moves tells it.
type recap struct {
	scrabble.Turn
	// word is the main word of a placement, and laid its tiles.
	word, whereabouts string
	laid              []scrabble.Laid
}

func (v *view) recaps() []recap {
	var before scrabble.Board
	recaps := make([]recap, len(v.game.Turns))
	for i, turn := range v.game.Turns {
		if recaps[i].Turn = turn; turn.Move.Action == scrabble.Place {
			word := before.MainWord(turn.Move)
			for laid := range before.Laid(turn.Move) {
				recaps[i].laid = append(recaps[i].laid, laid)
			}
			before.Lay(turn.Move)
			recaps[i].word, recaps[i].whereabouts = v.game.Language.Text(word.Letters(&before)), text.Whereabouts(word)
		}
	}
	return recaps
}

// Scene implements ui.View.
func (v *view) Scene() board.Scene {
	scene := board.Scrabble(text.PlayBoardName, lattice.NewPattern(lattice.Scrabble), text.EmptySquare)
	for i := range scene.Cells {
		scene.Cells[i].Letters, scene.Cells[i].Ink = text.PremiumMark(scene.Grid.Square(i)), board.Faint
	}
	scene.At(scene.Grid.Centre()).Ink = board.Proposal
	if v.game == nil {
		return scene
	}
	show := func(laid scrabble.Laid, paint, ink board.Paint) *board.Cell {
		cell, kinds := scene.At(laid.Square), v.game.Language.Kinds
		cell.Tile, cell.Ink, cell.Letters = paint, ink, kinds[laid.Tile.Letter()].Face
		if laid.Tile.OnRack() != scrabble.Blank {
			cell.Points = strconv.Itoa(kinds[laid.Tile.Letter()].Points)
		} else {
			cell.Ring = ink
		}
		cell.Label = text.TileSquare(laid.Square, cell.Letters, laid.Tile.IsBlank(), paint == board.Fresh)
		return cell
	}
	recaps := v.recaps()
	for i, recap := range recaps {
		paint := board.Tile
		if i == len(recaps)-1 {
			paint = board.Latest
		}
		for _, laid := range recap.laid {
			show(laid, paint, board.OnTile)
		}
	}
	if !v.canArrange() {
		return scene
	}

	scene.Input, scene.Cursor = board.Taps, v.hand.cursor
	for _, tile := range v.hand.tiles {
		if tile.onBoard {
			show(tile.laid, board.Fresh, board.OnFresh).Movable = true
		}
	}
	if cursor := scene.At(v.hand.cursor); v.hand.aimed {
		if cursor.Ring = board.Proposal; cursor.Tile == board.None {
			cursor.Letters, cursor.Ink = text.Arrow(v.hand.down), board.Proposal
		}
	}
	return scene
}
