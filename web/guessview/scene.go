package guessview

import (
	"math"
	"slices"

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
	if v.verdict.Evidence == nil {
		v.overlay(&scene)
	} else {
		showEvidence(scene, v.board(), v.verdict.Evidence)
	}
	if plan := v.repair(); plan != nil {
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

// showEvidence colours each tile by its pull. The stronger half get a colour, and the strongest sixth a sign too.
func showEvidence(scene board.Scene, tiles lattice.Pattern, evidence []float64) {
	var pulls []float64
	for s := range tiles.Tiles() {
		pulls = append(pulls, math.Abs(evidence[scene.Grid.Index(s)]))
	}
	slices.Sort(pulls)
	slight, strong := pulls[len(pulls)/2], pulls[len(pulls)*5/6]
	for i := range scene.Cells {
		scene.Cells[i].Ground = board.Plain
	}
	for s := range tiles.Tiles() {
		cell := scene.At(s)
		switch pull := evidence[scene.Grid.Index(s)]; {
		case pull >= strong:
			cell.Tile, cell.Letters, cell.Label = board.For, "+", cell.Label+text.PullsFor
		case pull <= -strong:
			cell.Tile, cell.Letters, cell.Label = board.Against, "−", cell.Label+text.PullsAgainst
		case pull >= slight:
			cell.Tile = board.SomewhatFor
		case pull <= -slight:
			cell.Tile = board.SomewhatAgainst
		default:
			cell.Tile = board.Neutral
		}
		cell.Ink = board.OnTile
	}
}
