package engine

import (
	"math/rand/v2"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/leave"
)

// A Searcher finds moves, for one goroutine, without allocating. Its answers depend only on
// its arguments, but it is quickest when each board follows from the one before.
type Searcher struct {
	lexicon  *Lexicon
	position position
	hand     hand
	outlooks [lineCount]outlook
	queue    slotQueue
	filling  filling
	kept     [subsetCount]int32

	// floor is the least equity, after penalties, that is still of interest.
	floor           int32
	lengthPenalties [side + 1]int32
	candidate       Candidate
	// Placements sets visit. Best sets the rest.
	visit func(*Candidate)
	judge Judge
	seed  uint64
	best  Choice
}

// NewSearcher returns a searcher of the lexicon's words.
func (x *Lexicon) NewSearcher() *Searcher {
	s := &Searcher{lexicon: x, position: emptyPosition}
	s.candidate.searcher = s
	return s
}

// Placements visits every legal placement once, in no set order, as Board.Arrange would give it.
// The board may hold runs that are not words.
func (s *Searcher) Placements(board *scrabble.Board, rack scrabble.Rack, visit func(*Candidate)) {
	s.visit, s.floor, s.kept, s.lengthPenalties = visit, 0, [subsetCount]int32{}, [side + 1]int32{}
	s.position.follow(s.lexicon, board)
	s.hand.take(s.lexicon, rack, &s.kept)
	s.search()
}

// A Judge stands for a player who does not see or like every placement. It refuses
// one, or takes a penalty from its equity; a negative penalty counts as 0.
//
// It is asked only about candidates that could still win, in no set order, so its answer
// should depend on nothing but the candidate and the turn. One tile that makes two
// words is a candidate twice, with each as the main word.
type Judge func(*Candidate) (penalty int32, allowed bool)

// mostPenalty keeps equities far from overflow.
const mostPenalty = 1_000_000 * leave.Scale

// A Style is how a player ranks moves. The zero Style takes the highest score.
// Penalties are in 1/leave.Scale points, and under a million points.
type Style struct {
	Leaves *leave.Values
	Judge  Judge
	// LengthPenalties is taken from each placement, by the length of its main word, on top
	// of the judge's. The search's bounds include it, so it costs less time than the judge's.
	LengthPenalties [side + 1]int32
	// ExchangePenalty is taken from each exchange. The judge sees none of them.
	ExchangePenalty int32
}

// A Choice is a move with its score, and its equity after penalties in 1/leave.Scale points.
type Choice struct {
	Move   scrabble.Move
	Score  int
	Equity int32
}

// stuckPenalty is the cost, in points, of not going out when the bag is empty, beyond twice the tiles kept.
const stuckPenalty = 10

// Best returns the move of the highest equity for the player whose turn it is: its score
// plus the value of its leave. Once the bag is empty, going out is worth twice the other
// rack, and any other leave costs twice its points and 10. It passes only for want of
// any other move. The seed and the turn's number choose evenly among equal moves.
func (s *Searcher) Best(g *scrabble.Game, style *Style, seed uint64) Choice {
	rack := g.Rack()
	s.valueLeaves(g, style.Leaves)
	s.visit, s.judge, s.lengthPenalties = nil, style.Judge, style.LengthPenalties
	s.seed = scramble(scramble(seed) + uint64(len(g.Turns)))
	s.floor, s.best = never/2, Choice{}
	s.position.follow(s.lexicon, &g.Board)
	s.hand.take(s.lexicon, rack, &s.kept)
	if g.CanExchange() {
		s.considerExchanges(style.ExchangePenalty)
	}
	s.search()
	return s.best
}

func (s *Searcher) valueLeaves(g *scrabble.Game, leaves *leave.Values) {
	rack := g.Rack()
	switch {
	case g.InBag() == 0:
		s.kept[0] = -stuckPenalty * leave.Scale
		for i, letter := range rack.Letters() {
			for without := range 1 << i {
				s.kept[without|1<<i] = s.kept[without] - 2*leave.Scale*s.lexicon.points[letter]
			}
		}
		s.kept[0] = int32(2 * leave.Scale * g.Language.Points(g.Racks[1-g.Player()].Letters()...))
	case leaves == nil:
		s.kept = [subsetCount]int32{}
	default:
		leaves.Table(rack, &s.kept)
	}
}

func (s *Searcher) considerExchanges(penalty int32) {
	h := &s.hand
	for size := 1; size <= h.size; size++ {
		for rest := h.usable[1][size]; rest != 0; rest &= rest - 1 {
			tiles := choices[size][rest.first()]
			equity := s.kept[(h.whole()^tiles)%subsetCount] - penalty
			if equity < s.floor {
				continue
			}
			m := scrabble.Move{Action: scrabble.Exchange}
			for i, letter := range h.letters {
				if tiles>>i&1 != 0 {
					m.Tiles[m.Count] = letter.Tile()
					m.Count++
				}
			}
			s.consider(Choice{m, 0, equity})
		}
	}
}

// offer takes a finished filling that reaches the floor.
func (s *Searcher) offer(score, equity int32) {
	c := &s.candidate
	c.describe(&s.filling, score, equity)
	if s.visit != nil {
		if c.Move.Down == c.Word.Down {
			s.visit(c)
		}
		return
	}
	if s.judge != nil {
		penalty, allowed := s.judge(c)
		if !allowed {
			return
		}
		equity -= min(max(penalty, 0), mostPenalty)
	}
	s.consider(Choice{c.Move, c.Score, equity - s.lengthPenalties[s.filling.length]})
}

func (s *Searcher) consider(c Choice) {
	if c.Equity > s.floor || c.Equity == s.floor && lot(s.seed, c.Move) > lot(s.seed, s.best.Move) {
		s.best, s.floor = c, c.Equity
	}
}

// GameSeed returns the seed of a run's game, by its number from 1. Each run starts
// at a random place among all 2^64 seeds, so runs 1 and 2 have no game in common.
func GameSeed(run uint64, number int) uint64 { return rand.NewPCG(run, 0).Uint64() + uint64(number) }

// lot draws a number for a move. The highest wins a tie, whatever the order of the search.
func lot(seed uint64, m scrabble.Move) uint64 {
	place := uint64(m.Action)<<16 | uint64(m.Row)<<8 | uint64(m.Column)<<1
	if m.Down {
		place++
	}
	tiles := uint64(m.Count)
	for _, tile := range m.Tiles {
		tiles = tiles<<8 | uint64(tile)
	}
	return scramble(scramble(seed+place*golden) + tiles)
}
