// Package wordnet reads the WordNet 3.0 database, as laid out in wndb(5).
package wordnet

import (
	"slices"
	"strings"
)

// A Part is a part of speech.
type Part uint8

// The parts of speech. Satellite adjectives count as adjectives.
const (
	Noun Part = iota
	Verb
	Adjective
	Adverb
)

// Parts lists every part of speech.
var Parts = [...]Part{Noun, Verb, Adjective, Adverb}

// String returns the name that the part has in file names.
func (p Part) String() string { return [...]string{"noun", "verb", "adj", "adv"}[p] }

// A Database is all of WordNet. Lemmas and forms are in small letters, with spaces between words.
type Database struct {
	// Synsets is in the order of the files.
	Synsets []*Synset
	// Senses gives a lemma's senses, by part of speech and then commonest first.
	Senses map[string][]Sense
	// Irregular gives, for each part of speech, the lemmas of a form that no plain rule makes.
	Irregular [len(Parts)]map[string][]string
}

// A Synset is one meaning, and the words that have it.
type Synset struct {
	Part   Part
	Offset int
	// File is the lexicographer's file, a broad topic: see lexnames(5).
	File int
	// Words keep their capitals, and have spaces where the files have underscores.
	Words    []string
	Pointers []Pointer
	// Definition is the gloss up to its first example.
	Definition string
	Examples   []string
}

// A Sense is one meaning of one lemma.
type Sense struct {
	*Synset
	// Word is the lemma's place in Words.
	Word int
	// Count is how often the sense was tagged in WordNet's sample of text.
	Count int
}

// A Relation is the symbol of a pointer.
type Relation string

// Some relations. wninput(5) lists the rest.
const (
	Antonym    Relation = "!"
	Hypernym   Relation = "@"
	InstanceOf Relation = "@i"
	Hyponym    Relation = "~"
	Similar    Relation = "&"
	Derived    Relation = "+"
	Pertains   Relation = `\`
	Topic      Relation = ";c"
	Region     Relation = ";r"
	Usage      Relation = ";u"
)

// A Pointer leads from one synset to another.
type Pointer struct {
	Relation Relation
	Target   *Synset
	// From and To are places in the two synsets' Words, or -1 if it joins the synsets as wholes.
	From, To int
}

// Related returns the synsets that s, or any of its words, points to by a relation.
func (s *Synset) Related(relation Relation) []*Synset {
	var related []*Synset
	for _, p := range s.Pointers {
		if p.Relation == relation {
			related = append(related, p.Target)
		}
	}
	return related
}

// Find returns the place of a lemma in Words, or -1. It prefers the spelling in small letters.
func (s *Synset) Find(lemma string) int {
	if i := slices.Index(s.Words, lemma); i >= 0 {
		return i
	}
	return slices.IndexFunc(s.Words, func(word string) bool { return strings.EqualFold(word, lemma) })
}
