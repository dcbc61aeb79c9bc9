package picture_test

import (
	"context"
	"errors"
	"image"
	"image/draw"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"tileprint/core/lattice"
	"tileprint/core/picture"
	"tileprint/core/picture/drawn"
	"tileprint/core/picture/picturefile"
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 9)) }

func wrong(a, b lattice.Pattern) int { return a.Without(b).Count() + b.Without(a).Count() }

func apart(a, b [4]picture.Point) (most float64) {
	for i := range a {
		most = max(most, math.Hypot(a[i].X-b[i].X, a[i].Y-b[i].Y))
	}
	return most
}

func screenshot(seed, tiles int, layout drawn.Layout) (*image.RGBA, drawn.Options) {
	random := seeded(seed)
	o := drawn.Options{Tiles: drawn.Game(random, tiles), Layout: layout, Pitch: 22, Margin: 3}
	return drawn.Draw(random, o).Image, o
}

func TestScreenshots(t *testing.T) {
	for layout := range drawn.Shuffled + 1 {
		img, o := screenshot(int(layout), 20+25*int(layout), layout)
		r, err := picture.Read(t.Context(), img)
		if err != nil || r.Tiles != o.Tiles || r.Standard != (layout == drawn.Scrabble) || apart(r.Corners, o.Corners()) > o.Pitch/8 {
			t.Errorf("layout %d: got %v, %v; want\n%v", layout, r, err, o.Tiles)
		}
	}
}

func TestPhotos(t *testing.T) {
	photos := 4
	if testing.Short() {
		photos = 1
	}
	for seed := range photos {
		random := seeded(seed)
		o := drawn.Options{Tiles: drawn.Game(random, 90), Photo: true, Pitch: 30, Margin: 1.5}
		r, err := picture.Read(t.Context(), drawn.Photograph(random, drawn.Draw(random, o).Image, o.Corners(), 720, 640, 0.6))
		if err != nil || wrong(r.Tiles, o.Tiles) > 3 || !r.Standard {
			t.Errorf("seed %d: got %v, %v; want\n%v", seed, r, err, o.Tiles)
		}
	}
}

func TestAnEmptyBoardIsStillABoard(t *testing.T) {
	o := drawn.Options{Tiles: lattice.NewPattern(lattice.Scrabble), Pitch: 22, Margin: 0}
	r, err := picture.Read(t.Context(), drawn.Draw(seeded(1), o).Image)
	if err != nil || r.Tiles != o.Tiles || r.Upright {
		t.Errorf("got %v, %v; want no tiles, and no way up", r, err)
	}
}

func TestWayUpIsDoubtedWhenHalfTheLettersAreUpsideDown(t *testing.T) {
	img, o := screenshot(0, 90, drawn.Scrabble)
	for s := range o.Tiles.Tiles() {
		if (s.Row+s.Column)%2 == 0 {
			x, y := (o.Margin+float64(s.Column))*o.Pitch, (o.Margin+float64(s.Row))*o.Pitch
			tile, size := image.NewRGBA(image.Rect(0, 0, int(o.Pitch), int(o.Pitch))), int(o.Pitch)
			for i := range size * size {
				tile.Set(size-1-i%size, size-1-i/size, img.At(int(x)+i%size, int(y)+i/size))
			}
			draw.Draw(img, tile.Rect.Add(image.Pt(int(x), int(y))), tile, image.Point{}, draw.Src)
		}
	}
	c := o.Corners()
	if r, err := picture.ReadAt(t.Context(), img, [4]picture.Point{c[1], c[2], c[3], c[0]}); err != nil || r.Upright {
		t.Errorf("got %v, %v", r, err)
	}
}

func TestNoBoard(t *testing.T) {
	checks := image.NewRGBA(image.Rect(0, 0, 340, 340))
	for i := range 225 {
		if x, y := 20+i%15*20, 20+i/15*20; i%2 == 0 {
			draw.Draw(checks, image.Rect(x, y, x+20, y+20), image.White, image.Point{}, draw.Src)
		}
	}
	whole, _ := screenshot(1, 60, drawn.Scrabble)
	for name, img := range map[string]*image.RGBA{
		"nothing":      {},
		"one pixel":    image.NewRGBA(image.Rect(0, 0, 1, 1)),
		"a strip":      image.NewRGBA(image.Rect(0, 0, 5000, 3)),
		"a table":      drawn.Table(seeded(1), 400, 300),
		"15x15 checks": checks,
		"half a board": whole.SubImage(image.Rect(0, 0, 462, 250)).(*image.RGBA),
	} {
		if _, err := picture.Read(t.Context(), img); !errors.Is(err, picture.ErrNoBoard) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestReadAtSnapsRoughCornersInAnyOrder(t *testing.T) {
	img, o := screenshot(0, 70, drawn.Scrabble)
	random := seeded(2)
	for _, order := range [][4]int{{0, 1, 2, 3}, {1, 2, 3, 0}, {2, 1, 0, 3}} {
		var rough [4]picture.Point
		for i, from := range order {
			c := o.Corners()[from]
			rough[i] = picture.Point{X: c.X + 0.8*o.Pitch*(random.Float64()-0.5), Y: c.Y + 0.8*o.Pitch*(random.Float64()-0.5)}
		}
		r, err := picture.ReadAt(t.Context(), img, rough)
		if err != nil || r.Tiles != o.Tiles || !r.Upright || apart(r.Corners, o.Corners()) > o.Pitch/8 {
			t.Errorf("order %v: got %v, %v; want\n%v", order, r, err, o.Tiles)
		}
	}
}

func square(left, top, size float64) [4]picture.Point {
	return [4]picture.Point{{X: left, Y: top}, {X: left + size, Y: top}, {X: left + size, Y: top + size}, {X: left, Y: top + size}}
}

func TestReadAtKeepsCornersWithNoLinesNearby(t *testing.T) {
	corners := square(-20, 10, 200)
	r, err := picture.ReadAt(t.Context(), image.NewRGBA(image.Rect(0, 0, 150, 150)), corners)
	if err != nil || r.Corners != corners || r.Tiles.Count() != 0 {
		t.Errorf("got %v, %v", r, err)
	}
}

func TestBadCorners(t *testing.T) {
	c := square(0, 0, 200)
	for name, corners := range map[string][4]picture.Point{
		"crossed": {c[0], c[2], c[1], c[3]}, "dented": {c[0], c[1], {X: 50, Y: 50}, c[3]}, "equal": {},
		"tiny": square(0, 0, 30), "not numbers": square(math.NaN(), 0, 200), "vast": square(0, 0, 1e300),
	} {
		if _, err := picture.ReadAt(t.Context(), image.NewRGBA(image.Rect(0, 0, 200, 200)), corners); !errors.Is(err, picture.ErrCorners) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestStraightenCropsAndTurns(t *testing.T) {
	whole, _ := screenshot(1, 60, drawn.Scrabble)
	img, c := whole.SubImage(image.Rect(30, 40, 400, 400)).(*image.RGBA), square(50, 60, 100)
	got := picture.Straighten(img, [4]picture.Point{c[1], c[2], c[3], c[0]}, 100)
	for i := range 100 * 100 {
		if x, y := i%100, i/100; got.At(x, y) != whole.At(30+149-y, 40+60+x) {
			t.Fatalf("pixel (%d, %d) is %v", x, y, got.At(x, y))
		}
	}
}

func TestCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	img, _ := screenshot(1, 60, drawn.Scrabble)
	if _, err := picture.Read(ctx, img); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// TestRealPictures reads the first picture of each source. The benchmark reads them all.
func TestRealPictures(t *testing.T) {
	const folder = "../../../shared/pictures/"
	table, err := os.ReadFile(folder + "expected.tsv")
	if err != nil || testing.Short() {
		t.Skip("the shared pictures are not here, or time is short")
	}
	seen := map[string]bool{}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		if seen[fields[3]] {
			continue
		}
		seen[fields[3]] = true
		file, err := os.Open(folder + fields[0])
		if err != nil {
			t.Fatal(err)
		}
		img, err := picturefile.Decode(file)
		if err := errors.Join(err, file.Close()); err != nil {
			t.Fatal(err)
		}
		want, _ := lattice.ParseLine(lattice.Scrabble, []byte(fields[1]))
		if r, err := picture.Read(t.Context(), img); err != nil || wrong(r.Tiles, want) > map[string]int{"photo": 3}[fields[2]] {
			t.Errorf("%s: got %v, %v; want\n%v", fields[0], r, err, want)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	random := seeded(3)
	o := drawn.Options{Tiles: drawn.Game(random, 96), Photo: true, Pitch: 60, Margin: 2}
	photo := drawn.Photograph(random, drawn.Draw(random, o).Image, o.Corners(), picture.WorkingSide, picture.WorkingSide*3/4, 0.5)
	for b.Loop() {
		if _, err := picture.Read(b.Context(), photo); err != nil {
			b.Fatal(err)
		}
	}
}
