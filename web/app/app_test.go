package app

import (
	"errors"
	"io/fs"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"

	g "maragu.dev/gomponents"

	"tileprint/web/board"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

type fakeBrowser struct {
	frame     Frame
	ready     int
	saved     string
	saveError error
}

func (b *fakeBrowser) Show(frame Frame)               { b.frame = frame }
func (b *fakeBrowser) Ready()                         { b.ready++ }
func (*fakeBrowser) Download(string, []byte)          {}
func (*fakeBrowser) Rasterise(string) ([]byte, error) { return nil, nil }
func (*fakeBrowser) FileAddress([]byte) string        { return "" }
func (*fakeBrowser) Print()                           {}
func (*fakeBrowser) Keys(string) ([]string, error)    { return nil, nil }
func (*fakeBrowser) Navigate(string)                  {}
func (*fakeBrowser) Assets() fs.FS                    { return nil }
func (*fakeBrowser) CopyAddress() error               { return nil }
func (*fakeBrowser) Load(string) ([]byte, error)      { return nil, nil }
func (b *fakeBrowser) Save(_ string, value []byte) error {
	b.saved = string(value)
	return b.saveError
}
func (*fakeBrowser) StartWorker(func(jobs.Message), func()) func(jobs.Message) { return nil }

// A notepad is a view that shows, saves and links to the text pasted last.
type notepad struct {
	host ui.Host
	note string
}

func (n *notepad) Open(link url.Values) { n.note = link.Get("note") }
func (n *notepad) Link() url.Values     { return url.Values{"note": {n.note}} }
func (n *notepad) Panel() g.Node        { return g.Text(n.note) }
func (*notepad) Scene() board.Scene     { return board.Scene{} }
func (n *notepad) Handle(event ui.Event) bool {
	paste, ok := event.(ui.Paste)
	if ok {
		n.note = paste.Text
		n.host.Save("note", []byte("stale"))
		n.host.Save("note", []byte(n.note))
	}
	return ok
}

func notepadTab(route string, loaded chan struct{}) Tab {
	return Tab{Route: route, Name: route, New: func(host ui.Host) ui.View {
		host.Await(func() func() {
			<-loaded
			return func() {}
		})
		return &notepad{host: host}
	}}
}

func TestRoutesReadinessAndSaving(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		browser, loaded := &fakeBrowser{}, make(chan struct{})
		a := New(browser, notepadTab("first", loaded), notepadTab("second", loaded))
		for address, want := range map[string]string{"": "/first?note=", "/second?note=a+b": "/second?note=a+b", "/lost?%": "/first?note="} {
			if a.Open(address); browser.frame.Fragment != want {
				t.Errorf("%q became %q, want %q", address, browser.frame.Fragment, want)
			}
		}
		if browser.ready != 0 {
			t.Error("ready before the views had loaded")
		}
		close(loaded)
		synctest.Wait()

		browser.saveError = errors.New("full")
		if a.Handle(ui.Release{}) || !a.Handle(ui.Paste{Text: "latest"}) {
			t.Error("Handle misreports what the view used")
		}
		synctest.Wait()
		var html strings.Builder
		if err := browser.frame.Main.Render(&html); err != nil || !strings.Contains(html.String(), text.StorageFailed) {
			t.Errorf("a failed save went unmentioned in %q (%v)", html.String(), err)
		}
		if browser.ready != 1 || browser.saved != "latest" {
			t.Errorf("ready %d times, and saved %q", browser.ready, browser.saved)
		}
	})
}
