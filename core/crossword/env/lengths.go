package env

import "tileprint/core/crossword"

// inferLengths returns the answers' lengths, given clues that hold their whole runs.
func inferLengths(p *crossword.Puzzle, stated []int) []int {
	lengths := make([]int, len(stated))
	for i, clue := range p.Clues {
		if lengths[i] = min(stated[i], len(clue.Squares)); lengths[i] == 0 {
			lengths[i] = len(clue.Squares)
		}
	}
	return lengths
}
