package ui

import (
	"strconv"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/web/text"
)

// A Clock is a stopwatch. While it runs, the page keeps its HTML up to date.
type Clock struct {
	// banked is the time run before started, which is zero while the clock is stopped.
	banked  time.Duration
	started time.Time
}

// StoppedAt returns a stopped clock that reads the given time.
func StoppedAt(elapsed time.Duration) Clock { return Clock{banked: elapsed} }

// Elapsed returns the time that the clock has run.
func (c Clock) Elapsed() time.Duration {
	if !c.Running() {
		return c.banked
	}
	return c.banked + time.Since(c.started)
}

// Running reports whether the clock runs.
func (c Clock) Running() bool { return !c.started.IsZero() }

// Run starts or stops the clock.
func (c *Clock) Run(on bool) {
	if !on {
		*c = StoppedAt(c.Elapsed())
	} else if !c.Running() {
		c.started = time.Now()
	}
}

// HTML returns the clock's face.
func (c Clock) HTML() g.Node {
	return h.Span(h.ID("clock"), h.Class("clock"), h.Role("timer"),
		g.If(c.Running(), h.Data("clock", strconv.FormatInt(c.started.Add(-c.banked).UnixMilli(), 10))),
		g.Text(text.Clock(c.Elapsed())))
}
