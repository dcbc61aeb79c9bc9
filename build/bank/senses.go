package main

import (
	"cmp"
	"slices"
	"strings"

	"tileprint/build/bank/wordnet"
)

// A clue is a candidate for a word, before it gets its capital.
type clue struct {
	text string
	part wordnet.Part
	// countable is set for a noun phrase that has a plural.
	countable bool
	written   bool
}

// mainSenses returns the senses by which a word is likely to be known, the likeliest first.
func (e *english) mainSenses(word string) []wordnet.Sense {
	var main []wordnet.Sense
	for _, part := range wordnet.Parts {
		senses := slices.DeleteFunc(e.senses(word), func(s wordnet.Sense) bool { return s.Part != part })
		for i, s := range senses {
			if i == 0 || s.Count > 0 && 2*s.Count >= senses[0].Count || akin(senses[0], s) {
				main = append(main, s)
			}
		}
	}
	slices.SortStableFunc(main, func(a, b wordnet.Sense) int {
		return cmp.Or(b.Count-a.Count, e.evidence(word, b.Part)-e.evidence(word, a.Part))
	})
	return main
}

// akin reports whether a later sense is a near neighbour of a first one that is itself seldom tagged.
func akin(first, later wordnet.Sense) bool {
	return first.Count <= 1 && first.File == later.File && first.Part != wordnet.Noun && later.Related(wordnet.Topic) == nil
}

// evidence ranks the parts of speech of a word that WordNet's sample lacks. A
// verb shows by its endings in the subtitles; otherwise an adjective or noun is likelier.
func (e *english) evidence(word string, part wordnet.Part) int {
	switch part {
	case wordnet.Verb:
		return 3 * (e.usages[e.form(word, past)].count + e.usages[e.form(word, gerund)].count) / 2
	case wordnet.Noun:
		return e.usages[word].count + e.usages[e.form(word, plural)].count + 1
	case wordnet.Adjective:
		return e.usages[word].count + 2
	}
	return 0
}

// senseClues returns the candidates for one sense of a word, best first.
func (e *english) senseClues(word string, s wordnet.Sense) []clue {
	if !ordinary(s) {
		return nil
	}
	clues := e.glossClues(s.Synset)
	synonyms := e.synonyms(word, s.Synset)
	if len(synonyms) > 1 && s.Part != wordnet.Noun {
		clues = append(clues, clue{text: synonyms[0] + " or " + synonyms[1], part: s.Part})
	}
	for _, synonym := range synonyms {
		// Alone, a word of many meanings points nowhere.
		if len(e.senses(synonym)) > 5 {
			continue
		}
		clues = append(clues, clue{text: synonym, part: s.Part, countable: true})
	}
	return clues
}

// synonyms returns the well-known words of a synset that chiefly have that meaning, commonest first.
func (e *english) synonyms(word string, s *wordnet.Synset) []string {
	var synonyms []string
	for _, other := range s.Words {
		if !e.listed(other, 35) || len(other) < 3 || e.givesAway(other, word) || !decent(other) {
			continue
		}
		if main := e.mainSenses(other); len(main) > 0 && main[0].Synset == s {
			synonyms = append(synonyms, other)
		}
	}
	slices.SortStableFunc(synonyms, func(a, b string) int { return e.frequency(b) - e.frequency(a) })
	return synonyms
}

// ordinary reports whether a sense is neither offensive, a brand nor a name.
func ordinary(s wordnet.Sense) bool {
	return !offensive(s) && !labelled(s, "trade name", "trademark", "acronym") && s.Related(wordnet.InstanceOf) == nil
}

// labelled reports whether a sense is in one of WordNet's usage domains.
func labelled(s wordnet.Sense, domains ...string) bool {
	return slices.ContainsFunc(s.Pointers, func(p wordnet.Pointer) bool {
		return p.Relation == wordnet.Usage && (p.From < 0 || p.From == s.Word) && slices.Contains(domains, p.Target.Words[0])
	})
}

// shortened reports whether a word has no vowel, and so is initials ("rpm") or a noise.
func shortened(word string) bool { return !strings.ContainsAny(word, "aeiouy") }
