// Package app is the page: it routes addresses and events to the views, and
// redraws after every change.
package app

import (
	"io/fs"
	"net/url"
	"slices"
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
	Download(name string, content []byte)
	FileAddress(content []byte) string
	Print()
	// The rest block.
	Keys(prefix string) ([]string, error)
	Load(key string) ([]byte, error)
	Save(key string, value []byte) error
	Rasterise(svg string) ([]byte, error)
	CopyAddress() error
}

// A Frame is the whole page at one moment.
type Frame struct {
	Title string
	// Fragment is the address after the #.
	Fragment         string
	Navigation, Main g.Node
	Scene            board.Scene
	// Focus is the id of the element that should take the focus now, if any.
	Focus string
}

// A Tab is an entry in the navigation.
type Tab struct {
	// Route names the view in the address: #/route?link.
	Route, Name string
	New         func(ui.Host) ui.View
	// Within, if set, is the route of the tab that leads to this view, which then has no entry of its own.
	Within string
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
	focus    string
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
	// A link in a message often picks up the punctuation after it.
	route, query, _ := strings.Cut(strings.Trim(fragment, "/.,;:!?)"), "?")
	link, _ := url.ParseQuery(query) // The view judges whatever could be read.
	a.Apply(func() {
		a.turnTo(a.tabs[max(slices.IndexFunc(a.tabs, func(tab Tab) bool { return tab.Route == route }), 0)])
		a.view().Open(link)
	})
}

func (a *App) turnTo(tab Tab) {
	if a.view() != nil && tab.Route != a.tab.Route {
		a.view().Handle(ui.Visible(false))
		a.focus = "masthead"
	}
	if a.tab = tab; a.view() == nil {
		a.views[tab.Route] = tab.New(a)
	}
	a.view().Handle(ui.Visible(true))
}

// Handle gives an event to the open view, and reports whether it was used.
// Files that the view has no use for go to the first tab.
func (a *App) Handle(event ui.Event) bool {
	a.changing.Lock()
	defer a.changing.Unlock()
	_, areFiles := event.(ui.Files)
	switch act, _ := event.(ui.Act); {
	case act.Action == dismissWarning:
		a.warning = nil
	case a.view().Handle(event):
	case areFiles:
		a.turnTo(a.tabs[0])
		a.view().Handle(event)
	default:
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
			current := tab.Route == a.tab.Route || tab.Route == a.tab.Within
			return g.If(tab.Within == "", h.A(h.Href("#"+fragment(tab.Route, nil)), g.If(current, h.Aria("current", "page")), g.Text(tab.Name)))
		}),
		Main:  g.Group{ui.Notice("warning", dismissWarning, a.warning), a.view().Panel()},
		Scene: a.view().Scene(),
		Focus: a.focus,
	})
	a.focus = ""
	if !a.ready && a.awaited == 0 {
		a.ready = true
		a.browser.Ready()
	}
}
