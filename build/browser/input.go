package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// A Point is a place in the viewport, in CSS pixels.
type Point struct{ X, Y float64 }

// A Box is where an element lies in the viewport, in CSS pixels.
type Box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// At returns the point at fractions x and y of the box's width and height.
func (b Box) At(x, y float64) Point { return Point{b.X + x*b.Width, b.Y + y*b.Height} }

// Box waits until an element is visible, scrolls it into view and measures it.
func (p *Page) Box(selector string) Box {
	p.t.Helper()
	p.WaitFor(element(selector) + ".checkVisibility()")
	return Eval[Box](p, fmt.Sprintf(
		`%[1]s.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"}), %[1]s.getBoundingClientRect().toJSON()`,
		element(selector)))
}

// Click clicks the middle of an element, or taps it on a touch screen.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.ClickAt(p.Box(selector).At(0.5, 0.5))
}

// ClickAt clicks a point, or taps it on a touch screen.
func (p *Page) ClickAt(point Point) {
	p.t.Helper()
	p.Drag(point)
}

// Drag presses at the first point, jumps to each of the others in turn and
// lets go, with the mouse or, on a touch screen, a finger.
func (p *Page) Drag(first Point, rest ...Point) {
	p.t.Helper()
	send := p.mouse
	if p.options.Touch {
		send = p.touch
	}
	last := first
	send(press, first)
	for _, last = range rest {
		send(move, last)
	}
	if p.options.Touch && len(rest) > 0 {
		// A finger lifted on the move flings the page, and the next tap would only stop that.
		for range 3 {
			time.Sleep(100 * time.Millisecond)
			send(move, last)
		}
	}
	send(lift, last)
}

// A phase is a part of a stroke of the mouse or a finger.
type phase int

const (
	press phase = iota
	move
	lift
)

func (p *Page) mouse(part phase, at Point) {
	p.t.Helper()
	kind := [...]input.DispatchMouseEventType{press: "mousePressed", move: "mouseMoved", lift: "mouseReleased"}[part]
	Run(p, string(kind), chromedp.MouseEvent(kind, at.X, at.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

func (p *Page) touch(part phase, at Point) {
	p.t.Helper()
	kind := [...]input.DispatchTouchEventType{press: "touchStart", move: "touchMove", lift: "touchEnd"}[part]
	fingers := []*input.TouchPoint{{X: at.X, Y: at.Y}}
	if part == lift {
		fingers = fingers[:0]
	}
	Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
}

// Focus waits for an element and gives it the keyboard.
func (p *Page) Focus(selector string) {
	p.t.Helper()
	p.Wait(selector)
	p.Do(element(selector) + ".focus()")
}

// Keys presses a key for each rune, with the modifiers held. Package
// github.com/chromedp/chromedp/kb names both: Keys(kb.Tab), Keys("z", kb.ModifierCtrl).
func (p *Page) Keys(keys string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	Run(p, fmt.Sprintf("pressing %q", keys), chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// Type enters text into a field in one go, as an input method does.
func (p *Page) Type(selector, text string) {
	p.t.Helper()
	p.Focus(selector)
	Call(p, input.InsertText, input.InsertTextParams{Text: text})
}

// Upload gives a file input a file with this name and content.
func (p *Page) Upload(selector, name string, content []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o644); err != nil {
		p.t.Fatal(err)
	}
	p.Wait(selector)
	Run(p, "uploading "+name, chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}
