package guessview

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/csv"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tileprint/core/boardfile"
	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/web/board"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

func TestAZipGivesATableThatExportsAndOneBadFileStopsNothing(t *testing.T) {
	v := firstVisit(t)
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, member := range [][2]string{{"a.txt", lines(v.example(1), v.example(2))}, {"bad.txt", "?"}, {"=c.txt", v.example(0).String()}} {
		if w, err := archive.Create(member[0]); err != nil {
			t.Fatal(err)
		} else if _, err := w.Write([]byte(member[1])); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	v.Do(ui.Files{ui.TextFile("club.zip", file.String())}, ui.Act{Action: openRow, Value: "2"}, ui.Act{Action: saveTable})
	v.has(v.example(0))
	v.Shows("3 boards", "club.zip/bad.txt", "3. =c.txt</button></th><td>French")
	saved, _ := v.Host.Downloaded.Read()
	if rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(saved, []byte("\ufeff")))).ReadAll(); err != nil || len(rows) != 5 {
		t.Errorf("the CSV is\n%s%v", saved, err)
	}
}

func TestASavedBoardReadsBack(t *testing.T) {
	v := firstVisit(t)
	for _, form := range []string{asText, asCGP} {
		v.Do(ui.Act{Action: saveAs, Value: form})
		saved, _ := v.Host.Downloaded.Read()
		if boards, err := boardfile.Read(bytes.NewReader(saved)); err != nil || boards[0].Pattern != v.board() {
			t.Errorf("%s gave\n%s%v", form, saved, err)
		}
	}
}

func TestThePictureTurnsAndFlipsWithTheBoard(t *testing.T) {
	random, mark := rand.New(rand.NewPCG(1, 2)), at(1, 4)
	s := step{Board: lattice.NewPattern(lattice.Scrabble, mark)}
	for range 50 {
		s = []func(step) step{step.turned, step.flipped}[random.IntN(2)](s)
		// This is what the style sheet does to the picture.
		shown := mark
		if s.Orientation.Flipped {
			shown.Column = 14 - shown.Column
		}
		for range s.Orientation.Turns {
			shown = at(shown.Column, 14-shown.Row)
		}
		if !s.Board.Has(shown) {
			t.Fatalf("at %+v the picture has the tile on %v, and the board is\n%v", s.Orientation, shown, s.Board)
		}
	}
}

func TestAPictureWithNoBoardGetsCornersAndThenItsDoubtsAreSettled(t *testing.T) {
	v := firstVisit(t)
	before, sideways, real := v.board(), v.example(0).Turn(), v.Host.Worker
	doubtful := lattice.NewPattern(lattice.Scrabble, at(0, 0), at(3, 3))
	v.Host.Worker = func(ctx context.Context, request jobs.Request, progress func(jobs.Progress)) (jobs.Reply, error) {
		if request.ReadBoards == nil {
			return real(ctx, request, progress)
		}
		file := jobs.BoardFile{Name: request.ReadBoards.Name, Problem: "no board", Photo: &jobs.Photo{Whole: request.Body, Width: 800, Height: 600}}
		if corners := request.ReadBoards.Corners; corners != nil {
			if corners[1] != (jobs.Point{X: 848, Y: 20}) {
				t.Errorf("the corners are %v", corners)
			}
			file.Problem, file.Packed = "", sideways.AppendPacked(nil)
			file.Photo.Straight, file.Photo.Doubtful, file.Photo.Doubts = []byte("above"), doubtful, guess.Doubts{Turns: true, OtherGame: true}
		}
		return jobs.Reply{Files: []jobs.BoardFile{file}}, nil
	}
	v.Do(ui.Files{ui.TextFile("table.jpg", "\xff\xd8\xff\xe0"+strings.Repeat("\x00", 20))})
	v.has(before)
	v.Shows("table.jpg: no board", text.CornersTitle)

	v.Do(ui.Pull{Handle: 1, X: 5000, Y: 20}, ui.Act{Action: readCorners})
	v = open(t, v.Host, v.Link().Encode())
	v.Shows(`src="blob:above"`, "2 squares marked", text.EveryWayUp, text.OtherGame)
	if v.Scene().At(lattice.Scrabble.Centre()).Ring != board.Found {
		t.Error("the tiles are not ringed on the picture")
	}
	v.Do(ui.Press{Square: at(3, 3)}, ui.Release{}, ui.Press{Square: at(3, 3)}, ui.Release{}, ui.Act{Action: chooseTop, Value: "3"})
	v.has(v.example(0))
	if v.Shows("1 square marked", `data-turns="3"`); v.verdict.Doubts != (guess.Doubts{OtherGame: true}) {
		t.Errorf("the doubts are %+v", v.verdict.Doubts)
	}
}

func TestCorrectionsReachTheTableAndTheSavedLettersAndSurviveLeafing(t *testing.T) {
	v := firstVisit(t)
	lettered := strings.Replace(strings.ReplaceAll(v.example(0).String(), "#", "E"), "E", "Q", 5)
	v.Do(ui.Files{ui.TextFile("one.txt", lettered), ui.TextFile("two.txt", lines(v.example(1)))})
	added := slices.Collect(v.board().Border().Tiles())[0]
	v.Do(ui.Press{Square: added}, ui.Release{}, ui.Act{Action: nextBoard})
	v = open(t, v.Host, "")
	v.Do(ui.Act{Action: previousBoard}, ui.Act{Action: saveAs, Value: asText})
	saved, _ := v.Host.Downloaded.Read()
	if tiles := v.example(0).Count() + 1; !v.board().Has(added) || v.verdicts.rows[0].Tiles != tiles || bytes.Count(saved, []byte("Q")) != 5 {
		t.Errorf("the table has %d tiles of %d, and the saved board is\n%s", v.verdicts.rows[0].Tiles, tiles, saved)
	}

	v.replaceFile(&v.batch().Files[1], &batch{[]jobs.BoardFile{jobs.BoardsIn("again.txt", []byte(lines(v.example(2))))}})
	v.has(v.example(2))
	if v.Do(ui.Act{Action: previousBoard}); !v.board().Has(added) {
		t.Error("reading one file again lost another's correction")
	}
	if v.addToPool(v.board(), v.board().Turn(), v.board().Transpose()); len(v.pool.boards) != 1 {
		t.Errorf("one game is pooled %d times", len(v.pool.boards))
	}
}
