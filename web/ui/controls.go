package ui

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/web/text"
)

// Does makes a control send an Act: a button when pressed, a field when
// changed, a form when sent, a dialog when dismissed.
func Does(action Action) g.Node { return h.Data("action", string(action)) }

// Button returns a button that sends the action. Its id is the action's name,
// which keeps the focus on it when the panel is redrawn.
func Button(action Action, children ...g.Node) g.Node {
	return h.Button(h.Type("button"), h.ID(string(action)), Does(action), g.Group(children))
}

// IconButton returns a Button that shows only an icon.
func IconButton(action Action, icon Icon, label string, children ...g.Node) g.Node {
	return Button(action, h.Class("icon-button"), h.Aria("label", label), h.Title(label), icon, g.Group(children))
}

// Primary marks the button that the visitor most likely wants.
func Primary() g.Node { return h.Class("primary") }

// Unless greys a button out unless it is usable. Unlike a disabled button, it keeps the focus.
func Unless(usable bool) g.Node { return g.If(!usable, h.Aria("disabled", "true")) }

// FilePicker returns a button that sends Files.
func FilePicker(icon Icon, label string, children ...g.Node) g.Node {
	return h.Label(h.Class("button primary"), icon, g.Text(label), h.Input(h.Type("file"), h.Class("unseen"), g.Group(children)))
}

// Options returns a labelled list for a form. Its id is its name.
func Options[T ~string](name, label string, options []T, chosen T, words func(T) string, children ...g.Node) g.Node {
	return h.Label(h.Class("choice"), h.Span(g.Text(label)),
		h.Select(h.ID(name), h.Name(name), g.Group(children), g.Map(options, func(option T) g.Node {
			return h.Option(h.Value(string(option)), g.If(option == chosen, h.Selected()), g.Text(words(option)))
		})))
}

// Choice returns Options that send the action with the chosen one.
func Choice[T ~string](action Action, label string, options []T, chosen T, words func(T) string) g.Node {
	return Options(string(action), label, options, chosen, words, Does(action))
}

// ValueButton returns a button that sends the action with a value.
func ValueButton[T ~string](id string, action Action, value T, children ...g.Node) g.Node {
	return h.Button(h.Type("button"), h.ID(id), Does(action), h.Value(string(value)), g.Group(children))
}

// Dialog returns a modal dialog. It sends dismiss on Escape and from its close button.
func Dialog(dismiss Action, title string, children ...g.Node) g.Node {
	id := string(dismiss) + "-dialog"
	return h.Dialog(h.ID(id), Does(dismiss), h.Aria("labelledby", id+"-title"),
		h.Header(h.H2(h.ID(id+"-title"), g.Text(title)), IconButton(dismiss, Close, text.Close)),
		g.Group(children))
}

// Menu returns a button, and the list of controls that it opens.
func Menu(id string, icon Icon, label string, items ...g.Node) g.Node {
	return g.Group{
		h.Button(h.Type("button"), h.ID(id), h.Class("quiet"), h.PopoverTarget(id+"-menu"), icon, h.Span(g.Text(label))),
		h.Div(h.ID(id+"-menu"), h.Class("menu"), h.Popover(), g.Group(items)),
	}
}

// MenuItem returns a button that sends the action with a value, and closes its Menu.
func MenuItem(menu string, action Action, value, label string, children ...g.Node) g.Node {
	return h.Button(h.Type("button"), Does(action), h.Value(value), h.PopoverTarget(menu+"-menu"), h.PopoverTargetAction("hide"),
		g.Text(label), g.Group(children))
}

// Draggable makes an element a Place, from 1, that tiles are dragged from and to.
func Draggable(slot int) g.Node { return h.Data("slot", strconv.Itoa(slot)) }

// Pressed gives a button that is a switch its state.
func Pressed(on bool) g.Node { return h.Aria("pressed", strconv.FormatBool(on)) }

// TextBox returns a labelled box for rows of text, with the draft in it. It sends
// keep with its text when the visitor leaves it, so that the view can hold the draft.
func TextBox(name, label string, rows int, keep Action, draft string, children ...g.Node) g.Node {
	return h.Label(h.Class("field"), g.Text(label),
		h.Textarea(h.ID(name), h.Name(name), h.Rows(strconv.Itoa(rows)), Does(keep), h.Required(), g.Group(children),
			g.Attr("wrap", "off"), g.Attr("spellcheck", "false"), g.Attr("autocapitalize", "off"),
			g.Text("\n"+draft))) // HTML drops a line end at the start.
}

// Question returns a Dialog with two answers. The safe one dismisses it, and has the focus.
func Question(dismiss Action, title, question, safe string, other g.Node) g.Node {
	return Dialog(dismiss, title, h.P(g.Text(question)),
		h.Div(h.Class("buttons question"), h.Button(h.ID("safe-answer"), Does(dismiss), Primary(), h.AutoFocus(), g.Text(safe)), other))
}

// Bar returns a horizontal bar, filled to a share between 0 and 1. It is only
// decoration, so the number must stand beside it.
func Bar(share float64) g.Node {
	return h.SVG(h.Class("bar"), h.Aria("hidden", "true"),
		g.El("rect", h.Width(strconv.FormatFloat(100*share, 'f', 1, 64)+"%"), h.Height("100%")))
}

// Notice returns a place for messages, which a screen reader speaks as they appear.
func Notice(id string, dismiss Action, messages []string) g.Node {
	return h.Div(h.ID(id), h.Role("alert"), h.TabIndex("-1"), g.If(len(messages) > 0,
		h.Div(h.Class("notice"),
			h.Div(g.Map(messages, func(message string) g.Node { return h.P(g.Text(message)) })),
			IconButton(dismiss, Close, text.Close))))
}

// A Fact is a named figure.
type Fact struct{ Name, Value string }

// Facts returns a list of figures.
func Facts(facts ...Fact) g.Node {
	return h.Dl(h.Class("facts"), g.Map(facts, func(f Fact) g.Node {
		return h.Div(h.Dt(g.Text(f.Name)), h.Dd(g.Text(f.Value)))
	}))
}
