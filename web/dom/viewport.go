//go:build js

package dom

import (
	"fmt"
	"math"
	"syscall/js"

	"tileprint/web/ui"
)

// scroller matches a part of the page that scrolls by itself.
const scroller = "[data-scroller]"

// followViewport tells the style sheets how much of the window a phone's keyboard leaves.
func (p *Page) followViewport() {
	viewport := global.Get("visualViewport")
	measure := func(js.Value) {
		setVariable("--visible-height", fmt.Sprintf("%.0fpx", viewport.Get("height").Float()*viewport.Get("scale").Float()))
		if active := p.document.Get("activeElement"); active.Truthy() && active.Call("matches", entry).Bool() && viewport.Get("scale").Float() == 1 {
			p.focus(active.Get("id").String())
		}
		p.followed = ""
		p.followCursor()
	}
	listen(viewport, "resize", measure)
	measure(js.Undefined())
}

// followCursor scrolls each scroller to show what is marked in-view within it,
// and above all the cursor. It leaves the visitor's own panning alone until those change.
func (p *Page) followCursor() {
	marked := p.document.Call("querySelectorAll", scroller+" .in-view")
	if marked.Length() == 0 {
		return
	}
	cursor := p.document.Call("querySelector", scroller+" .cursor")
	place := fmt.Sprint(p.Surface.scene.Cursor, p.Surface.scene.Grid, marked.Index(0).Get("id"), marked.Index(marked.Length()-1).Get("id"),
		p.document.Call("querySelector", scroller).Get("className"))
	if place == p.followed {
		return
	}
	p.followed = place
	for i := marked.Length() - 1; i >= 0; i-- {
		bringIntoView(marked.Index(i))
	}
	if cursor.Truthy() {
		bringIntoView(cursor)
	}
}

// bringIntoView scrolls only the element's own scroller, and as little as it can.
func bringIntoView(element js.Value) {
	frame := element.Call("closest", scroller)
	box, window := element.Call("getBoundingClientRect"), frame.Call("getBoundingClientRect")
	beyond := func(start, end, length string) float64 {
		const margin = 4
		from := window.Get(start).Float()
		return min(box.Get(start).Float()-from-margin, max(box.Get(end).Float()-from-frame.Get(length).Float()+margin, 0))
	}
	frame.Call("scrollBy", beyond("left", "right", "clientWidth"), beyond("top", "bottom", "clientHeight"))
}

// forwardPinch turns two fingers on a zoomable board into steps of zoom.
func (p *Page) forwardPinch(handle handler) {
	const step = 1.35
	spread := 0.0
	measure := func(event js.Value) float64 {
		fingers := event.Get("touches")
		if fingers.Length() != 2 || !within(event, scroller+":has("+inputBoard+")").Truthy() {
			return 0
		}
		apart := func(axis string) float64 {
			return fingers.Index(0).Get(axis).Float() - fingers.Index(1).Get(axis).Float()
		}
		return math.Hypot(apart("clientX"), apart("clientY"))
	}
	listen(p.document, "touchstart", func(event js.Value) { spread = measure(event) })
	listen(p.document, "touchmove", func(event js.Value) {
		if now := measure(event); now > 0 && spread > 0 {
			if steps := int(math.Log(now/spread) / math.Log(step)); steps != 0 {
				spread = now
				handle(ui.Pinch{Steps: steps})
			}
		}
	})
}
