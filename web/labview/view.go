// Package labview is the Lab tab: the paper's method, run in the worker on the shipped games.
package labview

import (
	"context"
	"math/rand/v2"
	"net/url"

	"tileprint/core/corpus"
	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/web/board"
	"tileprint/web/guessview"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// Route names the view in the address.
const Route = "lab"

// The view's controls.
const (
	chooseClass   ui.Action = "class"
	runOrCancel   ui.Action = "run"
	nextSample    ui.Action = "next-sample"
	guessSample   ui.Action = "guess-sample"
	dismissNotice ui.Action = "dismiss-notice"
)

type view struct {
	host  ui.Host
	class guess.Class
	// cancel stops the running study. It is nil when there is none.
	cancel   context.CancelFunc
	progress jobs.Progress
	studies  studies
	slot     ui.Slot[studies]
	sample   int
	notices  []string
}

// studies holds the latest findings for each class.
type studies map[guess.Class]jobs.Findings

// Sound implements ui.Saved.
func (s studies) Sound() bool {
	for _, findings := range s {
		for _, sample := range findings.Samples {
			if sample.Grid() != lattice.Scrabble {
				return false
			}
		}
	}
	return true
}

// New returns the view, which starts to load earlier findings.
func New(host ui.Host) ui.View {
	v := &view{host: host, class: corpus.Sets[0].Class, studies: studies{}, slot: ui.Slot[studies]{Key: "lab", Version: 1}}
	host.Await(func() func() {
		saved, notices := v.slot.Load(host)
		return func() {
			if v.notices = notices; saved != nil && *saved != nil {
				v.studies = *saved
			}
		}
	})
	return v
}

// Open implements ui.View.
func (v *view) Open(link url.Values) { v.choose(link.Get("class")) }

// Link implements ui.View.
func (v *view) Link() url.Values { return url.Values{"class": {v.class.String()}} }

// Handle implements ui.View.
func (v *view) Handle(event ui.Event) bool {
	act, ok := event.(ui.Act)
	switch act.Action {
	case chooseClass:
		v.choose(act.Value)
	case runOrCancel:
		if v.cancel == nil {
			v.run()
		} else {
			v.stop()
		}
	case nextSample:
		v.sample++
	case guessSample:
		v.host.Go(guessview.Route, guessview.LinkTo(v.board()))
	case dismissNotice:
		v.notices = nil
	}
	return ok
}

func (v *view) choose(name string) {
	for _, set := range corpus.Sets {
		if set.Class.String() == name && set.Class != v.class {
			v.stop()
			v.class, v.sample = set.Class, 0
		}
	}
}

func (v *view) stop() {
	if v.cancel != nil {
		v.cancel()
		v.cancel = nil
	}
}

func (v *view) run() {
	ctx, cancel := context.WithCancel(context.Background())
	v.cancel, v.progress, v.notices = cancel, jobs.Progress{Stage: jobs.Fitting}, nil
	study := &jobs.Study{Class: v.class, Seed: rand.Uint64()}
	v.host.Await(func() func() {
		reply, err := v.host.Run(ctx, jobs.Request{Study: study}, func(progress jobs.Progress) {
			v.host.Apply(func() {
				if ctx.Err() == nil {
					v.progress = progress
				}
			})
		})
		return func() {
			if ctx.Err() != nil {
				return
			}
			v.stop()
			if err != nil {
				v.notices = []string{text.StudyFailed(err)}
				return
			}
			v.studies[study.Class], v.sample = *reply.Findings, 0
			v.slot.Save(v.host, v.studies)
		}
	})
}

func (v *view) samples() []lattice.Pattern { return v.studies[v.class].Samples }

func (v *view) board() lattice.Pattern {
	if samples := v.samples(); len(samples) > 0 {
		return samples[v.sample%len(samples)]
	}
	return lattice.NewPattern(lattice.Scrabble)
}

// Scene implements ui.View.
func (v *view) Scene() board.Scene {
	return board.Scrabble(text.SampleBoardName, v.board(), text.Square)
}
