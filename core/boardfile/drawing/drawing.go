// Package drawing lays a board out as a picture, and writes that as SVG.
package drawing

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"tileprint/core/boardfile"
	"tileprint/core/lattice"
	"tileprint/core/scrabble"
)

// A Colour is 0xRRGGBB.
type Colour uint32

// A Box is a filled rectangle with round corners. Lengths are in pixels, from the top left.
type Box struct {
	X, Y, Width, Height, Radius int
	Fill                        Colour
}

// A Label is bold type of a Size, centred on X, whose baseline is Y.
type Label struct {
	X, Y, Size int
	Text       string
	Ink        Colour
}

// A Sheet is a whole picture: the Boxes in order, and the Labels over them.
type Sheet struct {
	Width, Height int
	Boxes         []Box
	Labels        []Label
}

const (
	pitch, gap, margin = 60, 2, 45

	paper, faintInk         Colour = 0xfaf7f1, 0x5d686a
	tileFace, tileEdge, ink Colour = 0xf0c674, 0xb98a35, 0x1f2a2c
)

var grounds = [...]Colour{
	scrabble.Plain:        0xe6e2d6,
	scrabble.DoubleLetter: 0xbcdcea,
	scrabble.TripleLetter: 0x6fa8d0,
	scrabble.DoubleWord:   0xf2c4c4,
	scrabble.TripleWord:   0xdd7468,
}

// Lay draws the board with its coordinates, its premium squares if it is 15x15,
// its tiles, and their letters if it has Faces.
func Lay(b boardfile.Board) Sheet {
	grid, faces := b.Pattern.Grid(), capitals(b.Faces())
	sheet := Sheet{Width: grid.Columns*pitch + 2*margin, Height: grid.Rows*pitch + 2*margin}
	sheet.Boxes = []Box{{0, 0, sheet.Width, sheet.Height, 0, paper}}
	// Capitals are about 0.72 of the type's size.
	label := func(x, y, size int, text string, ink Colour) {
		sheet.Labels = append(sheet.Labels, Label{x, y + size*36/100, size, text, ink})
	}
	for column := range grid.Columns {
		label(margin+column*pitch+pitch/2, margin/2+gap, 20, lattice.ColumnName(column), faintInk)
	}
	for row := range grid.Rows {
		label(margin/2, margin+row*pitch+pitch/2, 20, strconv.Itoa(row+1), faintInk)
	}
	for i := range grid.Squares() {
		const side, radius, thickness = pitch - 2*gap, 6, 4
		s := grid.Square(i)
		x, y := margin+s.Column*pitch+gap, margin+s.Row*pitch+gap
		if !b.Pattern.Has(s) {
			premium := scrabble.Plain
			if grid == lattice.Scrabble {
				premium = scrabble.PremiumAt(s)
			}
			sheet.Boxes = append(sheet.Boxes, Box{x, y, side, side, radius, grounds[premium]})
			continue
		}
		sheet.Boxes = append(sheet.Boxes, Box{x, y, side, side, radius, tileEdge}, Box{x, y, side, side - thickness, radius, tileFace})
		if faces != nil && faces[i] != boardfile.UnknownFace {
			label(x+side/2, y+(side-thickness)/2, min(36, side/utf8.RuneCountInString(faces[i])), faces[i], ink)
		}
	}
	return sheet
}

// capitals raises the i that Faces leaves in lower case: to İ among Turkish letters, and otherwise to I.
func capitals(faces []string) []string {
	capital := "I"
	if strings.ContainsAny(strings.Join(faces, ""), "İŞĞ") {
		capital = "İ"
	}
	for i, face := range faces {
		faces[i] = strings.ReplaceAll(face, "i", capital)
	}
	return faces
}

// SVG returns the picture as a document that needs no other file, with its size stated.
func SVG(b boardfile.Board) string {
	sheet := Lay(b)
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img" `+
		`font-family="Helvetica, Arial, sans-serif" font-weight="bold" text-anchor="middle">`+"\n", sheet.Width, sheet.Height)
	fmt.Fprintf(&svg, "<title>A board of %d tiles</title>\n", b.Pattern.Count())
	for _, box := range sheet.Boxes {
		fmt.Fprintf(&svg, `<rect x="%d" y="%d" width="%d" height="%d" rx="%d" fill="#%06x"/>`+"\n", box.X, box.Y, box.Width, box.Height, box.Radius, box.Fill)
	}
	for _, l := range sheet.Labels {
		// Faces are letters alone, so none can be markup.
		fmt.Fprintf(&svg, `<text x="%d" y="%d" font-size="%d" fill="#%06x">%s</text>`+"\n", l.X, l.Y, l.Size, l.Ink, l.Text)
	}
	svg.WriteString("</svg>\n")
	return svg.String()
}
