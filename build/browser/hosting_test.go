package browser

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"tileprint/build/site/builder"
)

const (
	firstVerdict = `[data-guess="french"]`
	offlineReady = `html[data-offline="ready"]`
	bootFailure  = `#boot-failure:not([hidden])`

	failedRequest = "Failed to load resource"
)

// hostingDevice has no WebGL, which hosting does not depend on and which is
// the slowest part of a visit when done in software.
var hostingDevice = Options{NoWebGL: true}

// visit opens the site and waits until all of it is cached.
func visit(p *Page) {
	p.t.Helper()
	p.Open("")
	p.Wait(firstVerdict)
	p.Wait(offlineReady)
}

// edition deploys a release that tells itself apart by an asset, and returns its folder.
func edition(s *Server, name string) string {
	return s.Deploy(builder.Files{"edition.txt": []byte(name)})
}

// wantEdition checks which release the page takes its assets and scripts from.
func wantEdition(p *Page, name, folder string) {
	p.t.Helper()
	p.Wait(firstVerdict)
	if got := Eval[string](p, `tileprintHost.asset("edition.txt").then(bytes => new TextDecoder().decode(bytes))`); got != name {
		p.t.Errorf("the page has the assets of edition %q, want %q", got, name)
	}
	for _, url := range Eval[[]string](p, `performance.getEntriesByType("resource").map(entry => entry.name)`) {
		if !strings.HasPrefix(url, p.Server.URL+folder+"/") {
			p.t.Errorf("edition %q in %s loaded %s", name, folder, url)
		}
	}
}

func TestFirstVisitIsWithinBudgetAndThenWorksOffline(t *testing.T) {
	// The page's call to ready is held back, so that all that was asked for
	// before it can be counted.
	p := New(t, Options{Script: `Object.defineProperty(globalThis, "tileprintHost", {
		configurable: true,
		set(host) {
			globalThis.carryOn = host.ready;
			host.ready = () => globalThis.verdictAtReady ??= Boolean(document.querySelector("[data-guess]"));
			Object.defineProperty(globalThis, "tileprintHost", {value: host});
		},
	})`})
	p.Open("")
	p.Wait(firstVerdict)
	p.WaitFor(`"verdictAtReady" in globalThis`)
	if !Eval[bool](p, "verdictAtReady") {
		t.Error("the page called ready before it showed a verdict")
	}
	const budget = 5_000_000
	t.Logf("%d bytes before the first verdict", p.Server.Bytes())
	if p.Server.Bytes() > budget {
		t.Errorf("over the budget of %d bytes: %v", budget, p.Server.Requests())
	}
	if Eval[bool](p, "navigator.serviceWorker.getRegistration().then(Boolean)") {
		t.Error("the service worker was registered before ready")
	}

	p.Do("carryOn()")
	p.Wait(offlineReady)
	t.Logf("%d bytes in all", p.Server.Bytes())
	downloads := 0
	for _, request := range p.Server.Requests() {
		if strings.HasPrefix(request.Path, "/") {
			t.Errorf("a request left the site's folder: %s", request.Path)
		}
		if strings.HasSuffix(request.Path, "/page-wasm.bin") {
			downloads++
		}
	}
	if downloads != 1 {
		t.Errorf("the page's program was downloaded %d times", downloads)
	}

	p.Server.Stop()
	p.Open("index.html?from=bookmark")
	p.Wait(firstVerdict)
	release, _ := compiled()
	for name, content := range release {
		if name == "index.html" || name == "sw.js" {
			continue
		}
		if got := Eval[int](p, fmt.Sprintf("tileprintHost.asset(%s).then(bytes => bytes.length)", quote(name))); got != len(content) {
			t.Errorf("offline, %s has %d bytes, want %d", name, got, len(content))
		}
	}
}

func TestDamagedDownloadGivesAMessageAndNoVerdict(t *testing.T) {
	p := New(t, hostingDevice)
	p.Allow(failedRequest, "boot.js", "wasm_exec.js")
	for _, broken := range []struct {
		file  string
		fault Fault
	}{
		{"page-wasm.bin", Cut},
		{"page-wasm.bin", Missing},
		{"page-wasm.bin", func(w http.ResponseWriter, _ *http.Request, file []byte) { w.Write(file[:len(file)/2]) }},
		{"wasm_exec.js", Missing},
		{"page-wasm.bin", func(w http.ResponseWriter, _ *http.Request, _ []byte) { fmt.Fprint(w, "<p>Log in to use this network") }},
	} {
		p.Server.Break(broken.file, broken.fault)
		p.Open("")
		if text := p.Text(bootFailure); !strings.Contains(strings.ToLower(text), "reload") {
			t.Errorf("with %s damaged, the message %q does not say what to do", broken.file, text)
		}
		if p.Count("[data-guess]") > 0 {
			t.Error("there is a verdict that no program computed")
		}
		p.Server.Break(broken.file, nil)
	}
	p.Reload()
	p.Wait(firstVerdict)
	if p.Count(bootFailure) > 0 {
		t.Error("the message outlived the fault")
	}
}

func TestInterruptedCachingKeepsTheFirstViewAndResumes(t *testing.T) {
	p := New(t, hostingDevice)
	p.Allow(failedRequest)
	folder := edition(p.Server, "one")
	hold, release := Hold()
	p.Server.Break("edition.txt", hold) // the smallest file, so the first in the queue
	p.Open("")
	p.Wait(`html[data-offline="partial"]`)
	p.Leave()
	release()

	p.Server.Break("", Cut)
	p.Open("")
	p.Wait(firstVerdict)
	p.Leave()

	p.Server.Break("", nil)
	p.Server.Break("edition.txt", func(w http.ResponseWriter, _ *http.Request, _ []byte) {
		p.Server.Break("edition.txt", nil)
		fmt.Fprint(w, "an error page that claims success")
	})
	p.Allow("integrity")
	before := len(p.Server.Requests())
	visit(p)
	for _, request := range p.Server.Requests()[before:] {
		if strings.HasSuffix(request.Path, "page-wasm.bin") {
			t.Error("a cached file was downloaded again")
		}
	}
	p.Server.Stop()
	wantEdition(p, "one", folder)
}

func TestNewReleaseIsPickedUpAndNeverMixed(t *testing.T) {
	old := New(t, hostingDevice)
	server := old.Server
	one := edition(server, "one")
	visit(old)
	strangers := []string{"another-site", "tileprint " + server.URL + "below/ " + one}
	for _, name := range strangers {
		old.Do(fmt.Sprintf(`caches.open(%s).then(cache => cache.put("/x", new Response("theirs")))`, quote(name)))
	}

	two := edition(server, "two")
	fresh := old.NewTab()
	visit(fresh)
	wantEdition(fresh, "two", two)
	wantEdition(old, "one", one) // which the server no longer has

	old.Reload()
	wantEdition(old, "two", two)
	old.Wait(offlineReady)
	want := append(strangers, "tileprint "+server.URL+" start", "tileprint "+server.URL+" "+two)
	got := Eval[[]string](old, "caches.keys()")
	slices.Sort(want)
	slices.Sort(got)
	if !slices.Equal(got, want) {
		t.Errorf("caches are %q, want %q", got, want)
	}

	// A release that never finished loading does not displace one that works.
	edition(server, "three")
	server.Break("page-wasm.bin", Cut)
	old.Allow(failedRequest, "boot.js")
	old.Reload()
	old.Wait(bootFailure)
	server.Stop()
	old.Reload()
	wantEdition(old, "two", two)
}

func TestSlowHostNeitherHoldsUpAVisitNorHidesARelease(t *testing.T) {
	p := New(t, hostingDevice)
	one := edition(p.Server, "one")
	visit(p)

	two := edition(p.Server, "two")
	hold, release := Hold()
	p.Server.Break("index.html", hold)
	p.Reload()
	wantEdition(p, "one", one)
	release()
	p.WaitFor(`caches.match("./?outdated")`)

	p.Server.Break("index.html", func(w http.ResponseWriter, _ *http.Request, file []byte) {
		time.Sleep(1700 * time.Millisecond) // more than sw.js usually waits
		w.Write(file)
	})
	p.Reload()
	wantEdition(p, "two", two)
}

func TestWorksWithoutOfflineStorage(t *testing.T) {
	for name, script := range map[string]string{
		"plain http": "delete Navigator.prototype.serviceWorker; delete Navigator.prototype.locks; delete window.caches",
		"full":       `Cache.prototype.put = async () => { throw new DOMException("full", "QuotaExceededError") }`,
	} {
		t.Run(name, func(t *testing.T) {
			p := New(t, Options{NoWebGL: true, Script: script})
			p.Open("")
			p.Wait(firstVerdict)
			p.Wait(`html[data-offline="unavailable"]`)
		})
	}
}

func TestProgramThatStopsGivesAMessage(t *testing.T) {
	p := New(t, hostingDevice)
	p.Allow("the program stopped")
	// The worker's program panics in a page, whose host has no listen.
	release, _ := compiled()
	p.Server.Deploy(builder.Files{"page-wasm.bin": release["worker-wasm.bin"]})
	p.Open("")
	p.WaitText(bootFailure, "the program stopped")
}

func TestStillPageAsksForNoFramesUntilWoken(t *testing.T) {
	p := New(t, Options{Script: `
		const request = requestAnimationFrame;
		globalThis.asked = 0;
		globalThis.requestAnimationFrame = globalThis.counted = (callback) => (asked++, request(callback));
		globalThis.askedInTenFrames = async (before = asked) => {
			for (let i = 0; i < 10; i++) await new Promise(request);
			return asked - before;
		};`})
	p.Open("")
	p.Wait(firstVerdict)
	if !Eval[bool](p, "requestAnimationFrame === counted") {
		t.Error("the page's requestAnimationFrame was not put back")
	}
	p.WaitFor("asked > 0 && await askedInTenFrames() === 0")
	before := Eval[int](p, "asked")
	p.Do("tileprintHost.wake()")
	p.WaitFor(fmt.Sprintf("asked > %d && await askedInTenFrames() === 0", before))
}

func TestWorkerThatCannotLoadRaisesAnError(t *testing.T) {
	p := New(t, hostingDevice)
	p.Allow(failedRequest, "worker-wasm.bin")
	p.Server.Break("worker-wasm.bin", Missing)
	p.Open("")
	p.Wait(firstVerdict)
	message := Eval[string](p, "new Promise(resolve => tileprintHost.startWorker().onerror = event => resolve(event.message))")
	if !strings.Contains(message, "404") {
		t.Errorf("the error is %q, want the HTTP status", message)
	}
}

func TestWorkerKeepsEarlyMessagesInOrder(t *testing.T) {
	p := New(t, hostingDevice)
	release, _ := compiled()
	// An echo stands in for the worker's program, and listens only after two messages.
	p.Server.Deploy(builder.Files{"echo.js": slices.Concat(release["worker.js"], []byte(`
		addEventListener("message", (event) => event.data === 2 && tileprintHost.listen((data) => postMessage(data)));`))})
	hold, _ := Hold()
	p.Server.Break("worker-wasm.bin", hold)
	p.Open("")
	p.Wait(firstVerdict)
	got := Eval[[]int](p, `new Promise(resolve => {
		const worker = new Worker(new URL("echo.js", document.querySelector("script").src));
		const heard = [];
		worker.onmessage = event => heard.push(event.data) === 3 && resolve(heard);
		for (const n of [1, 2, 3]) worker.postMessage(n);
	})`)
	if !slices.Equal(got, []int{1, 2, 3}) {
		t.Errorf("the worker heard %v", got)
	}
}

func TestHarnessHearsOfProblems(t *testing.T) {
	p := New(t, hostingDevice)
	p.Open("")
	p.Wait(firstVerdict)
	for script, want := range map[string]string{
		`console.error("a complaint")`:                     "a complaint",
		`void setTimeout(() => { throw Error("a fall") })`: "a fall",
		`document.body.setAttribute("style", "top: 0")`:    "Content Security Policy",
	} {
		p.Do(script)
		for deadline := time.Now().Add(patience); !p.console.failed() && time.Now().Before(deadline); {
			time.Sleep(10 * time.Millisecond)
		}
		p.console.mu.Lock()
		if !slices.ContainsFunc(p.console.problems, regexp.MustCompile(want).MatchString) {
			t.Errorf("after %s the problems are %q", script, p.console.problems)
		}
		p.console.problems = nil
		p.console.mu.Unlock()
	}
}
