package rank

import (
	"math"
	"slices"
	"strings"

	"tileprint/core/crossword/solve/index"
)

// The features that only the shortlist gets. A soft cover counts a clue word by its cosine with the nearest word.
const (
	bias = RoughFeatures + iota
	agreement
	clueLength
	hasBlank
	hasNegation
	inflected
	senseCount
	sharesStem     // a clue word begins as the answer does, or one holds the other
	senseCover     // by the definition, the synonyms and the members of linked senses together
	senseMatches   // the number of clue words in that cover
	neighbourCover // the same, with the definitions of linked senses
	wordCover      // by all the senses of the headword
	softSenseCover
	softWordCover
	softDefinitionShare
	firstMatch // the soft match of the clue's first word
	worstMatch
	nearestWord   // the greatest cosine of the headword and a clue word
	otherCosine   // the greatest SenseCosine among the headword's other senses
	otherCover    // and the greatest DefinitionCover
	meanCosine    // the mean SenseCosine over the headword's senses, by their shares
	orderedPairs  // the share of neighbouring clue words that are neighbours in the definition
	sameBeginning // the definition begins with the clue's first word
	kindCosine    // of the clue's first two words and the nearest member of a broader sense
	contrary      // the soft cover by opposite senses
	blendCosine   // of the clue and the sense, the headword and the broader senses together
	featureCount
)

// Features describe how well a candidate answers a clue. Most lie between 0 and 1.
type Features [featureCount]float32

// maxLinks is the most links that are followed from a sense. One with more is too general to gain from them.
const maxLinks = 12

// RoughFeatures returns those of a candidate for the last clue. The others are zero.
func (r *Ranker) RoughFeatures(c Candidate) (f Features) {
	r.wordFeatures(&f, c.Word, c.Reading)
	r.senseFeatures(&f, c.Reading.Head(), c.Use)
	return f
}

// Features returns all those of a candidate for the last clue.
func (r *Ranker) Features(c Candidate) Features {
	x, q, head, sense := r.Index, r.query, c.Reading.Head(), c.Use.Sense()
	f := r.RoughFeatures(c)
	forms := r.Model.Agree(q.cues)
	f[bias] = 1
	f[agreement] = (forms[c.Reading.Form()] - slices.Max(forms[:])) / 5
	f[clueLength] = float32(math.Log(float64(1+len(q.heads)))) / 2
	f[hasBlank], f[hasNegation] = flag(slices.Contains(q.tokens, index.Blank)), flag(q.negated >= 0)
	f[inflected] = flag(c.Reading.Form() > index.Other)
	f[sharesStem] = flag(slices.ContainsFunc(q.tokens, func(token string) bool { return alike(token, x.Spellings[c.Word]) }))

	own := match{ranker: r, except: head}
	own.addSense(sense)
	f[softDefinitionShare] = r.softShare(sense)
	links := x.Links.Of(int(sense))
	links = slices.DeleteFunc(slices.Clone(links), func(l index.Link) bool {
		return l.Relation() == index.Opposite || len(links) > maxLinks && l.Relation() != index.Broader && l.Relation() != index.Derived
	})
	for _, link := range links {
		own.addWords(x.Members.Of(int(link.Sense())), 0.85)
	}
	f[senseCover], f[softSenseCover] = own.cover()
	f[firstMatch] = own.soft[0]
	if len(q.heads) > 0 {
		f[worstMatch] = slices.Min(own.soft[:len(q.heads)])
	}
	for i := range q.heads {
		f[senseMatches] += own.exact[i] / 4
		if vector := x.Vector(head); vector != nil && q.heads[i] != head {
			f[nearestWord] = max(f[nearestWord], vector.Dot(&q.vectors[i]))
		}
	}
	neighbours := own
	for _, link := range links {
		neighbours.addTerms(x.Definitions.Of(int(link.Sense())), 0.7)
	}
	f[neighbourCover], _ = neighbours.cover()

	all, senses := own, 0
	var other Features
	var shares float32
	for _, use := range x.Uses.Of(int(head)) {
		if r.hidden(use) {
			continue
		}
		senses++
		r.senseFeatures(&other, head, use)
		share := 1 / float32(int(1)<<use.Rarity())
		f[meanCosine] += share * other[SenseCosine]
		shares += share
		all.addTerms(x.Examples.Of(int(use.Sense())), 0.6)
		if use != c.Use {
			all.addSense(use.Sense())
			f[otherCosine], f[otherCover] = max(f[otherCosine], other[SenseCosine]), max(f[otherCover], other[DefinitionCover])
		}
	}
	f[meanCosine] /= shares
	f[senseCount] = float32(math.Log(float64(senses))) / 3
	f[wordCover], f[softWordCover] = all.cover()

	r.addRelatives(&f, head, sense)

	previous := -1
	for i, term := range x.Definitions.Of(int(sense)) {
		place := slices.Index(q.heads, x.Terms[term])
		if i == 0 {
			f[sameBeginning] = flag(place == 0)
		}
		if previous >= 0 && place == previous+1 {
			f[orderedPairs] += 1 / float32(len(q.heads)-1)
		}
		previous = place
	}
	return f
}

// addRelatives sets the features of the broader and opposite senses.
func (r *Ranker) addRelatives(f *Features, head index.Word, sense index.Sense) {
	x := r.Index
	kind, opposite := match{ranker: r, except: head}, match{ranker: r, except: head}
	blend := x.Meaning(sense)
	blend.Normalise()
	if vector := x.Vector(head); vector != nil {
		blend.Add(0.5, vector)
	}
	for _, link := range x.Links.Of(int(sense)) {
		switch link.Relation() {
		case index.Broader:
			kind.addWords(x.Members.Of(int(link.Sense())), 1)
			meaning := x.Meaning(link.Sense())
			meaning.Normalise()
			blend.Add(0.4, &meaning)
		case index.Opposite:
			opposite.addWords(x.Members.Of(int(link.Sense())), 1)
		}
	}
	blend.Normalise()
	f[kindCosine], f[blendCosine] = max(kind.soft[0], kind.soft[1]), blend.Dot(&r.query.vector)
	_, f[contrary] = opposite.cover()
}

// alike reports whether two words look as if they had one stem.
func alike(a, b string) bool {
	const stem = 4
	if len(a) > len(b) {
		a, b = b, a
	}
	return a == b || len(a) >= stem && (strings.Contains(b, a) || len(a) > stem && a[:stem+1] == b[:stem+1])
}

// cosines returns how near a word is to each of the clue's heads, from 0 to 1.
func (r *Ranker) cosines(word index.Word) []float32 {
	q := r.query
	cosines, found := q.cosines[word]
	if found {
		return cosines
	}
	cosines = make([]float32, len(q.heads))
	vector := r.Index.Vector(word)
	for i, head := range q.heads {
		if head == word {
			cosines[i] = 1
		} else if vector != nil {
			cosines[i] = max(vector.Dot(&q.vectors[i]), 0)
		}
	}
	q.cosines[word] = cosines
	return cosines
}

// softShare returns the soft cover of a definition by the clue.
func (r *Ranker) softShare(sense index.Sense) float32 {
	var found, total float32
	for _, term := range r.Index.Definitions.Of(int(sense)) {
		var nearest float32
		for _, cosine := range r.cosines(r.Index.Terms[term]) {
			nearest = max(nearest, cosine)
		}
		found += r.Index.Weights[term] * nearest
		total += r.Index.Weights[term]
	}
	return found / (total + 1)
}

// A match holds, for each head of the clue, the best match among the words added so far.
type match struct {
	ranker      *Ranker
	except      index.Word
	exact, soft [maxTokens]float32
}

func (m *match) add(word index.Word, strength float32) {
	if word == m.except {
		return
	}
	for i, cosine := range m.ranker.cosines(word) {
		if soft := strength * cosine; soft > m.soft[i] {
			m.soft[i] = soft
		}
		if m.ranker.query.heads[i] == word {
			m.exact[i] = max(m.exact[i], strength)
		}
	}
}

func (m *match) addWords(words []index.Word, strength float32) {
	for _, word := range words {
		m.add(word, strength)
	}
}

func (m *match) addTerms(terms []index.Term, strength float32) {
	for _, term := range terms {
		m.add(m.ranker.Index.Terms[term], strength)
	}
}

func (m *match) addSense(sense index.Sense) {
	m.addTerms(m.ranker.Index.Definitions.Of(int(sense)), 1)
	m.addWords(m.ranker.Index.Members.Of(int(sense)), 1)
}

func (m *match) cover() (exact, soft float32) {
	for i, share := range m.ranker.query.shares {
		exact += share * m.exact[i]
		soft += share * m.soft[i]
	}
	return exact, soft
}
