//go:build js

package dom

import (
	"errors"
	"io/fs"
	"strings"
	"syscall/js"

	"tileprint/web/app"
	"tileprint/web/ui"
)

// A Page is the browser's document, as an app.Browser.
type Page struct {
	document         js.Value
	navigation, main region
	// Surface is the canvas's place in the page.
	Surface *Surface
	// fragment is the address of the present state, and known is the one last opened or written.
	fragment, known string
	// stroking is set while the visitor draws. Browsers limit how often the
	// address may change, so it waits for the stroke's end.
	stroking bool
	// spent is set once the pointer that went down last has acted on a tile, so that it does not also tap or click.
	spent   bool
	showing bool
	// followed describes where the cursor was when it was last brought into view.
	followed         string
	title, shownFile string
	ticking          bool
	ready            chan struct{}
}

// NewPage takes over the static shell.
func NewPage() *Page {
	document := global.Get("document")
	return &Page{
		document:   document,
		navigation: region{element: document.Call("getElementById", "navigation")},
		main:       region{element: document.Call("getElementById", "main")},
		Surface:    newSurface(document),
		ready:      make(chan struct{}),
	}
}

// Run opens the present address and forwards all later input. It returns when the first view is complete.
func (p *Page) Run(page *app.App) {
	open := func(js.Value) {
		p.known = p.address()
		page.Open(p.known)
	}
	listen(global, "hashchange", open)
	open(js.Undefined())
	// Changing the document can raise events, which are not the visitor's.
	handle := func(event ui.Event) bool { return !p.showing && page.Handle(event) }
	p.forwardControls(handle)
	p.forwardTransfers(handle)
	p.forwardPointer(handle)
	p.forwardDrags(handle)
	p.forwardHandles(handle)
	p.forwardPinch(handle)
	p.forwardEntry(handle)
	p.followViewport()
	listen(p.document, "visibilitychange", func(js.Value) { handle(ui.Visible(!p.document.Get("hidden").Bool())) })
	<-p.ready
}

func (p *Page) address() string {
	return strings.TrimPrefix(global.Get("location").Get("hash").String(), "#")
}

// Show implements app.Browser.
func (p *Page) Show(frame app.Frame) {
	p.showing = true
	defer func() { p.showing = false }()
	if frame.Title != p.title {
		p.title = frame.Title
		p.document.Set("title", p.title)
	}
	p.navigation.show(frame.Navigation)
	p.main.show(frame.Main)
	if dialog := p.document.Call("querySelector", "dialog:not([open])"); dialog.Truthy() {
		dialog.Call("showModal")
	}
	p.Surface.show(frame.Scene)
	p.focus(frame.Focus)
	p.followCursor()
	p.runClock()
	p.fragment = frame.Fragment
	p.writeAddress()
}

func (p *Page) writeAddress() {
	// An address that differs from the known one is the visitor's, and its event is on the way.
	if p.stroking || p.fragment == p.known || p.address() != p.known {
		return
	}
	// A browser that refuses is asked again at the next change.
	_ = try(func() { global.Get("history").Call("replaceState", nil, "", "#"+p.fragment) })
	p.known = p.address()
}

// Navigate implements app.Browser.
func (*Page) Navigate(fragment string) { global.Get("location").Set("hash", fragment) }

func (p *Page) focus(id string) {
	if element := p.document.Call("getElementById", id); element.Truthy() {
		element.Call("focus", object("preventScroll", js.ValueOf(true)))
		element.Call("scrollIntoView", object("block", js.ValueOf("nearest")))
	}
}

// Download implements app.Browser.
func (p *Page) Download(name string, content []byte) {
	address := global.Get("URL").Call("createObjectURL", newBlob(content))
	link := p.document.Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	revokeSoon(address.String())
}

// Print implements app.Browser.
func (*Page) Print() { global.Call("setTimeout", global.Get("print").Call("bind", global)) }

// Ready implements app.Browser.
func (p *Page) Ready() {
	boot().Call("ready")
	close(p.ready)
}

// Assets implements app.Browser.
func (*Page) Assets() fs.FS { return Assets{} }

// CopyAddress implements app.Browser.
func (p *Page) CopyAddress() error {
	clipboard := global.Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return errors.ErrUnsupported
	}
	p.writeAddress()
	_, err := await(func() js.Value { return clipboard.Call("writeText", global.Get("location").Get("href")) })
	return err
}

// AwaitPaint blocks until the browser has drawn the page as it stands.
func (*Page) AwaitPaint() {
	for range 2 {
		_, _ = settle(func(drawn, _ js.Func) { global.Call("requestAnimationFrame", drawn) }) // It cannot fail.
	}
}
