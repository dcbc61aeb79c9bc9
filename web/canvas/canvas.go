//go:build js

// Package canvas paints a board.Scene with ebiten.
package canvas

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"tileprint/web/board"
)

// A Surface is the canvas's place in the page. It runs a frame only after a change.
type Surface interface {
	// Scene returns what to show.
	Scene() board.Scene
	// Colour looks a paint up in the current theme.
	Colour(board.Paint) color.Color
	// Letter has the browser set text in white, at a font size in pixels, narrowed if it is wider than most.
	Letter(text string, size, most int) *image.RGBA
	// Painted hears that a frame is complete.
	Painted()
}

// Run paints until the graphics fail.
func Run(surface Surface) error {
	return ebiten.RunGameWithOptions(&painter{surface: surface},
		&ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true, DisableHiDPI: true})
}

// painter is the ebiten game. Input reaches the views through the HTML board, so it only draws.
type painter struct {
	surface  Surface
	stencils stencils
	// screen is the frame being drawn, and line the width of its rules, in pixels.
	screen *ebiten.Image
	line   int
}

func (*painter) Update() error { return nil }

func (*painter) Layout(width, height int) (int, int) { return width, height }

func (p *painter) Draw(screen *ebiten.Image) {
	scene := p.surface.Scene()
	if len(scene.Cells) == 0 {
		return
	}
	// A ruled board keeps room for the line along its last column and row.
	line := 0
	if scene.Ruled {
		line = max(screen.Bounds().Dx()/scene.Grid.Columns/36, 1)
	}
	edge := func(squares, of, length int) int { return (2*squares*(length-line) + of) / (2 * of) }
	corner := func(row, column int) image.Point {
		return image.Pt(edge(column, scene.Grid.Columns, screen.Bounds().Dx()), edge(row, scene.Grid.Rows, screen.Bounds().Dy()))
	}
	side := (screen.Bounds().Dx() - line) / scene.Grid.Columns
	if side < 4 {
		return
	}
	p.screen = screen
	p.stencils.resize(side)
	layers := []func(board.Cell, image.Rectangle){p.roundedGround, p.marks}
	if scene.Ruled {
		layers = []func(board.Cell, image.Rectangle){p.rules, p.ruledGround, p.marks, p.bars}
	}
	p.line = line
	for _, layer := range layers {
		for i, cell := range scene.Cells {
			if s := scene.Grid.Square(i); cell.Ground != board.None || !scene.Ruled {
				layer(cell, image.Rectangle{corner(s.Row, s.Column).Add(image.Pt(line, line)), corner(s.Row+1, s.Column+1)})
			}
		}
	}
	p.surface.Painted()
}

// Each layer is given a cell and the box inside its lines.

func (p *painter) roundedGround(cell board.Cell, box image.Rectangle) {
	p.stamp(p.stencils.ground, box.Min, cell.Ground)
}

func (p *painter) rules(_ board.Cell, box image.Rectangle) { p.fill(box.Inset(-p.line), board.Rule) }

func (p *painter) ruledGround(cell board.Cell, box image.Rectangle) { p.fill(box, cell.Ground) }

func (p *painter) marks(cell board.Cell, box image.Rectangle) {
	side := float64(p.stencils.side)
	corner := box.Min.Sub(image.Pt(p.line/2, p.line/2))
	p.stamp(p.stencils.tile, corner, cell.Tile)
	p.stamp(p.stencils.ring, corner, cell.Ring)
	p.stamp(p.stencils.cross, corner, cell.Cross)
	p.stamp(p.stencils.slash, corner, cell.Slash)
	if cell.Circled {
		p.stamp(p.stencils.circle, corner, board.Pencil)
	}
	if cell.Number != "" {
		p.stamp(p.stencils.text(p.surface, cell.Number, 0.28), box.Min.Add(image.Pt(int(side*0.04), -int(side*0.04))), board.Ink)
	}
	// Letters make room for a crossword's number above them, or a tile's points and lower edge.
	nudge := image.Pt(0, int(side*0.11))
	if p.line == 0 {
		nudge = image.Point{}
	}
	if cell.Points != "" {
		points := p.stencils.text(p.surface, cell.Points, 0.28)
		p.stamp(points, box.Max.Sub(points.Bounds().Size()).Sub(image.Pt(int(side*0.05), int(side*0.07))), cell.Ink)
		nudge = image.Pt(-int(side*0.07), -int(side*0.04))
	}
	if cell.Letters != "" {
		letters := p.stencils.text(p.surface, cell.Letters, cell.LetterSize())
		p.stamp(letters, box.Min.Add(box.Size().Sub(letters.Bounds().Size()).Div(2)).Add(nudge), cell.Ink)
	}
}

func (p *painter) bars(cell board.Cell, box image.Rectangle) {
	box, half := box.Inset(-p.line), 2*p.line
	if cell.BarRight {
		p.fill(image.Rect(box.Max.X-half-p.line, box.Min.Y, box.Max.X+p.line, box.Max.Y), board.Ink)
	}
	if cell.BarBelow {
		p.fill(image.Rect(box.Min.X, box.Max.Y-half-p.line, box.Max.X, box.Max.Y+p.line), board.Ink)
	}
}

func (p *painter) fill(box image.Rectangle, paint board.Paint) {
	p.stretch(p.stencils.solid, box, paint)
}

func (p *painter) stamp(stencil *ebiten.Image, corner image.Point, paint board.Paint) {
	p.stretch(stencil, stencil.Bounds().Add(corner), paint)
}

func (p *painter) stretch(stencil *ebiten.Image, box image.Rectangle, paint board.Paint) {
	if paint == board.None {
		return
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(box.Dx())/float64(stencil.Bounds().Dx()), float64(box.Dy())/float64(stencil.Bounds().Dy()))
	options.GeoM.Translate(float64(box.Min.X), float64(box.Min.Y))
	options.ColorScale.ScaleWithColor(p.surface.Colour(paint))
	p.screen.DrawImage(stencil, &options)
}
