// Package picturefile does for a program what the browser does for the page:
// it decodes a picture, turns it as its EXIF data says, and shrinks it.
package picturefile

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"io"

	"github.com/disintegration/imaging"

	"tileprint/core/picture"
)

// The limits on a file. They admit a 50-megapixel phone photo.
const MostBytes, MostPixels = 64 << 20, 64_000_000

// Decode reads a JPEG or PNG file, and returns it upright, on white, and no
// larger than picture.WorkingSide. Too many pixels are refused from the header.
func Decode(r io.Reader) (*image.RGBA, error) {
	limited := &io.LimitedReader{R: r, N: MostBytes + 1}
	failure := func(err error) error {
		if limited.N == 0 {
			return fmt.Errorf("the picture is larger than the limit of %d MB", MostBytes>>20)
		}
		return fmt.Errorf("the picture is damaged, or is not a JPEG or PNG: %w", err)
	}
	var header bytes.Buffer
	config, _, err := image.DecodeConfig(io.TeeReader(limited, &header))
	if err != nil {
		return nil, failure(err)
	}
	if err := CheckSize(config); err != nil {
		return nil, err
	}
	full, err := imaging.Decode(io.MultiReader(&header, limited), imaging.AutoOrientation(true))
	if err != nil {
		return nil, failure(err)
	}
	small := imaging.Fit(full, picture.WorkingSide, picture.WorkingSide, imaging.Linear)
	img := image.NewRGBA(small.Rect)
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(img, img.Rect, small, image.Point{}, draw.Over)
	return img, nil
}

// CheckSize refuses a picture that has too many pixels.
func CheckSize(config image.Config) error {
	if int64(config.Width)*int64(config.Height) > MostPixels {
		return fmt.Errorf("the picture is %dx%d, more than the limit of %d megapixels", config.Width, config.Height, MostPixels/1_000_000)
	}
	return nil
}
