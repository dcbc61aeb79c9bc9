package engine

import (
	"iter"

	"tileprint/core/lattice"
	"tileprint/core/scrabble"
)

// A Candidate is a legal placement. It and its slices last only for the call that is given it.
type Candidate struct {
	Move  scrabble.Move
	Score int
	// Equity is the score plus the value of the leave, in 1/leave.Scale points.
	Equity int32
	// Word is where the main word lies.
	Word scrabble.Word

	letters, crossLetters [side]scrabble.Letter
	searcher              *Searcher
}

// Letters returns the main word.
func (c *Candidate) Letters() []scrabble.Letter { return c.letters[:c.Word.Length] }

// CrossWords visits the letters of the other words that the move makes.
func (c *Candidate) CrossWords() iter.Seq[[]scrabble.Letter] {
	return func(yield func([]scrabble.Letter) bool) {
		f := &c.searcher.filling
		for rest := f.gaps & f.line.crossed; rest != 0; rest &= rest - 1 {
			if !yield(c.crossWord(rest.first())) {
				return
			}
		}
	}
}

// crossWord returns the word across the move at a square of its line.
func (c *Candidate) crossWord(along int) []scrabble.Letter {
	f := &c.searcher.filling
	number, square := crossing(f.number, along)
	l := &c.searcher.position.lines[number]
	start, end := l.run(square)
	for i := start; i < end; i++ {
		c.crossLetters[i] = scrabble.Letter(l.letters[i])
	}
	c.crossLetters[square] = scrabble.Letter(f.word[along-f.start])
	return c.crossLetters[start:end]
}

// describe sets the candidate to the filling, whose score lacks any bingo's bonus.
func (c *Candidate) describe(f *filling, score, equity int32) {
	count, square := f.tiles.size(), uint8(f.gaps.first())
	m := scrabble.Move{Action: scrabble.Place, Row: uint8(f.number), Column: square, Count: uint8(count)}
	c.Word = scrabble.Word{Start: lattice.Square{Row: f.number, Column: f.start}, Length: f.length}
	if f.number >= firstColumn {
		m.Row, m.Column = square, uint8(f.number-firstColumn)
		c.Word.Start, c.Word.Down = lattice.Square{Row: f.start, Column: f.number - firstColumn}, true
		// As in Board.Arrange, one tile that makes two words is a move across.
		m.Down = count > 1 || f.line.crossed>>square&1 == 0
	}
	copy(m.Tiles[:], f.laid[:count])
	if count == rackSize {
		score += scrabble.BingoBonus
	}
	c.Move, c.Score, c.Equity = m, int(score), equity
	for i := range c.letters {
		c.letters[i] = scrabble.Letter(f.word[i])
	}
}
