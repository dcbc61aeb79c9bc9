//go:build js

package dom

import (
	"strconv"
	"time"

	"tileprint/web/text"
)

// runClock keeps a running ui.Clock up to date, so that a second's passing costs no redraw.
func (p *Page) runClock() {
	if p.ticking {
		return
	}
	clock := p.document.Call("querySelector", "[data-clock]")
	if !clock.Truthy() {
		return
	}
	zero, _ := strconv.ParseInt(clock.Get("dataset").Get("clock").String(), 10, 64) // ui.Clock wrote it.
	elapsed := time.Since(time.UnixMilli(zero))
	clock.Set("textContent", text.Clock(elapsed))
	p.ticking = true
	time.AfterFunc(time.Second-elapsed%time.Second, func() {
		p.ticking = false
		p.runClock()
	})
}
