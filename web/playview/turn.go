package playview

import (
	"context"
	"slices"
	"strconv"

	"tileprint/core/scrabble"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// The controls of the visitor's turn.
const (
	tapTile     ui.Action = "tile"
	nameBlank   ui.Action = "name-blank"
	shuffle     ui.Action = "shuffle"
	recall      ui.Action = "recall"
	playDraft   ui.Action = "play-move"
	acceptWords ui.Action = "accept-words"
	exchange    ui.Action = "exchange"
	askToPass   ui.Action = "pass"
	pass        ui.Action = "really-pass"
	askForHint  ui.Action = "hint"
)

// bestLevel is the skill that gives hints.
const bestLevel = "bot"

func (v *view) actOnTurn(act ui.Act) {
	number, _ := strconv.Atoi(act.Value)
	switch act.Action {
	case tapTile:
		v.tapTile(number)
		v.arranged()
		return // The focus stays on the rack.
	case nameBlank:
		if typed, _ := v.game.Language.Spell(nil, act.Form.Get("letter")); len(typed) == 1 {
			number = int(typed[0])
		}
		if slot := v.hand.unnamed(); slot > 0 && 0 < number && number < len(v.game.Language.Kinds) {
			v.hand.tiles[slot-1].laid.Tile, v.dialog = scrabble.Letter(number).AsBlank(), noDialog
			v.arranged()
		}
	case shuffle:
		v.hand.shuffle()
		v.save()
		return
	case recall:
		v.hand.recall()
		v.arranged()
	default:
		if v.botsTurn() {
			return
		}
		v.actOnMove(act)
	}
	if v.dialog == noDialog {
		v.host.Focus(entryID)
	}
}

func (v *view) actOnMove(act ui.Act) {
	v.dialog = noDialog
	switch act.Action {
	case playDraft:
		v.playDraft()
	case acceptWords:
		v.match.Accepted = append(v.match.Accepted, v.missingWords()...)
		v.playDraft()
	case exchange:
		var letters []scrabble.Letter
		for slot, tile := range v.hand.tiles {
			if act.Form.Has(strconv.Itoa(slot + 1)) {
				letters = append(letters, tile.letter)
			}
		}
		if len(letters) == 0 {
			v.remark = text.NothingToExchange
			return
		}
		v.play(scrabble.Exchanging(letters...))
	case askToPass:
		if len(v.hand.draft()) > 0 || v.game.LastChance() {
			v.dialog = passDialog
			return
		}
		fallthrough
	case pass:
		v.play(scrabble.Move{})
	case askForHint:
		v.choose(bestLevel, 0, v.showHint)
	}
}

// showHint lays the move's tiles, for the visitor to play or take back.
func (v *view) showHint(move scrabble.Move) {
	v.hand.recall()
	v.nextTurn(slices.Collect(v.game.Board.Laid(move)))
	if move.Action != scrabble.Place {
		v.remark = text.HintWithoutWord(v.game.Language, move)
	}
}

// draft returns the move that the tiles put down make, and its words. Its error is a scrabble.Fault.
func (v *view) draft() (move scrabble.Move, words []string, err error) {
	board := &v.game.Board
	if move, err = board.Arrange(v.hand.draft()); err != nil {
		return move, nil, err
	}
	after := board.After(move)
	for word := range board.Words(move) {
		words = append(words, v.game.Language.Text(word.Letters(&after)))
	}
	return move, words, nil
}

// missingWords returns the draft's words that the list is known to lack, and the visitor has not accepted.
func (v *view) missingWords() []string {
	_, words, _ := v.draft()
	return slices.DeleteFunc(words, func(word string) bool {
		listed, asked := v.listed[word]
		return listed || !asked || slices.Contains(v.match.Accepted, word)
	})
}

// checkWords asks the worker about the draft's new words, and then calls then, if that is not nil.
// The first call also readies the language, so that the bot's first move is quick.
func (v *view) checkWords(then func()) {
	if v.botsTurn() {
		return
	}
	_, words, _ := v.draft()
	words = slices.DeleteFunc(words, func(word string) bool { _, asked := v.listed[word]; return asked })
	if len(words) == 0 && len(v.listed) > 0 {
		if v.stop(); then != nil {
			then()
		}
		return
	}
	request := &jobs.CheckWords{Language: v.match.Record.Language, Words: words}
	v.await(func(ctx context.Context) (func(), error) {
		reply, err := v.host.Run(ctx, jobs.Request{CheckWords: request}, nil)
		return func() {
			for _, word := range words {
				v.listed[word] = !slices.Contains(reply.Missing, word)
			}
			if then != nil {
				then()
			}
		}, err
	})
}

func (v *view) playDraft() {
	move, _, err := v.draft()
	if err != nil {
		v.remark = text.Fault(err)
		return
	}
	v.checkWords(func() {
		if len(v.missingWords()) > 0 {
			v.dialog = missingDialog
		} else {
			v.play(move)
		}
	})
}
