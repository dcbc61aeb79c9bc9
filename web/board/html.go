package board

import (
	"strconv"
	"strings"
	"text/template"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/core/lattice"
)

// HTML returns the board as an ARIA grid over a place for the canvas. The grid
// takes all input and serves screen readers; it is seen only without WebGL.
func HTML(scene Scene) g.Node {
	rows := make(g.Group, scene.Grid.Rows)
	for r := range rows {
		var cells strings.Builder
		for c := range scene.Grid.Columns {
			cell(&cells, &scene, lattice.Square{Row: r, Column: c})
		}
		rows[r] = h.Div(h.Role("row"), g.Raw(cells.String()))
	}
	var input g.Node
	switch takes := h.Data("input", string(scene.Input)); scene.Input {
	case NoInput:
		input = h.Aria("readonly", "true")
	case Taps:
		input = g.Group{takes, h.Data("keep-focus", "")}
	default:
		input = g.Group{takes, h.TabIndex("0"), h.Aria("activedescendant", cellID(scene.Cursor))}
	}
	class := "board rounded"
	if scene.Ruled {
		class = "board ruled"
	}
	return h.Div(h.Class(class),
		g.If(scene.Photo != "", h.Img(h.ID("board-photo"), h.Alt(""), h.Src(scene.Photo), h.Data("turns", strconv.Itoa(scene.Turns)), g.If(scene.Flipped, h.Class("flipped")))),
		h.Div(h.ID("board-canvas"), h.Class("board-canvas"), h.Data("canvas", ""), h.Aria("hidden", "true")),
		h.Div(h.ID("board"), h.Class("board-grid"), h.Role("grid"), h.Aria("label", scene.Name), input,
			h.Aria("rowcount", strconv.Itoa(scene.Grid.Rows)), h.Aria("colcount", strconv.Itoa(scene.Grid.Columns)),
			rows))
}

// Labelled returns the board with its columns lettered and its rows numbered.
func Labelled(scene Scene) g.Node {
	ruler := func(class string, count int, name func(int) string) g.Node {
		marks := make(g.Group, count)
		for i := range marks {
			marks[i] = h.Span(g.Text(name(i)))
		}
		return h.Div(h.Class(class), h.Aria("hidden", "true"), marks)
	}
	return h.Div(h.Class("board-frame"),
		ruler("board-columns", scene.Grid.Columns, lattice.ColumnName),
		ruler("board-rows", scene.Grid.Rows, func(row int) string { return strconv.Itoa(row + 1) }),
		HTML(scene))
}

func cellID(s lattice.Square) string { return "square-" + s.String() }

// cell writes a square's HTML directly. A board has hundreds and is drawn at
// every key press, so building nodes for them would be most of that work.
func cell(html *strings.Builder, scene *Scene, s lattice.Square) {
	c := scene.At(s)
	write := func(parts ...string) {
		for _, part := range parts {
			html.WriteString(part)
		}
	}
	class := func(name string, on bool) {
		if on {
			write(" ", name)
		}
	}
	layer := func(shape string, paint Paint, text string) {
		if paint != None {
			write(`<span class="`, shape, " paint-", string(paint), `">`, template.HTMLEscapeString(text), "</span>")
		}
	}

	write(`<div id="`, cellID(s), `" role="gridcell" aria-label="`, template.HTMLEscapeString(c.Label), `" class="paint-`, string(c.Ground))
	class("void", c.Ground == None)
	class("cursor", scene.Input != NoInput && scene.Cursor == s)
	class("in-view", c.InView)
	class("movable", c.Movable)
	class("circled", c.Circled)
	class("bar-right", c.BarRight)
	class("bar-below", c.BarBelow)
	write(`">`)
	layer("tile", c.Tile, "")
	layer("ring", c.Ring, "")
	layer("cross", c.Cross, "")
	layer("slash", c.Slash, "")
	if c.Number != "" {
		layer("number", Ink, c.Number)
	}
	if c.Points != "" {
		layer("points", c.Ink, c.Points)
	}
	if c.Letters != "" {
		layer("letters crowding-"+strconv.Itoa(c.crowding()), c.Ink, c.Letters)
	}
	write("</div>")
}
