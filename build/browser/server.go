package browser

import (
	"cmp"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"tileprint/build/site/builder"
)

// base is the sub-path that the site is served under.
const base = "/a/b/"

// contentTypes are those that even the plainest host knows.
var contentTypes = map[string]string{
	".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml",
}

// A Server is the least that a static host offers: no caching or security
// headers, no compression, no MIME type for WebAssembly, and only a sub-path.
type Server struct {
	URL string // of the start page

	t    testing.TB
	http *httptest.Server

	mu       sync.Mutex
	site     builder.Files
	faults   map[string]Fault
	requests []Request
}

// A Request is one that reached the server.
type Request struct {
	Path  string // below the site's folder, or from the root if outside it
	Bytes int    // the size of the file asked for
}

// A Fault answers a request in the server's place, given the file that was asked for.
type Fault func(w http.ResponseWriter, r *http.Request, file []byte)

// Cut is a [Fault] that drops the connection half way through the file.
func Cut(w http.ResponseWriter, _ *http.Request, file []byte) {
	w.Header().Set("Content-Length", strconv.Itoa(len(file)))
	w.Write(file[:len(file)/2])
}

// Missing is a [Fault] that answers 404.
func Missing(w http.ResponseWriter, r *http.Request, _ []byte) { http.NotFound(w, r) }

// Hold returns a [Fault] that keeps the browser waiting until release is called.
func Hold() (fault Fault, release func()) {
	released := make(chan struct{})
	return func(w http.ResponseWriter, r *http.Request, file []byte) {
		select {
		case <-released:
			w.Write(file)
		case <-r.Context().Done():
		}
	}, func() { close(released) }
}

func newServer(t testing.TB) *Server {
	t.Helper()
	s := &Server{t: t, faults: map[string]Fault{}}
	s.Deploy(nil)
	s.http = httptest.NewServer(http.HandlerFunc(s.serve))
	s.URL = s.http.URL + base
	t.Cleanup(s.Stop)
	return s
}

// Deploy replaces the whole site by the built one, with changes laid over the
// files of static/. It returns the name of the new release's folder.
func (s *Server) Deploy(changes builder.Files) string {
	s.t.Helper()
	built, err := compiled()
	if err != nil {
		s.t.Fatal(err)
	}
	release := maps.Clone(built)
	maps.Copy(release, changes)
	site, err := builder.Assemble(release)
	if err != nil {
		s.t.Fatal(err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.site = site
	for name := range site {
		if folder, _, ok := strings.Cut(name, "/"); ok {
			return folder
		}
	}
	return ""
}

// Break makes fault answer for every path that ends in suffix; nil mends it.
// The start page's path ends in index.html.
func (s *Server) Break(suffix string, fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults[suffix] = fault
}

// Stop shuts the server down. It is the only true way to be offline: Chromium's
// emulation does not reach service workers.
func (s *Server) Stop() {
	s.http.Config.Close()
	s.http.Close()
}

// Requests returns the requests so far, in order of arrival.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Bytes returns the total size of the files asked for so far.
func (s *Server) Bytes() int {
	total := 0
	for _, request := range s.Requests() {
		total += request.Bytes
	}
	return total
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, base), "index.html")
	s.mu.Lock()
	file, found := s.site[name]
	s.requests = append(s.requests, Request{name, len(file)})
	var fault Fault
	for suffix, candidate := range s.faults {
		if candidate != nil && strings.HasSuffix(name, suffix) {
			fault = candidate
		}
	}
	s.mu.Unlock()

	w.Header().Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
	switch {
	case fault != nil:
		fault(w, r, file)
	case found:
		w.Header().Set("Content-Length", strconv.Itoa(len(file)))
		w.Write(file)
	default:
		http.NotFound(w, r)
	}
}
