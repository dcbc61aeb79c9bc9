// Serve builds Tileprint and serves it on this machine:
//
//	go run serve.go [-addr HOST:PORT]
package main

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"strings"
	"time"

	"tileprint/build/site/builder"
)

const firstPort = 8080

func main() {
	log.SetFlags(0)
	log.SetPrefix("serve: ")
	addr := flag.String("addr", "", fmt.Sprintf("the `host:port` to listen on (default 127.0.0.1:%d, or the next free port)", firstPort))
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q; give an address with -addr", flag.Arg(0))
	}

	listener, err := listen(*addr)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Building Tileprint. The first build downloads a Go toolchain and takes a minute or two.")
	site, err := builder.Build()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Serving at http://%s/ (Ctrl+C stops)\n", listener.Addr())
	server := http.Server{Handler: handler(site), ReadHeaderTimeout: 10 * time.Second}
	log.Fatal(server.Serve(listener))
}

// listen opens addr, on loopback if it names no host. With no addr it prefers
// the same few ports every time, as browsers keep saved work by port.
func listen(addr string) (net.Listener, error) {
	const loopback = "127.0.0.1"
	if addr != "" {
		host, port, err := net.SplitHostPort(addr)
		if err != nil {
			return nil, fmt.Errorf("-addr takes host:port or :port: %w", err)
		}
		return net.Listen("tcp", net.JoinHostPort(cmp.Or(host, loopback), port))
	}
	for port := firstPort; port < firstPort+10; port++ {
		if listener, err := net.Listen("tcp", fmt.Sprintf("%s:%d", loopback, port)); err == nil {
			return listener, nil
		}
	}
	return net.Listen("tcp", loopback+":0")
}

func handler(site builder.Files) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
		content, ok := site[name]
		if !ok {
			http.NotFound(w, r)
			return
		}
		// Only the files outside the release folder change under the same name.
		caching := "no-cache"
		if strings.Contains(name, "/") {
			caching = "max-age=31536000, immutable"
		}
		w.Header().Set("Cache-Control", caching)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}
}
