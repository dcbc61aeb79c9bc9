// Package index is the clue search's dictionary: words, their senses, the links
// between senses, and a vector for each common term.
package index

import (
	"math"
	"slices"
)

// A Word indexes Index.Spellings, a Sense indexes Index.Parts, and a Term indexes Index.Terms.
type (
	Word  int32
	Sense int32
	Term  int32
)

// A Form is a part of speech and an inflection of it.
type Form int32

// The forms. Those up to Other are parts of speech.
const (
	Noun Form = iota
	Verb
	Adjective
	Adverb
	Other
	Plural
	ThirdPerson
	Past
	Gerund
	Comparative
	Superlative
	Forms // is their number
)

// Part returns the part of speech that the form inflects.
func (f Form) Part() Form {
	return [Forms]Form{Noun, Verb, Adjective, Adverb, Other, Noun, Verb, Verb, Verb, Adjective, Adjective}[f]
}

// A Relation is what one sense is to another.
type Relation int32

// The relations.
const (
	Broader Relation = iota
	Narrower
	Similar
	Derived
	Opposite
	Associated // a part, a whole, a topic and the like
	Relations  // is their number
)

// Inverse returns the relation as it is seen from the other sense.
func (r Relation) Inverse() Relation {
	return [Relations]Relation{Narrower, Broader, Similar, Derived, Opposite, Associated}[r]
}

// A Link leads to a sense that stands in some relation to its owner.
type Link int32

// NewLink returns the link to a sense.
func NewLink(to Sense, r Relation) Link { return Link(to)<<3 | Link(r) }

func (l Link) Sense() Sense       { return Sense(l >> 3) }
func (l Link) Relation() Relation { return Relation(l & 7) }

// A Reading is a word taken as a form of a headword.
type Reading int32

// NewReading returns the reading as a form of a headword.
func NewReading(head Word, f Form) Reading { return Reading(head)<<4 | Reading(f) }

func (r Reading) Head() Word { return Word(r >> 4) }
func (r Reading) Form() Form { return Form(r & 15) }

// A Use is a headword's use in one sense.
type Use int32

// MaxRarity is the greatest rarity of a use.
const MaxRarity = 7

// NewUse returns a use. Its rarity is -log2 of its share of the headword's uses.
func NewUse(s Sense, rarity int, capitalised, phrase bool) Use {
	use := Use(s)<<5 | Use(min(rarity, MaxRarity))
	if capitalised {
		use |= 8
	}
	if phrase {
		use |= 16
	}
	return use
}

func (u Use) Sense() Sense      { return Sense(u >> 5) }
func (u Use) Rarity() int       { return int(u & 7) }
func (u Use) Capitalised() bool { return u&8 != 0 }
func (u Use) Phrase() bool      { return u&16 != 0 }

// Dimensions is the length of a Vector.
const Dimensions = 128

// A Vector stands for a meaning: similar ones have a high cosine.
type Vector [Dimensions]float32

// Dot returns the scalar product.
func (v *Vector) Dot(w *Vector) float32 {
	var a, b, c, d float32
	for i := 0; i < Dimensions-3; i += 4 {
		a += v[i] * w[i]
		b += v[i+1] * w[i+1]
		c += v[i+2] * w[i+2]
		d += v[i+3] * w[i+3]
	}
	return a + b + c + d
}

// Add adds a multiple of w to v.
func (v *Vector) Add(multiple float32, w *Vector) {
	for i := 0; i < Dimensions-3; i += 4 {
		v[i] += multiple * w[i]
		v[i+1] += multiple * w[i+1]
		v[i+2] += multiple * w[i+2]
		v[i+3] += multiple * w[i+3]
	}
}

// Normalise scales v to unit length, unless it is zero, and returns the length that it had.
func (v *Vector) Normalise() float32 {
	length := float32(math.Sqrt(float64(v.Dot(v))))
	if length > 0 {
		scale := 1 / length
		for i := range v {
			v[i] *= scale
		}
	}
	return length
}

// An Index is a dictionary. It is safe for concurrent reading.
type Index struct {
	// By Word. Spellings are sorted, and use only A to Z.
	Spellings []string
	// Frequencies are 2 log2(1 + the count in 51 million words of subtitles).
	Frequencies []int32
	// Readings has the likeliest reading first. There is at least one.
	Readings Lists[Reading]
	// Uses is empty for a word that is only an inflection.
	Uses Lists[Use]

	// By Sense.
	Parts                 []Form
	Definitions, Examples Lists[Term]
	// Links holds each link at both of its ends.
	Links Lists[Link]
	// Lengths is 8 times the length of Meaning's sum.
	Lengths []int32

	// FirstWritten is the first of the senses that are the bank's model-written clues. They come last.
	FirstWritten Sense

	// Terms lists the headwords that definitions and examples use, commonest first.
	Terms []Word
	// Vectors has a unit vector for each of the first terms.
	Vectors []Vector

	// Complete derives the rest.
	Members Lists[Word] // by Sense
	TermOf  []Term      // by Word, or -1
	Weights []float32   // by Term: inverse document frequency, in nats
}

// Complete fills in the fields that follow from the others.
func (x *Index) Complete() {
	x.Members = Gather(len(x.Parts), func(add func(int, Word)) {
		for word := range x.Spellings {
			for _, use := range x.Uses.Of(word) {
				add(int(use.Sense()), Word(word))
			}
		}
	})
	x.TermOf = slices.Repeat([]Term{-1}, len(x.Spellings))
	x.Weights = make([]float32, len(x.Terms))
	for _, term := range x.Definitions.Items {
		x.Weights[term]++
	}
	for term, word := range x.Terms {
		x.TermOf[word] = Term(term)
		x.Weights[term] = x.weight(x.Weights[term])
	}
}

func (x *Index) weight(definitions float32) float32 {
	const smoothing = 20 // keeps the rarest words from drowning the rest of a clue
	return float32(math.Log(1 + float64(len(x.Parts))/float64(definitions+smoothing)))
}

// Weight returns a headword's inverse document frequency.
func (x *Index) Weight(word Word) float32 {
	if term := x.TermOf[word]; term >= 0 {
		return x.Weights[term]
	}
	return x.weight(0)
}

// Vector returns a headword's vector, or nil.
func (x *Index) Vector(word Word) *Vector {
	if term := x.TermOf[word]; term >= 0 && int(term) < len(x.Vectors) {
		return &x.Vectors[term]
	}
	return nil
}

// Meaning returns the weighted sum of the vectors of a sense's definition and members.
func (x *Index) Meaning(s Sense) (sum Vector) {
	for _, term := range x.Definitions.Of(int(s)) {
		if int(term) < len(x.Vectors) {
			sum.Add(x.Weights[term], &x.Vectors[term])
		}
	}
	for _, word := range x.Members.Of(int(s)) {
		if vector := x.Vector(word); vector != nil {
			sum.Add(x.Weight(word), vector)
		}
	}
	return sum
}

// Find returns the word with this spelling.
func (x *Index) Find(spelling string) (Word, bool) {
	i, found := slices.BinarySearch(x.Spellings, spelling)
	return Word(i), found
}

// Likeliest returns a word's likeliest reading.
func (x *Index) Likeliest(word Word) Reading { return x.Readings.Of(int(word))[0] }

// Heads returns the headwords of those tokens that carry meaning, each once.
func (x *Index) Heads(tokens []string) []Word {
	var heads []Word
	for _, token := range tokens {
		if word, found := x.Find(token); found && !IsFiller(token) {
			if head := x.Likeliest(word).Head(); !slices.Contains(heads, head) {
				heads = append(heads, head)
			}
		}
	}
	return heads
}
