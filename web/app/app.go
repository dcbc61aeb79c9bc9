// Package app is the page: it routes addresses and events to the views, and
// redraws after every change.
package app

import (
	"context"
	"io/fs"
	"net/url"
	"strings"
	"sync"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/web/board"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// A Browser is everything that the page needs from outside Go.
type Browser interface {
	// Show updates the page.
	Show(Frame)
	// Navigate goes to an address fragment, as a link would.
	Navigate(fragment string)
	// Ready hears that the first view is complete.
	Ready()
	Assets() fs.FS
	StartWorker(receive func(jobs.Message), died func()) (send func(jobs.Message))
	// Load, Save and CopyAddress block.
	Load(key string) ([]byte, error)
	Save(key string, value []byte) error
	CopyAddress() error
}

// A Frame is the whole page at one moment.
type Frame struct {
	Title string
	// Fragment is the address after the #.
	Fragment         string
	Navigation, Main g.Node
	Scene            board.Scene
}

// A Tab is an entry in the navigation.
type Tab struct {
	// Route names the view in the address: #/route?link.
	Route, Name string
	New         func(ui.Host) ui.View
}

// An App holds the views, and is their ui.Host.
type App struct {
	browser Browser
	worker  jobs.Client
	tabs    []Tab

	// changing is held for each change and its redraw. It guards the views and all below.
	changing sync.Mutex
	views    map[string]ui.View
	tab      Tab
	unsaved  map[string][]byte
	// awaited counts the background work that is running.
	awaited int
	ready   bool
	// The page warns, once, when the device refuses to load or save.
	storageFailed sync.Once
	warning       []string
}

const dismissWarning ui.Action = "dismiss-warning"

// New returns a page whose start view is the first tab. Call Open next.
func New(browser Browser, tabs ...Tab) *App {
	return &App{
		browser: browser, worker: jobs.Client{Start: browser.StartWorker}, tabs: tabs,
		views: map[string]ui.View{}, unsaved: map[string][]byte{},
	}
}

// Open shows the place that an address fragment names.
func (a *App) Open(fragment string) {
	route, query, _ := strings.Cut(strings.TrimPrefix(fragment, "/"), "?")
	a.changing.Lock()
	defer a.changing.Unlock()
	a.tab = a.tabs[0]
	for _, tab := range a.tabs {
		if tab.Route == route {
			a.tab = tab
		}
	}
	if a.view() == nil {
		a.views[a.tab.Route] = a.tab.New(a)
	}
	link, _ := url.ParseQuery(query) // The view judges whatever could be read.
	a.view().Open(link)
	a.show()
}

// Handle gives an event to the open view, and reports whether it was used.
func (a *App) Handle(event ui.Event) bool {
	a.changing.Lock()
	defer a.changing.Unlock()
	if act, ok := event.(ui.Act); ok && act.Action == dismissWarning {
		a.warning = nil
	} else if !a.view().Handle(event) {
		return false
	}
	a.show()
	return true
}

func (a *App) view() ui.View { return a.views[a.tab.Route] }

func fragment(route string, link url.Values) string {
	return strings.TrimSuffix("/"+route+"?"+link.Encode(), "?")
}

func (a *App) show() {
	a.browser.Show(Frame{
		Title:    text.Title(a.tab.Name),
		Fragment: fragment(a.tab.Route, a.view().Link()),
		Navigation: g.Map(a.tabs, func(tab Tab) g.Node {
			return h.A(h.Href("#"+fragment(tab.Route, nil)), g.If(tab.Route == a.tab.Route, h.Aria("current", "page")), g.Text(tab.Name))
		}),
		Main:  g.Group{ui.Notice("warning", dismissWarning, a.warning), a.view().Panel()},
		Scene: a.view().Scene(),
	})
	if !a.ready && a.awaited == 0 {
		a.ready = true
		a.browser.Ready()
	}
}

// Await implements ui.Host.
func (a *App) Await(work func() (apply func())) {
	a.awaited++
	go func() {
		apply := work()
		a.Apply(func() {
			a.awaited--
			apply()
		})
	}()
}

// Apply implements ui.Host.
func (a *App) Apply(change func()) {
	a.changing.Lock()
	defer a.changing.Unlock()
	change()
	a.show()
}

// Go implements ui.Host.
func (a *App) Go(route string, link url.Values) { a.browser.Navigate(fragment(route, link)) }

// Assets implements ui.Host.
func (a *App) Assets() fs.FS { return a.browser.Assets() }

// CopyLink implements ui.Host.
func (a *App) CopyLink() error { return a.browser.CopyAddress() }

// Run implements ui.Host.
func (a *App) Run(ctx context.Context, request jobs.Request, progress func(jobs.Progress)) (jobs.Reply, error) {
	return a.worker.Run(ctx, request, progress)
}

// Load implements ui.Host.
func (a *App) Load(key string) []byte {
	value, err := a.browser.Load(key)
	a.noteStorage(err)
	return value
}

// Save implements ui.Host.
func (a *App) Save(key string, value []byte) {
	// Only the latest value of a key is ever written, whichever goroutine gets there first.
	a.unsaved[key] = value
	go func() {
		a.changing.Lock()
		value, waiting := a.unsaved[key]
		delete(a.unsaved, key)
		a.changing.Unlock()
		if waiting {
			a.noteStorage(a.browser.Save(key, value))
		}
	}()
}

func (a *App) noteStorage(err error) {
	if err != nil {
		a.storageFailed.Do(func() { a.Apply(func() { a.warning = []string{text.StorageFailed} }) })
	}
}
