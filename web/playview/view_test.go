package playview

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"tileprint/core/boardfile"
	"tileprint/core/lattice"
	"tileprint/core/scrabble"
	"tileprint/static"
	"tileprint/web/guessview"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
	"tileprint/web/ui/uitest"
)

type visit struct {
	*view
	uitest.Visit
}

// seed deals the first player ?ACEORT.
const seed = 160

// newHost has a game saved as version 1 wrote it, which every later release must open.
// Its worker knows only the given words, and its bot always passes.
func newHost(words ...string) *uitest.Host {
	host := uitest.NewHost(static.Data)
	host.Stored["play-last"] = fmt.Appendf(nil, `{"version":1,"value":%d}`, seed)
	host.Stored[fmt.Sprint("play/", seed)] = fmt.Appendf(nil, `{"version":1,"value":{"record":{"language":"english","seed":%d,"moves":[]},"level":"club","visitor":0}}`, seed)
	host.Worker = func(_ context.Context, request jobs.Request, _ func(jobs.Progress)) (jobs.Reply, error) {
		if request.ChooseMove != nil {
			return jobs.Reply{Move: &scrabble.Move{}}, nil
		}
		return jobs.Reply{Missing: slices.DeleteFunc(slices.Clone(request.CheckWords.Words), func(word string) bool { return slices.Contains(words, word) })}, nil
	}
	return host
}

func open(t *testing.T, host *uitest.Host, link url.Values) visit {
	v := uitest.Open(t, host, New, link)
	return visit{v.View.(*view), v}
}

// play runs a test in which the bot's pauses take no time.
func play(t *testing.T, test func(v visit), words ...string) {
	synctest.Test(t, func(t *testing.T) { test(open(t, newHost(words...), nil)) })
}

func at(row, column int) *lattice.Square { return &lattice.Square{Row: row, Column: column} }
func press(row, column int) ui.Press     { return ui.Press{Square: *at(row, column)} }
func key(name string) ui.Key             { return ui.Key{Name: name, OnBoard: true} }
func act(action ui.Action) ui.Act        { return ui.Act{Action: action} }

func (v visit) slot(face string) int {
	return 1 + slices.IndexFunc(v.hand.tiles, func(t held) bool { return !t.onBoard && v.game.Language.Kinds[t.letter].Face == face })
}

func (v visit) tile(face string) ui.Act {
	return ui.Act{Action: tapTile, Value: fmt.Sprint(v.slot(face))}
}

func TestAWordIsLaidByKeysTapsOrDrags(t *testing.T) {
	for name, lay := range map[string]func(visit){
		"keys":         func(v visit) { v.Do(ui.Typed{Added: "cae"}, key("Backspace"), ui.Typed{Added: "t"}) },
		"square first": func(v visit) { v.Do(press(7, 7), v.tile("C"), v.tile("A"), v.tile("T")) },
		"tile first": func(v visit) {
			v.Do(v.tile("T"), press(7, 9), v.tile("E"), press(7, 8), press(7, 8), v.tile("A"), press(7, 8), v.tile("C"), press(7, 7))
		},
		"drags": func(v visit) {
			for i, face := range []string{"C", "A", "T"} {
				v.Do(ui.Drop{From: ui.Place{Slot: v.slot(face)}, To: ui.Place{Square: at(0, i)}}, ui.Drop{From: ui.Place{Square: at(0, i)}, To: ui.Place{Square: at(7, 7+i)}})
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, func(v visit) {
				lay(v)
				v.Shows("CAT at H8 across: 10 points.", "Play for 10")
				v.Do(act(playDraft))
				v.Shows("Club bot passed.", "CAT at H8", "83 in the bag")
			}, "CAT")
		})
	}
}

func TestEveryRefusalHasItsReason(t *testing.T) {
	play(t, func(v visit) {
		for fault, events := range map[scrabble.Fault][]ui.Event{
			scrabble.NoTiles:   nil,
			scrabble.OneLetter: {press(7, 7), ui.Typed{Added: "a"}},
			scrabble.OffCentre: {press(2, 2), ui.Typed{Added: "at"}},
			scrabble.Gap:       {press(7, 7), ui.Typed{Added: "a"}, key("ArrowRight"), ui.Typed{Added: "t"}},
			scrabble.NotInLine: {press(7, 7), ui.Typed{Added: "a"}, key("ArrowDown"), ui.Typed{Added: "t"}},
		} {
			v.Do(append(append([]ui.Event{act(recall)}, events...), key("Enter"))...)
			if v.Shows(text.Fault(fault)); len(v.game.Turns) > 0 {
				t.Fatalf("a move was played though %v", fault)
			}
		}
	})
}

func TestBlanksMissingWordsReloadsAndTakeBack(t *testing.T) {
	play(t, func(v visit) {
		v.Do(ui.Typed{Added: "qa"}, ui.Typed{Added: "z"})
		v.Shows("You have no Z.")
		v = open(v.T, v.Host, nil)
		v.Shows("H8 Q, blank, not yet played", "Not in our word list: QA.")
		v.Do(press(7, 7))
		v.Do(v.tile("?"), press(7, 7))
		v.Shows(text.BlankTitle)
		v.Do(ui.Act{Action: nameBlank, Value: "26"}, act(playDraft))
		v.Shows("does not have ZA")
		v.Do(act(acceptWords))

		v = open(v.T, v.Host, nil)
		v.Shows("ZA at H8", `<span>You</span><b>2</b>`)
		v.Do(press(7, 8), press(7, 8), ui.Typed{Added: "at"})
		v.Shows("I9 T, not yet played")
		v.Do(act(takeBack))
		v.Shows("ZA at H8 across: 2 points.", "86 in the bag")
	})
}

func TestAGameEndsExportsAndGoesToGuess(t *testing.T) {
	play(t, func(v visit) {
		v.Do(ui.Typed{Added: "cat"}, key("Enter"), ui.Act{Action: exchange, Form: url.Values{}})
		v.Shows(text.NothingToExchange)
		v.Do(ui.Act{Action: exchange, Form: url.Values{"1": {"on"}, "3": {"on"}}})
		v.Shows("exchanged 2 tiles")
		v.Do(act(askToPass), act(askToPass))
		v.Shows("One more pass ends the game")
		v.Do(act(pass))
		v.Shows("after six turns", "left with ", text.SendToGuess)

		v.Do(act(exportGCG), act(sendToGuess))
		record, _ := v.Host.Downloaded.Read()
		boards, err := boardfile.Read(strings.NewReader(string(record)))
		if err != nil || boards[0].Pattern.Count() != 3 || v.Host.Went != "guess?"+guessview.LinkTo(boards[0].Pattern).Encode() {
			t.Errorf("went to %q with the record\n%s%v", v.Host.Went, record, err)
		}
	}, "CAT")
}

func TestWatchingBotsLeavesTheVisitorsGameAlone(t *testing.T) {
	play(t, func(v visit) {
		v.Do(ui.Typed{Added: "cat"}, ui.Act{Action: newGame, Form: url.Values{"language": {"greek"}, "level": {"bot"}, "players": {"bots"}}})
		v.Shows("Greek", "Bot 2", text.SendToGuess)
		open(v.T, v.Host, v.Link()).Shows("Greek", text.SendToGuess)
		v.Do(act(backToMine))
		v.Shows("English", "Play for 10")
	})
}

func TestNoNewGameOrOtherTabReplacesAGame(t *testing.T) {
	play(t, func(v visit) {
		stale := open(v.T, v.Host, nil)
		v.Do(ui.Typed{Added: "cat"}, key("Enter"), act(shuffle))
		if stale.Do(ui.Visible(true)); !slices.Equal(stale.hand.order(), v.hand.order()) {
			t.Error("the other tab has another rack")
		}
		stale.Shows("CAT at H8")

		v.Do(ui.Act{Action: newGame, Form: url.Values{"language": {"french"}, "level": {"club"}}}, ui.Act{Action: openDialog, Value: string(newGameDialog)})
		v.Shows("English, against the club bot", "You 10, bot 0")
		v.Do(ui.Act{Action: resumeOther, Value: fmt.Sprint(seed)})
		v.Shows("CAT at H8")
	}, "CAT")
}

func TestABlankCanBeNamedWhileTheBotMoves(t *testing.T) {
	play(t, func(v visit) {
		v.Handle(act(pass))
		v.Do(ui.Drop{From: ui.Place{Slot: v.slot("?")}, To: ui.Place{Square: at(7, 7)}}, ui.Act{Action: nameBlank, Form: url.Values{"letter": {"q"}}})
		v.Shows("H8 Q, blank", "Club bot passed. You 0, bot 0. Your tiles: blank, ")
	})
}

func TestADeadWorkerLosesNoMove(t *testing.T) {
	play(t, func(v visit) {
		working := v.Host.Worker
		v.Host.Worker = func(context.Context, jobs.Request, func(jobs.Progress)) (jobs.Reply, error) {
			return jobs.Reply{}, io.ErrUnexpectedEOF
		}
		v.Do(act(pass))
		v.Shows("cannot go on just now")
		v.Host.Worker = working
		v.Do(act(retry))
		v.Shows("Club bot passed.")
	})
}

func TestNoInputLosesOrDoublesATile(t *testing.T) {
	play(t, func(v visit) {
		random := rand.New(rand.NewPCG(1, 1))
		near := func() *lattice.Square { return at(5+random.IntN(10), 5+random.IntN(10)) }
		for range 1500 {
			v.Do([]ui.Event{
				ui.Press{Square: *near()}, ui.Typed{Added: string(rune('a' + random.IntN(26)))}, ui.Typed{Added: fmt.Sprint(random.IntN(9))},
				ui.Act{Action: tapTile, Value: fmt.Sprint(random.IntN(9))}, ui.Act{Action: nameBlank, Value: fmt.Sprint(random.IntN(30))},
				ui.Drop{From: ui.Place{Slot: random.IntN(9)}, To: ui.Place{Square: near()}}, ui.Drop{From: ui.Place{Square: near()}, To: ui.Place{Slot: random.IntN(9)}},
				key("Backspace"), key(" "), key("Escape"), act(shuffle), act(acceptWords), act(acceptWords), act(closeDialog), act(askForHint), act(takeBack),
			}[random.IntN(16)])
			var letters []scrabble.Letter
			squares := map[lattice.Square]bool{}
			for _, tile := range v.hand.tiles {
				if letters = append(letters, tile.letter); tile.onBoard {
					if squares[tile.laid.Square] || v.game.Board.At(tile.laid.Square) != 0 {
						t.Fatalf("two tiles are on %v", tile.laid.Square)
					}
					squares[tile.laid.Square] = true
				}
			}
			if v.Scene(); scrabble.NewRack(letters...) != v.game.Racks[0] {
				t.Fatalf("the hand is %v, and the rack %v", letters, v.game.Racks[0])
			}
		}
	})
}
