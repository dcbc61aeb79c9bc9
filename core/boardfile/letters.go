package boardfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// UnknownFace stands in Board.Letters for a tile whose letter the file does not
// give: a bare blank, or a byte that is not UTF-8.
const UnknownFace = string(anyTile)

// dressing marks a letter as a blank or as the last play, or gives its value.
const dressing = "[]()<>*?_0123456789₀₁₂₃₄₅₆₇₈₉"

// face returns what Board.Letters holds for a tile that is written so.
func face(tile string) string {
	if len(tile) == 1 && 'A' <= tile[0] && tile[0] <= 'Z' {
		return tile
	}
	tile = strings.Trim(tile, dressing+"| ")
	if tile == "" || strings.ContainsRune(tile, utf8.RuneError) {
		return UnknownFace
	}
	return strings.Map(func(r rune) rune {
		if r == 'i' { // its capital is İ in Turkish, and I elsewhere
			return r
		}
		return unicode.ToUpper(r)
	}, tile)
}

// realLetters returns faces if they differ. One letter on every tile, such as X, only marks a pattern.
func realLetters(faces []string) []string {
	known := func(face string) bool { return face != "" && face != UnknownFace }
	first := slices.IndexFunc(faces, known)
	if slices.ContainsFunc(faces, func(face string) bool { return known(face) && face != faces[first] }) {
		return faces
	}
	return nil
}

// gather appends boards, and drops the letters of those after the first MaxLettered.
func gather(boards []Board, more ...Board) []Board {
	for _, b := range more {
		if len(boards) == MaxLettered && b.Letters != nil {
			b.Warnings = append(b.Warnings, fmt.Sprintf("line %d: only a file's first %d boards keep their letters; the rest are read as patterns", b.Line, MaxLettered))
		}
		if len(boards) >= MaxLettered {
			b.Letters = nil
		}
		boards = append(boards, b)
	}
	return boards
}
