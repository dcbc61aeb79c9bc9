// Package bank holds the clued words that puzzles are made from.
//
// A seed's puzzle depends on every entry and on their order, so a released
// bank never changes. docs/crossword-bank.md says how to add a version.
package bank

import (
	"fmt"
	"io/fs"
)

// Latest is the version that [Load] reads.
const Latest = 1

// The fewest and most letters in a word of the bank.
const (
	MinLetters = 3
	MaxLetters = 15
)

// A Bank is one version of the clued words.
type Bank struct {
	Version int
	// Entries has each word once, commonest first, so grades never fall.
	Entries []Entry
}

// An Entry is a word and its clue.
type Entry struct {
	// Word has only the letters A to Z.
	Word, Clue string
	Grade      Grade
	// Inflected is set for a form of another word, such as a plural or a past tense.
	Inflected bool
	// Written is set if the clue is model-written, and not taken from WordNet.
	Written bool
}

// A Grade says how often a word is met.
type Grade uint8

// The grades, commonest first.
const (
	Everyday Grade = iota // house, angry
	Common                // harvest, fragile
	Uncommon              // trellis, placate
	Rare                  // plinth, obdurate
)

func (g Grade) String() string { return [...]string{"everyday", "common", "uncommon", "rare"}[g] }

// Path returns where a version of the bank lies in the site's data.
func Path(version int) string { return fmt.Sprintf("crossword/bank-%d.bin", version) }

// Load reads the latest bank from the site's data.
func Load(data fs.FS) (*Bank, error) { return LoadVersion(data, Latest) }

// LoadVersion reads the bank that a stored seed names.
func LoadVersion(data fs.FS, version int) (*Bank, error) {
	if version < 1 || version > Latest {
		return nil, fmt.Errorf("bank: this release has no word bank of version %d; its latest is %d", version, Latest)
	}
	file, err := fs.ReadFile(data, Path(version))
	if err != nil {
		return nil, fmt.Errorf("bank: %w", err)
	}
	b := new(Bank)
	if err := b.UnmarshalBinary(file); err != nil {
		return nil, err
	}
	if b.Version != version {
		return nil, fmt.Errorf("bank: %s holds version %d", Path(version), b.Version)
	}
	return b, nil
}
