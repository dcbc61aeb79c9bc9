package main

import (
	"image"
	"image/color"
	"image/png"
	"io"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"tileprint/core/boardfile/drawing"
)

// writePNG paints a sheet. Its type, Go Bold, has the Latin, Greek and Cyrillic alphabets.
func writePNG(w io.Writer, sheet drawing.Sheet) error {
	canvas := image.NewRGBA(image.Rect(0, 0, sheet.Width, sheet.Height))
	for _, box := range sheet.Boxes {
		outline(box).Draw(canvas, image.Rect(box.X, box.Y, box.X+box.Width, box.Y+box.Height), paint(box.Fill), image.Point{})
	}
	bold, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return err
	}
	for _, label := range sheet.Labels {
		face, err := opentype.NewFace(bold, &opentype.FaceOptions{Size: float64(label.Size), DPI: 72})
		if err != nil {
			return err
		}
		pen := font.Drawer{Dst: canvas, Src: paint(label.Ink), Face: face, Dot: fixed.P(label.X, label.Y)}
		pen.Dot.X -= pen.MeasureString(label.Text) / 2
		pen.DrawString(label.Text)
	}
	return png.Encode(w, canvas)
}

func paint(c drawing.Colour) image.Image {
	return image.NewUniform(color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff})
}

func outline(box drawing.Box) *vector.Rasterizer {
	path := vector.NewRasterizer(box.Width, box.Height)
	w, h, r := float32(box.Width), float32(box.Height), float32(box.Radius)
	path.MoveTo(r, 0)
	path.LineTo(w-r, 0)
	path.QuadTo(w, 0, w, r)
	path.LineTo(w, h-r)
	path.QuadTo(w, h, w-r, h)
	path.LineTo(r, h)
	path.QuadTo(0, h, 0, h-r)
	path.LineTo(0, r)
	path.QuadTo(0, 0, r, 0)
	return path
}
