//go:build js

// Worker is the program that does the page's heavy work, on another thread.
package main

import (
	"tileprint/web/dom"
	"tileprint/web/jobs/worker"
)

func main() {
	w := &worker.Worker{Data: dom.Assets{}, Post: dom.PostToPage, Pictures: dom.Codec{}}
	dom.ListenToPage(w.Receive)
	select {}
}
