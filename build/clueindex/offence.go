package main

import (
	"os"
	"path"
	"slices"
	"strings"

	"tileprint/build/bank/wordnet"
	"tileprint/core/crossword/solve/index"
)

// A blocklist is one of the bank's lists of unsuitable words. In its file, * stands for any letters,
// _ for a space, and # starts a comment. A plural in -s is implied.
type blocklist struct {
	exact map[string]bool
	globs []string
}

func readBlocklist(name string) (blocklist, error) {
	file, err := os.ReadFile(name)
	b := blocklist{exact: map[string]bool{}}
	for line := range strings.Lines(string(file)) {
		line, _, _ = strings.Cut(line, "#")
		for word := range strings.FieldsSeq(line) {
			// Spaces go, as they do in a grid.
			if word = strings.NewReplacer("_", "", "-", "").Replace(strings.ToUpper(word)); strings.Contains(word, "*") {
				b.globs = append(b.globs, word)
			} else {
				b.exact[word], b.exact[word+"S"] = true, true
			}
		}
	}
	return b, err
}

// has reports whether the list has a spelling.
func (b blocklist) has(spelling string) bool {
	return b.exact[spelling] || slices.ContainsFunc(b.globs, func(glob string) bool {
		if glob[0] != '*' && !strings.HasPrefix(spelling, glob[:1]) {
			return false
		}
		matched, _ := path.Match(glob, spelling)
		return matched
	})
}

// occursIn reports whether a text has a listed word, or a listed phrase of two.
func (b blocklist) occursIn(text string) bool {
	words := strings.FieldsFunc(strings.ToUpper(text), func(r rune) bool { return r < 'A' || r > 'Z' })
	for i, word := range words {
		if b.has(word) || i > 0 && b.exact[words[i-1]+word] {
			return true
		}
	}
	return false
}

func labelled(s *wordnet.Synset, labels ...string) bool {
	return slices.ContainsFunc(s.Related(wordnet.Usage), func(usage *wordnet.Synset) bool {
		return slices.ContainsFunc(labels, func(label string) bool { return usage.Find(label) >= 0 })
	})
}

func (s *sources) offensive(synset *wordnet.Synset) bool {
	// The listed words are innocent in natural history: a feather is "horny", and a robin has a "breast".
	return labelled(synset, "obscenity", "ethnic slur", "disparagement") ||
		!isWildlife(synset) && (s.unsuitableWords.occursIn(synset.Definition) || s.unsuitableSenses.occursIn(synset.Definition))
}

// obscure holds offensive words that the bank's list lacks, since they are too rare for the bank.
const obscure = `ALASKANPIPELINE BEANER CNUT COOTER CUMMING DAMMIT DINK DOGGING FECK FLAMER GIMP GIMPED GIMPING GIMPY HEBE HO
	POON RIMMING TWINK TWINKIE XXX`

// barred returns the spellings that their senses rule out, with their inflections: a slur or
// obscenity in any sense, a word whose main sense is offensive, and a phrase with an unsuitable word.
// A word that the bank has passed stays.
func (s *sources) barred(in inflector) map[string]bool {
	barred := map[string]bool{}
	for word := range strings.FieldsSeq(obscure) {
		barred[word], barred[word+"S"] = true, true
	}
	for lemma, senses := range s.wordnet.Senses {
		main := slices.MaxFunc(senses, func(a, b wordnet.Sense) int { return a.Count - b.Count })
		slur := slices.ContainsFunc(senses, func(each wordnet.Sense) bool { return labelled(each.Synset, "obscenity", "ethnic slur") })
		if !s.banked[spell(lemma)] && (slur || s.offensive(main.Synset) || s.unsuitableWords.occursIn(lemma)) {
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
