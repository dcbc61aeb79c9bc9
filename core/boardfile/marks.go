package boardfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tileprint/core/lattice"
)

// A mark is what a cell of a grid shows.
type mark int

const (
	unknownMark mark = iota
	emptyMark
	letterMark
	fillerMark // empty where it fills the board; elsewhere it may be a blank tile or a mistyped O
	solidMark  // a tile on a board without letters; elsewhere it may be a premium square or a blank
)

const (
	premiumMarks = `=-'"^~` // Quackle's
	emptyMarks   = ".·•∙⋅・□▢◻○◦░⬜" + premiumMarks
	fillerMarks  = "_0"
	solidMarks   = "#1*@+■█▓◼●⬛🟨🟫★☆"
)

var (
	emptyWords = strings.Fields(`DL TL DW TW QL QW DLS TLS DWS TWS 2L 3L 2W 3W L2 L3 W2 W3 2X 3X X2 X3
		2XL 3XL 2XW 3XW LD LT MD MT FALSE NONE NULL`)
	digraphs = strings.Fields("CH LL RR NY QU L·L IJ CS GY LY SZ TY ZS DZ DŽ LJ NJ DD FF NG TH RH")
)

func isEmptyMark(r rune) bool { return strings.ContainsRune(emptyMarks+fillerMarks, r) }

// cleanCell removes padding and quotes, and writes 1.00 or 1E+00 as 1. A cell of
// quotes alone is empty either way.
func cleanCell(cell string) string {
	cell = strings.Trim(cell, " \t\"'")
	if len(cell) > 2 && len(cell) < 32 && isDigit(rune(cell[0])) && strings.ContainsAny(cell[1:2], ".,Ee") {
		if x, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil {
			return strconv.FormatFloat(x, 'g', -1, 64)
		}
	}
	return cell
}

func classify(cell string) mark {
	switch {
	case strings.Trim(cell, emptyMarks) == "":
		return emptyMark
	case strings.Trim(cell, fillerMarks) == "":
		return fillerMark
	case strings.Trim(cell, solidMarks) == "" && cell != "11":
		return solidMark
	case width(cell) > 1:
		switch word := strings.ToUpper(strings.Trim(cell, "[]()<>")); {
		case slices.Contains(emptyWords, word) || strings.Trim(word, emptyMarks+" ") == "":
			return emptyMark
		case word == "TRUE":
			return solidMark
		case slices.Contains(digraphs, word) || cell[0] == '[' && longTile(cell, nil) == len(cell):
			return letterMark
		}
		if bare := strings.Trim(cell, dressing); bare != "" {
			cell = bare
		}
	}
	if r, size := utf8.DecodeRuneInString(cell); size == len(cell) && (isLetter(r) || r == anyTile) {
		return letterMark
	}
	return unknownMark
}

// cellLetters returns Board.Letters for the cells that were judged to be tiles.
func cellLetters(cells [][]string, tiles lattice.Pattern) []string {
	faces := make([]string, patternLength)
	for s := range tiles.Tiles() {
		cell := cleanCell(cells[s.Row][s.Column])
		if classify(cell) != letterMark {
			return nil
		}
		faces[lattice.Scrabble.Index(s)] = face(cell)
	}
	return realLetters(faces)
}

// isPremium reports whether s is one of the 61 premium squares of a Scrabble board.
func isPremium(s lattice.Square) bool {
	r, c := min(s.Row, side-1-s.Row), min(s.Column, side-1-s.Column)
	near, far := min(r, c), max(r, c)
	return near == far || near == 0 && (far == 3 || far == 7) || near > 0 && far-near == 4
}

// judgeCells decides which of 15x15 cells are tiles. A mark that could be either
// is settled by the rest of the board, or refused.
func judgeCells(cells [][]string, rows []row) (lattice.Pattern, error) {
	var marked [solidMark + 1]lattice.Pattern
	for m := range marked {
		marked[m] = lattice.NewPattern(lattice.Scrabble)
	}
	premium := marked[0]
	for i := range patternLength {
		s := lattice.Scrabble.Square(i)
		marked[classify(cleanCell(cells[s.Row][s.Column]))].Set(s, true)
		premium.Set(s, isPremium(s))
	}
	tiles, doubtful := marked[letterMark], marked[unknownMark]
	if tiles.Count() == 0 {
		tiles = marked[solidMark]
	} else {
		doubtful = doubtful.Union(marked[solidMark])
	}
	if fillers := marked[fillerMark].Count(); fillers <= 4 && fillers < marked[emptyMark].Count() {
		doubtful = doubtful.Union(marked[fillerMark])
	}
	// There are only two blanks, so more marks than that, all on premium squares, are premiums.
	if doubtful.Count() <= 2 || doubtful.Without(premium).Count() > 0 {
		for s := range doubtful.Tiles() {
			return tiles, lineError(rows[s.Row].number, "%s on square %v could be a tile or an empty square: "+
				"use a letter for a tile and a dot for an empty square", quote(cleanCell(cells[s.Row][s.Column])), s)
		}
	}
	switch {
	case tiles.Count() == patternLength && marked[letterMark].Count() > 0:
		return tiles, lineError(rows[0].number, "every square of the grid holds a letter, so the empty ones cannot be told: "+
			"use a dot for an empty square")
	case premium.Without(tiles).Count() == 0 && tiles.Count() < patternLength*3/4:
		return tiles, lineError(rows[0].number, "every premium square of the grid is marked like a tile: "+
			"use a dot for each that is empty")
	}
	return tiles, nil
}
