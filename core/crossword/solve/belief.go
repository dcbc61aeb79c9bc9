package solve

import (
	"cmp"
	"slices"

	"tileprint/core/crossword/solve/rank"
)

// Belief propagation, after Shazeer, Littman and Keim's Proverb. Each entry tells each of its
// squares how likely each letter is, given its clue and what its other squares have heard.
// Messages are ratios to the letters' frequencies in English, so 1 says nothing. Some of an
// entry's probability is kept for an answer outside the index, whose letters are independent:
// this stops an entry that we cannot know from forcing wrong letters on its neighbours.

const (
	firstSweeps = 6
	// unlisted is the prior probability that an answer is not in the index.
	unlisted = 0.08
	// damping is the share of the old message that an update keeps, against oscillation on loops.
	damping = 0.3
)

type letters [26]float64

// english holds the letters' frequencies in dictionary words.
var english = letters{.085, .020, .040, .036, .115, .014, .026, .026, .080, .002, .010, .054, .029,
	.066, .067, .030, .002, .072, .080, .068, .034, .010, .010, .003, .017, .004}

// An entry is a clue's run of squares.
type entry struct {
	clue    int
	squares []int
	// pattern holds the given and committed letters, and answers the words that fit it.
	pattern []byte
	answers []rank.Answer
	// unlisted is the prior probability of all the other strings that fit.
	unlisted float64
	// messages has one for each square.
	messages   []letters
	best       string
	confidence float64
	closed     bool
}

func bySureness(a, b *entry) int { return cmp.Compare(a.confidence, b.confidence) }

// A passage is an entry's way through a square.
type passage struct {
	entry *entry
	place int
}

type grid struct {
	open     []*entry
	passages [][]passage // by square
}

func newGrid(squares int) *grid { return &grid{passages: make([][]passage, squares)} }

var silence = letters(slices.Repeat([]float64{1}, len(letters{})))

func (g *grid) add(clue int, squares []int, pattern string, answers []rank.Answer) {
	e := &entry{clue: clue, squares: squares, pattern: []byte(pattern), answers: answers, unlisted: unlisted / (1 - unlisted)}
	for place, square := range squares {
		// A file may lead one entry through a square twice.
		if first := slices.Index(squares, square); first < place {
			e.keep(func(word string) bool { return word[first] == word[place] })
		}
		e.messages = append(e.messages, silence)
		g.passages[square] = append(g.passages[square], passage{e, place})
	}
	g.open = append(g.open, e)
}

func (e *entry) keep(fits func(word string) bool) {
	e.answers = slices.DeleteFunc(e.answers, func(a rank.Answer) bool { return !fits(a.Word) })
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
			c.heard[letter] = max(c.heard[letter], 1e-9)
			c.mean += english[letter] * c.heard[letter]
		}
		crossings = append(crossings, c)
	}
	return crossings
}

// update recomputes an entry's best answer and its messages.
func (g *grid) update(e *entry) {
	crossings := g.crossings(e)
	other := e.unlisted
	for i := range crossings {
		other *= crossings[i].mean
	}
	total, top := other, 0.0
	for _, answer := range e.answers {
		weight := answer.Probability
		for i := range crossings {
			weight *= crossings[i].heard[answer.Word[crossings[i].place]-'A']
		}
		for i := range crossings {
			crossings[i].belief[answer.Word[crossings[i].place]-'A'] += weight
		}
		if total += weight; weight > top {
			top, e.best = weight, answer.Word
		}
	}
	if e.confidence = 0; !(top > 0) {
		for place := range e.messages {
			e.messages[place] = silence
		}
		return
	}
	e.confidence = top / total
	for i := range crossings {
		c := &crossings[i]
		var message letters
		sum := 0.0
		for letter := range message {
			// Dividing by what was heard keeps a square from hearing its own echo.
			message[letter] = c.belief[letter]/c.heard[letter] + other/c.mean*english[letter]
			sum += message[letter]
		}
		for letter, old := range e.messages[c.place] {
			e.messages[c.place][letter] = damping*old + (1-damping)*message[letter]/sum/english[letter]
		}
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
		letter := e.best[place]
		for _, p := range g.passages[square] {
			if p.entry.pattern[p.place] == rank.Unknown {
				p.entry.pattern[p.place] = letter
				p.entry.unlisted *= english[letter-'A']
				p.entry.keep(func(word string) bool { return word[p.place] == letter })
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
