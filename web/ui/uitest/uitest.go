// Package uitest runs views natively, with no browser.
package uitest

import (
	"context"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"slices"
	"strings"

	"tileprint/web/jobs"
	"tileprint/web/jobs/worker"
	"tileprint/web/ui"
)

// A Host is a ui.Host whose background work waits for Settle.
type Host struct {
	Data   fs.FS
	Stored map[string][]byte
	// Worker answers Run.
	Worker func(context.Context, jobs.Request, func(jobs.Progress)) (jobs.Reply, error)
	// Went is the last address given to Go, and CopyError is what CopyLink returns.
	Went      string
	CopyError error
	// Focused and Downloaded are the last given to Focus and Download.
	Focused    string
	Downloaded ui.File

	waiting []func() func()
}

// NewHost returns a host with nothing stored.
func NewHost(data fs.FS) *Host { return &Host{Data: data, Stored: map[string][]byte{}} }

// Settle does the background work, in order, until none is left.
func (h *Host) Settle() {
	for len(h.waiting) > 0 {
		work := h.waiting[0]
		h.waiting = h.waiting[1:]
		work()()
	}
}

// Await implements ui.Host.
func (h *Host) Await(work func() func()) { h.waiting = append(h.waiting, work) }

// Apply implements ui.Host.
func (h *Host) Apply(change func()) { change() }

// Save implements ui.Host.
func (h *Host) Save(key string, value []byte) {
	if h.Stored[key] = value; value == nil {
		delete(h.Stored, key)
	}
}

// Keys implements ui.Host.
func (h *Host) Keys(prefix string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(h.Stored)), func(key string) bool { return !strings.HasPrefix(key, prefix) })
}

// Focus implements ui.Host.
func (h *Host) Focus(id string) { h.Focused = id }

// Download implements ui.Host.
func (h *Host) Download(name string, content []byte) {
	h.Downloaded = ui.TextFile(name, string(content))
}

// FileAddress implements ui.Host.
func (*Host) FileAddress(content []byte) string { return "blob:" + string(content) }

// Print implements ui.Host.
func (*Host) Print() {}

// Load implements ui.Host.
func (h *Host) Load(key string) []byte { return h.Stored[key] }

// Go implements ui.Host.
func (h *Host) Go(route string, link url.Values) { h.Went = route + "?" + link.Encode() }

// Assets implements ui.Host.
func (h *Host) Assets() fs.FS { return h.Data }

// Rasterise implements ui.Host. It leaves the picture as SVG.
func (*Host) Rasterise(svg string) ([]byte, error) { return []byte(svg), nil }

// CopyLink implements ui.Host.
func (h *Host) CopyLink() error { return h.CopyError }

// Run implements ui.Host.
func (h *Host) Run(ctx context.Context, request jobs.Request, progress func(jobs.Progress)) (jobs.Reply, error) {
	return h.Worker(ctx, request, progress)
}

// UseWorker has a real worker answer Run, with the site's data in a folder.
func (h *Host) UseWorker(folder string) {
	h.Worker = (&jobs.Client{Start: func(receive func(jobs.Message), _ func()) func(jobs.Message) {
		return (&worker.Worker{Data: os.DirFS(folder), Post: receive}).Receive
	}}).Run
}
