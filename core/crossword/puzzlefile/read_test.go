package puzzlefile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tileprint/core/crossword"
)

// The same puzzle in each text format: a rebus at the top left, which is circled.
const (
	smallIpuz = `{"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"], "title": "Café",
"dimensions": {"width": 3, "height": 3},
"puzzle": [[{"cell": 1, "style": {"shapebg": "circle"}}, 0, 2], [0, "#", 0], [3, 0, 0]],
"solution": [["ST", "E", "W"], ["A", "#", "E"], ["R", "A", "T"]],
"clues": {"Across": [[1, "Slow dish"], [3, "Rodent"]], "Down": [[1, "Sun"], [2, "Damp"]]}}`

	smallJpz = `<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler><rectangular-puzzle><metadata><title>Café</title></metadata><crossword><grid width="3" height="3">
<cell x="1" y="1" solution="ST" number="1" background-shape="circle"/><cell x="2" y="1" solution="E"/><cell x="3" y="1" solution="W" number="2"/>
<cell x="1" y="2" solution="A"/><cell x="2" y="2" type="block"/><cell x="3" y="2" solution="E"/>
<cell x="1" y="3" solution="R" number="3"/><cell x="2" y="3" solution="A"/><cell x="3" y="3" solution="T"/></grid>
<word id="1" x="1-3" y="1"/><word id="2" x="1-3" y="3"/><word id="3" x="1" y="1-2"><cells x="1" y="3"/></word><word id="4" x="3" y="1-3"/>
<clues><title><b>Across</b></title><clue word="1" number="1">Slow dish</clue><clue word="2" number="3">Rodent</clue></clues>
<clues><title>Down</title><clue word="3" number="1">Sun</clue><clue word="4" number="2">Damp</clue></clues>
</crossword></rectangular-puzzle></crossword-compiler>`

	smallXd = "Title: Café\nRebus: s=ST\nSpecial: circle\n\n\nsEW\nA#E\nRAT\n\n\n" +
		"A1. Slow dish ~ STEW\nA3. Rodent ~ RAT\n\nD1. Sun ~ STAR\nD2. Damp ~ WET\n"

	headedXd = "## Metadata\n\ntitle: Café\nrebus: 1=ST\n\n## Grid\n\n1EW\nA.E\nRAT\n\n## Clues\n\n" +
		"A1. Slow dish ~ STEW\nA1 ^Hint: Meat\nA3. Rodent ~ RAT\n\nD1. Sun ~ STAR\nD2. Damp ~ WET\n\n" +
		"## Design\n\n<style>O { background: circle }</style>\n\nO..\n.#.\n...\n"
)

func small() *crossword.Puzzle {
	p := crossword.FromRows("SEW", "A#E", "RAT")
	p.Title, p.Cells[0].Solution, p.Cells[0].Circled = "Café", "ST", true
	for i, text := range []string{"Slow dish", "Rodent", "Sun", "Damp"} {
		p.Clues[i].Text = text
	}
	return p
}

func smallPuz() string {
	file, _ := WritePuz(small(), crossword.Progress{})
	return string(file)
}

// edit replaces each old text, once, with the new one that follows it.
func edit(file string, pairs ...string) string {
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(file, pair[0]) {
			panic("the fixture has no " + pair[0])
		}
		file = strings.Replace(file, pair[0], pair[1], 1)
	}
	return file
}

func zipped(files ...string) string {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for i, file := range files {
		entry, _ := w.Create(fmt.Sprint(i))
		entry.Write([]byte(file))
	}
	w.Close()
	return archive.String()
}

func read(t *testing.T, file string) (*crossword.Puzzle, crossword.Progress) {
	t.Helper()
	p, progress, err := Read([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return p, progress
}

func TestEveryFormGivesTheSamePuzzle(t *testing.T) {
	files := map[string]string{
		"puz":                 smallPuz(),
		"puz among junk":      "junk\r\n" + smallPuz() + "\r\n\r\n",
		"puz with no version": edit(smallPuz(), "1.4", "\x00\x00\x00", "\x03\x03\x04\x00", "\x03\x03\x00\x04"),
		"jsonp":               "ipuz(" + smallIpuz + ");",
		"ipuz unnumbered":     edit(smallIpuz, `"cell": 1, `, "", "0, 2]", "0, 0]", "[3, 0", "[0, 0"),
		"ipuz from 0":         edit(smallIpuz, `[3, "Rodent"]`, `{"number": 3, "clue": "Rodent", "cells": [[0,2],[1,2],[2,2]]}`),
		"ipuz from 1":         edit(smallIpuz, `[3, "Rodent"]`, `{"number": 3, "clue": "Rodent", "cells": [[1,3],[2,3],[3,3]]}`),
		"ipuz named style":    edit(smallIpuz, `{"shapebg": "circle"}}`, `"o"}`, `"title"`, `"styles": {"o": {"shapebg": "circle"}}, "title"`),
		"ipuz long forms":     edit(smallIpuz, `"ST"`, `{"value": "st"}`, `"W"`, `["W", "X"]`, `"Across"`, `"Across:Horizontal"`, "Sun", "<i>S</i>&#117;n"),
		"jpz zipped":          zipped("not a puzzle", smallJpz),
		"jpz Latin-1":         edit(smallJpz, "UTF-8", "ISO-8859-1", "é", "\xe9"),
		"jpz with HTML":       edit(smallJpz, "é", "&eacute;", "Sun", "<![CDATA[<i>Sun</i>]]>", "Slow dish", "\n  <span>Slow</span>\n  <b>dish</b>"),
		"jpz in French":       edit(smallJpz, "Across", "Horizontalement", "Down", "Verticalement"),
		"xd without gaps":     strings.ReplaceAll(strings.ReplaceAll(smallXd, "\n\n", "\n"), "\n\n", "\n"),
		"xd double-spaced":    strings.ReplaceAll(smallXd, "\n", "\n\n"),
		"xd from a web page":  strings.ReplaceAll(smallXd, " ", "\u00a0"),
		"xd indented":         strings.ReplaceAll(smallXd, "\n", " \n  "),
		"xd with markup":      edit(headedXd, "Sun", "{/{*Sun*}/}", "## Grid", "<!--\n## Clues\n-->\n## Grid", "<style>", "", "</style>", ""),
	}
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for name, text := range map[string]string{"ipuz": smallIpuz, "jpz": smallJpz, "xd": smallXd, "headed xd": headedXd} {
		files[name], files[name+" with a BOM"] = text, "\uFEFF"+text
		files[name+" from Windows"] = "\r\n" + strings.ReplaceAll(text, "\n", "\r\n")
		files[name+" in UTF-16"], _ = utf16.String(text)
	}
	for name, file := range files {
		t.Run(name, func(t *testing.T) {
			p, progress := read(t, file)
			wantSame(t, p, small())
			wantSame(t, progress, crossword.Progress{Marks: make([]crossword.Mark, 9)})
		})
	}
}

// TestFeatures edits a file, and says how the puzzle or progress should change.
func TestFeatures(t *testing.T) {
	type puzzle = *crossword.Puzzle
	type marks = []crossword.Mark
	noSolution := func(p puzzle, _ marks) {
		for i := range p.Cells {
			p.Cells[i].Solution = ""
		}
	}
	linked := func(p puzzle, _ marks) { p.Clues[0].Squares = append(p.Clues[0].Squares, p.Clues[1].Squares...) }
	decorated := func(p puzzle, _ marks) {
		p.Cells[7].Shaded, p.Cells[4].Kind, p.Cells[8].Given = true, crossword.Void, true
	}
	for name, test := range map[string]struct {
		file   string
		change func(puzzle, marks)
	}{
		"ipuz shade, void and given": {edit(smallIpuz, `0, "#", 0`, `0, null, 0`, "[3, 0, 0]", `[3, {"style": {"color": "C0C0C0"}}, {"value": "T"}]`), decorated},
		"jpz shade, void and given":  {edit(smallJpz, `"block"`, `"void"`, `x="2" y="3"`, `x="2" y="3" background-color="#ccc"`, `"T"`, `"T" hint="true"`), decorated},
		"xd shade, void and given":   {edit(headedXd, "A.E", "A_E", "</style>", "S { background: shaded }</style>", ".#.\n...", "...\n.S.\n## Start\n...\n...\n..T"), decorated},
		"ipuz no solution":           {edit(smallIpuz, `"solution"`, `"other"`), noSolution},
		"puz no solution":            {edit(smallPuz(), "\x01\x00\x00\x00SEW", "\x01\x00\x02\x00XXX"), noSolution},
		"ipuz continued":             {edit(smallIpuz, `[1, "Slow dish"]`, `{"number": 1, "clue": "Slow dish", "continued": [{"direction": "Across", "number": 3}]}`), linked},
		"ipuz numbers":               {edit(smallIpuz, `[1, "Slow dish"]`, `{"numbers": [1, 3], "clue": "Slow dish"}`), linked},
		"ipuz linked by label": {edit(smallIpuz, `[1, "Slow dish"]`, `["1/3", "Slow dish"]`),
			func(p puzzle, m marks) { linked(p, m); p.Clues[0].Number = "1/3" }},
		"ipuz digit 0": {edit(smallIpuz, `"W"`, `"0"`), func(p puzzle, _ marks) { p.Cells[2].Solution = "0" }},
		"ipuz saved": {edit(smallIpuz, `"clues"`, `"saved": [["st", 0, ""], [null, "#", "x"], [0, 0, 0]], "clues"`),
			func(_ puzzle, m marks) { m[0].Text, m[5].Text = "ST", "X" }},
		"jpz saved": {edit(smallJpz, `"W"`, `"W" solve-state="Q" solve-status="pencil"`),
			func(_ puzzle, m marks) { m[2] = crossword.Mark{Text: "Q", Pencil: true} }},
		"ipuz clue with no place": {edit(smallIpuz, `"Down"`, `"Clues:Extra": ["Pot"], "Down"`),
			func(p puzzle, _ marks) { p.Notes = "EXTRA\n• Pot" }},
		"ipuz shuffled clues": {edit(smallIpuz, `"clues"`, `"fakecluegroups": ["Down"], "clues"`), func(p puzzle, _ marks) {
			p.Notes, p.Clues[2].Text, p.Clues[3].Text = "DOWN\n1 Sun\n2 Damp", seeNotes, seeNotes
		}},
		"ipuz diagramless": {edit(smallIpuz, "crossword#", "crossword/diagramless#", `0, "#", 0`, "0, 0, 0"),
			func(p puzzle, _ marks) { p.Notes = diagramlessNote }},
		"jpz bare length": {edit(smallJpz, `>Sun`, ` format="4">Sun`), func(puzzle, marks) {}},
		"jpz enumerations": {edit(smallJpz, `>Sun`, ` format="4">Sun`, `>Damp`, ` format="1,2">Damp`),
			func(p puzzle, _ marks) { p.Clues[2].Text, p.Clues[3].Text = "Sun (4)", "Damp (1,2)" }},
		"jpz backwards": {edit(smallJpz, `x="1-3" y="3"`, `x="3-1" y="3"`), func(p puzzle, _ marks) { slices.Reverse(p.Clues[1].Squares) }},
		"jpz bar":       {edit(smallJpz, `"T"`, `"T" left-bar="true"`), func(p puzzle, _ marks) { p.Cells[7].BarRight = true }},
		"jpz tag as text": {edit(smallJpz, "Sun", "&lt;b&gt; &amp; H<sub>2</sub>O"),
			func(p puzzle, _ marks) { p.Clues[2].Text = "<b> & H₂O" }},
		"puz keeps tags": {edit(smallPuz(), "Sun", "x < y, <b> \x93\x1b"), func(p puzzle, _ marks) { p.Clues[2].Text = "x < y, <b> “" }},
		"xd keeps tags":  {edit(smallXd, "Sun", "x < y ~ z, <b>"), func(p puzzle, _ marks) { p.Clues[2].Text = "x < y ~ z, <b>" }},
		"xd notes":       {smallXd + "\n\nThanks\n\n1. To all\n", func(p puzzle, _ marks) { p.Notes = "Thanks\n\n1. To all" }},
		"xd no clues":    {smallXd[:strings.Index(smallXd, "A1.")], func(p puzzle, _ marks) { p.Clues = nil }},
		"xd own numbers": {edit(smallXd, "A3.", "A7."), func(p puzzle, _ marks) { p.Clues[1].Number, p.Cells[6].Number = "7", "7" }},
		"xd two answers": {edit(smallXd, "RAT\n", "R*T\n", "~ RAT", "~ RAT ~ ROT"), func(puzzle, marks) {}},
		"xd bar": {edit(headedXd, "</style>", "B { bar-left: true }</style>", ".#.\n...", "...\n..B", "~ RAT", "~ RA"),
			func(p puzzle, _ marks) { p.Cells[7].BarRight, p.Clues[1].Squares = true, p.Clues[1].Squares[:2] }},
	} {
		t.Run(name, func(t *testing.T) {
			want, wantMarks := small(), make(marks, 9)
			test.change(want, wantMarks)
			p, progress := read(t, test.file)
			wantSame(t, p, want)
			wantSame(t, progress.Marks, wantMarks)
		})
	}
}

func TestPuzMayEndAtItsLastClue(t *testing.T) {
	file, _, _ := strings.Cut(smallPuz(), "\x00GRBS")
	p, _ := read(t, file)
	wantSame(t, p.Clues, small().Clues)
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct{ file, want string }{
		{edit(smallIpuz, "crossword#", "sudoku#", `"puzzle": [`, `"puzzle": [7, `), "a sudoku"},
		{edit(smallIpuz, "crossword#", "wordsearch#"), "a word search"},
		{edit(smallIpuz, `#1"`, `#1", "http://example.org/ipuz/coded#1"`), "a coded crossword"},
		{edit(smallIpuz, "crossword#", "block#"), `the kind "block"`},
		{edit(smallJpz, "<crossword>", "<acrostic>", "</crossword>", "</acrostic>"), "an acrostic"},
		{smallIpuz[:200], "cut short"},
		{smallJpz[:400], "cut short"},
		{smallPuz()[:90], "cut short"},
		{smallPuz()[:len(smallPuz())-4], "cut short"},
		{zipped(smallJpz)[:99], "cut short"},
		{edit(smallPuz(), "SEWA.E", "SEWAXE"), "4 clues, but its grid has 6 words"},
		{edit(smallPuz(), " 0:ST", " 1:ST"), "rebus at row 1, column 1"},
		{edit(smallIpuz, "[3, 0, 0]", "[3, 0 0]"), "line 3"},
		{edit(smallIpuz, "[3, 0, 0]", "[3, 0]"), "row 3 of the grid has 2 squares"},
		{edit(smallIpuz, `[2, "Damp"]`, `{"number": 2, "cells": [[9, 9]]}`), "runs off the grid"},
		{edit(smallJpz, `x="1-3"`, `x="1-999999999"`), "not on the grid"},
		{edit(smallXd, "A#E", "A#"), "line 7"},
		{edit(smallXd, "A3.", "A3"), "line 12"},
		{edit(smallXd, "é", "\xe9"), "UTF-8"},
		{edit(smallIpuz, "é", "\xe9"), "UTF-8"},
		{edit(smallJpz, "é", "\xe9"), "UTF-8"},
		{zipped(smallJpz, smallIpuz), "several puzzles"},
		{edit(smallIpuz, `"width": 3`, `"width": 2000000000`), "1 to 64"},
		{edit(smallJpz, `width="3"`, `width="65"`), "1 to 64"},
		{edit(smallXd, "Sun", strings.Repeat("x", 2001)), "limit of 2000"},
		{edit(smallJpz, "Sun", strings.Repeat("<i>", 100)), "nested"},
		{edit(smallIpuz, `"Café"`, strings.Repeat("[", 20_000)), "damaged"},
		{edit(smallIpuz, "[3, 0", "[3"+strings.Repeat(",0", MaxItems)), "limit of 250000"},
		{strings.Repeat(" ", MaxBytes+1), "limit of 8 MB"},
		{zipped(strings.Repeat(" ", MaxBytes+1)), "unzipped"},
	} {
		if _, _, err := Read([]byte(test.file)); err == nil || !strings.Contains(err.Error(), test.want) || errors.Is(err, ErrNotAPuzzle) {
			t.Errorf("%.60q: got %v, want %q", test.file, err, test.want)
		}
	}
}

func TestOtherFilesAreNotPuzzles(t *testing.T) {
	for _, file := range []string{
		"", "CAT\nDOG\nEMU\n", "word,clue\ncat,Pet\n", "Title: Pets\n\n\nCAT\nHORSE\n", "Title: Pets\n\n\nCAT\nDOG\n",
		"title: Name of a book\nauthor: Writer\n", "## Pets\n\ncat\ndog\n", "1. Pet ~ CAT\n", "<html></html>", "\x89PNG\r\n\x00\xff",
		`{"word": "puzzle", "clues": {"1": "Poser"}}` + "\n" + `{"word": "dimensions"}`, zipped("a letter"),
	} {
		if _, _, err := Read([]byte(file)); !errors.Is(err, ErrNotAPuzzle) {
			t.Errorf("%q: got %v", file, err)
		}
	}
}

func TestMarkup(t *testing.T) {
	for markup, want := range map[string]string{
		"<b>Bold</b> &amp; <I>not</I>":              "Bold & not",
		"x < y > z, R&D, a <rare> word":             "x < y > z, R&D, a <rare> word",
		"&lt;b&gt;":                                 "<b>",
		"10<sup>2</sup><br/>next":                   "10²\nnext",
		"a<script>alert(1)</script><!-- b -->":      "a",
		`<img src=x onerror="f()"> <img alt="Yak">`: "[picture] Yak",
	} {
		if got := fromHTML(markup); got != want {
			t.Errorf("fromHTML(%q) = %q, want %q", markup, got, want)
		}
	}
	for markup, want := range map[string]string{
		"{/a {*b*}/} {c} {/d":                       "a b {c} {/d",
		"{@See|https://example.org@} x{^2^}":        "See x²",
		`{\{/a/}\}{\\}b`:                            "{/a/}\nb",
		"{!Yak | src: a.png!} {![a.png|Emu]!} {!!}": "Yak Emu [picture]",
	} {
		if got := fromXdown(markup); got != want {
			t.Errorf("fromXdown(%q) = %q, want %q", markup, got, want)
		}
	}
}

// FuzzRead checks that whatever is read can be played, linked to and written.
func FuzzRead(f *testing.F) {
	for _, file := range []string{smallIpuz, smallJpz, smallXd, headedXd, smallPuz(), zipped(smallJpz)} {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		p, progress, err := Read(file)
		if err != nil {
			return
		}
		if _, err := p.MarshalText(); err != nil || len(progress.Marks) != len(p.Cells) {
			t.Fatal(err, len(progress.Marks))
		}
		written, err := WriteIpuz(p, progress)
		if err != nil {
			t.Fatal(err)
		}
		again, _ := read(t, string(written))
		wantSame(t, again.Rows(), p.Rows())
		if written, err := WritePuz(p, progress); err == nil {
			again, _ := read(t, string(written))
			wantSame(t, again.Cells, p.Cells)
		}
	})
}
