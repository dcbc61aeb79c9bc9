//go:build js

package dom

import (
	"syscall/js"

	"tileprint/web/jobs"
)

func post(port js.Value, message jobs.Message) {
	body := jsBytes(message.Body)
	array := global.Get("Array")
	port.Call("postMessage", array.Call("of", message.Head, body), array.Call("of", body.Get("buffer")))
}

func received(data js.Value) jobs.Message {
	return jobs.Message{Head: data.Index(0).String(), Body: goBytes(data.Index(1))}
}

// StartWorker is a jobs.Starter.
func (*Page) StartWorker(receive func(jobs.Message), died func()) (send func(jobs.Message)) {
	worker := boot().Call("startWorker")
	listen(worker, "message", func(event js.Value) { receive(received(event.Get("data"))) })
	stopped := false
	listen(worker, "error", func(event js.Value) {
		event.Call("preventDefault")
		worker.Call("terminate")
		if !stopped {
			stopped = true
			died()
		}
	})
	return func(message jobs.Message) { post(worker, message) }
}

// ListenToPage, in a worker, hears each message from the page.
func ListenToPage(receive func(jobs.Message)) {
	boot().Call("listen", callback(func(data js.Value) { receive(received(data)) }))
}

// PostToPage, in a worker, sends a message to the page.
func PostToPage(message jobs.Message) { post(global, message) }
