package guess

import (
	"fmt"
	"slices"
)

// Languages lists the languages that Best knows.
var Languages = [...]Language{"english", "french", "greek", "norwegian", "turkish"}

// A Style is a way of playing that the network tells apart within each language.
type Style int

// The styles: two of bots, and four bands of people's skill.
const (
	TournamentBot Style = iota // Quackle or our bot, with a tournament lexicon
	EverydayBot                // our bot, with a shipped word list
	Family
	Casual
	Club
	Tournament
	styles
)

// Bands lists the styles of people, weakest first.
var Bands = []Style{Family, Casual, Club, Tournament}

var styleNames = [styles]string{"tournament bot", "everyday bot", "family", "casual", "club", "tournament"}

func (s Style) String() string { return styleNames[s] }

// MarshalText is String.
func (s Style) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText is the inverse of MarshalText.
func (s *Style) UnmarshalText(text []byte) error {
	i := slices.Index(styleNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("no style of play is called %q", text)
	}
	*s = Style(i)
	return nil
}

// Player returns the kind of player that has the style.
func (s Style) Player() Player {
	if s < Family {
		return Bot
	}
	return Human
}

// Prior returns the style's share of a language's games, in training and in a posterior. Bots have half.
func (s Style) Prior() float64 { return [...]float64{0.45, 0.05, 0.09, 0.09, 0.14, 0.18}[s] }

// A Kind is one of the network's outputs: a language in a style, or NotAGame.
type Kind int

// NotAGame follows the kinds of game.
const NotAGame = Kind(len(Languages)) * Kind(styles)

// KindOf takes the language by its place in Languages.
func KindOf(language int, style Style) Kind { return Kind(language)*Kind(styles) + Kind(style) }

// Style returns the style of a kind of game.
func (k Kind) Style() Style { return Style(k) % styles }

// Language returns the place in Languages of a kind of game.
func (k Kind) Language() int { return int(k) / int(styles) }

// Class returns the class of a kind of game.
func (k Kind) Class() Class { return Class{Languages[k.Language()], k.Style().Player()} }
