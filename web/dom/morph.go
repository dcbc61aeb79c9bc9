//go:build js

package dom

import (
	"slices"
	"strings"
	"syscall/js"

	g "maragu.dev/gomponents"
)

// A region is an element whose children Go renders.
type region struct {
	element js.Value
	shown   string
}

// show changes the element's children to match the node. It keeps the elements
// that it can, and with them the focus, the scroll position and typed text.
func (r *region) show(node g.Node) {
	var html strings.Builder
	if err := (g.Group{node}).Render(&html); err != nil {
		panic(err)
	}
	if html.String() == r.shown {
		return
	}
	r.shown = html.String()
	template := r.element.Get("ownerDocument").Call("createElement", "template")
	template.Set("innerHTML", r.shown)
	morphChildren(r.element, template.Get("content"))
}

func morphChildren(parent, wanted js.Value) {
	child := parent.Get("firstChild")
	for want := wanted.Get("firstChild"); !want.IsNull(); {
		following := want.Get("nextSibling")
		// Every call into JavaScript costs microseconds, so the usual case, no change, takes just one.
		if want.Call("isEqualNode", child).Bool() {
			child = child.Get("nextSibling")
		} else if match := counterpart(child, want); match.IsNull() {
			parent.Call("insertBefore", want, child)
		} else {
			removeUpTo(child, match)
			child = match.Get("nextSibling")
			morph(match, want)
		}
		want = following
	}
	removeUpTo(child, js.Null())
}

// counterpart returns the node to turn into want, or null. A node with an id is
// looked for in from and its later siblings; one without can match only from.
func counterpart(from, want js.Value) js.Value {
	name, id := identity(want)
	for ; !from.IsNull(); from = from.Get("nextSibling") {
		if fromName, fromID := identity(from); fromName == name && fromID == id {
			return from
		}
		if id == "" {
			break
		}
	}
	return js.Null()
}

func identity(node js.Value) (name, id string) {
	if value := node.Get("id"); value.Truthy() {
		id = value.String()
	}
	return node.Get("nodeName").String(), id
}

func removeUpTo(from, end js.Value) {
	for !from.Equal(end) {
		next := from.Get("nextSibling")
		if from.Get("nodeName").String() == "DIALOG" {
			from.Call("close") // This returns the focus to where it was.
		}
		from.Call("remove")
		from = next
	}
}

func morph(node, want js.Value) {
	const elementNode = 1
	if want.Get("nodeType").Int() != elementNode {
		node.Set("nodeValue", want.Get("nodeValue"))
		return
	}
	if !node.Call("cloneNode").Call("isEqualNode", want.Call("cloneNode")).Bool() {
		morphAttributes(node, want)
	}
	// Only a text area has wrap.
	if !want.Get("wrap").IsUndefined() && node.Get("defaultValue").String() != want.Get("defaultValue").String() {
		node.Set("value", want.Get("defaultValue"))
	}
	if !want.Call("hasAttribute", "data-canvas").Bool() {
		morphChildren(node, want)
	}
}

func morphAttributes(element, want js.Value) {
	names := element.Call("getAttributeNames").Call("concat", want.Call("getAttributeNames")).Call("join", " ").String()
	for _, name := range slices.Compact(slices.Sorted(strings.FieldsSeq(names))) {
		have, value := element.Call("getAttribute", name), want.Call("getAttribute", name)
		// Whether a disclosure or dialog is open is the browser's business.
		if name == "open" || have.IsNull() == value.IsNull() && have.String() == value.String() {
			continue
		}
		if value.IsNull() {
			element.Call("removeAttribute", name)
		} else {
			element.Call("setAttribute", name, value)
		}
		// These attributes give only a field's first state; properties give its present one.
		if name == "checked" || (name == "value" || name == "selected") && !value.IsNull() {
			element.Set(name, want.Get(name))
		}
	}
}
