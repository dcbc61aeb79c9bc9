//go:build js

// Package canvas paints a board.Scene with ebiten.
package canvas

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tileprint/web/board"
)

// A Surface is the canvas's place in the page. It runs a frame only after a change.
type Surface interface {
	// Scene returns what to show.
	Scene() board.Scene
	// Colour looks a paint up in the current theme.
	Colour(board.Paint) color.Color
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
}

func (*painter) Update() error { return nil }

func (*painter) Layout(width, height int) (int, int) { return width, height }

func (p *painter) Draw(screen *ebiten.Image) {
	scene := p.surface.Scene()
	if len(scene.Cells) == 0 {
		return
	}
	pitch := float64(screen.Bounds().Dx()) / float64(scene.Grid.Columns)
	if pitch < 4 {
		return
	}
	p.stencils.resize(int(pitch))
	for i, cell := range scene.Cells {
		s := scene.Grid.Square(i)
		corner := image.Pt(int(math.Round(float64(s.Column)*pitch)), int(math.Round(float64(s.Row)*pitch)))
		p.stamp(screen, corner, p.stencils.ground, cell.Ground)
		p.stamp(screen, corner, p.stencils.tile, cell.Tile)
		p.stamp(screen, corner, p.stencils.ring, cell.Ring)
		p.stamp(screen, corner, p.stencils.cross, cell.Cross)
	}
	p.surface.Painted()
}

func (p *painter) stamp(screen *ebiten.Image, corner image.Point, stencil *ebiten.Image, paint board.Paint) {
	if paint == board.None {
		return
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	options.ColorScale.ScaleWithColor(p.surface.Colour(paint))
	screen.DrawImage(stencil, &options)
}
