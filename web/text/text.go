// Package text holds everything that a visitor reads, apart from the logic, a file for each view.
package text

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"tileprint/core/guess"
	"tileprint/core/lattice"
)

// The page as a whole.
const (
	Product       = "Tileprint"
	QuizTab       = "Quiz"
	GuessTab      = "Guess"
	PlayTab       = "Play"
	CrosswordsTab = "Crosswords"
	LabTab        = "Lab"

	Close    = "Close"
	Cancel   = "Cancel"
	TryAgain = "Try again"
	Undo     = "Undo"
	Redo     = "Redo"
	CopyLink = "Copy link"
	Copied   = "Copied"

	CopyFailed    = "The link could not be copied for you. It is in the address bar."
	StorageFailed = "This browser will not let Tileprint save on the device. The link in the address bar still holds what you see."
	NewerSave     = "What is saved on this device comes from a newer Tileprint. It is left untouched; reload the page to get that version."
	DamagedSave   = "What was saved on this device is damaged and could not be opened."
	NewerLink     = "This link comes from a newer Tileprint. Reload the page to get that version."
)

// Title names the browser's tab.
func Title(tab string) string { return tab + " · " + Product }

// Percent writes a share as a whole percentage, and never rounds it to impossible or certain.
func Percent(share float64) string {
	switch percent := math.Round(100 * share); {
	case percent == 0 && share > 0:
		return "<1%"
	case percent == 100:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", percent)
	}
}

// Number writes a count with its thousands grouped.
func Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}

// counted writes "1 tile" or "2 tiles".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Number(n) + " " + noun + "s"
}

// list writes "a, b and c".
func list(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

func capitalised(s string) string {
	_, first := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:first]) + s[first:]
}

// Language names a language.
func Language(language guess.Language) string { return capitalised(string(language)) }

// Player names a kind of player, in the plural.
func Player(player guess.Player) string {
	if player == guess.Human {
		return "People"
	}
	return "Bots"
}

// Class names a class of games.
func Class(class guess.Class) string {
	return Language(class.Language) + ", played by " + strings.ToLower(Player(class.Player))
}

// Square is what a screen reader says of a square.
func Square(s lattice.Square, tile bool) string {
	if tile {
		return s.String() + " tile"
	}
	return s.String() + " empty"
}

// Clock writes a time as 4:05 or 1:04:05.
func Clock(elapsed time.Duration) string {
	seconds := int(elapsed.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
