package env

import (
	"cmp"
	"fmt"

	"tileprint/core/crossword"
)

// The ids of the environment. They differ only in Options.Hardcore.
const (
	BasicID    = "Crosswords-v0"
	HardcoreID = "Crosswords-v0-hardcore"
)

// What both ids have unless told otherwise.
const (
	DefaultWords = 8
	DefaultTurns = 30
)

// A Source makes the puzzle for a seed. It is the only thing in this package that may block.
type Source func(options Options, seed uint64) (*crossword.Puzzle, error)

// Fixed returns the source that has one puzzle for every seed.
func Fixed(p *crossword.Puzzle) Source {
	return func(Options, uint64) (*crossword.Puzzle, error) { return p, nil }
}

// Options are the parameters of an environment. Zero values mean the id's own.
type Options struct {
	// Hardcore asks for rarer words.
	Hardcore bool
	MaxTurns int
	NumWords int
	Prefill  Level
	// Lenient is as in Rules.
	Lenient bool
	// Source is required. It is given the options with their defaults filled in.
	Source Source
	// Bank is the version of the word bank that Source draws on, if any. A seed
	// means the same puzzle only with the same bank, so transcripts state it.
	Bank string
}

// ID returns the id that goes with the options.
func (o Options) ID() string {
	if o.Hardcore {
		return HardcoreID
	}
	return BasicID
}

// For checks the options, and fills in those of an id.
func (o Options) For(id string) (Options, error) {
	switch {
	case id != BasicID && id != HardcoreID:
		return o, fmt.Errorf("the id is %s or %s, not %q", BasicID, HardcoreID, id)
	case o.MaxTurns < 0:
		return o, fmt.Errorf("max_turns is at least 1, not %d", o.MaxTurns)
	case o.NumWords < 0:
		return o, fmt.Errorf("num_words is at least 1, not %d", o.NumWords)
	}
	o.Hardcore = o.Hardcore || id == HardcoreID
	o.MaxTurns = cmp.Or(o.MaxTurns, DefaultTurns)
	o.NumWords = cmp.Or(o.NumWords, DefaultWords)
	return o, o.Prefill.Check()
}
