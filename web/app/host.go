package app

import (
	"context"
	"io/fs"
	"net/url"

	"tileprint/web/jobs"
	"tileprint/web/text"
)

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

// Focus implements ui.Host.
func (a *App) Focus(id string) { a.focus = id }

// Download implements ui.Host.
func (a *App) Download(name string, content []byte) { a.browser.Download(name, content) }

// FileAddress implements ui.Host.
func (a *App) FileAddress(content []byte) string { return a.browser.FileAddress(content) }

// Print implements ui.Host.
func (a *App) Print() { a.browser.Print() }

// Keys implements ui.Host.
func (a *App) Keys(prefix string) []string {
	keys, err := a.browser.Keys(prefix)
	a.noteStorage(err)
	return keys
}

// Assets implements ui.Host.
func (a *App) Assets() fs.FS { return a.browser.Assets() }

// Rasterise implements ui.Host.
func (a *App) Rasterise(svg string) ([]byte, error) { return a.browser.Rasterise(svg) }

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
