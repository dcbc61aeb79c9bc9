package rank

import (
	"slices"

	"tileprint/core/crossword/solve/index"
)

// The rough features. A cover is the share of the clue's weight that is found in some place.
const (
	Frequency    = iota
	headFrequent // the frequency of the headword
	unattested   // the word is not in the subtitles
	inClue       // the headword stands in the clue
	WordCosine   // of the headword's vector and the clue's
	hasVector
	mentioned  // cover by clue words whose own definitions use the headword
	Completes  // the word makes a known phrase in the clue's blank
	collocates // the headword has the blank's neighbours in definitions and examples
	Rarity
	capitalised
	phrase
	written // the sense is one of the bank's clues
	SenseCosine
	DefinitionCover
	definitionShare // the share of the definition's weight that is in the clue
	exampleCover
	SynonymCover
	opposes // the sense is the opposite of one of the negated word's
	denied  // the sense is one of the negated word's
	// LinkCover is the first of one feature for each relation: cover by the members of senses so related.
	LinkCover
	RoughFeatures = LinkCover + int(index.Relations)
)

// evidence is what a clue says about each term, word and sense.
type evidence struct {
	terms                  []termEvidence
	mentions, collocations []float32 // by Term
	senses                 map[index.Sense]*senseEvidence
	touched                []bool // by Sense: whether it is in senses
	completions            map[string]float32
}

type termEvidence struct{ share, weight, cosine float32 }

type senseEvidence struct {
	synonyms, opposes, denied float32
	links                     [index.Relations]float32
}

func newEvidence(x *index.Index) evidence {
	return evidence{terms: make([]termEvidence, len(x.Terms)), mentions: make([]float32, len(x.Terms)), collocations: make([]float32, len(x.Terms)), touched: make([]bool, len(x.Parts))}
}

func (e *evidence) of(s index.Sense) *senseEvidence {
	if !e.touched[s] {
		e.touched[s], e.senses[s] = true, &senseEvidence{}
	}
	return e.senses[s]
}

// gather spreads the clue's words over the index.
func (r *Ranker) gather(length int) {
	x, q, e := r.Index, r.query, &r.evidence
	clear(e.mentions)
	clear(e.touched)
	clear(e.collocations)
	q.countCollocations(x, e.collocations)
	e.senses, e.completions = map[index.Sense]*senseEvidence{}, q.completions(x, length)
	for term := range e.terms {
		e.terms[term] = termEvidence{weight: x.Weights[term]}
		if term < len(x.Vectors) {
			e.terms[term].cosine = q.vector.Dot(&x.Vectors[term])
		}
	}
	for i, head := range q.heads {
		if term := x.TermOf[head]; term >= 0 {
			e.terms[term].share = q.shares[i]
		}
		for _, use := range x.Uses.Of(int(head)) {
			if r.hidden(use) {
				continue
			}
			// A clue seldom means a word's rare sense.
			share := q.shares[i] * (1 - 0.09*float32(use.Rarity()))
			own := e.of(use.Sense())
			own.synonyms += share
			if head == q.negated {
				own.denied = 1
			}
			for _, term := range x.Definitions.Of(int(use.Sense())) {
				e.mentions[term] += share / float32(2+use.Rarity())
			}
			for _, link := range x.Links.Of(int(use.Sense())) {
				linked := e.of(link.Sense())
				linked.links[link.Relation().Inverse()] += share
				if head == q.negated && link.Relation() == index.Opposite {
					linked.opposes = max(linked.opposes, share/q.shares[i])
				}
			}
		}
	}
}

func flag(set bool) float32 {
	if set {
		return 1
	}
	return 0
}

// wordFeatures sets the rough features that are the same for all senses.
func (r *Ranker) wordFeatures(f *Features, word index.Word, reading index.Reading) {
	x, e, head := r.Index, &r.evidence, reading.Head()
	// Beyond a point, a commoner word is no likelier as an answer.
	const common = 24
	f[Frequency] = float32(min(x.Frequencies[word], common)) / common
	f[headFrequent] = float32(min(x.Frequencies[head], common)) / common
	f[unattested] = flag(x.Frequencies[word] == 0)
	f[inClue] = flag(slices.Contains(r.query.heads, head) || slices.Contains(r.query.heads, word))
	f[Completes] = e.completions[x.Spellings[word]]
	f[WordCosine], f[hasVector], f[mentioned], f[collocates] = 0, 0, 0, 0
	if term := x.TermOf[head]; term >= 0 {
		f[WordCosine], f[hasVector], f[mentioned] = e.terms[term].cosine, flag(int(term) < len(x.Vectors)), min(e.mentions[term], 1)
		f[collocates] = e.collocations[term] / (e.collocations[term] + 2)
	}
}

// senseFeatures sets the other rough features.
func (r *Ranker) senseFeatures(f *Features, head index.Word, use index.Use) {
	x, e, sense := r.Index, &r.evidence, int(use.Sense())
	f[Rarity] = float32(use.Rarity()) / index.MaxRarity
	f[capitalised], f[phrase] = flag(use.Capitalised()), flag(use.Phrase())
	f[written] = flag(use.Sense() >= x.FirstWritten)
	var cover, found, weight, product, examples float32
	for _, term := range x.Definitions.Of(sense) {
		t := &e.terms[term]
		weight += t.weight
		product += t.weight * t.cosine
		if t.share > 0 {
			cover += t.share
			found += t.weight
		}
	}
	for _, member := range x.Members.Of(sense) {
		if term := x.TermOf[member]; term >= 0 {
			product += e.terms[term].weight * e.terms[term].cosine
		}
	}
	for _, term := range x.Examples.Of(sense) {
		examples += e.terms[term].share
	}
	f[DefinitionCover], f[definitionShare], f[exampleCover] = cover, found/(weight+4), examples
	f[SenseCosine] = product * 8 / float32(x.Lengths[sense]+1)
	clear(f[SynonymCover:RoughFeatures])
	if e.touched[sense] {
		s := e.senses[use.Sense()]
		f[opposes] = s.opposes
		// A word is no evidence for itself.
		if !slices.Contains(r.query.heads, head) {
			f[SynonymCover], f[denied] = s.synonyms, s.denied
			for relation, cover := range s.links {
				f[LinkCover+relation] = min(cover, 1)
			}
		}
	}
}
