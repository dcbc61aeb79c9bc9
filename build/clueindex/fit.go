package main

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"tileprint/core/crossword/solve/index"
	"tileprint/core/crossword/solve/rank"
)

const (
	// quizRepeats is how often a quiz clue counts. They are few, and only they meet the bank's clues in the index.
	quizRepeats = 4
	// tailSample is the number of candidates that stand for all those off the shortlist.
	tailSample = 60
)

// An example is a clue's shortlist, its right candidates and a sample of the rest.
type example struct {
	cues rank.Cues
	rows []row
}

type row struct {
	features rank.Features
	form     index.Form
	// offset is the log of the number of candidates that the row stands for.
	offset        float32
	right, listed bool
}

// fit maximises the likelihood of the answers, first for the rough scores and then for the network.
func fit(x *index.Index, clues []clue) *rank.Model {
	random := rand.New(rand.NewPCG(2, 2))
	random.Shuffle(len(clues), func(i, j int) { clues[i], clues[j] = clues[j], clues[i] })
	m := &rank.Model{}
	for _, feature := range []int{rank.Frequency, rank.WordCosine, rank.SenseCosine, rank.DefinitionCover, rank.SynonymCover, rank.LinkCover, rank.Completes} {
		m.Linear[feature] = 4
	}
	ranker := rank.New(x, m)
	// The shortlists depend on the rough weights, so a first fit to a few makes those for the second.
	fitRough(m, collect(ranker, clues[:len(clues)/5], random), random)
	examples := collect(ranker, clues, random)
	fitRough(m, examples, random)
	fitNetwork(m, examples, random)
	return m
}

func collect(r *rank.Ranker, clues []clue, random *rand.Rand) []*example {
	var examples []*example
	for _, l := range clues {
		r.HideWritten = l.inBank
		candidates, shortlist := r.Rough(l.text, strings.Repeat("?", len(l.answer)))
		right := func(c rank.Candidate) bool { return r.Index.Spellings[c.Word] == l.answer }
		if !slices.ContainsFunc(candidates, right) {
			continue
		}
		e := &example{cues: r.Cues()}
		listed := make([]bool, len(candidates))
		for _, place := range shortlist {
			c := candidates[place]
			listed[place] = true
			e.rows = append(e.rows, row{r.Features(c), c.Reading.Form(), 0, right(c), true})
		}
		// The rest are drawn in proportion to the root of their odds, to include the ones that matter.
		chances, total := make([]float64, len(candidates)), 0.0
		for place, c := range candidates {
			if !listed[place] {
				chances[place] = math.Exp(float64(c.Score) / 2)
				total += chances[place]
			}
		}
		for place, c := range candidates {
			chance := min(tailSample*chances[place]/total, 1)
			if right(c) {
				chance = 1
			}
			if !listed[place] && random.Float64() < chance {
				e.rows = append(e.rows, row{r.RoughFeatures(c), c.Reading.Form(), float32(-math.Log(chance)), right(c), false})
			}
		}
		if examples = append(examples, e); !l.inBank {
			examples = append(examples, slices.Repeat([]*example{e}, quizRepeats-1)...)
		}
	}
	return examples
}

// slopes returns the derivative of the answer's log-probability with respect to each row's score.
func (e *example) slopes(m *rank.Model, corrected bool) []float32 {
	agreement := m.Agree(e.cues)
	odds := make([]float64, len(e.rows))
	var all, right float64
	for i := range e.rows {
		r := &e.rows[i]
		score := m.Rough(&r.features) + agreement[r.form] + r.offset
		if corrected && r.listed {
			correction, _ := m.Correction(&r.features)
			score += correction
		}
		odds[i] = math.Exp(float64(score))
		if all += odds[i]; r.right {
			right += odds[i]
		}
	}
	slopes := make([]float32, len(e.rows))
	for i := range e.rows {
		if slopes[i] = float32(-odds[i] / all); e.rows[i].right {
			slopes[i] += float32(odds[i] / right)
		}
	}
	return slopes
}

func fitRough(m *rank.Model, examples []*example, random *rand.Rand) {
	var gradient rank.Model
	var a adam
	a.watch(m.Linear[:], gradient.Linear[:], 0.08, 0)
	for cue := range m.Agreement {
		a.watch(m.Agreement[cue][:], gradient.Agreement[cue][:], 0.02, 0.03)
	}
	a.climb(examples, 8, random, func(e *example) {
		var byForm [index.Forms]float32
		for i, slope := range e.slopes(m, false) {
			addTo(gradient.Linear[:], slope, e.rows[i].features[:])
			byForm[e.rows[i].form] += slope
		}
		for _, cue := range e.cues {
			addTo(gradient.Agreement[cue][:], 1, byForm[:])
		}
	})
}

func fitNetwork(m *rank.Model, examples []*example, random *rand.Rand) {
	var gradient rank.Model
	var a adam
	const rate, decay = 0.015, 0.03
	a.watch(m.Direct[:], gradient.Direct[:], rate, decay)
	a.watch(m.Outer[:], gradient.Outer[:], rate, decay)
	for unit := range m.Inner {
		a.watch(m.Inner[unit][:], gradient.Inner[unit][:], rate, decay)
		m.Outer[unit] = float32(0.1 * random.NormFloat64())
		for i := range m.Inner[unit] {
			m.Inner[unit][i] = float32(0.3 * random.NormFloat64())
		}
	}
	a.climb(examples, 6, random, func(e *example) {
		for i, slope := range e.slopes(m, true) {
			r := &e.rows[i]
			if !r.listed || slope*slope < 1e-7 {
				continue
			}
			_, units := m.Correction(&r.features)
			addTo(gradient.Direct[:], slope, r.features[:])
			addTo(gradient.Outer[:], slope, units[:])
			for unit, value := range units {
				if value > 0 {
					addTo(gradient.Inner[unit][:], slope*m.Outer[unit], r.features[:])
				}
			}
		}
	})
}

func addTo(sum []float32, multiple float32, values []float32) {
	for i := range sum {
		sum[i] += multiple * values[i]
	}
}

// adam is the AdamW method of stochastic gradient ascent, with a rate that falls to zero.
type adam struct{ groups []group }

type group struct {
	weights, gradient, mean, square []float32
	rate, decay                     float32
}

func (a *adam) watch(weights, gradient []float32, rate, decay float32) {
	a.groups = append(a.groups, group{weights, gradient, make([]float32, len(weights)), make([]float32, len(weights)), rate, decay})
}

// climb calls addGradient for each example, and takes a step after each batch.
func (a *adam) climb(examples []*example, passes int, random *rand.Rand, addGradient func(*example)) {
	const batch = 16
	done := 0
	for range passes {
		for places := range slices.Chunk(random.Perm(len(examples)), batch) {
			for _, place := range places {
				addGradient(examples[place])
			}
			left := 1 - float32(done)/float32(passes*len(examples))
			done += len(places)
			for _, g := range a.groups {
				for i, slope := range g.gradient {
					g.mean[i] += 0.1 * (slope - g.mean[i])
					g.square[i] += 0.01 * (slope*slope - g.square[i])
					g.weights[i] += left * g.rate * (g.mean[i]/float32(math.Sqrt(float64(g.square[i])+1e-4)) - g.decay*g.weights[i])
				}
				clear(g.gradient)
			}
		}
	}
}
