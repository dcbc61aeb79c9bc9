package leave

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"tileprint/core/scrabble"
)

const version = 1

// A file is the stored form of Values, as JSON. Each number is in 1/Scale points.
type file struct {
	Version int      `json:"version"`
	Faces   []string `json:"tiles"`
	Singles []int16  `json:"singles"`
	// Pairs[b][a] is for a ≤ b.
	Pairs [][]int16 `json:"pairs"`
	// Balance is by vowels, and then by consonants.
	Balance [][]int16 `json:"balance"`
}

// asFile returns the stored form, whose slices are views of the terms.
func (v *Values) asFile() file {
	f := file{Version: version, Faces: v.faces, Singles: v.terms[singleTerm(0):][:len(v.faces)]}
	for b := range v.faces {
		f.Pairs = append(f.Pairs, v.terms[pairTerm(0, scrabble.Letter(b)):][:b+1])
	}
	for vowels := range scrabble.RackSize + 1 {
		f.Balance = append(f.Balance, v.terms[vowels*vowel:][:scrabble.RackSize+1-vowels])
	}
	return f
}

// MarshalJSON returns the file that Parse reads.
func (v *Values) MarshalJSON() ([]byte, error) { return json.Marshal(v.asFile()) }

// Path returns where a shipped language's leaves are in the site's data.
func Path(language string) string { return "languages/" + language + ".leaves" }

// Load returns the values in the site's data for a language that has a shipped one's name
// and tiles, whatever its lexicon. For any other language it returns the Default.
func Load(data fs.FS, l *scrabble.Language) (*Values, error) {
	if !slices.Contains(scrabble.Shipped, l.Name) {
		return Default(l), nil
	}
	shipped, err := scrabble.LoadLanguage(data, l.Name)
	if err != nil {
		return nil, err
	}
	if !slices.Equal(shipped.Kinds, l.Kinds) {
		return Default(l), nil
	}
	text, err := fs.ReadFile(data, Path(l.Name))
	if err != nil {
		return nil, err
	}
	return Parse(l, text)
}

// Parse reads a leaves file, which must be for the language's tiles.
func Parse(l *scrabble.Language, text []byte) (*Values, error) {
	var stored file
	err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), &stored)
	v := newValues(l)
	switch {
	case stored.Version > version:
		return nil, fmt.Errorf("the leaves file is of version %d, which needs a newer Tileprint", stored.Version)
	case err != nil:
		return nil, fmt.Errorf("not a leaves file: %w", err)
	case stored.Version < 1 || stored.Faces == nil:
		return nil, errors.New(`not a leaves file: it needs a "version" and "tiles"`)
	case bytes.Contains(text, []byte("null")): // encoding/json would read it as 0
		return nil, errors.New("the leaves file has null in place of a value")
	case !slices.Equal(stored.Faces, v.faces):
		return nil, fmt.Errorf("the leaves are for the tiles %s, and not for those of %s", strings.Join(stored.Faces, " "), l.Name)
	}
	// fill copies rows for as long as they have the same lengths.
	fill := func(to, from [][]int16) bool {
		return slices.EqualFunc(to, from, func(to, from []int16) bool { return len(to) == len(from) && copy(to, from) == len(to) })
	}
	f := v.asFile()
	if !fill([][]int16{f.Singles}, [][]int16{stored.Singles}) || !fill(f.Pairs, stored.Pairs) || !fill(f.Balance, stored.Balance) {
		return nil, errors.New(`the leaves file has too many or too few numbers in "singles", "pairs" or "balance"`)
	}
	if v.terms[balanceTerm(0)] != 0 {
		return nil, errors.New(`the leaves file's "balance" must start with 0, the value of keeping nothing`)
	}
	return v, nil
}
