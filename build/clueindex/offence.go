package main

import (
	"slices"
	"strings"

	"tileprint/build/bank/unsuitable"
	"tileprint/build/bank/wordnet"
	"tileprint/core/crossword/solve/index"
)

func labelled(s *wordnet.Synset, labels ...string) bool {
	return slices.ContainsFunc(s.Related(wordnet.Usage), func(usage *wordnet.Synset) bool {
		return slices.ContainsFunc(labels, func(label string) bool { return usage.Find(label) >= 0 })
	})
}

func offensive(synset *wordnet.Synset) bool {
	// The listed words are innocent in natural history: a feather is "horny", and a robin has a "breast".
	return labelled(synset, unsuitable.SenseLabels...) ||
		!isWildlife(synset) && (unsuitable.Words.SpelledIn(synset.Definition) || unsuitable.Senses.SpelledIn(synset.Definition))
}

// obscure holds offensive words that the bank's list lacks, since they are too rare for the bank.
const obscure = `ALASKANPIPELINE BEANER CNUT COOTER CUMMING DAMMIT DINK DOGGING FECK FLAMER GIMP GIMPED GIMPING GIMPY HEBE HO
	POON RIMMING TWINK TWINKIE XXX`

// barred returns the spellings that their senses rule out, with their inflections: a slur or
// obscenity in any sense, a word whose main sense is offensive, and a phrase with an unsuitable word.
// A word that the bank has passed stays.
func (s *material) barred(in inflector) map[string]bool {
	barred := map[string]bool{}
	for word := range strings.FieldsSeq(obscure) {
		barred[word], barred[word+"S"] = true, true
	}
	for lemma, senses := range s.wordnet.Senses {
		main := slices.MaxFunc(senses, func(a, b wordnet.Sense) int { return a.Count - b.Count })
		slur := slices.ContainsFunc(senses, func(each wordnet.Sense) bool { return labelled(each.Synset, unsuitable.SlurLabels...) })
		if !s.banked[spell(lemma)] && (slur || offensive(main.Synset) || unsuitable.Words.SpelledIn(lemma)) {
			barred[spell(lemma)] = true
			for form, ending := range endings {
				if ending != "" {
					for _, spelling := range in.inflect(lemma, index.Form(form)) {
						barred[spelling] = barred[spelling] || !s.banked[spelling]
					}
				}
			}
		}
	}
	return barred
}
