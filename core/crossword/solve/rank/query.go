package rank

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"tileprint/core/crossword/solve/index"
)

// maxTokens bounds the work on one clue. The rest of a longer clue is ignored.
const maxTokens = 48

// A query is a clue, read.
type query struct {
	tokens []string
	// heads holds the clue's headwords and phrases, and shares their weights, which sum to 1.
	heads  []index.Word
	shares []float32
	// vectors has one for each head, and vector is their weighted sum. All have unit length, or are zero.
	vectors []index.Vector
	vector  index.Vector
	// negated is the head that follows "opposite of", "not" or the like, or -1.
	negated index.Word
	cues    Cues
	// cosines keeps what Ranker.cosines has computed.
	cosines map[index.Word][]float32
}

// aside matches what a clue says about itself: a note of the answer's length, such as
// "(3,4)" or "five-letter", or a formula, such as "another word for" or "for one".
var aside = regexp.MustCompile(`(?i)[(\[]\s*\d[\d\s,-]*[)\]]` +
	`|\b(\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)[ -](letters?|words?|wds)\b( (word|term)\b( for| meaning)?)?` +
	`|^\s*((an?|another|the|this) )?(word|term|synonym|name) (for|of|meaning|(that |which )?(means|describes|refers to)|used (for|to describe))\b` +
	`|,? for (one|example|instance|short)\b|, (say|briefly|informally|in a way)\b`)

var negations = []string{"OPPOSITE", "ANTONYM", "NOT", "REVERSE", "HARDLY", "UNLIKE", "COUNTERPART", "LACKING", "WITHOUT", "NO", "NEITHER", "FAR"}

func readClue(x *index.Index, clue string) *query {
	tokens := index.Tokens(aside.ReplaceAllString(clue, " "))
	tokens = tokens[:min(len(tokens), maxTokens)]
	for len(tokens) > 0 && tokens[len(tokens)-1] == index.Pause {
		tokens = tokens[:len(tokens)-1]
	}
	q := &query{tokens: tokens, heads: x.Heads(tokens), negated: -1, cues: readCues(x, tokens), cosines: map[index.Word][]float32{}}
	for i, token := range tokens {
		if rest := x.Heads(tokens[i+1:]); q.negated < 0 && slices.Contains(negations, token) && len(rest) > 0 {
			q.negated = rest[0]
		}
		for end := i + 2; end <= min(i+3, len(tokens)) && !index.IsFiller(token); end++ {
			word, found := x.Find(strings.Join(tokens[i:end], ""))
			if !found {
				continue
			}
			head := x.Likeliest(word).Head()
			if isPhrase(x, head) && !slices.Contains(q.heads, head) {
				q.heads = append(q.heads, head)
			}
		}
	}
	q.heads = q.heads[:min(len(q.heads), maxTokens)]
	var total float32
	for i, head := range q.heads {
		// A definition names its kind first, and adds details after.
		q.shares = append(q.shares, x.Weight(head)/(1+0.04*float32(i)))
		total += q.shares[i]
		q.vectors = append(q.vectors, vectorOf(x, head))
		q.vector.Add(q.shares[i], &q.vectors[i])
	}
	for i := range q.shares {
		q.shares[i] /= total
	}
	q.vector.Normalise()
	return q
}

// vectorOf returns a headword's own vector, or else the mean of its senses' vectors.
func vectorOf(x *index.Index, head index.Word) (sum index.Vector) {
	if vector := x.Vector(head); vector != nil {
		return *vector
	}
	for _, use := range x.Uses.Of(int(head)) {
		meaning := x.Meaning(use.Sense())
		meaning.Normalise()
		sum.Add(float32(math.Exp2(-float64(use.Rarity()))), &meaning)
	}
	sum.Normalise()
	return sum
}

// Cues are the signs of grammar in a clue, from which the model learns the form of the answer.
// Each is a row of Model.Agreement.
type Cues [cueCount]int

const (
	cueCount = 6
	// A token's kind is its form, its place in markers, or unknown.
	kinds = int(index.Forms) + len(markers) + 1
)

// markers are the words that tell more than their part of speech does. Those before TO end a phrase.
var markers = [...]string{index.Pause, "OF", "IN", "FOR", "WITH", "ON", "AT", "BY", "FROM", "THAT", "WHO", "AS", "LIKE", "WHERE", "OR", "AND",
	"TO", "A", "AN", "THE", "NOT", "MORE", "MOST", "LESS", "LEAST", "ONE", "IT", "THEY", "WHAT", "HAVING", "VERY", "SOME", "THOSE", "ONES", "BE", index.Blank}

func readCues(x *index.Index, tokens []string) Cues {
	const unknown = kinds - 1
	kind := func(i int) int {
		if i < 0 || i >= len(tokens) {
			return unknown
		}
		if marker := slices.Index(markers[:], tokens[i]); marker >= 0 {
			return int(index.Forms) + marker
		}
		if word, found := x.Find(tokens[i]); found {
			return int(x.Likeliest(word).Form())
		}
		return unknown
	}
	phraseEnd, enders := min(1, len(tokens)), markers[:slices.Index(markers[:], "TO")+1]
	for phraseEnd < len(tokens) && !slices.Contains(enders, tokens[phraseEnd]) {
		phraseEnd++
	}
	// The first word's inflection counts even when it is not the likeliest reading, as in "Drinks slowly".
	inflection := unknown
	if len(tokens) > 0 {
		if word, found := x.Find(tokens[0]); found {
			for _, reading := range x.Readings.Of(int(word)) {
				if form := reading.Form(); form == index.Verb || form > index.Other {
					inflection = int(form)
				}
			}
		}
	}
	cues := Cues{kind(0), kind(1), kind(phraseEnd - 1), kind(phraseEnd), kind(len(tokens) - 1), inflection}
	for i := range cues {
		cues[i] += i * kinds
	}
	return cues
}
