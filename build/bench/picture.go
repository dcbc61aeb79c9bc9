package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/disintegration/imaging"

	"tileprint/build/site/toolchain"
	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/core/picture"
	"tileprint/core/picture/drawn"
	"tileprint/core/picture/picturefile"
	"tileprint/static"
)

// A knownPicture is one whose board is known.
type knownPicture struct {
	img          *image.RGBA
	tiles        lattice.Pattern
	kind, source string
	standard     bool
}

func (b *bench) realPictures() (all []knownPicture, err error) {
	folder := filepath.Join(b.shared, "pictures")
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		return nil, err
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		if len(fields) < 4 {
			return nil, fmt.Errorf("expected.tsv: want a file, pattern, kind and source in %q", line)
		}
		p := knownPicture{kind: fields[2], source: fields[3], standard: !strings.Contains(fields[3], "wordfeud")}
		if p.tiles, err = lattice.ParseLine(lattice.Scrabble, []byte(fields[1])); err != nil {
			return nil, err
		}
		file, err := os.Open(filepath.Join(folder, fields[0]))
		if err != nil {
			return nil, err
		}
		p.img, err = picturefile.Decode(file)
		if err := errors.Join(err, file.Close()); err != nil {
			return nil, err
		}
		all = append(all, p)
	}
	return all, nil
}

// pictureMarks holds, for each picture of a source, whether it passed each of pictureColumns.
type pictureMarks [][len(pictureColumns)]bool

var pictureColumns = [...]string{"exact", "within 3", "any turn", "upright", "layout", "language"}

// A pictureScore holds marks by kind and source.
type pictureScore struct {
	guesser *guess.Guesser
	marks   map[string]map[string]pictureMarks
}

func (s *pictureScore) add(kind string, p knownPicture) picture.Reading {
	r, err := picture.Read(context.Background(), p.img)
	var marks [len(pictureColumns)]bool
	if err == nil {
		wrong := func(q lattice.Pattern) int { return q.Without(p.tiles).Count() + p.tiles.Without(q).Count() }
		fewest := wrong(r.Tiles)
		for q, turn := r.Tiles, 0; turn < 3; turn++ {
			q = q.Turn()
			fewest = min(fewest, wrong(q))
		}
		marks = [...]bool{wrong(r.Tiles) == 0, wrong(r.Tiles) <= 3, fewest <= 3, r.Upright, r.Standard == p.standard,
			s.language(r.Tiles, guess.Doubts{Turns: !r.Upright, OtherGame: !r.Standard}) == s.language(p.tiles, guess.Doubts{OtherGame: !p.standard})}
	}
	if s.marks[kind] == nil {
		s.marks[kind] = map[string]pictureMarks{}
	}
	s.marks[kind][p.source] = append(s.marks[kind][p.source], marks)
	return r
}

// language returns the top language, or none for a board that gets no verdict.
func (s *pictureScore) language(p lattice.Pattern, doubts guess.Doubts) guess.Language {
	verdict, refusal := s.guesser.GuessUncertain(p, doubts)
	if refusal != nil {
		return ""
	}
	return verdict.Posterior.Languages()[0].Language
}

func (s *pictureScore) print() {
	row := func(label string, count int, shares [len(pictureColumns)]float64) {
		fmt.Printf("%-44s %4d", label, count)
		for _, share := range shares {
			fmt.Printf(" %8.0f%%", 100*share)
		}
		fmt.Println()
	}
	fmt.Printf("%49s", "")
	for _, name := range pictureColumns {
		fmt.Printf(" %9s", name)
	}
	fmt.Println()
	for _, kind := range slices.Sorted(maps.Keys(s.marks)) {
		sources, count := s.marks[kind], 0
		var mean [len(pictureColumns)]float64
		for _, source := range slices.Sorted(maps.Keys(sources)) {
			var shares [len(pictureColumns)]float64
			for _, marks := range sources[source] {
				for i, passed := range marks {
					if passed {
						shares[i] += 1 / float64(len(sources[source]))
						mean[i] += 1 / float64(len(sources[source])*len(sources))
					}
				}
			}
			count += len(sources[source])
			if len(sources) > 1 {
				row("  "+source, len(sources[source]), shares)
			}
		}
		row(kind, count, mean)
	}
}

// benchPicture scores the picture reader, with each source weighted equally. No peer runs here.
func benchPicture(b *bench) error {
	const copies, drawings, tables, mostTilt = 2, 100, 50, 0.8
	guesser, err := guess.Load(static.Data)
	if err != nil {
		return err
	}
	pictures, err := b.realPictures()
	if err != nil {
		return err
	}
	score, random := pictureScore{guesser, map[string]map[string]pictureMarks{}}, rand.New(rand.NewPCG(4, 4))
	for _, p := range pictures {
		corners := score.add(p.kind+"s", p).Corners
		if corners == ([4]picture.Point{}) {
			return fmt.Errorf("no board to make a copy of in a picture from %s", p.source)
		}
		for range copies {
			spoilt := p
			spoilt.img = drawn.Photograph(random, p.img, corners, 1280, 960, mostTilt)
			score.add("spoilt copies", spoilt)
		}
	}
	layouts := [...]string{drawn.Scrabble: "Scrabble", drawn.Wordfeud: "Wordfeud", drawn.WordsWithFriends: "Words With Friends", drawn.Shuffled: "shuffled"}
	for i := range drawings {
		o := drawn.Options{Tiles: drawn.Game(random, min(5+random.IntN(150), 96)), Layout: drawn.Layout(i % len(layouts)), Pitch: 20 + 30*random.Float64(), Margin: 3.5}
		img := drawn.Draw(random, o).Image
		img, _ = drawn.Screen(random, img, img.Rect.Dx(), picture.WorkingSide)
		score.add("drawn screenshots", knownPicture{img: img, tiles: o.Tiles, source: layouts[o.Layout], standard: o.Layout == drawn.Scrabble})

		o.Photo, o.Layout, o.Pitch, o.Margin = true, drawn.Scrabble, 40, 1+2*random.Float64()
		img = drawn.Photograph(random, drawn.Draw(random, o).Image, o.Corners(), 1280, 960, mostTilt)
		score.add("drawn photos", knownPicture{img: img, tiles: o.Tiles, standard: true})
	}
	score.print()
	refused := 0
	for range tables {
		img := drawn.Table(random, 1280, 960)
		drawn.Spoil(random, img)
		if _, err := picture.Read(context.Background(), img); errors.Is(err, picture.ErrNoBoard) {
			refused++
		}
	}
	fmt.Printf("no board found on %d of %d bare tables\n", refused, tables)
	return nil
}

// benchPictureSpeed times a drawn photo of 12 megapixels: the command on the
// whole file, and the reader alone at the working size, as the page runs it.
func benchPictureSpeed(b *bench) error {
	random := rand.New(rand.NewPCG(3, 3))
	o := drawn.Options{Tiles: drawn.Game(random, 96), Photo: true, Pitch: 60, Margin: 2}
	photo := drawn.Photograph(random, drawn.Draw(random, o).Image, o.Corners(), 1280, 960, 0.5)
	start := time.Now()
	if _, err := picture.Read(context.Background(), photo); err != nil {
		return err
	}
	fmt.Printf("%-52s %10.3f\n", "picture.Read at 1280x960, elapsed seconds", time.Since(start).Seconds())
	for _, run := range []struct {
		label  string
		target toolchain.Target
		width  int
	}{{"board, 4000x3000 JPEG, native", toolchain.SIMD, 4000}, {"board, 1280x960 JPEG, wasm with start-up and decoding", toolchain.Wasm, 1280}} {
		file, err := os.Create(filepath.Join(b.scratch, "photo.jpg"))
		if err != nil {
			return err
		}
		if err := errors.Join(jpeg.Encode(file, imaging.Resize(photo, run.width, 0, imaging.Linear), nil), file.Close()); err != nil {
			return err
		}
		_, seconds, err := b.tileprint(run.target, "board", file.Name())
		if err != nil {
			return err
		}
		fmt.Printf("%-52s %10.3f\n", run.label, seconds)
	}
	return nil
}
