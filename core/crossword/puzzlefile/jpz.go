package puzzlefile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

func isJpz(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "<") &&
		(strings.Contains(text, "rectangular-puzzle") || strings.Contains(text, "<crossword-compiler"))
}

// readJpz reads Crossword Compiler's XML, in which x and y count from 1.
func readJpz(text string) (*draft, error) {
	document, err := parseXML(strings.TrimSpace(text))
	if err != nil {
		return nil, err
	}
	// The element that holds the grid is named for the kind of puzzle.
	puzzle := document.find("rectangular-puzzle")
	i := slices.IndexFunc(puzzle.children, func(n *node) bool { return n.all("grid") != nil })
	if i < 0 {
		return nil, errors.New("the .jpz file has no grid")
	}
	body := puzzle.children[i]
	if body.name != "crossword" {
		return nil, cmp.Or(refuseKind(body.name), unknownKindError(body.name))
	}
	grid := body.find("grid")
	d, err := newDraft(grid.number("height"), grid.number("width"))
	if err != nil {
		return nil, err
	}
	metadata, settings := puzzle.find("metadata"), document.find("applet-settings")
	heading := func(name string) string { return cmp.Or(metadata.find(name).plain(), settings.find(name).plain()) }
	d.Title, d.Author, d.Copyright = heading("title"), heading("creator"), heading("copyright")
	d.addNotes(puzzle.find("instructions").plain(), heading("description"))
	d.Seconds = settings.find("timer").number("initial-value")
	if err := d.readJpzCells(grid); err != nil {
		return nil, err
	}
	return d, d.readJpzClues(body)
}

func (d *draft) readJpzCells(grid *node) error {
	for i := range d.Cells {
		d.Cells[i].Kind = crossword.Void
	}
	for _, n := range grid.all("cell") {
		squares, err := d.jpzSquares(n)
		if err != nil {
			return err
		}
		for _, s := range squares {
			cell, mark := d.At(s), &d.Marks[d.Grid.Index(s)]
			cell.Solution, cell.Number = n.attribute("solution"), cmp.Or(n.attribute("number"), n.attribute("top-right-number"))
			cell.Circled, cell.Shaded = n.attribute("background-shape") != "", isShade(n.attribute("background-color"))
			// A square of the type "clue" is printed: with a letter, or in an arrow word, with clues.
			kind := n.attribute("type")
			cell.Kind, cell.Given = crossword.Light, n.is("hint") || kind == "clue"
			if kind == "void" {
				cell.Kind = crossword.Void
			} else if kind == "block" || kind == "clue" && cell.Solution == "" {
				cell.Kind = crossword.Block
			}
			status := n.attribute("solve-status")
			*mark = crossword.Mark{Text: n.attribute("solve-state"), Pencil: status == "pencil", Revealed: status == "revealed"}
			for _, side := range []string{"top", "right", "bottom", "left"} {
				if n.is(side + "-bar") {
					d.addBars(s, strings.ToUpper(side[:1]))
				}
			}
		}
	}
	return nil
}

// jpzSquares returns the squares that an element's x and y name. Each is a number, or a range that may run backwards.
func (d *draft) jpzSquares(n *node) (squares []lattice.Square, _ error) {
	x, y := n.attribute("x"), n.attribute("y")
	columns, rows := jpzRange(x, d.Grid.Columns), jpzRange(y, d.Grid.Rows)
	if columns == nil || rows == nil {
		return nil, fmt.Errorf("column %.12q, row %.12q is not on the grid", x, y)
	}
	// A few bytes can name the whole grid, so the squares are counted as they are made.
	if d.namedSquares += len(rows) * len(columns); d.namedSquares > len(d.Cells)+crossword.MaxClueSquares {
		return nil, errLongAnswers
	}
	for _, row := range rows {
		for _, column := range columns {
			squares = append(squares, lattice.Square{Row: row, Column: column})
		}
	}
	return squares, nil
}

func jpzRange(text string, side int) (places []int) {
	from, to, _ := strings.Cut(text, "-")
	first, _ := strconv.Atoi(from)
	last, _ := strconv.Atoi(cmp.Or(to, from))
	if min(first, last) < 1 || max(first, last) > side {
		return nil
	}
	for ; first != last; first += cmp.Compare(last, first) {
		places = append(places, first-1)
	}
	return append(places, last-1)
}

// jpzWords returns the squares of each word, by its id.
func (d *draft) jpzWords(body *node) (map[string][]lattice.Square, error) {
	words := map[string][]lattice.Square{}
	for _, word := range body.all("word") {
		parts := word.all("cells")
		if word.attribute("x") != "" {
			parts = append([]*node{word}, parts...)
		}
		var squares []lattice.Square
		for _, part := range parts {
			more, err := d.jpzSquares(part)
			if err != nil {
				return nil, err
			}
			squares = append(squares, more...)
		}
		words[word.attribute("id")] = squares
	}
	return words, nil
}

func (d *draft) readJpzClues(body *node) error {
	words, err := d.jpzWords(body)
	if err != nil {
		return err
	}
	lists := body.all("clues")
	// Two lists are Across and Down in any language, if their words run that way.
	usual := len(lists) == 2
	for i := 0; usual && i < 2; i++ {
		usual = !slices.ContainsFunc(lists[i].all("clue"), func(clue *node) bool {
			way := setsOut(words[clue.attribute("word")])
			return clue.attribute("is-link") == "" && way != [...]crossword.Direction{crossword.Across, crossword.Down}[i]
		})
	}
	// An arrow word has its clues in its squares.
	for _, list := range append(lists, body.find("grid").all("cell")...) {
		title := list.find("title").plain()
		for _, n := range list.all("clue") {
			clue := crossword.Clue{Direction: listNamed(title), Number: n.attribute("number"), Text: n.plain(), Squares: words[n.attribute("word")]}
			if usual && list.name == "clues" {
				clue.Direction = [...]crossword.Direction{crossword.Across, crossword.Down}[slices.Index(lists, list)]
			} else if title == "" {
				clue.Direction = cmp.Or(setsOut(clue.Squares), clue.Direction)
			}
			if err := d.addClue(clue, n.attribute("format")); err != nil {
				return err
			}
		}
	}
	return nil
}

// setsOut returns the way in which a word starts, if that is across or down.
func setsOut(word []lattice.Square) crossword.Direction {
	for _, direction := range []crossword.Direction{crossword.Across, crossword.Down} {
		if len(word) > 1 && word[1] == direction.Step(word[0], 1) {
			return direction
		}
	}
	return ""
}
