package browser

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"tileprint/core/crossword"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/dense"
	"tileprint/core/crossword/puzzlefile"
	"tileprint/core/crossword/weave"
	"tileprint/static"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func puzzleLink(p *crossword.Puzzle) string {
	return "#/crosswords?puzzle=" + string(must(p.MarshalText()))
}

// sunday returns a 21x21 grid with as many clues as a newspaper's.
func sunday() *crossword.Puzzle {
	rows := make([]string, 21)
	for r := range rows {
		for c := range 21 {
			rows[r] += string("ABCDEF#"[(c+3*r+1)%7])
		}
	}
	p := crossword.FromRows(rows...)
	for i := range p.Clues {
		p.Clues[i].Text = fmt.Sprint("A clue of an ordinary length, number ", i)
	}
	return p
}

func waitLetters(p *Page, want string) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf(`[...document.querySelectorAll(".letters")].map(span => span.textContent).join("") == %q`, want))
}

func TestTheDailyIsTheNativeOneAndIsSolvedByKeyboardOffline(t *testing.T) {
	p := New(t, Options{NoWebGL: true})
	visit(p)
	p.Server.Stop()
	p.Allow(failedRequest)
	p.Click(`nav a[href="#/crosswords"]`)
	p.Click("#puzzles")
	p.Wait("#date")
	p.Do(`date.value = "2027-03-04"; date.dispatchEvent(new Event("change", {bubbles: true}))`)
	p.Click("#daily-mini")
	p.WaitText("h1", "2027-03-04")

	words := must(bank.Load(static.Data))
	daily := must(dense.Daily(t.Context(), words, must(dense.ParseDate("2027-03-04")), dense.Mini, nil))
	for i, clue := range daily.Clues[:5] {
		if i == 3 {
			p.Reload()
			p.WaitFor(`document.activeElement.id == "entry"`)
		}
		p.Keys(strings.ToLower(daily.Answer(clue)) + kb.Tab)
	}
	p.WaitText("#news", "Solved in")

	p.Click("#help")
	p.Click(`[data-action="watch"]`)
	p.WaitText("#news", "sure")
	p.Click("#stop-watching")
	p.WaitText("#news", "Solved in")

	// A seed gives the native puzzle through the JavaScript environment too.
	woven, action := must(weave.FromBank(words, 12, true, 490)), ""
	for i, cell := range woven.Cells {
		if s := woven.Grid.Square(i); cell.Kind == crossword.Light {
			action += fmt.Sprintf("[%d %d %s]", s.Row, s.Column, cell.Solution)
		}
	}
	got := Eval[string](p, fmt.Sprintf(`(async () => {
		const env = tileprint.crossword.make("Crosswords-v0-hardcore", {num_words: 12});
		const early = await env.step("[0 0 A]").catch(error => error.message);
		const [start, end] = await Promise.all([env.reset(490), env.step(%q)]);
		return [early.includes("reset first"), start.observation.includes("C00"), end.done, (await env.close()).reward].join();
	})()`, action))
	if got != "true,true,true,1" {
		t.Errorf("the environment gave %s", got)
	}
}

func TestAnUploadedPuzzleIsPaintedAndItsMarkupNeverRuns(t *testing.T) {
	puzzle := crossword.FromRows("ΓΑΤΑ", "Η##Ν")
	puzzle.Clues[0].Text = `<img src=x onerror="document.title='ran'"> 1 < 2`
	p := New(t, Options{})
	p.Open("#/crosswords")
	p.Click("#puzzles")
	p.Upload("#puzzle-file", "greek.puz", must(puzzlefile.WritePuz(puzzle, crossword.Progress{Marks: make([]crossword.Mark, 8)})))
	p.WaitText("#present", "1 < 2")
	p.Wait(painted)
	p.Type("#entry", "γατ")
	waitLetters(p, "ΓΑΤ")
	if p.Count("main img") > 0 {
		t.Error("a clue became an element")
	}

	dark := func(id string) (pixels int) {
		box, picture := p.Box(id), must(png.Decode(bytes.NewReader(p.Screenshot("greek"))))
		for y := box.At(0, 0.4).Y; y < box.At(0, 0.9).Y; y++ {
			for x := box.At(0.1, 0).X; x < box.At(0.9, 0).X; x++ {
				if _, green, _, _ := picture.At(int(x), int(y)).RGBA(); green < 0x6000 {
					pixels++
				}
			}
		}
		return pixels
	}
	p.Do(`new Promise(done => setTimeout(done, 500))`) // The canvas paints a frame or two after the change.
	if written, empty := dark("#square-B1"), dark("#square-A2"); written < 50 || empty > 0 {
		t.Errorf("the canvas has %d dark pixels in a written square, and %d in an empty one", written, empty)
	}
}

func TestOnAPhoneTheClueAndWordStayInViewOfALargeGrid(t *testing.T) {
	p := New(t, Options{Width: 360, Height: 740, Touch: true, NoWebGL: true})
	p.Open(puzzleLink(sunday()))
	inView := func(bottom string) {
		t.Helper()
		p.WaitFor(`[...document.querySelectorAll("#present, #board .in-view")].every(element => {
			const box = element.getBoundingClientRect(), seen = document.elementFromPoint(box.x + box.width/2, box.y + box.height/2);
			return box.bottom <= ` + bottom + ` && element.contains(seen);
		})`)
	}
	p.Click(`[data-action="key"][value="Q"]`)
	p.Click("#zoom")
	p.Click("#zoom")
	p.Click("#previous-entry")
	inView(`keys.getBoundingClientRect().top`)
	p.WaitFor(`document.getElementById("window").scrollTop > 100 && document.getElementById("square-A1").offsetWidth > 30`)

	window, before := p.Box("#window"), Eval[float64](p, `document.getElementById("window").scrollTop`)
	p.Drag(window.At(0.5, 0.2), window.At(0.5, 0.4), window.At(0.5, 0.8))
	p.WaitFor(fmt.Sprint(`document.getElementById("window").scrollTop < `, before))

	// The device's own keyboard takes half the screen, and composes its text.
	p.Do(`document.getElementById("swap-keyboard").click()`) // A tap might only stop the pan.
	p.WaitFor(`document.activeElement.id == "entry" && !entry.inputMode`)
	p.Resize(360, 400)
	for _, composing := range []string{"h", "hi"} {
		Call(p, input.ImeSetComposition, input.ImeSetCompositionParams{Text: composing, SelectionStart: int64(len(composing)), SelectionEnd: int64(len(composing))})
	}
	Call(p, input.InsertText, input.InsertTextParams{Text: "ho"})
	waitLetters(p, "QHO")
	inView(`innerHeight`)
}
