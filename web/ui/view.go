package ui

import (
	"context"
	"io/fs"
	"net/url"

	g "maragu.dev/gomponents"

	"tileprint/web/board"
	"tileprint/web/jobs"
)

// A View is one tab of the page. Its state changes only in Open, in Handle, and
// in functions that it hands to its Host; the other methods only read it. None
// of them may block.
type View interface {
	// Open shows the view at the place that a link names. The link may be empty or damaged.
	Open(link url.Values)
	// Link returns what Open needs to show the present state on another device.
	Link() url.Values
	// Handle reports whether it used the event, in which case the browser does not.
	Handle(Event) bool
	// Panel returns the view's HTML.
	Panel() g.Node
	// Scene returns what the board in that HTML shows.
	Scene() board.Scene
}

// A Host is what a view needs from the page around it.
type Host interface {
	// Await runs work in the background, where it may block but must leave the
	// view's state alone. It then calls the function that work returns, and redraws.
	Await(work func() (apply func()))
	// Apply lets background work, and nothing else, change the state before it ends, and redraws.
	Apply(change func())
	// Save stores a value on the device, or deletes it if it is nil. If that fails the page says so.
	Save(key string, value []byte)
	// Go opens another view.
	Go(route string, link url.Values)
	// Focus gives the focus to the element with this id, once the page is redrawn.
	Focus(id string)
	// Download hands the visitor a file.
	Download(name string, content []byte)
	// FileAddress returns one from which the page can show a file, until the next call.
	FileAddress(content []byte) string
	// Print opens the browser's print dialog, once the page is redrawn.
	Print()

	// The rest block, so they belong in Await.

	// Assets holds the site's data, by its path under static/.
	Assets() fs.FS
	// Load returns what Save stored, or nil.
	Load(key string) []byte
	// Keys returns the stored keys that start with the prefix.
	Keys(prefix string) []string
	// Rasterise turns an SVG picture into a PNG file.
	Rasterise(svg string) ([]byte, error)
	// CopyLink puts the address of the present state on the clipboard.
	CopyLink() error
	// Run does a job in the worker. If progress is not nil, it hears how the job goes.
	Run(ctx context.Context, request jobs.Request, progress func(jobs.Progress)) (jobs.Reply, error)
}
