package main

import (
	"bytes"
	"image/png"
	"math/rand/v2"
	"testing"

	"tileprint/core/picture/drawn"
)

func TestReadPicture(t *testing.T) {
	random := rand.New(rand.NewPCG(0, 9))
	o := drawn.Options{Tiles: drawn.Game(random, 20), Pitch: 22, Margin: 1}
	var file bytes.Buffer
	if err := png.Encode(&file, drawn.Draw(random, o).Image); err != nil {
		t.Fatal(err)
	}
	if _, err := readPicture(bytes.NewReader(file.Bytes()[:file.Len()/2])); err == nil {
		t.Error("half a file was read")
	}
	if r, err := readPicture(&file); err != nil || r.Tiles != o.Tiles {
		t.Errorf("got %v, %v; want\n%v", r, err, o.Tiles)
	}
}
