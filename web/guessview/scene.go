package guessview

import (
	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/web/board"
	"tileprint/web/text"
)

// Scene implements ui.View.
func (v *view) Scene() board.Scene {
	if v.guesser == nil {
		return board.Scrabble(text.BoardName, lattice.NewPattern(lattice.Scrabble), text.Square)
	}
	scene := board.Scrabble(text.BoardName, v.board(), text.Square)
	scene.Input, scene.Cursor = board.Strokes, v.cursor
	if v.drawing {
		scene.Input = board.Drawing
	}
	if v.refusal != nil && v.refusal.Cause == guess.Empty {
		scene.At(scene.Grid.Centre()).Ring = board.Proposal
	}
	if v.refusal != nil && v.refusal.Cause == guess.Broken {
		plan := v.refusal.Repair
		for s := range plan.Adrift.Tiles() {
			scene.At(s).Tile = board.Fault
			scene.At(s).Label += text.CutOff
		}
		for s := range plan.Lift.Tiles() {
			scene.At(s).Cross = board.Plain
		}
		for s := range plan.Lay.Tiles() {
			scene.At(s).Ring = board.Proposal
			scene.At(s).Label += text.Proposed
		}
	}
	return scene
}
