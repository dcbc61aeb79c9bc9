//go:build js

package dom

import (
	"fmt"
	"math"
	"strconv"
	"syscall/js"

	"tileprint/web/ui"
)

const (
	// dragSlop is how far, in CSS pixels, a pointer moves before a tap becomes a drag.
	dragSlop = 8
	// fingerLift is how far above a finger its tile rides, so that the square beneath can be seen.
	fingerLift = 36
)

// A drag is a pointer that went down on a tile. It has a ghost once it has moved.
type drag struct {
	source, ghost, target js.Value
	pointer               int
	x, y, lift            float64
}

// forwardDrags lets tiles be dragged between the rack and the board.
func (p *Page) forwardDrags(handle handler) {
	var d *drag
	end := func() {
		if d != nil && d.ghost.Truthy() {
			d.ghost.Call("remove")
			d.aim(js.Null())
			d.source.Get("classList").Call("remove", "lifted")
		}
		d = nil
	}
	follow := func(name string, move func(event js.Value)) {
		listen(global, name, func(event js.Value) {
			if d != nil && event.Get("pointerId").Int() == d.pointer {
				move(event)
			}
		})
	}

	listen(global, "pointerdown", func(event js.Value) {
		end()
		p.spent = false
		if source := within(event, "button[data-slot], .movable"); source.Truthy() && event.Get("button").Int() == 0 {
			d = &drag{source: source, pointer: event.Get("pointerId").Int(), x: event.Get("clientX").Float(), y: event.Get("clientY").Float()}
			if event.Get("pointerType").String() == "touch" {
				d.lift = fingerLift
			}
		}
	})
	follow("pointermove", func(event js.Value) {
		x, y := event.Get("clientX").Float(), event.Get("clientY").Float()
		if !p.spent {
			if math.Hypot(x-d.x, y-d.y) < dragSlop {
				return
			}
			p.spent, d.ghost = true, p.document.Call("createElement", "div")
			d.ghost.Set("className", "rack-tile ghost")
			d.ghost.Set("textContent", d.source.Call("querySelector", ".letters").Get("textContent"))
			p.document.Get("body").Call("append", d.ghost)
			d.source.Get("classList").Call("add", "lifted")
		}
		d.ghost.Get("style").Set("translate", fmt.Sprintf("%.0fpx %.0fpx", x, y-d.lift))
		d.aim(p.placeAt(x, y-d.lift, "[role=gridcell]"))
		if !d.target.Truthy() {
			d.aim(p.placeAt(x, y, "[data-slot]"))
		}
	})
	follow("pointerup", func(js.Value) {
		source, drop := d.source, ui.Drop{From: placeOf(d.source), To: placeOf(d.target)}
		if end(); p.spent {
			handle(drop)
		} else if drop.From.Slot > 0 {
			// Browsers send no click for a tap that soon follows a flick.
			p.spent = true
			handle(act(source))
		}
	})
	follow("pointercancel", func(js.Value) { end() })
}

// aim marks the element that the tile would be dropped on.
func (d *drag) aim(target js.Value) {
	if d.target.Truthy() {
		d.target.Get("classList").Call("remove", "drop-target")
	}
	if d.target = target; target.Truthy() {
		target.Get("classList").Call("add", "drop-target")
	}
}

func (p *Page) placeAt(x, y float64, selector string) js.Value {
	if element := p.document.Call("elementFromPoint", x, y); element.Truthy() {
		return element.Call("closest", selector)
	}
	return js.Null()
}

func placeOf(element js.Value) ui.Place {
	switch {
	case !element.Truthy() || !element.Get("isConnected").Bool():
		return ui.Place{}
	case element.Call("hasAttribute", "data-slot").Bool():
		slot, _ := strconv.Atoi(element.Get("dataset").Get("slot").String()) // ui.Draggable wrote it.
		return ui.Place{Slot: slot}
	default:
		return ui.Place{Square: new(squareOf(element))}
	}
}
