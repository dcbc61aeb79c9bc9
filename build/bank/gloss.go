package main

import (
	"regexp"
	"slices"
	"strings"

	"tileprint/build/bank/wordnet"
)

// Lengths of clues, in bytes.
const (
	longestClue = 84
	// A clue longer than shortClue is cut at a joint, if that leaves leastAfterCut.
	shortClue     = 72
	leastAfterCut = 44
)

var (
	field       = regexp.MustCompile(`^\((law|music|sports|baseball|golf|tennis|football|chess|physics|chemistry|biology|botany|anatomy|medicine|geology|astronomy|mathematics|geometry|grammar|linguistics|logic|philosophy|psychology|architecture|economics|computer science|Greek mythology|folklore)\)`)
	parentheses = regexp.MustCompile(`\s*\([^()]*\)`)
	// An aside starts examples or detail, and runs to the end.
	aside    = regexp.MustCompile(`(,? (e\.g\.|i\.e\.|such as|as in|as by|as of|as for|as from|for example|for instance|etc)\b.*|,? e\.g\..*|, (as|especially|usually|often|typically|particularly|sometimes|esp|including|like)\b.*| (especially|esp\.|particularly) .*|:.*| ?--.*| - .*)$`)
	taxon    = regexp.MustCompile(`,? (of|in|belonging to|constituting|comprising) (the |several |various )?(\w+ )?(genus|genera|family|families|order|suborder|subfamily|class|phylum) [A-Z]\w+( (and|or) [A-Z]\w+)*( and related genera)?`)
	anyOf    = regexp.MustCompile(`^(any|one|either) of (various|several|numerous|many|two|a number of|a variety of) `)
	relating = regexp.MustCompile(`^(of or )?(relating|pertaining) to (or (characteristic of|involving|resembling|consisting of|used in|being) )?`)
	joint    = regexp.MustCompile(`,| (that|which|who|whose|where|having|with|used|and|but|usually|often|typically|so|while|when|in which|in order|characterized|consisting|resulting|caused|found|native) `)
	// An unfit clue talks about the word and not its meaning, or is too technical to read.
	unfit = regexp.MustCompile(`[^A-Za-z0-9 ,'-]|\b(genus|genera|[A-Z]\w+(idae|aceae)|trade ?(name|mark)s?|abbreviation|acronym|term|terms|intensifiers?|expletives?|comparative|superlative|combining|plural|archaic|obsolete|slang|informal|this|these)\b|^(used|usually|often|especially|sometimes|also|and|or|but|as|see|e g|it|they|some|most|esp|typically|formerly|originally|now|chiefly|compare)\b`)
	// A stranded preposition has lost its object: "dispose of in a lottery". A label is no meaning: "of a path".
	stranded = regexp.MustCompile(`\b(of|with|from|for|into|upon) (by|in|with|as|through|for|of|on|to)\b|\bto (by|with|as|for|of|in)\b|\bsense$|^of (an? |the )?\w+$|\b(suggestive|members?|plants of|type species)$`)
	article  = regexp.MustCompile(`^(a|an|the) `)
	// No clue ends in these. Only a verb's may end in a preposition: "take care of".
	danglers = setOf(`a an the and or but that which who whose is are was be been being its their his her as than such so very not
		usually often typically especially sometimes mostly chiefly widely commonly more most other any some having used various several
		esp either both when where if has have can may formerly now generally primarily etc`)
)

// glossClues returns the clues in a synset's definition, best first.
func (e *english) glossClues(s *wordnet.Synset) []clue {
	definition := s.Definition
	for parentheses.MatchString(definition) {
		definition = parentheses.ReplaceAllString(definition, "")
	}
	var clues []clue
	for i, text := range strings.Split(definition, ";") {
		text = strings.Join(strings.Fields(text), " ")
		// Later parts of a noun's gloss are remarks ("grown in Asia"), unless they are nouns too.
		if i > 0 && (s.Part == wordnet.Noun && !article.MatchString(text) || i > 1) {
			break
		}
		c, ok := e.trim(text, s.Part)
		if !ok {
			continue
		}
		if match := field.FindStringSubmatch(s.Definition); match != nil && len(c.text) < leastAfterCut {
			c.text += ", in " + match[1]
		}
		clues = append(clues, c)
	}
	return clues
}

// trim makes a clue from one part of a definition.
func (e *english) trim(text string, part wordnet.Part) (c clue, ok bool) {
	c.part = part
	whole := taxon.ReplaceAllString(text, "")
	text = aside.ReplaceAllString(whole, "")
	cut := text != whole
	switch part {
	case wordnet.Noun:
		c.countable = strings.HasPrefix(text, "a ") || strings.HasPrefix(text, "an ") || strings.HasPrefix(text, "someone who ")
		text = anyOf.ReplaceAllString(article.ReplaceAllString(text, ""), "any of several ")
	case wordnet.Verb:
		text = strings.TrimPrefix(text, "to ")
	case wordnet.Adjective:
		text = strings.TrimPrefix(text, "being ")
		text = relating.ReplaceAllString(text, "relating to ")
	}
	if len(text) > shortClue {
		for _, at := range joint.FindAllStringIndex(text, -1) {
			if at[0] >= leastAfterCut && at[0] <= longestClue && e.endsWell(text[:at[0]], text[at[0]:]) {
				text, cut = text[:at[0]], true
				break
			}
		}
	}
	c.text = strings.Trim(text, " ,.")
	words := wordsOf(c.text)
	if len(words) == 0 || len(c.text) > longestClue || strings.Count(c.text, " or ") > 2 || unfit.MatchString(c.text) {
		return c, false
	}
	last := words[len(words)-1]
	if danglers[last] || prepositions[last] && (cut || part == wordnet.Noun) && part != wordnet.Verb {
		return c, false
	}
	if part == wordnet.Noun && !article.MatchString(whole) && e.notSingular(words) || stranded.MatchString(c.text) {
		return c, false
	}
	// What is left of "a place, especially for ..." would fit a thousand words.
	if cut && part == wordnet.Noun && len(words) < 4 || cut && len(words) < 2 {
		return c, false
	}
	for _, word := range words {
		if len(word) > 3 && !e.listed(word, 50) && !e.names[word] {
			return c, false
		}
	}
	return c, true
}

// notSingular reports whether a noun's definition is a plural ("marine mollusks having ...") or no noun at all.
func (e *english) notSingular(words []string) bool {
	if words[0] == "any" || words[0] == "one" || words[0] == "either" {
		return false
	}
	end := 1
	for end < len(words) && !e.endsNoun(strings.TrimSuffix(words[end-1], "s"), words[end]) {
		end++
	}
	head := words[end-1]
	return prepositions[words[0]] || end > 1 && e.form(strings.TrimSuffix(head, "s"), plural) == head && e.weight(head, wordnet.Noun) == 0 && !slices.Contains(words[:end], "and")
}

// endsWell reports whether a definition still reads as a whole when cut between kept and rest.
func (e *english) endsWell(kept, rest string) bool {
	words := strings.Fields(kept)
	last := words[len(words)-1]
	if !e.mostly(last, wordnet.Noun) && !e.mostly(strings.TrimSuffix(last, "s"), wordnet.Noun) || danglers[last] || prepositions[last] {
		return false
	}
	for _, word := range words {
		// A list or a relative clause may not have reached its point.
		if relatives[word] || word == "between" || word == "both" || word == "so" || word == "such" || word == "whose" || word == "where" || strings.HasSuffix(word, ",") {
			return false
		}
	}
	return !strings.HasPrefix(rest, " and ") && !strings.HasPrefix(rest, ",")
}
