package solve

import (
	"cmp"
	"math"
	"slices"

	"tileprint/core/crossword/solve/rank"
)

// Belief propagation, after Shazeer, Littman and Keim's Proverb. Each entry tells each of its
// squares how likely each letter is, given its clue and what its other squares have heard.
// Messages are ratios to the letters' frequencies in English, so 1 says nothing.
//
// The ranker was fitted to plain definitions, but other people's clues pun, and their answers
// may be names and phrases that the index lacks. So an entry's prior is a mixture of three cases,
// and the crossings themselves show how often each holds in this puzzle (by expectation-maximisation).

// The cases.
const (
	plain    = iota // the ranker's probabilities hold
	oblique         // the clue says little: those probabilities, flattened
	unlisted        // the answer is not in the index: independent letters
	cases
)

type mixture [cases]float64

var usualMixture = mixture{plain: 0.8, oblique: 0.12, unlisted: 0.08}

const (
	// flattening is the power to which an oblique clue's probabilities are raised.
	flattening = 0.25
	// usualWeight is the number of entries that usualMixture counts as.
	usualWeight = 6.0
	// damping is the share of the old message that an update keeps, against oscillation on loops.
	damping = 0.3
	// repeatOdds scales the probability of an answer that the puzzle already has.
	repeatOdds  = 0.01
	firstSweeps = 12
)

type letters [26]float64

// english holds the letters' frequencies in dictionary words.
var english = letters{.085, .020, .040, .036, .115, .014, .026, .026, .080, .002, .010, .054, .029,
	.066, .067, .030, .002, .072, .080, .068, .034, .010, .010, .003, .017, .004}

var silence = letters(slices.Repeat([]float64{1}, len(letters{})))

// An option is a word, and its probabilities if the clue is plain or oblique.
type option struct {
	word           string
	plain, oblique float64
}

// An entry is a clue's run of squares.
type entry struct {
	clue    int
	squares []int
	// pattern holds the given and committed letters, and options the words that fit it, alphabetically.
	pattern []byte
	options []option
	// chance is the probability that independent letters fit the pattern.
	chance float64
	// messages has one for each square.
	messages []letters

	// The last update found these. The confidence is 0 if no word fits.
	best       string
	confidence float64
	posterior  mixture
	closed     bool
}

func bySureness(a, b *entry) int { return cmp.Compare(a.confidence, b.confidence) }

func (e *entry) keep(fits func(word string) bool) {
	e.options = slices.DeleteFunc(e.options, func(o option) bool { return !fits(o.word) })
}

// A passage is an entry's way through a square.
type passage struct {
	entry *entry
	place int
}

type grid struct {
	open     []*entry
	passages [][]passage // by square
	mixture  mixture
}

func newGrid(squares int) *grid {
	return &grid{passages: make([][]passage, squares), mixture: usualMixture}
}

// add opens an entry, given every word of its length.
func (g *grid) add(clue int, squares []int, answers []rank.Answer) {
	e := &entry{clue: clue, squares: squares, chance: 1, options: make([]option, len(answers))}
	total := 0.0
	for i, a := range answers {
		e.options[i] = option{a.Word, a.Probability, math.Pow(a.Probability, flattening)}
		total += e.options[i].oblique
	}
	for i := range e.options {
		e.options[i].oblique /= total
	}
	for place, square := range squares {
		// A file may lead one entry through a square twice.
		if first := slices.Index(squares, square); first < place {
			e.keep(func(word string) bool { return word[first] == word[place] })
		}
		e.pattern, e.messages = append(e.pattern, rank.Unknown), append(e.messages, silence)
		g.passages[square] = append(g.passages[square], passage{e, place})
	}
	g.open = append(g.open, e)
}

// write puts a letter in a square. No word fits one that is not from A to Z.
func (g *grid) write(square int, letter byte) {
	for _, p := range g.passages[square] {
		if e := p.entry; e.pattern[p.place] == rank.Unknown {
			e.pattern[p.place] = letter
			e.keep(func(word string) bool { return word[p.place] == letter })
			if len(e.options) > 0 {
				e.chance *= english[letter-'A']
			}
		}
	}
}

// A crossing is what an entry hears at one of its unwritten squares.
type crossing struct {
	place int
	heard letters
	// mean is that of heard over English letters, and belief is the entry's weight for each letter.
	mean   float64
	belief letters
}

func (g *grid) crossings(e *entry) []crossing {
	var crossings []crossing
	for place, square := range e.squares {
		if e.pattern[place] != rank.Unknown || len(g.passages[square]) < 2 {
			continue
		}
		c := crossing{place: place, heard: silence}
		for letter := range c.heard {
			for _, p := range g.passages[square] {
				if p.entry != e {
					c.heard[letter] *= p.entry.messages[p.place][letter]
				}
			}
			c.heard[letter] = min(max(c.heard[letter], 1e-9), 1e9)
			c.mean += english[letter] * c.heard[letter]
		}
		crossings = append(crossings, c)
	}
	return crossings
}

// update recomputes an entry's best answer and its messages.
func (g *grid) update(e *entry) {
	if len(e.options) == 0 {
		e.confidence, e.posterior = 0, mixture{unlisted: 1}
		for place := range e.messages {
			e.messages[place] = silence
		}
		return
	}
	crossings := g.crossings(e)
	weights := mixture{unlisted: g.mixture[unlisted] * e.chance}
	for i := range crossings {
		weights[unlisted] *= crossings[i].mean
	}
	top := 0.0
	for _, o := range e.options {
		fit := 1.0
		for i := range crossings {
			fit *= crossings[i].heard[o.word[crossings[i].place]-'A']
		}
		ifPlain, ifOblique := fit*o.plain*g.mixture[plain], fit*o.oblique*g.mixture[oblique]
		weights[plain] += ifPlain
		weights[oblique] += ifOblique
		weight := ifPlain + ifOblique
		for i := range crossings {
			crossings[i].belief[o.word[crossings[i].place]-'A'] += weight
		}
		if weight > top {
			top, e.best = weight, o.word
		}
	}
	total := weights[plain] + weights[oblique] + weights[unlisted]
	e.confidence = top / total
	for i, weight := range weights {
		e.posterior[i] = weight / total
	}
	for i := range crossings {
		c := &crossings[i]
		var message letters
		sum := 0.0
		for letter := range message {
			// Dividing by what was heard keeps a square from hearing its own echo.
			message[letter] = c.belief[letter]/c.heard[letter] + weights[unlisted]/c.mean*english[letter]
			sum += message[letter]
		}
		for letter, old := range e.messages[c.place] {
			e.messages[c.place][letter] = damping*old + (1-damping)*message[letter]/sum/english[letter]
		}
	}
}

// remix sets the mixture to the mean of the entries' posteriors, drawn towards the usual one.
func (g *grid) remix() {
	for i := range g.mixture {
		sum := usualWeight * usualMixture[i]
		for _, e := range g.open {
			sum += e.posterior[i]
		}
		g.mixture[i] = sum / (usualWeight + float64(len(g.open)))
	}
}

// commit closes an entry, writes in its best answer if it has one, and passes the news on.
func (g *grid) commit(e *entry) {
	e.closed = true
	g.open = slices.DeleteFunc(g.open, func(other *entry) bool { return other == e })
	if e.confidence == 0 {
		return
	}
	for place, square := range e.squares {
		g.write(square, e.best[place])
	}
	for _, other := range g.open {
		if i, found := slices.BinarySearchFunc(other.options, e.best, func(o option, word string) int { return cmp.Compare(o.word, word) }); found {
			other.options[i].plain *= repeatOdds
			other.options[i].oblique *= repeatOdds
			if other.best == e.best {
				g.update(other)
			}
		}
	}
	near := g.neighbours([]*entry{e})
	for _, other := range slices.Concat(near, g.neighbours(near), near) {
		g.update(other)
	}
}

// neighbours returns the open entries that share a square with any of these.
func (g *grid) neighbours(entries []*entry) []*entry {
	var found []*entry
	for _, e := range entries {
		for _, square := range e.squares {
			for _, p := range g.passages[square] {
				if p.entry != e && !p.entry.closed && !slices.Contains(found, p.entry) {
					found = append(found, p.entry)
				}
			}
		}
	}
	return found
}
