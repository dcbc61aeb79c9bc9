package text

import (
	"fmt"
	"strings"

	"tileprint/core/guess"
	"tileprint/core/lattice"
)

// The Guess view.
const (
	Tagline     = "A Scrabble board, no letters. Which language?"
	Loading     = "Reading the board…"
	ModelsLost  = "The models did not load"
	CheckOnline = "Check your connection. After one full visit, Tileprint works offline."

	BoardName = "Scrabble board. Arrow keys move; Space lays or lifts a tile."
	BoardHint = "Tap a square to lay or lift a tile."

	YourBoard  = "Try your own board"
	OpenFile   = "Open file"
	PasteBoard = "Paste"
	DrawBoard  = "Draw"
	Example    = "Example"
	FileHint   = "A photo or screenshot, game files (.gcg, .cgp, .zip) or a text grid. You can drop them here too. Nothing leaves your device."

	PasteTitle   = "Paste a board"
	PasteLabel   = "A game record, or 15 rows like ...TILES....... with a dot for each empty square:"
	PasteConfirm = "Read the board"
	PastedName   = "Pasted text"

	PreviousBoard = "Previous board"
	NextBoard     = "Next board"
	ReadingFile   = "Reading your file…"
	DamagedLink   = "The board in this link is damaged or cut short. What you see below is not that board."

	LanguageHeading = "Language"
	PlayerHeading   = "Played by"
	ClosestOfFive   = "The answer is the closest of these five languages."
	Unfinished      = "This game is not finished, so there is less to go on."
	JudgedRepaired  = "The answer is for the repaired board."
	Repair          = "Repair the board"
	Unrecognised    = "This shape is unlike any game that the models have seen, so these figures mean little."

	HowItWorks  = "How it works"
	MethodLabel = "Method"
	Explanation = "Each language leaves its own pattern: French games have few, long words, and Turkish ones many short ones. So do weaker players, in any language. " +
		"A small network learned to tell these apart from games between bots and between simulated people. It never sees a letter. " +
		"Only its English is checked against real people, and a game in any other language gets the closest of the five."
	PaperExplanation = "The other methods are those of the paper “Statistical mechanics for Scrabble predicts strategy, entropy and language”. " +
		"They know only finished games, and people only in English. They rule a language out when its bag cannot give that number of tiles."

	Why           = "Why?"
	PulledAgainst = "Pulled against"
	BesidePeople  = "Beside real people’s English games"
	LongWords     = "Long words (7+)"
	OpenSquares   = "Open squares"

	PoolAdvice = "Games by the same players, in the same language, give a sharper answer together. They must be standard boards, the right way up."
	PoolBoard  = "Add this board"
	ClearPool  = "Clear"

	Tiles     = "Tiles"
	Words     = "Words"
	Longest   = "Longest word"
	Perimeter = "Perimeter"
	Radius    = "Radius of gyration"
	Holes     = "Holes"
)

// Method names a way to guess.
func Method(method guess.Method) string {
	return map[guess.Method]string{
		guess.Best:        "A network that knows people and bots",
		guess.Pairwise:    "Pairwise, as in the paper",
		guess.Independent: "Independent squares",
		guess.Words:       "Number of words alone",
	}[method]
}

// MethodNote says that the answer is not the default method's.
func MethodNote(method guess.Method) string { return "By another method: " + Method(method) }

// Verdict words an answer no more firmly than its probability, and any doubt about that, allow.
func Verdict(languages []guess.Chance, doubted bool) string {
	switch first := Language(languages[0].Language); {
	case languages[0].Probability >= 0.8 && !doubted:
		return "This looks " + first
	case languages[0].Probability >= 0.5:
		return "Perhaps " + first
	default:
		return first + " or " + Language(languages[1].Language) + "?"
	}
}

// HitRate says how often a method is right.
func HitRate(score guess.Score) string {
	bots, botGames := score.HitRate(guess.Bot)
	people, peopleGames := score.HitRate(guess.Human)
	return fmt.Sprintf("On unseen games it named the right one for %s of %s by bots, and for %s of %s by real people, all in English. It took %s of those people for people.",
		Percent(bots), Number(botGames), Percent(people), Number(peopleGames), Percent(score.Recognised(guess.Human)))
}

// OftenMistaken warns that people's English games are often given this answer.
func OftenMistaken(language guess.Language, share float64) string {
	return fmt.Sprintf("Did people play this? It calls %s of their English games %s too.", Percent(share), Language(language))
}

// NarrowlyExcluded says that one tile decides against a language.
func NarrowlyExcluded(language guess.Language, tiles int) string {
	return fmt.Sprintf("The shape fits %s best, but its finished games never have %d tiles. Is one missing, or extra?", Language(language), tiles)
}

// Chance writes a language's probability.
func Chance(probability float64) string {
	if probability == 0 {
		return "ruled out"
	}
	return Percent(probability)
}

// Status is what a screen reader says after each change.
func Status(parts ...string) string { return strings.Join(parts, ". ") }

// Refusal returns a heading and an explanation for a board with no verdict.
func Refusal(r *guess.Refusal) (heading, explanation string) {
	tiles := counted(r.Board.Count(), "tile")
	finished := fmt.Sprintf("%d to %d", r.Finished.Fewest, r.Finished.Most)
	switch r.Cause {
	case guess.Empty:
		return "Draw your board", "Start from the centre. Tap squares, or drag along a word. A finished game has " + finished + " tiles."
	case guess.Broken:
		return Broken(r.Repair)
	case guess.Unfinished:
		if r.Judged != r.Finished {
			return "Keep going", fmt.Sprintf("This board has %s, and a guess needs %d.", tiles, r.Judged.Fewest)
		}
		return "An unfinished game", fmt.Sprintf("This board has %s. The paper’s models know only finished games, which have %s, so they cannot judge it. If tiles are missing, tap their squares.", tiles, finished)
	case guess.Overfull:
		return "Too many tiles", fmt.Sprintf("This board has %s, and a finished game has %s. Tap a tile to lift it.", tiles, finished)
	default:
		return "Not like any game", "This shape is unlike every finished game that the models have seen, so any language would be a wild guess."
	}
}

// Broken returns a heading and an explanation for a board that needs a repair.
func Broken(r guess.Repair) (heading, explanation string) {
	if adrift := r.Adrift; adrift.Count() > 0 {
		heading = "Tiles are cut off"
		explanation = "In a real game every tile joins the rest. Cut off, in red: " + guess.ListSquares(adrift) + ". "
	}
	if r.CentreEmpty {
		heading = "The centre is empty"
		explanation += fmt.Sprintf("Every game starts on the centre square, %v. ", lattice.Scrabble.Centre())
	}
	var steps []string
	if lay := r.Lay; lay.Count() > 0 {
		steps = append(steps, fmt.Sprintf("adds %s, outlined (%s)", counted(lay.Count(), "tile"), guess.ListSquares(lay)))
	}
	if lift := r.Lift; lift.Count() > 0 {
		steps = append(steps, fmt.Sprintf("lifts %s, crossed out (%s)", counted(lift.Count(), "tile"), guess.ListSquares(lift)))
	}
	return heading, explanation + "The repair " + list(steps) + "."
}

// What a screen reader adds to a square that is at fault, or that swayed the guess.
const (
	CutOff       = ", cut off"
	PullsFor     = ", pulls for"
	PullsAgainst = ", pulls against"
	Proposed     = ", to be added"
)

// ExampleOf says what an example really is.
func ExampleOf(example guess.Example) string { return "Example: " + Truth(example) }

// BoardOf places a board within a file.
func BoardOf(number, count int) string { return Number(number) + " of " + Number(count) }

// Size counts a board's tiles and words.
func Size(p lattice.Pattern) string {
	return counted(p.Count(), "tile") + ", " + counted(p.Words(), "word")
}

// AboutFile puts a file's name before a reader's error or warning.
func AboutFile(name, message string) string { return name + ": " + message + "." }

// FileTooLarge refuses a file by its size.
func FileTooLarge(megabytes int) string {
	return fmt.Sprintf("the file is larger than the page’s limit of %d MB", megabytes)
}

// Squares writes a distance on the board.
func Squares(distance float64) string { return fmt.Sprintf("%.1f squares", distance) }
