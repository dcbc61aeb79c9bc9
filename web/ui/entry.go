package ui

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// EntryText is what an Entry starts with, so that a backspace has something to remove.
const EntryText = "        "

// Entry returns the unseen text field through which a board is written on. It
// sends Typed and Key. Unless deviceKeyboard is set, it opens no keyboard on a touch screen.
func Entry(id, label string, deviceKeyboard bool, children ...g.Node) g.Node {
	return h.Input(h.ID(id), h.Class("entry"), h.Data("entry", ""), h.Aria("label", label), g.If(!deviceKeyboard, g.Attr("inputmode", "none")),
		h.AutoComplete("off"), g.Attr("autocorrect", "off"), g.Attr("autocapitalize", "characters"), g.Attr("spellcheck", "false"),
		g.Group(children))
}

// Edit returns the change from one text of an Entry to the next.
func Edit(before, after string) Typed {
	for _, letter := range before {
		rest, same := strings.CutPrefix(after, string(letter))
		if !same {
			break
		}
		before, after = strings.TrimPrefix(before, string(letter)), rest
	}
	return Typed{Removed: before, Added: after}
}
