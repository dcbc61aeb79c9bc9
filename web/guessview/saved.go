package guessview

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/web/ui"
)

// saved is what a reload restores, beside the batches that it refers to. The
// method is only in the link, so that someone else's choice does not outlast it.
type saved struct {
	History ui.History[step]  `json:"history"`
	Pool    []lattice.Pattern `json:"pool,omitempty"`
	Edits   []step            `json:"edits,omitempty"`
	Why     bool              `json:"why,omitempty"`
}

func (s saved) steps() []step {
	return slices.Concat(s.History.Past, s.History.Future, s.Edits, []step{s.History.Present})
}

// Sound implements ui.Saved.
func (s saved) Sound() bool {
	return !slices.ContainsFunc(s.steps(), func(s step) bool { return s.Board.Grid() != lattice.Scrabble })
}

func (v *view) save() {
	v.slot.Save(v.host, saved{v.history, v.pool.boards, slices.Collect(maps.Values(v.edits)), v.why})
}

// Batches have slots of their own, because they can be large and never change. The latest few are kept.
const batchPrefix, batchesKept = "guess-files/", 20

func batchSlot(stamp int64) *ui.Slot[batch] {
	return &ui.Slot[batch]{Key: fmt.Sprint(batchPrefix, stamp), Version: 1}
}

// saveBatch returns the batch's stamp, which is later than any other's.
func (v *view) saveBatch(opened *batch) (stamp int64) {
	stamp = max(time.Now().UnixMicro(), slices.Max(slices.Collect(maps.Keys(v.batches)))+1)
	v.batches[stamp] = opened
	batchSlot(stamp).Save(v.host, *opened)
	v.host.Await(func() func() {
		keys := v.host.Keys(batchPrefix)
		return func() {
			for _, key := range keys[:max(len(keys)-batchesKept, 0)] {
				v.host.Save(key, nil)
			}
		}
	})
	return stamp
}

// load fetches the models and what was saved, and then opens what was waiting.
func (v *view) load() {
	v.loadFailed = false
	v.host.Await(func() func() {
		guesser, err := guess.Load(v.host.Assets())
		if err != nil {
			return func() { v.loadFailed = true }
		}
		state, notices := v.slot.Load(v.host)
		if state == nil {
			state = &saved{History: ui.History[step]{Present: step{Board: guesser.Examples[0].Board}}}
		}
		batches := map[int64]*batch{0: nil}
		for _, s := range state.steps() {
			if _, tried := batches[s.Batch]; !tried {
				batches[s.Batch], _ = batchSlot(s.Batch).Load(v.host) // Without it, a board only lacks its file's name.
			}
		}
		return func() {
			v.guesser, v.history, v.batches = guesser, state.History, batches
			for _, edit := range state.Edits {
				if batches[edit.Batch] != nil {
					v.edits[edit.origin()] = edit
				}
			}
			v.why = state.Why
			v.judge()
			v.addToPool(state.Pool...)
			v.Open(v.link)
			v.notify(append(v.notices, notices...)...)
			if v.waiting != nil {
				v.Handle(v.waiting)
			}
		}
	})
}
