// Package picture reads a board's pattern from a photo or a screenshot.
//
// It works in three steps. The grid is found from straight, evenly spaced
// edges alone (seed.go, grid.go). A small network, trained on drawn
// boards, looks at each square for a letter and its way up. Each
// square is then compared with the rest of the same picture, which settles
// blanks and unfamiliar premium squares (package squares).
package picture

import (
	"context"
	"errors"
	"image"

	"tileprint/core/lattice"
)

// WorkingSide is the longer side, in pixels, to shrink a picture to before reading it.
const WorkingSide = 1280

// side is the number of squares along the board.
const side = 15

// The ways in which a reading fails.
var (
	ErrNoBoard = errors.New("no 15x15 board was found in the picture")
	ErrCorners = errors.New("the corners are crossed, or too close together to hold a board")
)

// A Reading is what a picture shows.
type Reading struct {
	// Corners are the outer corners of A1, O1, O15 and A15.
	Corners [4]Point
	// Doubtful holds the squares, with or without a tile, that are worth a second look.
	Tiles, Doubtful lattice.Pattern
	// Upright is false if the letters do not show which way is up.
	Upright bool
	// Standard is false if the premium squares are not Scrabble's.
	Standard bool
}

// Read finds the board in a picture and reads it, or returns ErrNoBoard.
func Read(ctx context.Context, img *image.RGBA) (Reading, error) {
	const mostGrids = 3
	grids, err := findGrids(ctx, newPyramid(img))
	if err != nil {
		return Reading{}, err
	}
	for _, g := range grids[:min(len(grids), mostGrids)] {
		if r, game := readSquares(img, g.corners()); game {
			return r, nil
		}
	}
	return Reading{}, ErrNoBoard
}

// ReadAt reads the board whose corners are roughly those given, in order round
// it. It moves them onto the grid's lines if it finds any close by. It returns
// ErrCorners if they cannot be a board's.
func ReadAt(ctx context.Context, img *image.RGBA, corners [4]Point) (Reading, error) {
	if !holdsBoard(corners) || img.Rect.Empty() {
		return Reading{}, ErrCorners
	}
	if cross(corners[0], corners[1], corners[2]) < 0 { // No camera sees a board mirrored.
		corners[1], corners[3] = corners[3], corners[1]
	}
	r, _ := readSquares(img, snap(newPyramid(img), corners))
	return r, ctx.Err()
}
