package squares

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestShippedWeightsFitTheNetworks(t *testing.T) {
	if !bytes.Equal(Shipped().Packed(), weights) {
		t.Error("weights.bin is for other networks; run build/picture")
	}
}

func TestFillTurnsClockwise(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var p Patch
	for i := range p.pixels {
		p.pixels[i] = [2]int8{int8(random.Int()), int8(random.Int())}
	}
	got, want, turned := make([]float32, blocks*blocks*32), make([]float32, blocks*blocks*32), p
	for turns := range 4 {
		p.Fill(got, turns)
		turned.Fill(want, 0)
		if !slices.Equal(got, want) {
			t.Errorf("%d turns differ", turns)
		}
		for i, pixel := range turned.pixels {
			turned.pixels[i%patchSide*patchSide+patchSide-1-i/patchSide] = pixel
		}
	}
}

func TestCutPartsInkFromGround(t *testing.T) {
	for _, shades := range [][2]uint8{{200, 20}, {40, 250}} {
		view := image.NewRGBA(image.Rect(0, 0, ViewSide, ViewSide))
		for i := range view.Pix {
			view.Pix[i] = shades[0]
			if x := i / 4 % ViewSide; x >= 9 && x < 13 {
				view.Pix[i] = shades[1]
			}
		}
		grey := func(shade uint8) Colour { return NewColour(float32(shade), float32(shade), float32(shade)) }
		if p := Cut(view)[0]; p.Ground.Distance(grey(shades[0])) > 1e-3 || p.ink.Distance(grey(shades[1])) > 1e-3 {
			t.Errorf("%v gave ground %v and ink %v", shades, p.Ground, p.ink)
		}
	}
}
