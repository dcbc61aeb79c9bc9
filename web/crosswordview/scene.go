package crosswordview

import (
	"tileprint/core/crossword"
	"tileprint/core/crossword/sheet"
	"tileprint/web/board"
	"tileprint/web/text"
)

// shown returns the sheet on the board: the machine's while it is watched, and otherwise the visitor's.
func (v *view) shown() *sheet.Sheet {
	if v.watch != nil {
		return &v.watch.sheet
	}
	return v.game.sheet()
}

// Scene implements ui.View.
func (v *view) Scene() board.Scene {
	if v.game == nil {
		return board.Scene{}
	}
	s := v.shown()
	scene := board.Scene{
		Name: text.GridName, Grid: s.Puzzle.Grid, Cells: make([]board.Cell, len(s.Puzzle.Cells)),
		Ruled: true, Input: board.Taps, Cursor: s.Cursor(),
	}
	// A freeform puzzle is mostly blocks, which would be a wall of black.
	freeform := 5*len(s.Lights()) < 3*len(s.Puzzle.Cells)
	for i, cell := range s.Puzzle.Cells {
		if freeform && cell.Kind == crossword.Block {
			cell.Kind = crossword.Void
		}
		scene.Cells[i] = v.cell(cell, s.Marks()[i])
	}
	if v.watch == nil && !v.game.over() || v.watch != nil && !v.watch.done {
		for _, square := range s.Clue().Squares {
			scene.At(square).Ground, scene.At(square).InView = board.Highlight, true
		}
		if v.watch == nil {
			scene.At(s.Cursor()).Ground = board.Caret
		}
	}
	return scene
}

func (v *view) cell(cell crossword.Cell, mark crossword.Mark) board.Cell {
	c := board.Cell{
		Ground: board.Paper, Ink: board.Ink, Letters: mark.Text, Number: cell.Number,
		Circled: cell.Circled, BarRight: cell.BarRight, BarBelow: cell.BarBelow, Label: text.Cell(cell, mark),
	}
	switch {
	case cell.Kind == crossword.Void:
		c.Ground = board.None
	case cell.Kind == crossword.Block:
		c.Ground = board.Block
	case cell.Shaded:
		c.Ground = board.Shaded
	}
	switch {
	case mark.Revealed:
		c.Ink = board.Revealed
	case mark.Pencil && v.watch == nil, v.game.strict && !cell.Given:
		c.Ink = board.Pencil
	}
	if mark.Wrong {
		c.Slash = board.Fault
	}
	return c
}
