//go:build js

package dom

import (
	"strconv"
	"syscall/js"

	"tileprint/web/ui"
)

// forwardHandles lets the circles of an SVG picture that are marked as handles be moved, by pointer or arrow keys.
func (p *Page) forwardHandles(handle handler) {
	const selector = "circle[data-handle]"
	at := func(circle js.Value) ui.Pull {
		number, _ := strconv.Atoi(circle.Get("dataset").Get("handle").String()) // A view wrote it.
		centre := func(axis string) float64 { return circle.Get(axis).Get("baseVal").Get("value").Float() }
		return ui.Pull{Handle: number, X: centre("cx"), Y: centre("cy")}
	}
	inPicture := func(circle, event js.Value) (x, y float64) {
		point := global.Get("DOMPoint").New(event.Get("clientX"), event.Get("clientY")).Call("matrixTransform", circle.Call("getScreenCTM").Call("inverse"))
		return point.Get("x").Float(), point.Get("y").Float()
	}

	// A handle keeps its distance from the pointer, so a finger need not cover it.
	var offsetX, offsetY float64
	listen(p.document, "pointerdown", func(event js.Value) {
		if circle := within(event, selector); circle.Truthy() {
			circle.Call("setPointerCapture", event.Get("pointerId"))
			x, y := inPicture(circle, event)
			offsetX, offsetY = at(circle).X-x, at(circle).Y-y
		}
	})
	listen(p.document, "pointermove", func(event js.Value) {
		if circle := within(event, selector); circle.Truthy() && circle.Call("hasPointerCapture", event.Get("pointerId")).Bool() {
			x, y := inPicture(circle, event)
			handle(ui.Pull{Handle: at(circle).Handle, X: x + offsetX, Y: y + offsetY})
		}
	})
	listen(p.document, "keydown", func(event js.Value) {
		way, isArrow := map[string][2]float64{"ArrowLeft": {-1, 0}, "ArrowRight": {1, 0}, "ArrowUp": {0, -1}, "ArrowDown": {0, 1}}[event.Get("key").String()]
		if circle := within(event, selector); circle.Truthy() && isArrow {
			pull, step := at(circle), circle.Get("r").Get("baseVal").Get("value").Float()/10
			pull.X, pull.Y = pull.X+step*way[0], pull.Y+step*way[1]
			handle.offer(event, pull)
		}
	})
}
