package browser

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience bounds each step. It is far more than a step needs, so that a busy
// machine fails no test.
const patience = 45 * time.Second

// Options describe the visitor's device. The zero value is a 1280×800 desktop.
type Options struct {
	Width, Height int     // of the viewport, in CSS pixels
	Scale         float64 // device pixels per CSS pixel
	Touch         bool    // a phone, with a touch screen
	Dark          bool    // prefers a dark colour scheme
	NoWebGL       bool
	Script        string // JavaScript to run in each document before its own
}

// A Page is a browser tab.
type Page struct {
	Server *Server

	t       testing.TB
	ctx     context.Context
	options Options
	console *console
}

// New serves the site and returns a blank tab in a fresh profile.
func New(t testing.TB, options Options) *Page {
	t.Helper()
	browser := launch(t, !options.NoWebGL)
	server := newServer(t)
	return newTab(t, server, options, browser, chromedp.WithNewBrowserContext())
}

// NewTab returns another blank tab, in the same profile and with the same server.
func (p *Page) NewTab() *Page {
	p.t.Helper()
	return newTab(p.t, p.Server, p.options, p.ctx)
}

func newTab(t testing.TB, server *Server, options Options, parent context.Context, where ...chromedp.ContextOption) *Page {
	t.Helper()
	// A window each keeps every tab visible, and so drawing.
	ctx, cancel := chromedp.NewContext(parent, append(where, chromedp.WithNewWindow(true))...)
	t.Cleanup(cancel)
	p := &Page{Server: server, t: t, ctx: ctx, options: options}
	p.console = watch(t, ctx, server.http.URL)

	scheme := "light"
	if options.Dark {
		scheme = "dark"
	}
	p.Resize(cmp.Or(options.Width, 1280), cmp.Or(options.Height, 800))
	Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `if (location.protocol !== "about:") {` + options.Script + "\n}",
	})
	return p
}

// Run runs a chromedp action, for what the helpers lack. what names it in a failure.
func Run[T any](p *Page, what string, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatalf("%s: %v", what, err)
	}
	return result
}

// Call sends the tab a command of the DevTools protocol.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	return Run(p, command.Method, func(ctx context.Context, _ *chromedp.Target) (R, error) {
		return chromedp.Call(ctx, command, params)
	})
}

// Eval returns the value of a JavaScript expression, awaiting it if it is a promise.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return Run(p, expression, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Do runs JavaScript for its effect, awaiting it if it gives a promise.
func (p *Page) Do(script string) {
	p.t.Helper()
	Eval[chromedp.Void](p, script)
}

// Open loads the site afresh. rest follows the site's URL: "", or a fragment with its #.
func (p *Page) Open(rest string) {
	p.t.Helper()
	p.Leave() // or a change of fragment alone would not load the page
	Run(p, "opening "+p.Server.URL+rest, chromedp.Navigate(p.Server.URL+rest))
}

// Leave goes to a blank page.
func (p *Page) Leave() {
	p.t.Helper()
	Run(p, "leaving", chromedp.Navigate("about:blank"))
}

// Reload reloads the page.
func (p *Page) Reload() {
	p.t.Helper()
	Run(p, "reloading", chromedp.Reload())
}

// Resize sets the viewport, in CSS pixels.
func (p *Page) Resize(width, height int) {
	p.t.Helper()
	device := []chromedp.EmulateViewportOption{chromedp.EmulateScale(cmp.Or(p.options.Scale, 1))}
	if p.options.Touch {
		device = append(device, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	Run(p, "resizing", chromedp.EmulateViewport(int64(width), int64(height), device...))
}

// WaitFor waits until a JavaScript expression, or the promise it gives, is
// truthy. An exception counts as not yet.
func (p *Page) WaitFor(condition string) {
	p.t.Helper()
	test := chromedp.Evaluate[bool](fmt.Sprintf("(async () => Boolean(await (%s)))()", condition), chromedp.EvalAwaitPromise)
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	var lastError error
	for ctx.Err() == nil && !p.console.failed() {
		met, err := chromedp.Run(ctx, test)
		if met {
			return
		}
		if ctx.Err() == nil {
			lastError = err
		}
		time.Sleep(25 * time.Millisecond)
	}
	p.t.Fatalf("gave up waiting for %s (last error: %v)", condition, lastError)
}

// Wait waits until an element matches a CSS selector.
func (p *Page) Wait(selector string) {
	p.t.Helper()
	p.WaitFor(element(selector))
}

// WaitText waits until the first match of selector shows text.
func (p *Page) WaitText(selector, text string) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf("%s.innerText.includes(%s)", element(selector), quote(text)))
}

// Count returns the number of elements that match selector now.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return Eval[int](p, fmt.Sprintf("document.querySelectorAll(%s).length", quote(selector)))
}

// Text waits for an element and returns the text that it shows.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	p.Wait(selector)
	return Eval[string](p, fmt.Sprintf("%[1]s.innerText ?? %[1]s.textContent", element(selector)))
}

// Attr waits for an element and returns one of its attributes, or "".
func (p *Page) Attr(selector, name string) string {
	p.t.Helper()
	p.Wait(selector)
	return Eval[string](p, fmt.Sprintf(`%s.getAttribute(%s) ?? ""`, element(selector), quote(name)))
}

// Screenshot returns the viewport as a PNG. If $SCREENSHOTS names a folder, it
// is also saved there as name.png.
func (p *Page) Screenshot(name string) []byte {
	p.t.Helper()
	png := Run(p, "taking a screenshot", chromedp.CaptureScreenshot())
	if dir := os.Getenv("SCREENSHOTS"); dir != "" {
		if err := cmp.Or(os.MkdirAll(dir, 0o755), os.WriteFile(filepath.Join(dir, name+".png"), png, 0o644)); err != nil {
			p.t.Fatal(err)
		}
	}
	return png
}

// element is the JavaScript for the first match of selector.
func element(selector string) string { return "document.querySelector(" + quote(selector) + ")" }

// quote writes text as a JavaScript string.
func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}
