//go:build js

package dom

import (
	"net/url"
	"syscall/js"

	"tileprint/web/ui"
)

// A handler takes an event, and reports whether it used it.
type handler func(ui.Event) bool

// offer gives a DOM event to the handler, and keeps it from the browser if it was used.
func (handle handler) offer(event js.Value, meaning ui.Event) {
	if handle(meaning) {
		event.Call("preventDefault")
	}
}

// within returns the nearest element around the event's target that matches the selector, or null.
func within(event js.Value, selector string) js.Value {
	if target := event.Get("target"); target.Get("closest").Truthy() {
		return target.Call("closest", selector)
	}
	return js.Null()
}

// typing matches the places where keys and pasted text are the browser's to handle.
const typing = "textarea, select, input:not([type=file], [data-entry]), dialog"

func act(control js.Value) ui.Act {
	a := ui.Act{Action: ui.Action(control.Get("dataset").Get("action").String())}
	if value := control.Get("value"); value.Type() == js.TypeString {
		a.Value = value.String()
	}
	return a
}

func (p *Page) forwardControls(handle handler) {
	listen(p.document, "click", func(event js.Value) {
		if button := within(event, "button[data-action]:not([aria-disabled])"); button.Truthy() && !(p.spent && event.Get("detail").Int() > 0) {
			handle(act(button))
		}
	})
	listen(p.document, "mousedown", func(event js.Value) {
		if within(event, "[data-keep-focus]").Truthy() {
			event.Call("preventDefault")
		}
	})
	listen(p.document, "change", func(event js.Value) {
		if field := within(event, ":is(select, input, textarea)[data-action]"); field.Truthy() {
			handle(act(field))
		}
	})
	listen(p.document, "submit", func(event js.Value) {
		event.Call("preventDefault")
		form := event.Get("target")
		sent := act(form)
		query := global.Get("URLSearchParams").New(global.Get("FormData").New(form)).Call("toString")
		sent.Form, _ = url.ParseQuery(query.String()) // The browser wrote it.
		if picker := form.Call("querySelector", "input[type=file]"); picker.Truthy() {
			sent.Files = files(picker.Get("files"))
		}
		handle(sent)
	})
	// A dialog's close event does not bubble, so it is caught on the way down.
	p.document.Call("addEventListener", "close", callback(func(event js.Value) {
		if dialog := within(event, "dialog[data-action]"); dialog.Truthy() {
			handle(act(dialog))
		}
	}), true)
	listen(p.document, "keydown", func(event js.Value) {
		if within(event, typing).Truthy() || event.Get("altKey").Truthy() || event.Get("isComposing").Truthy() {
			return
		}
		handle.offer(event, ui.Key{
			Name:    event.Get("key").String(),
			Shift:   event.Get("shiftKey").Truthy(),
			Command: event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy(),
			OnBoard: within(event, inputBoard+", "+entry).Truthy(),
		})
	})
}
