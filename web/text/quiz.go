package text

import (
	"fmt"

	"tileprint/core/guess"
)

// The quiz.
const (
	QuizTagline   = "You against the model, on boards that it never saw."
	QuizQuestion  = "Which language?"
	QuizBoardName = "A finished board, without its letters"
	NextQuestion  = "Next board"
	SeeWhy        = "Open in Guess"
	ResetScore    = "Reset the score"
	UndoReset     = "Bring the score back"
	You           = "You"
	TheModel      = "The model"
	QuizTips      = "French and Greek bags hold a few more tiles, and their words run long. Turkish has the most short words, and Norwegian comes next. But weaker players lay short words in any language."
)

// QuizResult says whether the visitor was right.
func QuizResult(right bool, truth guess.Language) string {
	if right {
		return "Yes, it is " + Language(truth)
	}
	return "No, it is " + Language(truth)
}

// QuizAnswer gives the truth and the model's answer, which is empty if it gave none.
func QuizAnswer(example guess.Example, model guess.Chance) string {
	if model.Language == "" {
		return Truth(example) + ". The model would not say."
	}
	return fmt.Sprintf("%s. The model said %s, at %s.", Truth(example), Language(model.Language), Percent(model.Probability))
}

// OutOf counts the boards so far.
func OutOf(boards int) string { return "of " + counted(boards, "board") }
