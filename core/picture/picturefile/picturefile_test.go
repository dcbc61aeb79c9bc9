package picturefile

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"tileprint/core/picture"
)

// marked returns a black JPEG, 32 by 16, with its top left white.
func marked(t testing.TB) []byte {
	img := image.NewGray(image.Rect(0, 0, 32, 16))
	draw.Draw(img, image.Rect(0, 0, 8, 8), image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, nil); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestOrientation(t *testing.T) {
	file := marked(t)
	for orientation, mark := range map[byte]image.Point{1: {2, 2}, 2: {29, 2}, 3: {29, 13}, 6: {13, 2}, 8: {2, 29}} {
		exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00"
		img, err := Decode(bytes.NewReader(slices.Concat(file[:2], []byte(exif), file[2:])))
		if err != nil || img.RGBAAt(mark.X, mark.Y).R < 200 {
			t.Errorf("orientation %d: the mark is not at %v (%v)", orientation, mark, err)
		}
	}
}

func TestShrinksOntoWhite(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewNRGBA(image.Rect(0, 0, 2*picture.WorkingSide, 20))); err != nil {
		t.Fatal(err)
	}
	img, err := Decode(&file)
	if err != nil || img.Rect != image.Rect(0, 0, picture.WorkingSide, 10) || img.RGBAAt(5, 5) != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("got a wrong picture, or %v", err)
	}
}

// comments is an endless run of JPEG comment segments.
type comments struct{ sent int }

func (c *comments) Read(p []byte) (int, error) {
	const size = 0x8002
	p = p[:min(len(p), size-c.sent%size)]
	clear(p)
	if at := c.sent % size; at < 4 {
		copy(p, "\xff\xfe\x80\x00"[at:])
	}
	c.sent += len(p)
	return len(p), nil
}

func TestRefusals(t *testing.T) {
	file := marked(t)
	vast := slices.Clone(file)
	copy(vast[bytes.Index(vast, []byte("\xff\xc0"))+5:], "\x40\x00\x40\x00")
	for want, r := range map[string]io.Reader{
		"16384x16384, more than the limit": bytes.NewReader(vast),
		"larger than the limit of 64 MB":   io.MultiReader(bytes.NewReader(file[:len(file)-2]), &comments{}),
		"damaged":                          bytes.NewReader(file[:len(file)-10]),
		"not a JPEG or PNG":                strings.NewReader("words"),
	} {
		if _, err := Decode(r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
