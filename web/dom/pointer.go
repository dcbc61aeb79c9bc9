//go:build js

package dom

import (
	"math"
	"syscall/js"

	"tileprint/core/lattice"
	"tileprint/web/board"
	"tileprint/web/ui"
)

// inputBoard matches a board that takes input.
const inputBoard = "[role=grid][data-input]"

// strokeSlop is how far a finger must move sideways, in CSS pixels, to start a
// stroke. Until then it may be the start of a scroll, which must change nothing.
const strokeSlop = 16

// A touch is a pointer that is down on the board.
type touch struct {
	grid    js.Value
	pointer int
	startX  float64
	square  lattice.Square
}

func (p *Page) forwardPointer(handle handler) {
	var down *touch
	press := func() {
		if !p.stroking {
			p.stroking = true
			handle(ui.Press{Square: down.square})
		}
	}
	release := func() {
		if p.stroking {
			p.stroking = false
			handle(ui.Release{})
			p.writeAddress()
		}
		down = nil
	}
	follow := func(name string, move func(event js.Value)) {
		listen(p.document, name, func(event js.Value) {
			if down != nil && event.Get("pointerId").Int() == down.pointer {
				move(event)
			}
		})
	}

	listen(p.document, "pointerdown", func(event js.Value) {
		grid := within(event, inputBoard)
		release() // A second finger begins a pinch, not a tap.
		if !grid.Truthy() || !event.Get("isPrimary").Bool() || event.Get("button").Int() != 0 {
			return
		}
		down = &touch{grid, event.Get("pointerId").Int(), event.Get("clientX").Float(), p.squareUnder(grid, event)}
		if event.Get("pointerType").String() == "mouse" && p.Surface.scene.Input != board.Taps {
			press()
		}
	})
	follow("pointermove", func(event js.Value) {
		input := p.Surface.scene.Input
		if input == board.Taps {
			return
		}
		square := p.squareUnder(down.grid, event)
		if input == board.Drawing && square != down.square || math.Abs(event.Get("clientX").Float()-down.startX) > strokeSlop {
			press()
		}
		if p.stroking && square != down.square {
			down.square = square
			handle(ui.Drag{Square: square})
		}
	})
	follow("pointerup", func(js.Value) {
		if !p.spent {
			press()
		}
		release()
	})
	follow("pointercancel", func(js.Value) { release() })

	// Assistive technology may click a cell with no pointer at all.
	listen(p.document, "click", func(event js.Value) {
		if cell := within(event, inputBoard+" [role=gridcell]"); cell.Truthy() && event.Get("detail").Int() == 0 {
			handle(ui.Press{Square: squareOf(cell)})
			handle(ui.Release{})
		}
	})
}

// squareUnder returns the square nearest to a pointer.
func (p *Page) squareUnder(grid, event js.Value) lattice.Square {
	box, size := grid.Call("getBoundingClientRect"), p.Surface.scene.Grid
	along := func(position, start, length string, count int) int {
		share := (event.Get(position).Float() - box.Get(start).Float()) / box.Get(length).Float()
		return min(max(int(share*float64(count)), 0), count-1)
	}
	return lattice.Square{Row: along("clientY", "top", "height", size.Rows), Column: along("clientX", "left", "width", size.Columns)}
}

func squareOf(cell js.Value) lattice.Square {
	return lattice.Square{Row: place(cell.Get("parentNode")), Column: place(cell)}
}

// place returns an element's position among its siblings.
func place(element js.Value) int {
	return global.Get("Array").Call("from", element.Get("parentNode").Get("children")).Call("indexOf", element).Int()
}
