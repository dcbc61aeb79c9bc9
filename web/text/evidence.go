package text

import (
	"fmt"

	"tileprint/core/guess"
)

// Truth says what an example is.
func Truth(example guess.Example) string {
	return Language(example.Class.Language) + map[guess.Origin]string{
		guess.Quackle: ", by bots", guess.Simulated: ", by simulated people", guess.Real: ", by real people",
	}[example.Origin]
}

// StageHitRate says how often the guess is right on unfinished games.
func StageHitRate(stage *guess.Stage) string {
	return fmt.Sprintf("On %s unseen games of about %d tiles, by bots and simulated people, it named the right one for %s.",
		Number(stage.Boards), stage.Tiles, Percent(stage.HitRate))
}

// PlayersLevel estimates how strong the people are.
func PlayersLevel(level guess.Level) string {
	if level.Vague {
		return fmt.Sprintf("Their level is hard to tell: perhaps %s (%s).", level.Band, Percent(level.Probability))
	}
	return fmt.Sprintf("They look like %s players (%s).", level.Band, Percent(level.Probability))
}

// Key reveals what the letters say. language is empty if they fit no word list.
func Key(language guess.Language, found, words int, guessed guess.Language) string {
	switch counts := fmt.Sprintf("%d of %s", found, counted(words, "word")); language {
	case "":
		return "The letters, which the guess never saw, clearly fit none of the five: at best " + counts + "."
	case guessed:
		return "Right! The letters, which the guess never saw, say " + Language(language) + " (" + counts + ")."
	default:
		return "Wrong this time. The letters, which the guess never saw, say " + Language(language) + " (" + counts + ")."
	}
}

// PulledFor names the tiles that favoured a language.
func PulledFor(language guess.Language) string { return "Pulled toward " + Language(language) }

// Percentile places a count among those of real games.
func Percentile(percentile float64) string {
	if percentile < 50 {
		return "fewer than in " + Percent(1-percentile/100) + " of them"
	}
	return "more than in " + Percent(percentile/100) + " of them"
}

// PoolHeading names the part of the page that pools boards.
func PoolHeading(boards int) string {
	if boards == 0 {
		return "Several games by the same players?"
	}
	return "Several games by the same players (" + Number(boards) + ")"
}

// PoolBatch labels the button that pools the boards of the open files.
func PoolBatch(boards int) string { return "Add all " + Number(boards) }

// Pooled words the answer for several games, and says if some were left out.
func Pooled(verdict guess.Verdict, offered int) string {
	if verdict.Boards == 0 {
		return "None of these boards can be judged."
	}
	said := counted(verdict.Boards, "game") + " together: " + Verdict(verdict.Posterior.Languages(), false)
	if verdict.Boards < offered {
		said += fmt.Sprintf(" (%d left out, as repeats or unjudgeable)", offered-verdict.Boards)
	}
	return said
}

// PeopleAgainstBots gives the odds on who played.
func PeopleAgainstBots(people float64) string {
	return "Played by people " + Percent(people) + ", bots " + Percent(1-people)
}

// PictureLimit is the small print of a saved picture.
func PictureLimit(verdict guess.Verdict) string {
	switch {
	case verdict.Unrecognised:
		return "Unlike any game, so these figures mean little"
	case verdict.Doubts.OtherGame:
		return "The closest of five; less sure for another game"
	case verdict.Doubts.Turns:
		return "The closest of five, not knowing which way is up"
	case verdict.Unfinished:
		return "The closest of five, for an unfinished game"
	case verdict.Repair != nil:
		return "The closest of five, once the board is repaired"
	default:
		return "The closest of five, from the shape alone"
	}
}

// Why there is less to show than usual.
const (
	NoStanding = "Only a finished game is compared with real people’s."
	NoEvidence = "Tiles can be coloured only by the default method, on a standard board whose way up is known."
)
