package main

import (
	"regexp"
	"slices"
	"strings"

	"tileprint/build/bank/wordnet"
)

// This file makes a clue agree with an inflected answer. It knows a few plain
// shapes of phrase, and gives up on any other: no clue is better than a wrong one.

var (
	plainPhrase  = regexp.MustCompile(`^[A-Za-z' -]+$`)
	prepositions = setOf(`of for in on at to from with by into over under between about around against without through
		along across during near after before behind within like as upon toward towards above below beyond among inside outside off`)
	relatives    = setOf("who that which")
	conjunctions = setOf("and or but then")
	// These would still be singular after the rest had changed.
	singulars = setOf("it its itself his her he she him himself herself one another each")
	// A clue that starts with one of these is a riddle or a remark, and has no main noun.
	notNouns = setOf("it they he she you we what where how when neither either not like opposite")
	// These start a phrase that describes the noun before them.
	describers = setOf("where whose when used made worn held given found kept sent built done paid known shown thrown drawn taken having")
	// These stand for any noun, so their plural says nothing.
	vagueNouns = setOf("state quality property condition kind type sort form variety genus amount quantity number lack process practice use degree")
)

// agree returns a clue for a word's inflected form, or "".
func (e *english) agree(c clue, n ending) string {
	if c.part != n.part() || !plainPhrase.MatchString(c.text) {
		return ""
	}
	words := strings.Fields(c.text)
	switch n.part() {
	case wordnet.Noun:
		if !c.countable {
			return ""
		}
		words = e.pluralPhrase(words)
	case wordnet.Verb:
		words = e.verbPhrase(words, n)
	default:
		words = e.comparedPhrase(words, n)
	}
	if slices.Contains(words, "") {
		return ""
	}
	return strings.Join(words, " ")
}

// verbPhrase inflects "make dry" or "make or become dry".
func (e *english) verbPhrase(words []string, n ending) []string {
	rest := words[1:]
	if len(words) > 2 && conjunctions[words[1]] {
		words[2], rest = e.form(words[2], n), words[3:]
	}
	words[0] = e.form(words[0], n)
	for i, word := range rest {
		// A later verb may or may not share the subject, and a later clause has a tense of its own.
		if conjunctions[word] && i+1 < len(rest) && (e.share(rest[i+1], wordnet.Verb) > 10 || e.mostly(rest[i+1], wordnet.Adverb)) ||
			n == past && (word == "is" || word == "are" || word == "can" || word == "has" || word == "will" || word == "does") {
			return nil
		}
	}
	return words
}

// pluralPhrase inflects "small boat", "boat for hire" or "person who rows".
func (e *english) pluralPhrase(words []string) []string {
	if slices.ContainsFunc(words[1:], func(word string) bool { return singulars[word] }) || notNouns[words[0]] {
		return nil
	}
	end := 1
	for end < len(words) && !e.endsNoun(words[end-1], words[end]) {
		end++
	}
	head, rest := words[end-1], words[end:]
	for i, word := range words[:end-1] {
		switch {
		case conjunctions[word] && i == end-2 && i > 0 && e.mostly(words[i-1], wordnet.Noun):
			words[i-1] = e.countedPlural(words[i-1])
		case conjunctions[word] && (i == 0 || !e.mostly(words[i-1], wordnet.Adjective)),
			word == "a", word == "an", word == "the", prepositions[word],
			i > 0 && (strings.HasSuffix(word, "ing") || strings.HasSuffix(word, "ed")) && e.can(words[i-1], wordnet.Noun):
			return nil
		}
	}
	words[end-1] = e.countedPlural(head)
	if (head == "one" || head == "someone") && end == 1 && len(rest) > 0 && rest[0] == "who" {
		words[0] = "people"
	}
	if head == "something" && end == 1 && len(rest) > 0 && (rest[0] == "that" || describers[rest[0]]) {
		words[0] = "things"
	}
	for i, word := range rest {
		switch {
		case i == 0 && relatives[word] && len(rest) > 2 && rest[1] == "is" && (rest[2] == "a" || rest[2] == "an"):
			return nil
		case i == 0 && relatives[word] && len(rest) > 1:
			rest[1] = e.pluralVerb(rest[1])
		case relatives[word],
			conjunctions[word] && i+1 < len(rest) && (rest[i+1] == "a" || rest[i+1] == "an" || e.pluralVerb(rest[i+1]) != ""):
			return nil
		}
	}
	return words
}

// endsNoun reports whether next starts the words that follow a phrase's main noun.
func (e *english) endsNoun(word, next string) bool {
	participle := (strings.HasSuffix(next, "ed") || strings.HasSuffix(next, "ing")) && !e.mostly(next, wordnet.Noun)
	return prepositions[next] || relatives[next] || describers[next] || participle && e.share(word, wordnet.Noun) > 80
}

// countedPlural returns the plural of a noun that is often counted: "boats", but not "informations".
func (e *english) countedPlural(noun string) string {
	form := e.form(noun, plural)
	if vagueNouns[noun] || e.share(noun, wordnet.Noun) < 35 || 25*e.usages[form].count < e.usages[noun].count {
		return ""
	}
	return form
}

// pluralVerb turns "rows" into "row". It returns "" for a word that is no such verb.
func (e *english) pluralVerb(word string) string {
	switch word {
	case "is":
		return "are"
	case "has":
		return "have"
	case "was":
		return "were"
	case "can", "may", "cannot":
		return word
	}
	for _, verb := range []string{strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "es"), strings.TrimSuffix(word, "ies") + "y"} {
		if e.form(verb, present) == word && e.share(verb, wordnet.Verb) > 10 {
			return verb
		}
	}
	return ""
}

// comparedPhrase inflects "calm", "calm and quiet", "full of fun" or "not calm".
func (e *english) comparedPhrase(words []string, n ending) []string {
	more, less := "more", "less"
	if n == superlative {
		more, less = "most", "least"
	}
	negative := words[0] == "not"
	if negative {
		words = words[1:]
	}
	pair := len(words) == 3 && conjunctions[words[1]] && e.can(words[2], wordnet.Adjective)
	if len(words) == 0 || e.share(words[0], wordnet.Adjective) < 40 || prepositions[words[0]] ||
		!(len(words) == 1 || pair || prepositions[words[1]] && words[1] != "as") {
		return nil
	}
	first := e.form(words[0], n)
	switch {
	case negative:
		return append([]string{less}, words...)
	case first == "" || !e.listed(first, 35) || e.usages[first].count == 0:
		return append([]string{more}, words...)
	case pair:
		words = append(words[:2], e.comparedPhrase([]string{words[2]}, n)...)
		if len(words) == 2 {
			return nil
		}
	}
	words[0] = first
	return words
}

// parse finds the part of speech of a model-written clue, if both it and its answer leave little doubt.
func (e *english) parse(word, text string) (c clue, ok bool) {
	// A name would lose its capital, and "camel's bulge" has a second noun to agree.
	text = strings.ToLower(text[:1]) + text[1:]
	first, rest, _ := strings.Cut(text, " ")
	if !e.listed(first, 50) && !strings.Contains(first, "-") || strings.Contains(strings.ReplaceAll(text, "one's", ""), "'") {
		return clue{}, false
	}
	c = clue{text: text, countable: true, written: true}
	for _, c.part = range []wordnet.Part{wordnet.Verb, wordnet.Noun, wordnet.Adjective} {
		lead := e.share(first, c.part)
		switch {
		case e.share(word, c.part) >= 95 && (c.part != wordnet.Verb || lead > 0),
			c.part == wordnet.Verb && e.can(word, c.part) && lead >= 90,
			c.part == wordnet.Noun && e.share(word, c.part) >= 50 && !e.can(word, wordnet.Adjective) && e.share(first, wordnet.Verb) < 10,
			c.part == wordnet.Adjective && e.mostly(word, c.part) && (first == "not" || lead >= 60 && rest == ""):
			return c, true
		}
	}
	return clue{}, false
}
