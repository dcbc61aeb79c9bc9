// Package guess turns a pattern into a posterior over languages and players.
package guess

import (
	"fmt"
	"strings"
)

// A Language is named in lower-case English, such as "french".
type Language string

// A Player is the kind of player that laid a board.
type Player string

// The kinds of player.
const (
	Bot   Player = "bot"
	Human Player = "human"
)

// A Class is a source of boards: one language, played by one kind of player.
type Class struct {
	Language Language
	Player   Player
}

// String writes the class as "english/bot".
func (c Class) String() string { return string(c.Language) + "/" + string(c.Player) }

// MarshalText is String, so that a Class can be a key in JSON.
func (c Class) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText is the inverse of MarshalText.
func (c *Class) UnmarshalText(text []byte) error {
	language, player, _ := strings.Cut(string(text), "/")
	*c = Class{Language(language), Player(player)}
	if c.Player != Bot && c.Player != Human {
		return fmt.Errorf("a class is written as english/bot or english/human, not %q", text)
	}
	return nil
}

// A Method is a way to guess.
type Method string

const (
	// Best is the default: a network that knows people and bots in every
	// language, and unfinished games. The direction of the words is no evidence to it.
	Best Method = "best"
	// Pairwise is the paper's Eq. 6 with p2.
	Pairwise Method = "pairwise"
	// Independent is Eq. 6 with p1.
	Independent Method = "independent"
	// Words uses the number of words alone.
	Words Method = "words"
)

// Methods lists every method, the default first.
var Methods = []Method{Best, Pairwise, Independent, Words}
