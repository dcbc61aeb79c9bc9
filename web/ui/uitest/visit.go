package uitest

import (
	"net/url"
	"strings"
	"testing"

	"tileprint/web/ui"
)

// A Visit is a view as a visitor has it.
type Visit struct {
	T    *testing.T
	Host *Host
	View ui.View
}

// Open makes a view, and waits until it has opened the link.
func Open(t *testing.T, host *Host, newView func(ui.Host) ui.View, link url.Values) Visit {
	v := Visit{t, host, newView(host)}
	v.View.Open(link)
	host.Settle()
	return v
}

// Do hands the view each event, and waits for the work that it starts.
func (v Visit) Do(events ...ui.Event) {
	for _, event := range events {
		v.View.Handle(event)
		v.Host.Settle()
	}
}

// HTML returns the view's panel.
func (v Visit) HTML() string {
	var html strings.Builder
	if err := v.View.Panel().Render(&html); err != nil {
		v.T.Fatal(err)
	}
	return html.String()
}

// Shows fails the test unless the panel has each part.
func (v Visit) Shows(parts ...string) {
	v.T.Helper()
	for _, part := range parts {
		if !strings.Contains(v.HTML(), part) {
			v.T.Errorf("the panel lacks %q", part)
		}
	}
}
