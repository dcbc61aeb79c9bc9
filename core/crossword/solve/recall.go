package solve

import (
	"slices"
	"strings"

	"tileprint/core/crossword"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/solve/rank"
)

// doubt is the probability that a clue of the bank's has another answer than the bank's.
// It is not 0, so that crossings can overrule the bank.
const doubt = 0.001

// lookUp returns the bank's words that fit a pattern and have this very clue, apart from case and spacing.
func lookUp(entries []bank.Entry, clue, pattern string) (words []string) {
	clue = strings.Join(strings.Fields(clue), " ")
	for _, e := range entries {
		if len(e.Word) == len(pattern) && strings.EqualFold(e.Clue, clue) && rank.Fits(e.Word, pattern) {
			words = append(words, e.Word)
		}
	}
	return words
}

func blankPattern(clue crossword.Clue) string {
	return strings.Repeat(string(rank.Unknown), len(clue.Squares))
}

// lookUpAll returns the bank's words for each clue, or none if it lacks most of the clues. Then the puzzle is
// someone else's, where a clue matches by chance, often for another answer, and would sway its neighbours.
func lookUpAll(entries []bank.Entry, clues []crossword.Clue) [][]string {
	words, found := make([][]string, len(clues)), 0
	for i, clue := range clues {
		if words[i] = lookUp(entries, clue.Text, blankPattern(clue)); words[i] != nil {
			found++
		}
	}
	if 2*found < len(clues) {
		clear(words)
	}
	return words
}

// favour shares all but doubt of the probability among some words, if there are any.
// The answers stay in alphabetical order.
func favour(words []string, answers []rank.Answer) []rank.Answer {
	if len(words) == 0 {
		return answers
	}
	rest := 0.0
	for i := range answers {
		answers[i].Probability *= doubt
		rest += answers[i].Probability
	}
	for _, word := range words {
		i, found := slices.BinarySearchFunc(answers, word, func(a rank.Answer, word string) int { return strings.Compare(a.Word, word) })
		if !found {
			answers = slices.Insert(answers, i, rank.Answer{Word: word})
		}
		answers[i].Probability += (1 - rest) / float64(len(words))
	}
	return answers
}
