package worker

import (
	"bytes"
	"context"
	"errors"
	"image"

	"tileprint/core/guess"
	"tileprint/core/picture"
	"tileprint/core/picture/picturefile"
	"tileprint/web/jobs"
)

// A Codec turns picture files into pixels and back. Its methods block.
type Codec interface {
	// Decode turns the picture upright, and shrinks it until neither side is longer than side.
	Decode(file []byte, side int) (*image.RGBA, error)
	// Encode returns a JPEG file.
	Encode(*image.RGBA) ([]byte, error)
}

// straightSide is enough pixels for the board on a phone's screen or a laptop's.
const straightSide = 750

func (w *Worker) readPicture(ctx context.Context, name string, content []byte, corners *[4]jobs.Point) jobs.BoardFile {
	file := jobs.BoardFile{Name: name}
	if err := w.readPictureInto(ctx, &file, content, corners); err != nil {
		file.Problem, file.Packed = err.Error(), nil
	}
	return file
}

func (w *Worker) readPictureInto(ctx context.Context, file *jobs.BoardFile, content []byte, corners *[4]jobs.Point) error {
	// A header that Go cannot read is left to the browser, which has limits of its own.
	header, _, _ := image.DecodeConfig(bytes.NewReader(content))
	if err := picturefile.CheckSize(header); err != nil {
		return err
	}
	pixels, err := w.Pictures.Decode(content, picture.WorkingSide)
	if err != nil {
		return err
	}
	photo := &jobs.Photo{Whole: content, Width: pixels.Bounds().Dx(), Height: pixels.Bounds().Dy()}
	var reading picture.Reading
	var readErr error
	if corners != nil {
		var given [4]picture.Point
		for i, corner := range corners {
			given[i] = picture.Point(corner)
		}
		reading, readErr = picture.ReadAt(ctx, pixels, given)
	} else {
		reading, readErr = picture.Read(ctx, pixels)
		photo.Whole, err = w.Pictures.Encode(pixels)
	}
	if file.Photo = photo; readErr != nil || err != nil {
		return errors.Join(readErr, err)
	}

	for i, corner := range reading.Corners {
		photo.Corners[i] = jobs.Point(corner)
	}
	photo.Doubtful, photo.Doubts = reading.Doubtful, guess.Doubts{Turns: !reading.Upright, OtherGame: !reading.Standard}
	file.Packed = reading.Tiles.AppendPacked(nil)
	photo.Straight, err = w.Pictures.Encode(picture.Straighten(pixels, reading.Corners, straightSide))
	return err
}
