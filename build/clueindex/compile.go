package main

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"tileprint/build/bank/unsuitable"
	"tileprint/build/bank/wordnet"
	"tileprint/core/crossword/solve/index"
)

// maxLetters is the width of the largest usual grid.
const maxLetters = 21

// A word is an entry of the index while it is being made.
type word struct {
	uses []use
	// readings holds a guess at how often the word is used in each way.
	readings map[reading]float64
}

type reading struct {
	head string
	form index.Form
}

type use struct {
	sense               index.Sense
	weight              float64
	capitalised, phrase bool
}

type sense struct {
	part                 index.Form
	definition, examples string
}

type compiler struct {
	*material
	inflector inflector
	barred    map[string]bool
	words     map[string]*word
	senses    []sense
	numbers   map[*wordnet.Synset]index.Sense
}

// compile returns the index, without its vectors.
func compile(s *material, written []clue) *index.Index {
	c := &compiler{material: s, words: map[string]*word{}, numbers: map[*wordnet.Synset]index.Sense{}}
	c.inflector = newInflector(s)
	c.barred = s.barred(c.inflector)
	for _, synset := range s.wordnet.Synsets {
		if !isTaxon(synset) && !offensive(synset) {
			c.numbers[synset] = index.Sense(len(c.senses))
			c.senses = append(c.senses, sense{partForms[synset.Part], synset.Definition, strings.Join(synset.Examples, " ")})
		}
	}
	c.addLemmas()
	c.addBareWords()
	x := &index.Index{FirstWritten: index.Sense(len(c.senses))}
	c.addWritten(written)
	c.listWords(x)
	c.listSenses(x)
	x.Complete()
	return x
}

func isWildlife(s *wordnet.Synset) bool {
	const animals, plants = 5, 20 // see lexnames(5)
	return s.File == animals || s.File == plants
}

// isTaxon reports whether a synset is a Latin genus or family, which no crossword asks for.
func isTaxon(s *wordnet.Synset) bool {
	return slices.ContainsFunc(s.Words, func(w string) bool {
		rank, name, _ := strings.Cut(w, " ")
		return slices.Contains([]string{"genus", "family", "subfamily", "order", "suborder", "class", "subclass"}, rank) && name != strings.ToLower(name)
	})
}

// entry returns the word with a spelling, or nil if the index may not have it.
func (c *compiler) entry(spelling string) *word {
	if c.words[spelling] == nil && spelling != "" && len(spelling) <= maxLetters && !c.barred[spelling] && !unsuitable.Words.Has(spelling) {
		c.words[spelling] = &word{readings: map[reading]float64{}}
	}
	return c.words[spelling]
}

// formShares guesses how much of a headword's use falls to each inflection.
var formShares = [index.Forms]float64{index.Plural: 0.4, index.ThirdPerson: 0.12, index.Past: 0.4, index.Gerund: 0.2, index.Comparative: 0.05, index.Superlative: 0.05}

func (c *compiler) addLemmas() {
	for _, lemma := range slices.Sorted(maps.Keys(c.wordnet.Senses)) {
		head, phrase := spell(lemma), strings.ContainsAny(lemma, " -")
		var weights, plain, ranks [index.Forms]float64
		for _, s := range c.wordnet.Senses[lemma] {
			number, kept := c.numbers[s.Synset]
			capitalised := s.Words[s.Word] != lemma
			// A species' Latin name follows its English ones.
			latin := isWildlife(s.Synset) && capitalised && phrase && s.Word > 0
			if !kept || latin || c.entry(head) == nil {
				continue
			}
			part := partForms[s.Part]
			ranks[part]++
			weight := float64(s.Count) + 1/ranks[part]
			if capitalised {
				weight /= 2
			}
			weights[part] += weight
			if !capitalised || !phrase && len(lemma) > 3 {
				plain[part] += weight
			}
			if w := c.words[head]; !slices.ContainsFunc(w.uses, func(u use) bool { return u.sense == number }) {
				w.uses = append(w.uses, use{number, weight, capitalised, phrase})
			}
		}
		for form := range index.Forms {
			if weights[form] > 0 {
				c.words[head].readings[reading{head, form}] += weights[form]
			}
			if form <= index.Other || plain[form.Part()] == 0 || phrase && !inflects(lemma, form) {
				continue
			}
			for _, spelling := range c.inflector.inflect(lemma, form) {
				if w := c.entry(spelling); w != nil {
					w.readings[reading{head, form}] += plain[form.Part()] * formShares[form]
				}
			}
		}
	}
}

// inflects reports whether a form of a phrase is worth its room in the index.
func inflects(phrase string, form index.Form) bool {
	return form.Part() == index.Verb && len(phrase) <= 12 || form == index.Plural && len(phrase) <= 10
}

// addBareWords adds the words and names in use that WordNet lacks. They share one
// sense with no definition, so only a blank or their crossings can suggest them.
func (c *compiler) addBareWords() {
	const leastCount = 5
	bare := index.Sense(len(c.senses))
	c.senses = append(c.senses, sense{part: index.Other})
	spellings := maps.Clone(c.listed)
	// Some, such as ALMA and QUO, are known only as parts of phrases.
	for lemma := range c.wordnet.Senses {
		for part := range strings.FieldsSeq(lemma) {
			if _, listed := spellings[spell(part)]; !listed && len(part) > 2 && c.words[spell(lemma)] != nil {
				spellings[spell(part)] = false
			}
		}
	}
	for spelling, capitalised := range spellings {
		if c.words[spelling] == nil && c.counts[spelling] >= leastCount && c.wordnet.Senses[strings.ToLower(spelling)] == nil {
			if w := c.entry(spelling); w != nil {
				w.readings[reading{spelling, index.Other}] = 1
				w.uses = []use{{sense: bare, weight: 1, capitalised: capitalised}}
			}
		}
	}
}

// addWritten adds each clue as a sense of its answer's headword, so that it serves all the word's forms.
func (c *compiler) addWritten(clues []clue) {
	for _, clue := range clues {
		w := c.entry(clue.answer)
		if w == nil {
			continue
		}
		if len(w.readings) == 0 {
			w.readings[reading{clue.answer, index.Other}] = 1
		}
		likeliest := w.ranked()[0]
		head := c.words[likeliest.head]
		head.uses = append(head.uses, use{sense: index.Sense(len(c.senses))})
		c.senses = append(c.senses, sense{part: likeliest.form.Part(), definition: clue.text})
	}
}

// ranked returns the word's readings, likeliest first.
func (w *word) ranked() []reading {
	return slices.SortedFunc(maps.Keys(w.readings), func(a, b reading) int {
		return cmp.Or(cmp.Compare(w.readings[b], w.readings[a]), cmp.Compare(a.head, b.head), cmp.Compare(a.form, b.form))
	})
}

func (c *compiler) listWords(x *index.Index) {
	x.Spellings = slices.Sorted(maps.Keys(c.words))
	for _, spelling := range x.Spellings {
		w := c.words[spelling]
		x.Frequencies = append(x.Frequencies, int32(math.Round(2*math.Log2(float64(1+c.counts[spelling])))))
		var readings []index.Reading
		for _, r := range w.ranked() {
			head, _ := x.Find(r.head)
			readings = append(readings, index.NewReading(head, r.form))
		}
		x.Readings.Append(readings...)
		total := 0.0
		for _, u := range w.uses {
			total += u.weight
		}
		var uses []index.Use
		for _, u := range w.uses {
			rarity := 0 // a written clue has no weight, and takes a common sense
			if u.weight > 0 {
				rarity = int(math.Round(math.Log2(total / u.weight)))
			}
			uses = append(uses, index.NewUse(u.sense, rarity, u.capitalised, u.phrase))
		}
		slices.Sort(uses)
		x.Uses.Append(uses...)
	}
}

func (c *compiler) listSenses(x *index.Index) {
	var definitions, examples index.Lists[index.Word]
	for _, s := range c.senses {
		x.Parts = append(x.Parts, s.part)
		definitions.Append(x.Heads(index.Tokens(s.definition))...)
		examples.Append(x.Heads(index.Tokens(s.examples))...)
	}
	// A term earns a vector by being much used in glosses, which train it, or in speech, as clues will use it.
	merit := make([]float64, len(x.Spellings))
	for _, word := range slices.Concat(definitions.Items, examples.Items) {
		merit[word]++
	}
	for word, spelling := range x.Spellings {
		if uses := x.Uses.Of(word); len(uses) > 0 && x.Parts[uses[0].Sense()] != index.Other && !uses[0].Capitalised() {
			merit[word] += math.Floor(math.Sqrt(float64(c.counts[spelling]) / 2))
		}
		if merit[word] > 0 {
			x.Terms = append(x.Terms, index.Word(word))
		}
	}
	slices.SortStableFunc(x.Terms, func(a, b index.Word) int { return cmp.Compare(merit[b], merit[a]) })
	termOf := make([]index.Term, len(x.Spellings))
	for term, word := range x.Terms {
		termOf[word] = index.Term(term)
	}
	terms := func(words index.Lists[index.Word]) index.Lists[index.Term] {
		lists := index.Lists[index.Term]{Ends: words.Ends}
		for _, word := range words.Items {
			lists.Items = append(lists.Items, termOf[word])
		}
		return lists
	}
	x.Definitions, x.Examples = terms(definitions), terms(examples)

	links := make([][]index.Link, len(c.senses))
	for _, synset := range c.wordnet.Synsets {
		for _, pointer := range synset.Pointers {
			from, fromKept := c.numbers[synset]
			to, toKept := c.numbers[pointer.Target]
			if relation, used := relations[pointer.Relation]; used && fromKept && toKept && from != to {
				links[from] = append(links[from], index.NewLink(to, relation))
				links[to] = append(links[to], index.NewLink(from, relation.Inverse()))
			}
		}
	}
	for _, list := range links {
		slices.Sort(list)
		x.Links.Append(slices.Compact(list)...)
	}
}

// relations maps WordNet's pointers, in one direction each, to the index's relations.
var relations = map[wordnet.Relation]index.Relation{
	wordnet.Hypernym: index.Broader, wordnet.InstanceOf: index.Broader,
	wordnet.Similar: index.Similar, "^": index.Similar, "$": index.Similar,
	wordnet.Derived: index.Derived, wordnet.Pertains: index.Derived, "=": index.Derived, "<": index.Derived,
	wordnet.Antonym: index.Opposite,
	wordnet.Topic:   index.Associated, "#m": index.Associated, "#p": index.Associated, "#s": index.Associated, "*": index.Associated, ">": index.Associated,
}
