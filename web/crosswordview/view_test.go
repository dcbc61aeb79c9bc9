package crosswordview

import (
	"context"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
	"tileprint/web/ui/uitest"
)

type visit struct {
	*view
	uitest.Visit
}

// newHost returns a host with a real worker.
func newHost() *uitest.Host {
	host := uitest.NewHost(nil)
	host.UseWorker("../../static")
	return host
}

func open(t *testing.T, host *uitest.Host, link url.Values) visit {
	v := uitest.Open(t, host, New, link)
	return visit{v.View.(*view), v}
}

// ring has the entries CAT, BED (across), COB and TAD (down).
func ring() *crossword.Puzzle {
	p := crossword.FromRows("CAT", "O#A", "BED")
	p.Title = "<i>Ring</i>"
	for i, clue := range []string{"Pet that purrs", "Where you <b>sleep</b>", "Corn on the ___", "A little bit"} {
		p.Clues[i].Text = clue
	}
	return p
}

func linkOf(p *crossword.Puzzle, strict bool) url.Values {
	encoded, err := p.MarshalText()
	if err != nil {
		panic(err)
	}
	return linkTo(string(encoded), strict)
}

func typed(letters string) ui.Typed        { return ui.Typed{Added: letters} }
func key(name string) ui.Key               { return ui.Key{Name: name, OnBoard: true} }
func act(a ui.Action, value string) ui.Act { return ui.Act{Action: a, Value: value} }

// holds checks the letters on the board, with a full stop for each square that has none.
func (v visit) holds(want string) {
	v.T.Helper()
	got := ""
	for _, cell := range v.Scene().Cells {
		if got += cell.Letters; cell.Letters == "" {
			got += "."
		}
	}
	if got != strings.ReplaceAll(want, " ", "") {
		v.T.Errorf("the board holds %q, want %q", got, want)
	}
}

func TestTheFirstVisitOpensTodaysMiniAndTheNextGoesOnWithIt(t *testing.T) {
	v := open(t, newHost(), nil)
	v.Shows(today())
	v.Do(typed("q"))
	v.Host.Worker = nil
	if again := open(t, v.Host, nil); again.game.id != v.game.id || again.game.sheet().Written(again.game.sheet().Lights()) != 1 {
		t.Error("the puzzle or its letter was lost")
	}
}

func TestSolvingWithChecksUndoAndTheClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := open(t, newHost(), linkOf(ring(), false))
		v.Shows("&lt;i&gt;Ring", "Where you &lt;b&gt;sleep", "1 Across. Pet that purrs\u00a0(3). 3 blanks. letter 1, blank")
		time.Sleep(time.Hour) // The clock waits for the first input.
		v.Do(typed("cot"), act(check, oneWord))
		v.Shows("1 wrong letter", "O, wrong")
		time.Sleep(65 * time.Second)
		v.Do(ui.Visible(false))
		time.Sleep(time.Hour)

		v.Do(ui.Visible(true), key("ArrowLeft"), act(reveal, oneLetter), key("Tab"), act(togglePencil, ""), typed("bed"), key("Tab"), typed("x"))
		v.holds("CAT X.. BED")
		v.Do(act(undo, ""), typed("o"), key("Tab"), typed("e"))
		v.Shows(text.FullButWrong, "E, pencil")
		v.Do(key("ArrowUp"), typed("a"))
		v.Shows("Finished in 1:05, with 1 letter revealed")
		v.Do(key("Backspace"))
		v.holds("CAT O.A BED")
		v.Do(act(restart, ""))
		v.holds("... ... ...")
	})
}

func TestAPuzzleSolvedYesterdayMakesWayForTodays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := open(t, newHost(), linkOf(ring(), false))
		v.Do(act(reveal, wholePuzzle), act(keepWords, "owl: Night bird"))
		open(t, v.Host, nil).holds("CAT O.A BED")
		time.Sleep(24 * time.Hour)
		v = open(t, v.Host, nil)
		v.Do(act(openDialog, string(puzzleDialog)))
		v.Shows("Daily mini, "+today(), "owl: Night bird")
	})
}

func TestPhoneKeyboardsAndAccents(t *testing.T) {
	v := open(t, newHost(), linkOf(crossword.FromRows("ÉTÉS"), false))
	field := ui.EntryText
	for _, c := range [][2]string{{"´", "...."}, {"é", "É..."}, {"éte", "ÉTE."}, {"été", "ÉTÉ."}, {"ét", "ÉT.."}, {"ét´", "ÉT.."}, {"ét", "ÉT.."}, {"Éta", "ÉTA."}} {
		v.Do(ui.Edit(field, ui.EntryText+c[0]))
		field = ui.EntryText + c[0]
		v.holds(c[1])
	}
	for rows, want := range map[string][]string{"ÉTÉ": {"É", "QWERTYUIOP"}, "ЁЛКА": {"Ё", "ЙЦУКЕНГШЩЗХ"}, "ねこ": nil} {
		if got := keyRows(crossword.FromRows(rows)); !slices.Equal(got[:min(len(got), 2)], want) {
			t.Errorf("%s gets the keys %q", rows, got)
		}
	}
}

func TestTabLeavesTheGridAtEitherEnd(t *testing.T) {
	v := open(t, newHost(), linkOf(ring(), false))
	v.Do(act(reveal, wholePuzzle), act(selectEntry, "0"))
	if v.Handle(ui.Key{Name: "Tab", Shift: true, OnBoard: true}) {
		t.Error("Shift+Tab is trapped")
	}
	for tab := range 4 {
		if v.Handle(key("Tab")) != (tab < 3) {
			t.Errorf("Tab %d went wrong in a full grid", tab)
		}
	}
}

func TestTheStrictGame(t *testing.T) {
	v := open(t, newHost(), linkOf(ring(), true))
	moves := func(box string) ui.Act { return ui.Act{Action: playMoves, Form: url.Values{movesID: {box}}} }
	v.Do(act(submit, ""), moves("no idea"), typed("cot"), key("ArrowLeft"), typed("a"))
	v.Shows("0 of 30 turns")
	v.Do(act(submit, ""), key("Home"), typed("x"), moves("I think [1 0 o] and [2 0 B]"))
	v.holds("CAT O.. B..")

	v = open(t, v.Host, v.Link())
	v.Shows("2 of 30 turns")
	v.Do(ui.Press{Square: lattice.Square{Row: 1, Column: 2}}, typed("e"), act(submit, ""))
	v.Shows("You lost: row 1, col 2 is not E. Reward −1.")
	v.Do(act(chooseMode, relaxedMode))
	v.holds("... ... ...")
	v.Do(act(chooseMode, strictMode), act(restart, ""), moves("[0 0 c][0 1 a][0 2 t][1 0 o][1 2 a][2 0 b][2 1 e][2 2 d]"))
	v.Shows("You won, in 1 turn. Reward +1.")
}

func TestEveryPuzzleKeepsItsProgressEvenWithTwoTabs(t *testing.T) {
	host := newHost()
	stale, v := open(t, host, linkOf(ring(), false)), open(t, host, linkOf(ring(), false))
	time.Sleep(2 * time.Millisecond) // Saves are ordered by the clock.
	v.Do(typed("ca"))
	stale.Do(ui.Visible(false), ui.Visible(true))
	stale.holds("CA. ... ...")

	v.Open(linkOf(crossword.FromRows("NO"), false))
	host.Settle()
	other := v.game.id
	v.Do(typed("n"), act(openDialog, string(puzzleDialog)))
	v.Shows("3x3 · 2 of 8 letters", "1x2 · 1 of 2 letters")
	v.Do(act(reopenSaved, ring().ID()))
	v.holds("CA. ... ...")
	for presses := range 2 {
		if v.Do(act(forgetSaved, other)); len(host.Keys("crossword/")) != 2-presses {
			t.Errorf("after %d presses of delete, the saves are %q", presses+1, host.Keys("crossword/"))
		}
	}
}

// This is as version 1 wrote it, and every later release must open it.
func TestAVersion1SaveOpens(t *testing.T) {
	host := newHost()
	host.Stored["crossword-last"] = []byte(`{"version":1,"value":"237d85002861ca8d"}`)
	host.Stored["crossword/237d85002861ca8d"] = []byte(`{"version":1,"value":{"puzzle":"1.SSnxPwENAPL_AgROTwAAAgL______w","saved_at":1,` +
		`"relaxed":{"marks":[{"text":"N","pencil":true},{}],"seconds":61},"strict":true,"turns":["[0 1 O]"],"drafts":{"marks":[{},{"text":"O"}],"seconds":5}}}`)
	v := open(t, host, nil)
	v.holds(".O")
	v.Do(act(chooseMode, relaxedMode))
	v.Shows("N, pencil", "1:01")
}

func TestExportedFilesOpenWithTheirLettersAndBadOnesChangeNothing(t *testing.T) {
	for _, format := range []string{"ipuz", "puz"} {
		v := open(t, newHost(), linkOf(ring(), false))
		v.Do(typed("ca"), act(export, format))
		if name := v.Host.Downloaded.Name; name != "i-Ring-i-crossword."+format {
			t.Errorf("saved as %q", name)
		}
		elsewhere := open(t, newHost(), linkOf(crossword.FromRows("NO"), false))
		elsewhere.Do(ui.Files{v.Host.Downloaded}, ui.Files{ui.TextFile("junk.puz", "\x00\x01")})
		elsewhere.holds("CA. ... ...")
		elsewhere.Shows("junk.puz: ")

		elsewhere.Do(typed("x"), ui.Files{v.Host.Downloaded})
		elsewhere.holds("CAX ... ...")
		elsewhere.Shows(text.KeepMine)
		elsewhere.Do(act(takeOffered, ""))
		elsewhere.holds("CA. ... ...")
	}
	open(t, newHost(), url.Values{"puzzle": {linkOf(ring(), false).Get("puzzle")[:20]}}).Shows(text.DamagedPuzzleLink, text.ChoosePuzzle)
}

func TestMakingPuzzles(t *testing.T) {
	v := open(t, newHost(), linkOf(ring(), false))
	v.Do(ui.Act{Action: makePuzzle, Form: url.Values{"kind": {"words:8"}, "seed": {"490"}, "mode": {strictMode}, "prefill": {"easy"}}})
	if s := v.game.sheet(); len(v.game.puzzle.Clues) != 8 || !v.game.strict || 2*s.Written(s.Lights()) < len(s.Lights()) {
		t.Errorf("made %q, with %d letters given", v.game.puzzle.Rows(), s.Written(s.Lights()))
	}

	v.Do(ui.Act{Action: makeFromList, Form: url.Values{"words": {"planet: It orbits a star\ncomet: It has a tail\nsea-lion pup: Young barker\nxyz: Fits nowhere"}, "title": {"Year 4"}}})
	v.Shows("Year 4", "Young barker (3-4,3)<", text.Unjoined("XYZ"))

	v.Do(act(openDialog, string(puzzleDialog)), ui.Act{Action: fillGrid, Form: url.Values{"grid": {"QX.\n...\n..."}}})
	v.Shows("QX.")
	v.Do(ui.Act{Action: fillGrid, Form: url.Values{"grid": {"c..\n.#.\n..."}}, Files: ui.Files{ui.TextFile("list", "cat\nbed\ncob\ntad")}}, act(playFilled, ""))
	if rows := strings.Join(v.game.puzzle.Rows(), " "); rows != "CAT O#A BED" && rows != "COB A#E TAD" {
		t.Errorf("filled %q", rows)
	}
}

func TestTheMachineSeesNoSolutionAndLeavesTheVisitorsLetters(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := open(t, newHost(), linkOf(ring(), false))
		v.Host.Worker = func(_ context.Context, request jobs.Request, _ func(jobs.Progress)) (jobs.Reply, error) {
			if request.Hint != nil {
				if *request.Hint != (jobs.Hint{Clue: "Pet that purrs", Pattern: "K??"}) {
					t.Errorf("asked for %+v", *request.Hint)
				}
				return jobs.Reply{Answers: []jobs.Answer{{Word: "KIT", Probability: 0.4}}}, nil
			}
			if rows := request.Solve.Puzzle.Rows(); rows[0] != "???" {
				t.Errorf("the solver was sent %q", rows)
			}
			return jobs.Reply{Answers: []jobs.Answer{{Clue: 0, Word: "CAT"}, {Clue: 1, Word: "BAD"}}}, nil
		}
		v.Do(typed("k"), act(openDialog, string(hintDialog)))
		v.Shows("KIT<small>40%")
		v.Do(act(takeHint, "KIT"), act(startWatching, ""))
		v.holds("CAT ... BAD")
		v.Shows("It got 1 of 4")
		v.Do(act(stopWatching, ""))
		v.holds("KIT ... ...")
	})
}
