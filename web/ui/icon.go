package ui

import (
	"io"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// An Icon is an SVG path, stroked on a square 24 units wide.
type Icon string

// The icons.
const (
	Upload    Icon = "M12 16V4M7 9l5-5 5 5M4 16v3a1 1 0 0 0 1 1h14a1 1 0 0 0 1-1v-3"
	Clipboard Icon = "M9 3h6v4H9zM9 5H6a1 1 0 0 0-1 1v14a1 1 0 0 0 1 1h12a1 1 0 0 0 1-1V6a1 1 0 0 0-1-1h-3"
	Pencil    Icon = "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4"
	Dice      Icon = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1"
	Undo      Icon = "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3"
	Redo      Icon = "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3"
	Chain     Icon = "M9.5 14.5l5-5M11 6l1.5-1.5a4.95 4.95 0 0 1 7 7L18 13M13 18l-1.5 1.5a4.95 4.95 0 0 1-7-7L6 11"
	Tick      Icon = "M5 13l5 5 9-11"
	Close     Icon = "M6 6l12 12M18 6L6 18"
	Back      Icon = "M15 5l-7 7 7 7"
	Grid      Icon = "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16"
	Bulb      Icon = "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.5 10.9V15h7v-1.1A6 6 0 0 0 12 3z"
	Dots      Icon = "M5 11a1 1 0 1 0 .1 0M12 11a1 1 0 1 0 .1 0M19 11a1 1 0 1 0 .1 0"
	ZoomIn    Icon = "M10.5 4a6.5 6.5 0 1 0 .1 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5"
	ZoomOut   Icon = "M10.5 4a6.5 6.5 0 1 0 .1 0M15.5 15.5L20 20M8 10.5h5"
	Rubber    Icon = "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5"
	Keyboard  Icon = "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8"
	Shuffle   Icon = "M3 7h3l10 10h5M3 17h3L16 7h5M18 4l3 3-3 3M18 14l3 3-3 3"
	Recall    Icon = "M12 4v11M7 10l5 5 5-5M5 20h14"
	Swap      Icon = "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4"
	Skip      Icon = "M6 6l8 6-8 6zM18 6v12"
	Camera    Icon = "M4 8h3l2-3h6l2 3h3v11H4zM12 10a3 3 0 1 0 .1 0"
	Rotate    Icon = "M19 12a7 7 0 1 1-2.3-5.2M19 3v4.5h-4.5"
	Flip      Icon = "M12 3v18M8 7v10H3zM16 7v10h5z"
	Corners   Icon = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"
	Bin       Icon = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13"
	Forward   Icon = "M9 5l7 7-7 7"
)

// Render makes an Icon a node.
func (i Icon) Render(w io.Writer) error {
	return h.SVG(h.Class("icon"), g.Attr("viewBox", "0 0 24 24"), h.Aria("hidden", "true"),
		g.El("path", g.Attr("d", string(i)))).Render(w)
}
