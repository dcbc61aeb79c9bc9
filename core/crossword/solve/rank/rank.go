// Package rank scores the words of an index as answers to a clue.
//
// A candidate is a word taken in one sense. A linear model gives each a rough
// score from features that one pass over the index yields. The best form a
// shortlist, whose scores a small network corrects from costlier features.
// A word's probability is the softmax of the scores, summed over its senses.
package rank

import (
	"cmp"
	"math"
	"slices"

	"tileprint/core/crossword/solve/index"
)

// Shortlist is the number of candidates that the network sees.
const Shortlist = 150

// A Candidate is a word taken in one sense.
type Candidate struct {
	Word    index.Word
	Reading index.Reading
	Use     index.Use
	Score   float32
}

// A Ranker ranks answers. It reuses its storage, so it serves one goroutine, and
// each search ends the life of the one before.
type Ranker struct {
	Index *index.Index
	Model *Model
	// HideWritten leaves out the bank's clues, so that they can be ranked as if they were new.
	HideWritten bool

	byLength   index.Lists[index.Word]
	query      *query
	evidence   evidence
	candidates []Candidate
}

// New returns a ranker.
func New(x *index.Index, m *Model) *Ranker {
	longest := 0
	for _, spelling := range x.Spellings {
		longest = max(longest, len(spelling))
	}
	return &Ranker{Index: x, Model: m, evidence: newEvidence(x), byLength: index.Gather(longest+1, func(add func(int, index.Word)) {
		for word, spelling := range x.Spellings {
			add(len(spelling), index.Word(word))
		}
	})}
}

func (r *Ranker) hidden(use index.Use) bool {
	return r.HideWritten && use.Sense() >= r.Index.FirstWritten
}

// Unknown stands in a pattern for a letter that is not known.
const Unknown = '?'

// Fits reports whether a spelling agrees with a pattern of its length.
func Fits(spelling, pattern string) bool {
	for i := range len(pattern) {
		if pattern[i] != Unknown && pattern[i] != spelling[i] {
			return false
		}
	}
	return true
}

// Rough returns every candidate that fits a pattern of capitals, in the order of
// their words, with rough scores. The shortlist holds the places of the best.
func (r *Ranker) Rough(clue, pattern string) (candidates []Candidate, shortlist []int) {
	if pattern == "" || len(pattern) >= len(r.byLength.Ends) {
		return nil, nil
	}
	x := r.Index
	r.query = readClue(x, clue)
	r.gather(len(pattern))
	agreement := r.Model.Agree(r.query.cues)
	candidates = r.candidates[:0]
	var f Features
	for _, word := range r.byLength.Of(len(pattern)) {
		if !Fits(x.Spellings[word], pattern) {
			continue
		}
		for _, reading := range x.Readings.Of(int(word)) {
			r.wordFeatures(&f, word, reading)
			for _, use := range x.Uses.Of(int(reading.Head())) {
				if x.Parts[use.Sense()] == reading.Form().Part() && !r.hidden(use) {
					r.senseFeatures(&f, reading.Head(), use)
					candidates = append(candidates, Candidate{word, reading, use, r.Model.Rough(&f) + agreement[reading.Form()]})
				}
			}
		}
	}
	r.candidates = candidates
	return candidates, best(candidates)
}

// best returns the places of the best candidates, best first.
func best(candidates []Candidate) []int {
	var places []int
	floor := float32(math.Inf(-1))
	trim := func() {
		slices.SortFunc(places, func(a, b int) int { return cmp.Or(cmp.Compare(candidates[b].Score, candidates[a].Score), a-b) })
		places = places[:min(len(places), Shortlist)]
	}
	for i, c := range candidates {
		if c.Score > floor {
			if places = append(places, i); len(places) == 2*Shortlist {
				trim()
				floor = candidates[places[Shortlist-1]].Score
			}
		}
	}
	trim()
	return places
}

// Cues returns those of the last clue.
func (r *Ranker) Cues() Cues { return r.query.cues }

// An Answer is a word and its probability, given that the right one is in the index.
type Answer struct {
	Word        string
	Probability float64
}

// Rank returns every word that fits a pattern of capitals, in alphabetical order.
func (r *Ranker) Rank(clue, pattern string) []Answer {
	candidates, shortlist := r.Rough(clue, pattern)
	top := float32(math.Inf(-1))
	for _, place := range shortlist {
		c := &candidates[place]
		f := r.Features(*c)
		correction, _ := r.Model.Correction(&f)
		c.Score += correction
		top = max(top, c.Score)
	}
	var answers []Answer
	total := 0.0
	for i, c := range candidates {
		if i == 0 || c.Word != candidates[i-1].Word {
			answers = append(answers, Answer{Word: r.Index.Spellings[c.Word]})
		}
		weight := math.Exp(float64(c.Score - top))
		answers[len(answers)-1].Probability += weight
		total += weight
	}
	for i := range answers {
		answers[i].Probability /= total
	}
	return answers
}
