package board

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/core/lattice"
)

// HTML returns the board as an ARIA grid over a place for the canvas. The grid
// takes all input and serves screen readers; it is seen only without WebGL.
func HTML(scene Scene) g.Node {
	rows := make(g.Group, scene.Grid.Rows)
	for r := range rows {
		cells := make(g.Group, scene.Grid.Columns)
		for c := range cells {
			cells[c] = cell(scene, lattice.Square{Row: r, Column: c})
		}
		rows[r] = h.Div(h.Role("row"), cells)
	}
	input := g.Group{h.Aria("readonly", "true")}
	if scene.Cursor != nil {
		input = g.Group{h.TabIndex("0"), h.Data("input", ""), h.Aria("activedescendant", cellID(*scene.Cursor))}
	}
	return h.Div(h.Class("board"),
		h.Div(h.Class("board-canvas"), h.Data("canvas", ""), h.Aria("hidden", "true")),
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

func cell(scene Scene, s lattice.Square) g.Node {
	c := scene.At(s)
	layer := func(shape string, paint Paint) g.Node {
		return g.If(paint != None, h.Span(h.Class(shape+" "+paint.Class())))
	}
	class := c.Ground.Class()
	if scene.Cursor != nil && *scene.Cursor == s {
		class += " cursor"
	}
	return h.Div(h.ID(cellID(s)), h.Role("gridcell"), h.Class(class), h.Aria("label", c.Label),
		layer("tile", c.Tile), layer("ring", c.Ring), layer("cross", c.Cross))
}
