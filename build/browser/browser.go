// Package browser drives the built site in headless Chromium, for tests.
//
//	page := browser.New(t, browser.Options{})
//	page.Open("#guess")
//	page.Wait(`[data-guess="french"]`)
//
// Every helper fails the test itself. So does any uncaught exception, console
// error, breach of the content security policy or request to another origin.
package browser

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"tileprint/build/site/builder"
	"tileprint/build/site/toolchain"
)

// compiled is the release, built once for all tests.
var compiled = sync.OnceValues(func() (builder.Files, error) {
	root, err := toolchain.Root()
	if err != nil {
		return nil, err
	}
	// go test reuses a result until a file that the test looked at changes, and
	// it cannot see what the compiler reads.
	for _, source := range []string{"go.mod", "core", "web", "wasm"} {
		filepath.WalkDir(filepath.Join(root, source), func(path string, _ fs.DirEntry, _ error) error {
			os.Stat(path)
			return nil
		})
	}
	return builder.Compile(root)
})

// A chromium is a running browser. Tests share it, each in a profile of its own.
type chromium struct {
	ctx  context.Context
	stop func()
}

var running = struct {
	sync.Mutex
	byWebGL map[bool]chromium
}{byWebGL: map[bool]chromium{}}

// Main runs the tests and then closes the browsers. TestMain must call it.
func Main(m *testing.M) {
	m.Run()
	for _, browser := range running.byWebGL {
		browser.stop()
	}
}

// launch returns the context of a browser with or without WebGL, starting it on first use.
func launch(t testing.TB, webGL bool) context.Context {
	t.Helper()
	if testing.Short() && !toolchain.InCI() {
		t.Skip("browser tests do not run with -short")
	}
	path, err := toolchain.Chromium()
	if err != nil && !toolchain.InCI() {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}

	running.Lock()
	defer running.Unlock()
	if browser, ok := running.byWebGL[webGL]; ok {
		return browser.ctx
	}
	// chromedp adds --no-sandbox itself, and only for root.
	flags := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-3d-apis", !webGL),
	})
	allocator, release := chromedp.NewExecAllocator(context.Background(), flags...)
	ctx, cancel := chromedp.NewContext(allocator)
	if err := chromedp.Do(ctx); err != nil {
		cancel()
		release()
		t.Fatalf("starting %s: %v", path, err)
	}
	running.byWebGL[webGL] = chromium{ctx, func() { chromedp.Cancel(ctx); release() }}
	return ctx
}
