package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"tileprint/core/crossword/solve/index"
)

const (
	vectorTerms  = 22000
	vectorPasses = 20
)

// learnVectors gives the first terms vectors, from WordNet's senses alone, and sets x.Lengths.
//
// Each sense is split at random into two bags of terms: one from its definition, and one from
// its members or from a linked sense. The bags' weighted sums must pick each other out of a
// batch by their cosine (the InfoNCE loss), as a clue must later pick out its answer's sense.
func learnVectors(x *index.Index, count, passes int) {
	t := &vectorTrainer{x: x, random: rand.New(rand.NewPCG(1, 1))}
	x.Vectors = make([]index.Vector, min(count, len(x.Terms)))
	t.squares = make([]float32, len(x.Vectors))
	for term := range x.Vectors {
		for i := range index.Dimensions {
			x.Vectors[term][i] = float32(t.random.NormFloat64())
		}
		x.Vectors[term].Normalise()
	}
	// A sense comes up more often if a common word commonly has it.
	var turns []index.Sense
	for word := range x.Spellings {
		for _, use := range x.Uses.Of(word) {
			if use.Sense() < x.FirstWritten {
				turns = append(turns, slices.Repeat([]index.Sense{use.Sense()}, max(int(x.Frequencies[word])/4-use.Rarity(), 0))...)
			}
		}
	}
	for sense := range x.FirstWritten {
		turns = append(turns, sense)
	}
	for pass := range passes {
		t.rate = 0.12 * (1 - 0.8*float32(pass)/float32(passes))
		t.random.Shuffle(len(turns), func(i, j int) { turns[i], turns[j] = turns[j], turns[i] })
		for batch := range slices.Chunk(turns, batchSize) {
			t.step(batch)
		}
	}
	for sense := range x.Parts {
		meaning := x.Meaning(index.Sense(sense))
		x.Lengths = append(x.Lengths, int32(8*meaning.Normalise()+0.5))
	}
}

const (
	batchSize = 32
	// sharpness turns a cosine into nats.
	sharpness = 12
)

type vectorTrainer struct {
	x      *index.Index
	random *rand.Rand
	rate   float32
	// squares holds each term's mean squared gradient, as in RMSProp.
	squares []float32
	bags    [2][batchSize]bag
}

type bag struct {
	terms         []index.Term
	sum, gradient index.Vector
	length        float32
}

// draw adds each of the terms to a bag with some probability, unless the other bag has it.
func (t *vectorTrainer) draw(to, other *bag, probability float32, terms ...index.Term) {
	for _, term := range terms {
		if term >= 0 && int(term) < len(t.x.Vectors) && t.random.Float32() < probability && !slices.Contains(other.terms, term) {
			to.terms = append(to.terms, term)
		}
	}
}

func (t *vectorTrainer) drawMembers(to, other *bag, probability float32, sense index.Sense) {
	for _, word := range t.x.Members.Of(int(sense)) {
		t.draw(to, other, probability, t.x.TermOf[word])
	}
}

// split fills a pair of bags from a sense.
func (t *vectorTrainer) split(sense index.Sense, a, b *bag) {
	x := t.x
	a.terms, b.terms = a.terms[:0], b.terms[:0]
	linked := sense
	if links := x.Links.Of(int(sense)); len(links) > 0 {
		if link := links[t.random.IntN(len(links))]; link.Relation() != index.Opposite {
			linked = link.Sense()
		}
	}
	members := x.Members.Of(int(sense))
	choice := t.random.Float32()
	if choice < 0.6 && len(members) > 0 {
		t.draw(a, b, 1, x.TermOf[members[t.random.IntN(len(members))]])
	}
	switch {
	case len(a.terms) > 0 && choice < 0.38: // a word, and its definition and synonyms
		t.draw(b, a, 0.7, x.Definitions.Of(int(sense))...)
		t.drawMembers(b, a, 0.4, sense)
	case len(a.terms) > 0 && choice < 0.46 && len(x.Examples.Of(int(sense))) > 0: // a word and its company
		t.draw(b, a, 0.8, x.Examples.Of(int(sense))...)
	case len(a.terms) > 0: // a word and a related sense
		t.drawMembers(b, a, 0.7, linked)
		t.draw(b, a, 0.4, x.Definitions.Of(int(linked))...)
	default: // part of a sense, and the rest of it with a related one
		t.drawMembers(a, b, 0.6, sense)
		t.draw(a, b, 0.5, x.Definitions.Of(int(sense))...)
		t.draw(b, a, 0.8, x.Definitions.Of(int(sense))...)
		t.drawMembers(b, a, 0.6, linked)
		t.draw(b, a, 0.4, x.Definitions.Of(int(linked))...)
	}
}

func (t *vectorTrainer) step(senses []index.Sense) {
	x, n := t.x, 0
	for _, sense := range senses {
		a, b := &t.bags[0][n], &t.bags[1][n]
		if t.split(sense, a, b); len(a.terms) > 0 && len(b.terms) > 0 {
			n++
		}
	}
	left, right := t.bags[0][:n], t.bags[1][:n]
	each := func(visit func(*bag)) {
		for i := range n {
			visit(&left[i])
			visit(&right[i])
		}
	}
	each(func(b *bag) {
		b.sum, b.gradient = index.Vector{}, index.Vector{}
		for _, term := range b.terms {
			b.sum.Add(x.Weights[term], &x.Vectors[term])
		}
		b.length = b.sum.Normalise()
	})
	var odds [batchSize][batchSize]float32
	var rows, columns [batchSize]float32
	for i := range left {
		for j := range right {
			odds[i][j] = float32(math.Exp(float64(sharpness * left[i].sum.Dot(&right[j].sum))))
			rows[i] += odds[i][j]
			columns[j] += odds[i][j]
		}
	}
	for i := range left {
		for j := range right {
			pull := -odds[i][j]/rows[i] - odds[i][j]/columns[j]
			if i == j {
				pull += 2
			}
			// Most pairs are already far apart, and skipping them saves most of the time.
			if pull*pull > 1e-3 {
				left[i].gradient.Add(pull, &right[j].sum)
				right[j].gradient.Add(pull, &left[i].sum)
			}
		}
	}
	each(func(b *bag) {
		b.gradient.Add(-b.gradient.Dot(&b.sum), &b.sum)
		size := b.gradient.Normalise()
		for _, term := range b.terms {
			step := size * x.Weights[term] / b.length
			t.squares[term] += 0.02 * (step*step - t.squares[term])
			x.Vectors[term].Add(t.rate*step/float32(math.Sqrt(float64(t.squares[term])+0.02)), &b.gradient)
			x.Vectors[term].Normalise()
		}
	})
}
