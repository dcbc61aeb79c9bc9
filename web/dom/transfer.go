//go:build js

package dom

import (
	"syscall/js"

	"tileprint/web/ui"
)

// forwardTransfers forwards files and text that are chosen, dropped or pasted.
func (p *Page) forwardTransfers(handle handler) {
	listen(p.document, "change", func(event js.Value) {
		if picker := within(event, "input[type=file]:not(form *)"); picker.Truthy() {
			chosen := files(picker.Get("files"))
			picker.Set("value", "") // The same file can then be chosen again.
			if len(chosen) > 0 {
				handle(chosen)
			}
		}
	})
	transfer := func(event, data js.Value) {
		// Spreadsheets offer copied cells as text and as a picture, and the text is what we want.
		pasted := data.Call("getData", "text/plain").String()
		offered := files(data.Get("files"))
		switch isCells := pasted != "" && data.Get("types").Call("includes", "text/html").Bool(); {
		case len(offered) > 0 && !isCells:
			event.Call("preventDefault") // The browser would leave the page for the file.
			handle(offered)
		case pasted != "" && !within(event, typing).Truthy():
			handle.offer(event, ui.Paste{Text: pasted})
		}
	}
	listen(p.document, "paste", func(event js.Value) { transfer(event, event.Get("clipboardData")) })

	highlight := func(on bool) { p.document.Get("documentElement").Get("classList").Call("toggle", "dropping", on) }
	listen(p.document, "dragover", func(event js.Value) {
		event.Call("preventDefault")
		highlight(true)
	})
	listen(p.document, "dragleave", func(js.Value) { highlight(false) })
	listen(p.document, "drop", func(event js.Value) {
		highlight(false)
		transfer(event, event.Get("dataTransfer"))
	})
}

func files(list js.Value) ui.Files {
	all := make(ui.Files, list.Length())
	for i := range all {
		file := list.Index(i)
		all[i] = ui.File{Name: file.Get("name").String(), Size: file.Get("size").Int(), Read: func() ([]byte, error) { return readBlob(file) }}
	}
	return all
}
