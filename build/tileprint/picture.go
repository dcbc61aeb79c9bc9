package main

import (
	"context"
	"io"

	"tileprint/core/picture"
	"tileprint/core/picture/picturefile"
)

// readPicture reads the board in a JPEG or PNG file. The reading's corners are
// in the picture as turned upright and shrunk to picture.WorkingSide.
func readPicture(r io.Reader) (picture.Reading, error) {
	img, err := picturefile.Decode(r)
	if err != nil {
		return picture.Reading{}, err
	}
	return picture.Read(context.Background(), img)
}
