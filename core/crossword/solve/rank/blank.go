package rank

import (
	"slices"
	"strings"

	"tileprint/core/crossword/solve/index"
)

// completions returns the words that make a known phrase or compound when put in
// the clue's blank, each with the share of the blank's phrase that the match takes in.
func (q *query) completions(x *index.Index, length int) map[string]float32 {
	before, after, found := q.aroundBlank()
	if !found {
		return nil
	}
	letters := len(strings.Join(before, "")) + len(strings.Join(after, ""))
	shares := map[string]float32{}
	for start := range len(before) + 1 {
		for end := range len(after) + 1 {
			prefix, suffix := strings.Join(before[start:], ""), strings.Join(after[:end], "")
			if len(prefix)+len(suffix) < 2 {
				continue
			}
			first, _ := x.Find(prefix)
			for word := first; int(word) < len(x.Spellings) && strings.HasPrefix(x.Spellings[word], prefix); word++ {
				whole := x.Spellings[word]
				if len(whole) != len(prefix)+length+len(suffix) || !strings.HasSuffix(whole, suffix) {
					continue
				}
				share := float32(len(prefix)+len(suffix)) / float32(letters)
				// A single word may begin or end so by chance.
				if !isPhrase(x, x.Likeliest(word).Head()) {
					share *= 0.7
				}
				gap := whole[len(prefix):][:length]
				shares[gap] = max(shares[gap], share)
			}
		}
	}
	return shares
}

func isPhrase(x *index.Index, head index.Word) bool {
	return slices.ContainsFunc(x.Uses.Of(int(head)), index.Use.Phrase)
}

// aroundBlank returns the nearest words on each side of the clue's first blank, as far as a pause.
func (q *query) aroundBlank() (before, after []string, found bool) {
	const reach = 4
	blank := slices.Index(q.tokens, index.Blank)
	if blank < 0 {
		return nil, nil, false
	}
	start, end := blank, blank+1
	for start > max(blank-reach, 0) && q.tokens[start-1] != index.Pause {
		start--
	}
	for end < min(blank+1+reach, len(q.tokens)) && q.tokens[end] != index.Pause {
		end++
	}
	return q.tokens[start:blank], q.tokens[blank+1 : end], true
}

// countCollocations counts how often each term has the blank's neighbours in definitions and examples.
func (q *query) countCollocations(x *index.Index, counts []float32) {
	before, after, found := q.aroundBlank()
	if !found {
		return
	}
	left, right := index.Term(-1), index.Term(-1)
	if heads := x.Heads(before); len(heads) > 0 {
		left = x.TermOf[heads[len(heads)-1]]
	}
	if heads := x.Heads(after); len(heads) > 0 {
		right = x.TermOf[heads[0]]
	}
	for sense := range int(x.FirstWritten) {
		for _, terms := range [...][]index.Term{x.Definitions.Of(sense), x.Examples.Of(sense)} {
			for i := 1; i < len(terms); i++ {
				if terms[i-1] == left {
					counts[terms[i]]++
				}
				if terms[i] == right {
					counts[terms[i-1]]++
				}
			}
		}
	}
}
