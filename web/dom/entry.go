//go:build js

package dom

import (
	"syscall/js"

	"tileprint/web/ui"
)

// entry matches a ui.Entry.
const entry = "input[data-entry]"

// forwardEntry tells the view how the text of an entry changes. The text is
// left alone while the visitor types, because phone keyboards drop or double
// letters when it changes under them. It is reset only when the cursor is moved some other way.
func (p *Page) forwardEntry(handle handler) {
	known := ui.EntryText
	reset := func(js.Value) {
		if field := p.document.Call("querySelector", entry); field.Truthy() {
			known = ui.EntryText
			field.Set("value", known)
			field.Call("setSelectionRange", len(known), len(known))
		}
	}
	listen(p.document, "input", func(event js.Value) {
		if field := within(event, entry); field.Truthy() {
			text := field.Get("value").String()
			change := ui.Edit(known, text)
			if known = text; len(text) < len(ui.EntryText)/2 {
				reset(event) // Backspace must always find something to remove.
			}
			handle(change)
		}
	})
	listen(p.document, "focusin", reset)
	listen(p.document, "click", reset)
	listen(global, "keydown", func(event js.Value) {
		if event.Get("defaultPrevented").Bool() {
			reset(event)
		}
	})
}
