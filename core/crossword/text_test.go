package crossword

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tileprint/core/lattice"
)

// sample has something for every part of the packed form.
func sample() *Puzzle {
	p := FromRows("CAT_", "É#?O", "BEEN")
	p.Title, p.Author, p.Copyright, p.Notes = "Title", "Author", "©", "Two\nlines"
	p.Cells[0].Given, p.Cells[1].Circled, p.Cells[2].Shaded, p.Cells[8].BarRight, p.Cells[7].BarBelow = true, true, true, true, true
	p.Clues = p.Number()
	p.Cells[1].Number, p.Cells[9].Solution, p.Clues[0].Text = "x", "EL", "Pet"
	p.Clues[1], p.Clues[2] = p.Clues[2], p.Clues[1]
	p.Clues = append(p.Clues, Clue{Direction: "Up", Number: "A", Text: "Back", Squares: []lattice.Square{{Row: 2}, {}}})
	return p
}

// Links and saves hold such text, so it must read the same in every release.
const (
	version1   = "1.5TTmCwFXAKj_BghDQVT9w4n-_P9PQvxFTP9FTgEiBAAAAAAQCAAAAAwCBAgEAgBVcP9B_wQQD1RpdGxl_0F1dGhvcv_Cqf9Ud28KbGluZXP_eP9QZXT______0JhY2v_"
	version1ID = "93e4cba2069d3d9b"
)

func TestText(t *testing.T) {
	today, err := sample().MarshalText()
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{string(today), version1} {
		var p Puzzle
		if err := p.UnmarshalText([]byte(text)); err != nil || !reflect.DeepEqual(&p, sample()) || p.ID() != version1ID {
			t.Errorf("%s gave %v, with ID %s: %+v", text, err, p.ID(), p)
		}
	}
}

func TestDamagedTextIsRefused(t *testing.T) {
	var bomb bytes.Buffer
	w, _ := flate.NewWriter(&bomb, flate.BestSpeed)
	w.Write(make([]byte, 2*maxPacked))
	w.Close()
	damaged := []string{"", "1", "0.AAAA", "x.AAAA", "1." + base64.RawURLEncoding.EncodeToString(append(make([]byte, 4), bomb.Bytes()...))}
	for i := range len(version1) - 8 {
		damaged = append(damaged, version1[:i], version1[:i]+version1[i+1:])
	}
	for _, text := range damaged {
		p := sample()
		if err := p.UnmarshalText([]byte(text)); err == nil || errors.Is(err, ErrNewer) || !reflect.DeepEqual(p, sample()) {
			t.Errorf("%.200q gave %v", text, err)
		}
	}
	if err := new(Puzzle).UnmarshalText([]byte("2.anything")); !errors.Is(err, ErrNewer) {
		t.Errorf("version 2 gave %v", err)
	}
}

func TestIDCoversThePuzzle(t *testing.T) {
	seen := map[string]bool{sample().ID(): true}
	for i, change := range []func(*Puzzle){
		func(p *Puzzle) { p.Title, p.Author = "TitleA", "uthor" },
		func(p *Puzzle) { p.Cells[0].Solution = "B" },
		func(p *Puzzle) { p.Cells[0].Circled = true },
		func(p *Puzzle) { p.Cells[0].Number = "" },
		func(p *Puzzle) { p.Clues[0].Text = "" },
		func(p *Puzzle) { p.Clues[0].Squares = p.Clues[0].Squares[:2] },
	} {
		p := sample()
		if change(p); seen[p.ID()] {
			t.Errorf("change %d left the ID as it was", i)
		}
		seen[p.ID()] = true
	}
}

func TestCheck(t *testing.T) {
	for want, change := range map[string]func(*Puzzle){
		"1 to 64":            func(p *Puzzle) { p.Grid.Rows = MaxSide + 1 },
		"has 11 squares":     func(p *Puzzle) { p.Cells = p.Cells[1:] },
		"unknown kind":       func(p *Puzzle) { p.Cells[3].Kind = 3 },
		"takes no letter":    func(p *Puzzle) { p.Cells[3].Solution = "A" },
		"given letter":       func(p *Puzzle) { p.Cells[6].Given = true },
		"limit of 32":        func(p *Puzzle) { p.Cells[0].Solution = strings.Repeat("A", MaxRebus+1) },
		"title is not UTF-8": func(p *Puzzle) { p.Title = "\xff" },
		"no square that":     func(p *Puzzle) { *p = *FromRows("#_") },
		"no squares":         func(p *Puzzle) { p.Clues[0].Squares = nil },
		"no direction":       func(p *Puzzle) { p.Clues[0].Direction = "" },
		"row 1, column 4":    func(p *Puzzle) { p.Clues[0].Squares[0].Column = 3 },
		"row 0, column 1":    func(p *Puzzle) { p.Clues[0].Squares[0].Row = -1 },
		"pass the limit":     func(p *Puzzle) { p.Clues[0].Squares = make([]lattice.Square, MaxClueSquares+1) },
	} {
		p := sample()
		change(p)
		if _, err := p.MarshalText(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzUnpack starts behind the checksum, which would stop nearly every input.
func FuzzUnpack(f *testing.F) {
	f.Add(sample().pack())
	f.Add([]byte(version1))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, ok := unpack(data)
		if (!ok || p.Check() != nil) && p.UnmarshalText(data) != nil {
			return
		}
		text, err := p.MarshalText()
		var again Puzzle
		if err != nil || again.UnmarshalText(text) != nil || !reflect.DeepEqual(p, &again) {
			t.Fatalf("%+v came back as %+v (%v)", p, again, err)
		}
	})
}

func BenchmarkText(b *testing.B) {
	p := FromRows(slices.Repeat([]string{"ABCD#EFGHI#JKLM", "NOPQ#RSTUV#WXYZ", "ABCDEFGHIJKLMNO"}, 5)...)
	for i := range p.Clues {
		p.Clues[i].Text = fmt.Sprint("The text of clue ", i*i*i)
	}
	for b.Loop() {
		text, _ := p.MarshalText()
		if err := new(Puzzle).UnmarshalText(text); err != nil {
			b.Fatal(err)
		}
	}
}
