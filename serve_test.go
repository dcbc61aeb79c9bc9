package main

import (
	"net"
	"net/http/httptest"
	"testing"

	"tileprint/build/site/builder"
)

func TestListensOnLoopbackThoughAPortIsBusy(t *testing.T) {
	var last net.Listener
	for _, addr := range []string{"", "", ":0"} {
		listener, err := listen(addr)
		if err != nil {
			t.Fatal(err)
		}
		defer listener.Close()
		if !listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
			t.Errorf("-addr %q listens on %s", addr, listener.Addr())
		}
		last = listener
	}
	if _, err := listen(last.Addr().String()); err == nil {
		t.Error("a busy address that was asked for by name gave no error")
	}
}

func TestOnlyTheReleaseFolderMayBeCached(t *testing.T) {
	serve := handler(builder.Files{"index.html": nil, "sw.js": nil, "0123456789abcdef/boot.js": nil})
	for path, want := range map[string]string{
		"/":                         "no-cache",
		"/sw.js":                    "no-cache",
		"/0123456789abcdef/boot.js": "max-age=31536000, immutable",
		"/0123456789abcdef/gone.js": "",
	} {
		reply := httptest.NewRecorder()
		serve(reply, httptest.NewRequest("GET", path, nil))
		if got := reply.Header().Get("Cache-Control"); got != want || (reply.Code == 200) != (want != "") {
			t.Errorf("%s: status %d, Cache-Control %q, want %q", path, reply.Code, got, want)
		}
	}
}
