package main

import (
	"archive/zip"
	"encoding/csv"
	"image/color"
	"image/png"
	"io"
	"strings"
	"testing"

	"tileprint/core/boardfile"
	"tileprint/core/guess"
	"tileprint/static"
)

func exampleBoard(t *testing.T) boardfile.Board {
	t.Helper()
	guesser, err := guess.Load(static.Data)
	if err != nil {
		t.Fatal(err)
	}
	return boardfile.Board{Pattern: guesser.Examples[0].Board}
}

func TestAZipGivesARowForEachMember(t *testing.T) {
	board := exampleBoard(t)
	var file strings.Builder
	w := zip.NewWriter(&file)
	for _, member := range [][2]string{{"bad.gcg", ">a: 8N CDE +4 4\n"}, {"a.heic", "\x00\x00\x00\x18ftypheic"}, {"may/1.txt", boardfile.Text(board)}} {
		to, _ := w.Create(member[0])
		io.WriteString(to, member[1])
	}
	w.Close()

	output, _, err := runWithInput(file.String(), "guess", "--csv", "--other-game", "-")
	if err == nil || !strings.Contains(err.Error(), "standard input/bad.gcg: line 1") {
		t.Errorf("error = %v", err)
	}
	rows, err := csv.NewReader(strings.NewReader(output)).ReadAll()
	if err != nil || len(rows) != 4 {
		t.Fatalf("%v in %s", err, output)
	}
	for i, want := range []string{"runs off", "HEIC", "less reliable"} {
		if row := strings.Join(rows[i+1], " "); !strings.Contains(row, want) || strings.Count(row, "standard input/") != 1 {
			t.Errorf("%q is missing from %s", want, row)
		}
	}

	output, _, err = runWithInput(file.String(), "board", "--format", "cgp", "-")
	if output != boardfile.CGP(board)+"\n" || err == nil || !strings.Contains(err.Error(), "2 of 3 files") {
		t.Errorf("%v, and printed %q", err, output)
	}
}

func TestThePNGShowsEachTile(t *testing.T) {
	board := exampleBoard(t)
	line := boardfile.CGP(board) + "\n"
	output, _, err := runWithInput(line, "board", "--format", "png", "-")
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(strings.NewReader(output))
	if err != nil {
		t.Fatal(err)
	}
	for i := range 225 {
		s := board.Pattern.Grid().Square(i)
		if wooden := picture.At(75+60*s.Column, 75+60*s.Row) == (color.RGBA{0xf0, 0xc6, 0x74, 0xff}); wooden != board.Pattern.Has(s) {
			t.Errorf("%v is drawn wrongly", s)
		}
	}
	if output, _, err := runWithInput(line+line, "board", "--format", "svg", "-"); err == nil || output != "" {
		t.Errorf("two boards gave %v and %d bytes", err, len(output))
	}
}
