package browser

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/core/scrabble/player"
	"tileprint/static"
	"tileprint/web/guessview"
)

const painted = "html.painted"

func shippedGuesser(t testing.TB) *guess.Guesser {
	t.Helper()
	guesser, err := guess.Load(static.Data)
	if err != nil {
		t.Fatal(err)
	}
	return guesser
}

// exampleCalled returns a shipped example, other than the first, that natively gets the language.
func exampleCalled(t testing.TB, language guess.Language) lattice.Pattern {
	t.Helper()
	guesser := shippedGuesser(t)
	for _, example := range guesser.Examples[1:] {
		if verdict, refusal := guesser.Guess(example.Board, guess.Best); refusal == nil && verdict.Posterior.Languages()[0].Language == language {
			return example.Board
		}
	}
	t.Fatalf("no example is called %s", language)
	panic("unreachable")
}

// waitBoard waits until the board, as a screen reader hears it, is the pattern.
func waitBoard(p *Page, want lattice.Pattern) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf(`[...document.querySelectorAll("[role=gridcell]")].map(cell => +/ tile/.test(cell.ariaLabel)).join("") == %q`, want.AppendLine(nil)))
}

// centreOf returns the middle of a square of a board with the given size.
func centreOf(p *Page, grid lattice.Grid, s lattice.Square) Point {
	return p.Box("#board").At((float64(s.Column)+0.5)/float64(grid.Columns), (float64(s.Row)+0.5)/float64(grid.Rows))
}

func square(row, column int) lattice.Square { return lattice.Square{Row: row, Column: column} }

func tiles(squares ...lattice.Square) lattice.Pattern {
	return lattice.NewPattern(lattice.Scrabble, squares...)
}

// wantSeen checks in a screenshot that just the pattern's squares have the tiles' colour.
func wantSeen(p *Page, want lattice.Pattern, tile color.RGBA) {
	p.t.Helper()
	waitBoard(p, want)
	var seen lattice.Pattern
	for range 20 { // The canvas paints a frame or two after the change.
		box, scale := p.Box("#board"), Eval[float64](p, "devicePixelRatio")
		picture, err := png.Decode(bytes.NewReader(p.Screenshot("board")))
		if err != nil {
			p.t.Fatal(err)
		}
		seen = tiles()
		for i := range lattice.Scrabble.Squares() {
			s := lattice.Scrabble.Square(i)
			point := box.At((float64(s.Column)+0.5)/15, (float64(s.Row)+0.5)/15)
			seen.Set(s, color.RGBAModel.Convert(picture.At(int(point.X*scale), int(point.Y*scale))) == tile)
		}
		if seen == want {
			return
		}
	}
	p.t.Errorf("the screen shows\n%vwant\n%v", seen, want)
}

var lightTile, darkTile = color.RGBA{0x2a, 0x7f, 0x74, 255}, color.RGBA{0xe6, 0xcf, 0x9f, 255}

func TestTheCanvasShowsTheBoardAtAnySizeAndInEveryView(t *testing.T) {
	board := exampleCalled(t, "greek")
	p := New(t, Options{})
	p.Open("#/guess?" + guessview.LinkTo(board).Encode())
	p.Wait(`[data-guess="greek"]`)
	p.Wait(painted)
	wantSeen(p, board, lightTile)
	p.Resize(500, 800)
	wantSeen(p, board, lightTile)
	p.Click(`nav a[href="#/lab"]`)
	wantSeen(p, tiles(), lightTile)
	p.Do("history.back()")
	wantSeen(p, board, lightTile)
}

func TestWithoutWebGLTheHTMLBoardIsSeenAndDrawnOnByMouseAndKeys(t *testing.T) {
	p := New(t, Options{NoWebGL: true, Dark: true})
	p.Open("")
	p.Click("#draw")
	at := func(row, column int) Point { return centreOf(p, lattice.Scrabble, square(row, column)) }
	p.Drag(at(7, 6), at(7, 8))
	p.Keys(kb.ArrowDown + " ")
	drawn := tiles(square(7, 6), square(7, 7), square(7, 8), square(8, 8))
	wantSeen(p, drawn, darkTile)
	p.WaitText("#refusal", "a guess needs 10")

	p.Keys(kb.Tab)
	p.WaitFor(`document.activeElement.id == "example"`)
	p.Do(`document.getElementById("square-A1").click()`) // as assistive technology may
	p.WaitText("#verdict", "cut off")
	p.Click("#repair")
	waitBoard(p, drawn)

	p.Reload()
	waitBoard(p, drawn)
	p.Keys("zzz", kb.ModifierCtrl)
	waitBoard(p, tiles(square(7, 6), square(7, 7), square(7, 8)))
	if p.Count(painted) != 0 {
		t.Error("the canvas claims to have painted")
	}
}

func TestAFingerTapsDrawsAndScrolls(t *testing.T) {
	p := New(t, Options{Width: 360, Height: 500, Scale: 2, Touch: true})
	p.Open("#/guess?" + guessview.LinkTo(tiles()).Encode())
	p.Wait(painted)
	at := func(row, column int) Point { return centreOf(p, lattice.Scrabble, square(row, column)) }
	p.ClickAt(at(6, 7))
	p.Drag(at(7, 5), at(7, 6), at(7, 7), at(7, 8))
	want := tiles(square(6, 7), square(7, 5), square(7, 6), square(7, 7), square(7, 8))
	wantSeen(p, want, lightTile)

	before := Eval[float64](p, "scrollY")
	p.Drag(at(12, 2), at(11, 2), at(9, 2), at(6, 2))
	p.WaitFor(fmt.Sprint("scrollY > ", before))
	waitBoard(p, want)

	p.Reload() // A tap would only stop the scroll.
	p.Click("#draw")
	p.Drag(at(5, 7), at(6, 7), at(7, 7))
	waitBoard(p, tiles(square(5, 7), square(6, 7), square(7, 7)))
	if Eval[bool](p, "document.documentElement.scrollWidth > innerWidth") {
		t.Error("the page is wider than the phone")
	}
}

func TestBoardsArriveByUploadDropAndPaste(t *testing.T) {
	turkish, greek, norwegian := exampleCalled(t, "turkish"), exampleCalled(t, "greek"), exampleCalled(t, "norwegian")
	p := New(t, Options{NoWebGL: true})
	p.Open("")
	p.Wait(firstVerdict)

	p.Upload("input[type=file]", "game.txt", []byte(turkish.String()))
	p.Wait(`[data-guess="turkish"]`)

	transfer := `const data = new DataTransfer(); %s; document.body.dispatchEvent(new %s, bubbles: true, cancelable: true}))`
	drop := func(board lattice.Pattern) string {
		return "{" + fmt.Sprintf(transfer, fmt.Sprintf(`data.items.add(new File([%q], "dropped.txt"))`, board), `DragEvent("drop", {dataTransfer: data`) + "}"
	}
	p.Do(drop(greek))
	p.Wait(`[data-guess="greek"]`)
	p.Do("{" + fmt.Sprintf(transfer, fmt.Sprintf(`data.setData("text/plain", %q)`, norwegian), `ClipboardEvent("paste", {clipboardData: data`) + "}")
	p.Wait(`[data-guess="norwegian"]`)

	p.Upload("input[type=file]", "<i>notes.txt", []byte("no board here"))
	p.WaitText("#notice", "<i>notes.txt: ")
	waitBoard(p, norwegian)

	// Text that does not read stays in the dialog, to be corrected.
	rows := strings.SplitAfterN(greek.String(), "\n", 4)
	p.Click("#paste")
	p.Type("#pasted", strings.Join(rows[:3], ""))
	p.Click("#read-paste")
	p.WaitText("#paste-notice", "Pasted text: ")
	p.Keys(kb.Escape)
	p.Click("#paste")
	p.Do(`pasted.selectionStart = pasted.value.length`)
	p.Type("#pasted", rows[3])
	p.Click("#read-paste")
	p.WaitFor(`!document.querySelector("dialog") && document.activeElement.id == "verdict"`)
	waitBoard(p, greek)

	// A large file is read in the worker, and survives a reload whatever another tab has done.
	p.Upload("input[type=file]", "season.txt", bytes.Repeat(append(turkish.AppendLine(nil), '\n'), 5000))
	p.Click("#next-board")
	other := p.NewTab()
	other.Open("#/lab")
	other.Wait("#run")
	other.Do(drop(greek))
	other.Wait(`[data-guess="greek"]`)
	p.Reload()
	p.WaitText("#pager", "2 of 5,000")
}

func TestThePageWorksAndSaysSoWhenStorageIsDenied(t *testing.T) {
	p := New(t, Options{NoWebGL: true, Script: `IDBFactory.prototype.open = () => { throw new DOMException("denied", "SecurityError") }`})
	p.Open("")
	p.Wait(firstVerdict)
	p.WaitText("#warning", "will not let Tileprint save")
	p.Click("#draw")
	p.Reload()
	p.WaitText("#verdict", "Draw your board")
}

// savedPicture returns the PNG that the page last offered, which the test's script keeps as saved.
func savedPicture(p *Page) image.Image {
	p.t.Helper()
	p.WaitFor("globalThis.saved")
	file := Eval[string](p, `saved.bytes().then(bytes => btoa([...bytes].map(byte => String.fromCharCode(byte)).join("")))`)
	return must(png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(file))))
}

func TestTheKeyThePictureAndTheQuiz(t *testing.T) {
	game := must(player.Load(static.Data, "greek")).Play(1, [2]player.Skill{player.Club, player.Club})
	p := New(t, Options{NoWebGL: true, Script: `
		URL.createObjectURL = blob => (globalThis.saved = blob, "#");
		HTMLAnchorElement.prototype.click = () => {};`})
	p.Open("")
	p.Upload("input[type=file]", "game.gcg", []byte(game.GCG([2]string{"A", "B"})))
	p.WaitText("#key", "say Greek")
	p.Click("#why")
	p.Wait("#board .paint-for, #board .paint-against")
	p.Click("#save")
	p.Click(`[data-action="save-as"][value="verdict"]`)
	picture := savedPicture(p)
	if corner, centre := picture.At(5, 5), picture.At(305, 305); picture.Bounds().Dx() != 1200 || corner == centre {
		t.Errorf("the picture is %v, with %v in its corner and %v on the centre tile", picture.Bounds(), corner, centre)
	}

	p.Click("#quiz-link")
	p.Click("#answer-french")
	p.WaitText("#truth", "The model")
	p.Reload()
	p.WaitText("#score", "of 1 board")
}
