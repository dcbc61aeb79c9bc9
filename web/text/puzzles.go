package text

import (
	"fmt"

	"tileprint/core/crossword/env"
)

// Choosing a crossword.
const (
	Puzzles      = "Puzzles"
	ChoosePuzzle = "Choose a puzzle"
	Making       = "Making a puzzle…"

	DailyMini      = "Daily mini"
	DailyMiniSize  = "5 × 5"
	DailyLarge     = "Daily crossword"
	DailyLargeSize = "11 × 11"
	DateLabel      = "Day"

	NewPuzzle    = "Make a new one"
	MakeIt       = "Make it"
	KindLabel    = "Kind"
	PrefillLabel = "Letters given"
	Hardcore     = "Rarer words, in a freeform puzzle"
	SeedLabel    = "Seed"
	AnySeed      = "any"
	BadSeed      = "A seed is a whole number, such as 490. Leave it empty for any."

	OwnWords        = "Use your own words"
	OwnWordsLabel   = "A word and its clue on each line, or cells pasted from a spreadsheet"
	OwnWordsExample = "planet: It orbits a star\ncomet: It has a tail"
	TitleLabel      = "Title"
	YourWords       = "Your words"

	FillAGrid     = "Fill your own grid"
	GridLabel     = "A row on each line: . for an empty square, # for a block, or a letter"
	GridExample   = "#....\n.....\nTILES\n.....\n....#"
	WordListLabel = "Your own word list, if you have one"
	FillIt        = "Fill it"
	Filling       = "Filling the grid…"
	OpenFilled    = "Open it as a puzzle"

	PuzzleFileHint    = ".puz, .ipuz, .jpz, .xd, or a CSV of words and clues"
	DamagedPuzzleLink = "The puzzle in this link is damaged or cut short, so it was not opened."

	YourPuzzles  = "Your puzzles"
	ReallyForget = "Delete?"
)

// Woven and Dense name the kinds of puzzle that can be made.
func Woven(words int) string { return "Freeform, " + counted(words, "word") }
func Dense(side int) string  { return fmt.Sprintf("Dense, %d × %d", side, side) }

// WovenTitle names a freeform puzzle so that it can be made again.
func WovenTitle(words int, hardcore bool, seed uint64) string {
	if hardcore {
		return fmt.Sprintf("%d rarer words, seed %d", words, seed)
	}
	return fmt.Sprintf("%d words, seed %d", words, seed)
}

// Prefill names a level of given letters.
func Prefill(level env.Level) string {
	return map[env.Level]string{env.None: "None", env.Hard: "A third (hard)", env.Medium: "Half (medium)", env.Easy: "Most (easy)"}[level]
}

// Forget labels the button that deletes a saved puzzle.
func Forget(title string) string { return "Delete " + title }

// SavedState says how far a saved puzzle has got.
func SavedState(size string, written, lights int, solved bool) string {
	if solved {
		return size + " · solved"
	}
	return fmt.Sprintf("%s · %d of %d letters", size, written, lights)
}

// NeitherPuzzleNorList refuses a file that was tried as both.
func NeitherPuzzleNorList(asList error) string {
	return "this is not a .puz, .ipuz, .jpz or .xd puzzle. As a list of words and clues, " + asList.Error()
}

// InWordList says that an error is about the filler's word list.
func InWordList(err error) string { return "the word list: " + err.Error() }

// ListTooLong says that a puzzle has only some of a list's words.
func ListTooLong(words, most int) string {
	return fmt.Sprintf("Your list has %s, and a puzzle holds %d, so some were chosen at random.", counted(words, "word"), most)
}

// Unjoined names a word that is not in the puzzle.
func Unjoined(word string) string {
	return word + " is left out: it found no place to cross your other words."
}

// ClueReveals names a word whose clue gives it away.
func ClueReveals(word string) string { return "The clue for " + word + " contains its answer." }
