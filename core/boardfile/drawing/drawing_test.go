package drawing

import (
	"encoding/xml"
	"slices"
	"testing"

	"tileprint/core/boardfile"
	"tileprint/core/lattice"
)

func TestSVGShowsPremiumsTilesAndOnlyLetters(t *testing.T) {
	b := boardfile.Board{Pattern: lattice.NewPattern(lattice.Scrabble), Letters: make([]string, 225)}
	for i, face := range []string{"i", "CH", "<a/>&", "?"} {
		b.Pattern.Set(lattice.Scrabble.Square(i), true)
		b.Letters[i] = face
	}
	var svg struct {
		Rects []struct {
			Fill string `xml:"fill,attr"`
		} `xml:"rect"`
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(SVG(b)), &svg); err != nil {
		t.Fatal(err)
	}
	fills := map[string]int{}
	for _, rect := range svg.Rects {
		fills[rect.Fill]++
	}
	const coordinates, tile, tripleWord = 30, "#f0c674", "#dd7468"
	if letters := svg.Texts[coordinates:]; fills[tile] != 4 || fills[tripleWord] != 7 || !slices.Equal(letters, []string{"I", "CH"}) {
		t.Errorf("fills %v, letters %q", fills, letters)
	}
}
