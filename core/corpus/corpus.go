// Package corpus holds the shipped boards of the paper's six classes, and keeps their test split apart.
package corpus

import (
	"bytes"
	"fmt"
	"io/fs"

	"tileprint/core/boardfile"
	"tileprint/core/guess"
	"tileprint/core/lattice"
)

// A Set is the boards of one class.
type Set struct {
	Class guess.Class
	// Bag is the number of tiles in the language's bag.
	Bag int
	// Names are those of the set's files, without folder or extension.
	Names []string
}

// Sets lists the paper's classes.
var Sets = []Set{
	{guess.Class{Language: "english", Player: guess.Bot}, 100, []string{"quackle-english"}},
	{guess.Class{Language: "english", Player: guess.Human}, 100, []string{"human-english-tournament", "human-english-club"}},
	{guess.Class{Language: "french", Player: guess.Bot}, 102, []string{"quackle-french"}},
	{guess.Class{Language: "greek", Player: guess.Bot}, 104, []string{"quackle-greek"}},
	{guess.Class{Language: "norwegian", Player: guess.Bot}, 100, []string{"quackle-norwegian"}},
	{guess.Class{Language: "turkish", Player: guess.Bot}, 100, []string{"quackle-turkish"}},
}

// Of returns a class's set.
func Of(class guess.Class) (Set, bool) {
	for _, set := range Sets {
		if set.Class == class {
			return set, true
		}
	}
	return Set{}, false
}

// Path returns where the site's data keeps the named file.
func Path(name string) string { return "boards/" + name + ".boards" }

// Domain returns the finished boards: one player has gone out, and the other holds 1 to 7 tiles.
func (s Set) Domain() lattice.Domain {
	return lattice.Centred(lattice.Scrabble, lattice.TileRange{Fewest: s.Bag - 7, Most: s.Bag - 1})
}

// A Split is a set's boards in two parts. Nothing is fitted to or tuned on Test.
type Split struct{ Train, Test []lattice.Pattern }

// testGames is the size of the paper's test split, which the bots' sets can spare.
const testGames = 2000

// Load reads the set from the site's data. The test split is the last 2,000
// games of a bot, and every fifth game of people, whose files are short and not shuffled.
func (s Set) Load(data fs.FS) (Split, error) {
	var split Split
	for _, name := range s.Names {
		file, err := fs.ReadFile(data, Path(name))
		if err != nil {
			return Split{}, err
		}
		boards, err := boardfile.Read(bytes.NewReader(file))
		if err != nil {
			return Split{}, fmt.Errorf("%s: %w", Path(name), err)
		}
		for i := range boards {
			part := &split.Train
			if s.Class.Player == guess.Bot && i >= len(boards)-testGames || s.Class.Player == guess.Human && i%5 == 4 {
				part = &split.Test
			}
			*part = append(*part, boards[i].Pattern)
		}
	}
	return split, nil
}
