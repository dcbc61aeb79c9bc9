package main

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"tileprint/build/bank/wordnet"
	"tileprint/core/crossword/solve/index"
)

var partForms = [...]index.Form{wordnet.Noun: index.Noun, wordnet.Verb: index.Verb, wordnet.Adjective: index.Adjective, wordnet.Adverb: index.Adverb}

var endings = [index.Forms]string{index.Plural: "s", index.ThirdPerson: "s", index.Past: "ed", index.Gerund: "ing", index.Comparative: "er", index.Superlative: "est"}

var (
	consonantY = regexp.MustCompile(`[^aeiou]y$`)
	hissing    = regexp.MustCompile(`([sxz]|[cs]h)$`)
)

// regular returns the spellings that the plain rules allow for a form of a word.
func regular(word string, form index.Form) []string {
	ending := endings[form]
	switch {
	case consonantY.MatchString(word) && ending != "ing":
		return []string{word[:len(word)-1] + "ie" + strings.TrimPrefix(ending, "e")}
	case ending == "s" && hissing.MatchString(word):
		return []string{word + "es"}
	case ending == "s" && strings.HasSuffix(word, "o"):
		return []string{word + "s", word + "es"}
	case form == index.Plural && strings.HasSuffix(word, "man"):
		return []string{word + "s", strings.TrimSuffix(word, "man") + "men"}
	case ending == "s" || ending == "ing" && strings.HasSuffix(word, "ee"):
		return []string{word + ending}
	}
	return []string{strings.TrimSuffix(word, "e") + ending}
}

// irregularForm tells an irregular word's form from its ending.
func irregularForm(word string, part index.Form) index.Form {
	switch {
	case part == index.Noun:
		return index.Plural
	case part == index.Adjective && strings.HasSuffix(word, "st"):
		return index.Superlative
	case part == index.Adjective:
		return index.Comparative
	case strings.HasSuffix(word, "ing"):
		return index.Gerund
	case strings.HasSuffix(word, "s") && word != "was":
		return index.ThirdPerson
	}
	return index.Past
}

// An inflector makes the forms of words and phrases. It gives every listed spelling that a puzzle might
// use (GAVE and GIVEN), where the bank's builder picks the one form that a clue must agree with.
type inflector struct {
	irregular map[inflection][]string
	listed    map[string]bool
}

type inflection struct {
	lemma string
	form  index.Form
}

func newInflector(s *material) inflector {
	in := inflector{map[inflection][]string{}, s.listed}
	for _, part := range []wordnet.Part{wordnet.Noun, wordnet.Verb, wordnet.Adjective} {
		for _, word := range slices.Sorted(maps.Keys(s.wordnet.Irregular[part])) {
			for _, lemma := range s.wordnet.Irregular[part][word] {
				if key := (inflection{lemma, irregularForm(word, partForms[part])}); lemma != word {
					in.irregular[key] = append(in.irregular[key], word)
				}
			}
		}
	}
	return in
}

// inflect returns a lemma's spellings in a form. A phrase inflects its first word if it is a verb, and else its last.
func (in inflector) inflect(lemma string, form index.Form) []string {
	words := strings.Split(lemma, " ")
	place := len(words) - 1
	if form.Part() == index.Verb {
		place = 0
	}
	forms := in.irregular[inflection{words[place], form}]
	// HOP doubles its P, so HOPED is not its past.
	if len(forms) == 0 || form == index.Plural {
		forms = slices.Concat(forms, regular(words[place], form))
	}
	var spellings []string
	for _, word := range forms {
		if _, listed := in.listed[spell(word)]; listed {
			words[place] = word
			spellings = append(spellings, spell(strings.Join(words, " ")))
		}
	}
	return spellings
}
