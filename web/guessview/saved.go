package guessview

import (
	"slices"

	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/web/ui"
)

// saved is what a reload restores, beside the batch.
type saved struct {
	History ui.History[step] `json:"history"`
	Method  guess.Method     `json:"method"`
}

// The batch has a slot of its own because it can be large, and rarely changes.
type slots struct {
	state ui.Slot[saved]
	batch ui.Slot[batch]
}

func newSlots() slots {
	return slots{ui.Slot[saved]{Key: "guess", Version: 1}, ui.Slot[batch]{Key: "guess-files", Version: 1}}
}

func (v *view) save() { v.slots.state.Save(v.host, saved{v.history, v.method}) }

// load fetches the models and what was saved, and then opens the waiting link.
func (v *view) load() {
	v.loadFailed = false
	v.host.Await(func() func() {
		guesser, err := guess.Load(v.host.Assets())
		if err != nil {
			return func() { v.loadFailed = true }
		}
		state, stateProblem := v.slots.state.Load(v.host)
		files, filesProblem := v.slots.batch.Load(v.host)
		return func() {
			v.guesser = guesser
			v.history.Present = step{Board: guesser.Examples[0].Board}
			if state != nil {
				v.history, v.method = state.History, methodNamed(string(state.Method))
			}
			if files != nil {
				v.batch = *files
			}
			v.verdict, v.refusal = guesser.Guess(v.board(), v.method)
			v.Open(v.link)
			v.notices = slices.Compact(slices.Concat(v.notices, stateProblem, filesProblem))
		}
	})
}

// Sound implements ui.Saved.
func (s saved) Sound() bool {
	steps := slices.Concat(s.History.Past, s.History.Future, []step{s.History.Present})
	return !slices.ContainsFunc(steps, func(s step) bool { return s.Board.Grid() != lattice.Scrabble })
}
