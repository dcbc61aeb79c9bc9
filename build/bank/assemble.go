package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"tileprint/build/bank/wordnet"
	"tileprint/core/crossword/bank"
)

// An assembler chooses each word's clue.
type assembler struct {
	*english
	written map[string]writtenClue
	origins map[string][]inflection
}

// assemble makes the bank. It decides in integers and sorts all it takes from maps, so it repeats exactly.
func assemble(e *english, written map[string]writtenClue) *bank.Bank {
	words := slices.DeleteFunc(slices.Sorted(maps.Keys(e.levels)), func(word string) bool { return !bankWord.MatchString(word) })
	a := assembler{e, written, e.inflections(append([]string{"be", "do", "go", "ox"}, words...))}

	b := &bank.Bank{Version: bank.Latest}
	frequencies := map[string]int{}
	for _, word := range words {
		c, inflected := a.choose(word)
		if c.text == "" {
			continue
		}
		frequency := a.rank(word, inflected)
		entry := bank.Entry{
			Word:      strings.ToUpper(word),
			Clue:      strings.ToUpper(c.text[:1]) + c.text[1:],
			Grade:     grade(frequency),
			Inflected: inflected,
			Written:   c.written,
		}
		frequencies[entry.Word] = frequency
		b.Entries = append(b.Entries, entry)
	}
	slices.SortStableFunc(b.Entries, func(x, y bank.Entry) int { return cmp.Compare(frequencies[y.Word], frequencies[x.Word]) })
	return b
}

// rank returns the frequency by which a word is ordered and graded.
func (a *assembler) rank(word string, inflected bool) int {
	if a.written[word].rare || inflected && a.written[word].text == "" && a.written[a.origins[word][0].base].rare {
		return min(a.frequency(word), leastFrequency[bank.Uncommon]-1)
	}
	return a.frequency(word)
}

// choose returns a word's clue, which is empty if the word is to be left out.
func (a *assembler) choose(word string) (c clue, inflected bool) {
	if a.barred(word) {
		return clue{}, false
	}
	inflected = a.mainlyInflected(word)
	if text := a.written[word].text; text != "" && decent(text) && !a.sharesStem(text, word) {
		return clue{text: text, written: true}, inflected || a.irregularForm(word)
	}
	if !a.known(word) || a.tainted(word) || slices.ContainsFunc(a.origins[word], func(o inflection) bool { return a.barred(o.base) }) {
		return clue{}, false
	}
	if !inflected {
		return a.headwordClue(word), false
	}
	if c = a.inflectedClue(word); c.text == "" && a.weight(word, wordnet.Adjective) > 4 {
		return a.headwordClue(word), false
	}
	return c, true
}

func (a *assembler) barred(word string) bool { return a.written[word].text == veto || !decent(word) }

// known reports whether a well-read solver may have met a word.
func (a *assembler) known(word string) bool {
	use := a.usages[word]
	if use.capital {
		use.count = 0
	}
	return !shortened(word) && (a.listed(word, 40) || a.listed(word, 50) && (use.count > 0 || a.origins[word] == nil) || use.count >= 3 && len(word) > 4)
}

// mainlyInflected tells "walking" and "eyes" from "building" and "number", which are words in their own right.
func (a *assembler) mainlyInflected(word string) bool {
	if a.origins[word] == nil {
		return false
	}
	origin := a.origins[word][0]
	own, base := 0, a.weight(origin.base, origin.ending.part())
	for _, part := range wordnet.Parts {
		own += a.weight(word, part)
	}
	switch {
	case own == 0:
		return true
	case origin.ending == plural || origin.ending == present:
		return own <= 2*base
	case origin.ending == comparative:
		return a.weight(word, wordnet.Noun)+a.weight(word, wordnet.Verb) < 3
	}
	return 2*own <= base || a.mainSenses(word)[0].Count == 0 && len(a.senses(word)) > 1
}

// irregularForm finds the forms that only WordNet's lists of exceptions know, such as "thrown" and "are".
func (a *assembler) irregularForm(word string) bool {
	return slices.ContainsFunc(a.Irregular[wordnet.Verb][word], func(base string) bool {
		return base != word && a.weight(word, wordnet.Verb) == 0 && 10*a.weight(word, wordnet.Noun) < a.weight(base, wordnet.Verb)
	})
}

// misled reports whether WordNet's first noun sense of a word is a figure of speech
// for a person, as for "whale", when it also names an animal, a food or a thing.
func (a *assembler) misled(word string, s wordnet.Sense) bool {
	const animals, artifacts, foods, people = 5, 6, 13, 18 // lexicographers' files
	return s.File == people && s.Count <= 1 && !strings.HasSuffix(word, "er") && slices.ContainsFunc(a.senses(word), func(other wordnet.Sense) bool {
		return other.File == animals || other.File == artifacts || other.File == foods
	})
}

func (a *assembler) headwordClue(word string) clue {
	main := a.mainSenses(word)
	for _, s := range main {
		// Any other sense would be a surprise beside one that is much commoner.
		if main[0].Count > 3*(s.Count+1) || s.Count == 0 && 2*a.evidence(word, s.Part) < a.evidence(word, main[0].Part) {
			continue
		}
		for _, c := range a.senseClues(word, s) {
			if !a.givesAway(c.text, word) && !a.misled(word, s) {
				return c
			}
		}
	}
	return clue{}
}

func (a *assembler) inflectedClue(word string) clue {
	for _, origin := range a.origins[word] {
		if !a.natural(origin) || !a.attested(word, origin) {
			continue
		}
		for _, c := range a.baseClues(origin) {
			c.text = a.agree(c, origin.ending)
			if c.text != "" && len(c.text) <= longestClue && decent(c.text) && !a.givesAway(c.text, word) && !a.givesAway(c.text, origin.base) {
				return c
			}
		}
	}
	return clue{}
}

// natural reports whether a solver would read a form as this inflection. WHALES is no verb, though "whaling" is.
func (a *assembler) natural(origin inflection) bool {
	share := a.share(origin.base, origin.ending.part())
	if origin.ending == present && a.can(origin.base, wordnet.Noun) {
		return share >= 30 && 2*a.evidence(origin.base, wordnet.Verb) > a.evidence(origin.base, wordnet.Noun)
	}
	return share >= 15 || origin.ending.part() == wordnet.Verb && a.evidence(origin.base, wordnet.Verb) >= 30
}

// attested reports whether a form is in real use. SCOWL has many that are only possible, such as "wisdoms".
func (a *assembler) attested(word string, origin inflection) bool {
	count := a.usages[word].count
	if origin.ending.part() == wordnet.Verb {
		return count > 0 || a.listed(word, 35) && len(word) <= 8 && a.mostly(origin.base, wordnet.Verb)
	}
	return count > 0 && (count >= 20 || 100*count >= a.usages[origin.base].count) || a.listed(word, 35) && len(word) <= 6
}

// baseClues returns the clues of a base that its inflection may adapt, best first.
func (a *assembler) baseClues(origin inflection) []clue {
	var clues []clue
	if text := a.written[origin.base].text; text != "" {
		if c, ok := a.parse(origin.base, text); ok {
			clues = append(clues, c)
		}
	}
	if a.tainted(origin.base) || a.written[origin.base].corrected {
		return clues
	}
	for _, s := range a.mainSenses(origin.base) {
		if s.Part != origin.ending.part() {
			continue
		}
		// Among several senses the first is often obscure, unless it was clearly the most tagged.
		weight := a.weight(origin.base, s.Part)
		if !a.misled(origin.base, s) && (weight-2*s.Count <= 2 || s.Count > 2 && 5*s.Count >= weight) {
			clues = append(clues, a.senseClues(origin.base, s)...)
		}
		break
	}
	return clues
}
