package guessview

import (
	"cmp"
	"encoding/xml"
	"errors"
	"maps"
	"math"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/core/scrabble/player"
	"tileprint/static"
	"tileprint/web/board"
	"tileprint/web/text"
	"tileprint/web/ui"
	"tileprint/web/ui/uitest"
)

type visit struct {
	*view
	uitest.Visit
}

func open(t *testing.T, host *uitest.Host, query string) visit {
	t.Helper()
	link, _ := url.ParseQuery(query)
	v := uitest.Open(t, host, New, link)
	return visit{v.View.(*view), v}
}

func firstVisit(t *testing.T) visit {
	host := uitest.NewHost(static.Data)
	host.UseWorker("../../static")
	return open(t, host, "")
}

func (v visit) has(want lattice.Pattern) {
	v.T.Helper()
	if v.board() != want {
		v.T.Errorf("the board is\n%vwant\n%v", v.board(), want)
	}
}

func (v visit) example(i int) lattice.Pattern { return v.guesser.Examples[i].Board }

func at(row, column int) lattice.Square { return lattice.Square{Row: row, Column: column} }

func lines(boards ...lattice.Pattern) string {
	var file []byte
	for _, b := range boards {
		file = append(b.AppendLine(file), '\n')
	}
	return string(file)
}

func TestOpensWithAnExampleGuessed(t *testing.T) {
	firstVisit(t).Shows(`data-guess="french"`, "Example: French", "it named the right one for")
}

func TestAStrokeFillsSkippedSquaresAndIsOneStep(t *testing.T) {
	v := firstVisit(t)
	v.Do(ui.Act{Action: drawBoard}, ui.Press{Square: at(7, 5)}, ui.Drag{Square: at(7, 8)}, ui.Release{})
	word := lattice.NewPattern(lattice.Scrabble, at(7, 5), at(7, 6), at(7, 7), at(7, 8))
	v.has(word)
	v.Shows("a guess needs 10")
	if strings.Contains(v.HTML(), "data-guess") {
		t.Error("an unfinished game got a verdict")
	}
	v.Do(ui.Key{Name: "z", Command: true})
	v.has(lattice.NewPattern(lattice.Scrabble))
	v.Do(ui.Key{Name: "Z", Command: true, Shift: true})
	v.has(word)
	v.Do(ui.Press{Square: at(7, 5)}, ui.Drag{Square: at(7, 6)}, ui.Release{})
	v.has(lattice.NewPattern(lattice.Scrabble, at(7, 7), at(7, 8)))
}

func TestKeysDrawOnlyWhenTheBoardHasTheFocus(t *testing.T) {
	v := firstVisit(t)
	v.Do(ui.Act{Action: drawBoard})
	if v.Handle(ui.Key{Name: " "}) || v.Handle(ui.Key{Name: "Tab", OnBoard: true}) {
		t.Error("the view took a key that belongs to the browser")
	}
	v.Do(ui.Key{Name: " ", OnBoard: true}, ui.Key{Name: "ArrowDown", Shift: true, OnBoard: true})
	v.has(lattice.NewPattern(lattice.Scrabble, at(7, 7), at(8, 7)))
}

func TestABrokenBoardShowsItsFaultsAndIsRepaired(t *testing.T) {
	whole := lattice.NewPattern(lattice.Scrabble, at(7, 5), at(7, 6), at(7, 7), at(7, 8), at(7, 9), at(7, 10), at(7, 11))
	broken := whole
	broken.Set(at(7, 9), false)
	broken.Set(at(0, 0), true)
	v := open(t, uitest.NewHost(static.Data), LinkTo(broken).Encode())
	v.Shows("Cut off, in red: A1, K8, L8", text.Repair)
	if scene := v.Scene(); scene.At(at(7, 10)).Tile != board.Fault || scene.At(at(7, 9)).Ring == board.None || scene.At(at(0, 0)).Cross == board.None {
		t.Error("the faults are not marked on the board")
	}
	v.Do(ui.Act{Action: repair})
	v.has(whole)
}

func TestAReloadLosesNothing(t *testing.T) {
	v := firstVisit(t)
	start := v.board()
	v.Do(ui.Files{ui.TextFile("club.txt", lines(v.example(1), v.example(2), v.example(3)))}, ui.Act{Action: nextBoard},
		ui.Act{Action: chooseMethod, Value: "words"})
	if again := open(t, v.Host, v.Link().Encode()); again.HTML() != v.HTML() {
		t.Error("the panel differs after a reload")
	}
	if v = open(t, v.Host, ""); v.method != guess.Best {
		t.Error("the method outlasted its link")
	}
	v.Do(ui.Files{ui.TextFile("later.txt", lines(v.example(4)))}, ui.Act{Action: undo})
	v.Shows("club.txt", "2 of 3")
	v.Do(ui.Act{Action: nextBoard})
	v.has(v.example(3))
	v.Do(ui.Act{Action: undo})
	v.has(start)
}

func TestALinkReproducesTheAnswerAndKeepsTheVisitorsOwnBoard(t *testing.T) {
	sender, receiver := firstVisit(t), firstVisit(t)
	sender.Do(ui.Act{Action: takeExample}, ui.Act{Action: chooseMethod, Value: "pairwise"})
	receiver.Do(ui.Act{Action: drawBoard}, ui.Press{Square: at(7, 7)}, ui.Release{})
	own := receiver.board()
	receiver = open(t, receiver.Host, sender.Link().Encode())
	receiver.has(sender.board())
	if receiver.method != guess.Pairwise {
		t.Errorf("method = %v", receiver.method)
	}
	receiver.Do(ui.Act{Action: undo})
	receiver.has(own)
}

// These are as version 1 wrote them, and every later release must open them.
func TestVersion1LinksAndSavesOpen(t *testing.T) {
	const centre = "15x15.AAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAA"
	want := lattice.NewPattern(lattice.Scrabble, at(7, 7))
	open(t, uitest.NewHost(static.Data), "board="+centre+"&method=words&v=1").has(want)

	host := uitest.NewHost(static.Data)
	host.Stored["guess"] = []byte(`{"version":1,"value":{"history":{"past":[],"present":{"board":"` + centre + `","batch":7},"future":null}}}`)
	host.Stored["guess-files/7"] = []byte(`{"version":1,"value":{"files":[{"name":"old.gcg","packed":"AAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAA=","warnings":{"0":["a play repeats"]}}]}}`)
	v := open(t, host, "")
	v.has(want)
	v.Shows("old.gcg: a play repeats")
}

func TestBadLinksAndSavesAreExplained(t *testing.T) {
	for query, message := range map[string]string{
		"board=15x15.AAAA&v=1": text.DamagedLink,
		"board=3x3.EAA":        text.DamagedLink,
		"board=future&v=2":     text.NewerLink,
	} {
		open(t, uitest.NewHost(static.Data), query).Shows(message, "data-guess")
	}

	host := uitest.NewHost(static.Data)
	host.Stored["guess"] = []byte(`{"version":1,"value":{"history":{"present":{"board":"3x3.EAA"}}}}`)
	open(t, host, "").Shows(text.DamagedSave, "data-guess")

	const newer = `{"version":99,"value":[]}`
	host.Stored = map[string][]byte{"guess": []byte(newer)}
	v := open(t, host, "")
	v.Shows(text.NewerSave)
	if v.Do(ui.Act{Action: drawBoard}); string(host.Stored["guess"]) != newer {
		t.Error("a newer release's save was overwritten")
	}
}

func TestBadFilesKeepTheBoardAndTheirNamesStayText(t *testing.T) {
	v := firstVisit(t)
	before := v.board()
	v.Do(ui.Files{ui.TextFile("<b>shopping</b>.txt", "eggs\nmilk\n"), {Name: "film.mp4", Size: 1 << 30}})
	v.has(before)
	v.Shows("&lt;b&gt;shopping&lt;/b&gt;.txt: ", "film.mp4: the file is larger")

	v.Do(ui.Files{ui.TextFile("bad.txt", "?"), ui.TextFile("good.txt", v.example(4).String())})
	v.has(v.example(4))
	v.Shows("bad.txt: ")
}

func TestThePasteDialogStaysOpenUntilItsTextReads(t *testing.T) {
	v := firstVisit(t)
	v.Do(ui.Act{Action: openPaste}, ui.Act{Action: sendPaste, Form: url.Values{"pasted": {"no board"}}})
	v.Shows("<dialog", text.PastedName+": ")
	v.Do(ui.Act{Action: sendPaste, Form: url.Values{"pasted": {v.example(5).String()}}})
	if v.has(v.example(5)); v.pasting {
		t.Error("the dialog is still open")
	}
}

func TestLargeFilesGoToTheWorkerAndAStaleOneIsDropped(t *testing.T) {
	v := firstVisit(t)
	large := ui.Files{ui.TextFile("season.txt", strings.Repeat(lines(v.example(6)), 150))}
	v.Handle(large)
	v.Shows(text.ReadingFile)
	v.Do(ui.Act{Action: drawBoard})
	v.has(lattice.NewPattern(lattice.Scrabble))
	v.Do(large, ui.Act{Action: previousBoard})
	v.Shows("150 of 150")
}

func TestEvidenceIsShownAndSavedAsAPicture(t *testing.T) {
	v := firstVisit(t)
	v.Do(ui.Act{Action: showWhy}, ui.Act{Action: saveAs, Value: asVerdict})
	v.Shows("Pulled toward French", text.LongWords, "than in ")
	strongest := slices.MaxFunc(slices.Collect(v.board().Tiles()), func(a, b lattice.Square) int {
		return cmp.Compare(math.Abs(v.verdict.Evidence[lattice.Scrabble.Index(a)]), math.Abs(v.verdict.Evidence[lattice.Scrabble.Index(b)]))
	})
	if want := map[bool]board.Paint{true: board.For, false: board.Against}[v.verdict.Evidence[lattice.Scrabble.Index(strongest)] > 0]; v.Scene().At(strongest).Tile != want {
		t.Errorf("the strongest tile is painted %s, want %s", v.Scene().At(strongest).Tile, want)
	}
	svg, _ := v.Host.Downloaded.Read()
	if err := xml.Unmarshal(svg, new(struct{})); err != nil || !strings.Contains(string(svg), "Pulled toward French") || strings.Contains(string(svg), `fill=""`) {
		t.Errorf("the picture is %s (%v)", svg, err)
	}
}

func TestLettersStayOutOfTheGuessAndGiveTheKey(t *testing.T) {
	v := firstVisit(t)
	players, err := player.Load(static.Data, "norwegian")
	if err != nil {
		t.Fatal(err)
	}
	game := players.Play(3, [2]player.Skill{player.Bot, player.Bot})
	v.Do(ui.Paste{Text: game.Board.Pattern().String()})
	blind := v.verdict.Posterior
	if strings.Contains(v.HTML(), "The letters") {
		t.Error("a board with no letters has a key")
	}
	v.Do(ui.Paste{Text: game.GCG([2]string{"A", "B"})})
	if v.Shows("say Norwegian"); !maps.Equal(v.verdict.Posterior, blind) {
		t.Error("the letters changed the guess")
	}
}

func TestBoardsPoolIntoOneAnswerThatSurvivesAReload(t *testing.T) {
	v := firstVisit(t)
	var turkish []lattice.Pattern
	for _, example := range v.guesser.Examples {
		if example.Class.Language == "turkish" && example.Origin == guess.Quackle {
			turkish = append(turkish, example.Board)
		}
	}
	v.Do(ui.Paste{Text: lines(turkish[:4]...)}, ui.Act{Action: poolBoard}, ui.Act{Action: poolBatch})
	v = open(t, v.Host, "")
	v.Shows("4 games together: This looks Turkish")
	if v.Do(ui.Act{Action: clearPool}); strings.Contains(v.HTML(), "together:") {
		t.Error("the pool was not cleared")
	}
}

func TestAMisreadSquareGetsAVerdictAndARepair(t *testing.T) {
	misread := firstVisit(t).board()
	misread.Set(lattice.Scrabble.Centre(), false)
	v := open(t, uitest.NewHost(static.Data), LinkTo(misread).Encode())
	v.Shows(`data-guess="french"`, text.JudgedRepaired)
	v.Do(ui.Act{Action: repair})
	v.has(v.example(0))
}

func TestModelsThatFailToLoadCanBeTriedAgain(t *testing.T) {
	v := open(t, uitest.NewHost(fstest.MapFS{}), "")
	v.Shows(text.ModelsLost)
	v.Host.Data = static.Data
	v.Do(ui.Act{Action: retry})
	v.Shows("data-guess")
}

func TestCopyingTheLinkSaysHowItWent(t *testing.T) {
	v := firstVisit(t)
	v.Do(ui.Act{Action: copyLink})
	v.Shows(text.Copied)
	v.Host.CopyError = errors.ErrUnsupported
	v.Do(ui.Act{Action: copyLink})
	v.Shows(text.CopyFailed)
}
