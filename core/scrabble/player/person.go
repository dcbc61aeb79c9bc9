package player

import (
	"tileprint/core/scrabble"
	"tileprint/core/scrabble/engine"
	"tileprint/core/scrabble/leave"
)

// A person is a simulated player, at one turn of a game.
type person struct {
	Habits
	style engine.Style
	// own and table seed the words known to this player, and to both. turn seeds what is noticed.
	own, table, turn uint64
	game             *scrabble.Game
	// haze and ignorance are the percentages of the difficulties of noticing and of knowing that apply on this turn.
	haze, ignorance int32
	// reachable holds the triple-word squares that are already covered or within reach.
	reachable tripleWords
}

func newPerson(h Habits, leaves *leave.Values) *person {
	p := &person{Habits: h, style: engine.Style{Leaves: leaves}}
	if h != flawless {
		p.style.Leaves = leaves.Map(func(_ int, term int32) int32 { return term * h[Foresight] / 100 })
		p.style.Judge = p.judge
		// An exchange also bears what a plain placement would, on average.
		p.style.ExchangePenalty = equity(h[Stubbornness] + h[Greed] + h[Noise]/2 + h[Eagerness]*scrabble.RackSize/2)
	}
	return p
}

// choose returns the person's move. One who would lay no tile looks again, harder. One who
// would score nothing twice running tries any word, as people do, so that no game stalls.
func (p *person) choose(s *engine.Searcher, g *scrabble.Game, seed uint64) engine.Choice {
	if p.style.Judge == nil {
		return s.Best(g, &p.style, seed)
	}
	p.face(g, seed)
	style := p.style
	stalling := len(g.Turns) >= 2 && g.Turns[len(g.Turns)-2].Move.Action != scrabble.Place
	if stalling {
		style.ExchangePenalty = 1000 * leave.Scale
	}
	choice := s.Best(g, &style, seed)
	if choice.Move.Action != scrabble.Place {
		p.haze /= 4
		choice = s.Best(g, &style, seed)
	}
	if choice.Move.Action != scrabble.Place && stalling {
		p.haze, p.ignorance = 0, 0
		choice = s.Best(g, &style, seed)
	}
	return choice
}

// face prepares the person for the game's next turn.
func (p *person) face(g *scrabble.Game, seed uint64) {
	p.game, p.table = g, mix(seed, forTable)
	p.own = mix(mix(seed, forPerson), uint64(g.Player()))
	p.turn = mix(mix(seed, forTurn), uint64(len(g.Turns)))
	// If each word were missed on its own, a rack with fifty bingos would never fail to yield one.
	p.haze, p.ignorance = 40+below(p.turn, 121), 100
	p.reachable = 0
	for r := range g.Board {
		for c, tile := range &g.Board[r] {
			if tile != 0 {
				p.reachable |= reach[r][c]
			}
		}
	}
}

func hash(word []scrabble.Letter) (sum uint64) {
	for _, letter := range word {
		sum = (sum + uint64(letter)) * 0x2545f4914f6cdd1d
	}
	return sum
}

// knows reports whether a word is in the person's vocabulary. Half of all words are equally
// obscure to both players. Which words are obscure changes with the game, since any
// fixed choice would be arbitrary, and would mark all the boards of a language.
func (p *person) knows(word []scrabble.Letter) bool {
	spelling := hash(word)
	random := mix(p.table, spelling)
	if random>>63 == 0 {
		random = mix(p.own, spelling)
	}
	return passes(random, p.Habits[min(KnowTwo+Trait(len(word)-2), KnowLonger)]*p.ignorance/100)
}

// judge reports whether the person thinks of a move at all, and what they hold against it.
func (p *person) judge(c *engine.Candidate) (penalty int32, noticed bool) {
	word := c.Letters()
	spelling := hash(word)
	if !passes(mix(p.turn, spelling), p.wordDifficulty(c)*p.haze/100) || !p.knows(word) {
		return 0, false
	}
	difficulty, next := p.Habits[SeeLine]+p.Habits[SeeBridge]*bridges(&p.game.Board, c.Word), SeeHook
	for crossing := range c.CrossWords() {
		if !p.knows(crossing) {
			return 0, false
		}
		difficulty, next = difficulty+p.Habits[next], SeeParallel
	}
	// A line is overlooked as a whole, or else one of its many moves would always be seen.
	line := uint64(c.Word.Start.Row)
	if c.Word.Down {
		line = scrabble.Side + uint64(c.Word.Start.Column)
	}
	place := mix(^p.turn, line)
	if !passes(place, difficulty*p.haze/100) {
		return 0, false
	}
	return below(mix(place, spelling), equity(p.Habits[Noise])) + equity(p.distaste(c.Move)), true
}

// equity converts tenths of a point to the engine's units.
func equity(tenths int32) int32 { return tenths * leave.Scale / 10 }

// wordDifficulty is that of noticing a move's main word.
func (p *person) wordDifficulty(c *engine.Candidate) int32 {
	length, laid := c.Word.Length, int(c.Move.Count)
	through := p.Habits[SeeThrough] * int32(max(length-laid-1, 0))
	switch {
	case length < 3:
		return 0
	case laid < scrabble.RackSize:
		return p.Habits[min(SeeThree+Trait(length-3), SeeLonger)] + through
	case length == laid:
		return p.Habits[SeeBingo]
	}
	return p.Habits[SeeLongBingo] + through
}

// distaste is what the person holds against a placement, in tenths of a point.
func (p *person) distaste(m scrabble.Move) int32 {
	board, kinds, exposed := &p.game.Board, p.game.Language.Kinds, int32(0)
	times, opened, covered := 1, tripleWords(0), tripleWords(0)
	for laid := range board.Laid(m) {
		s := laid.Square
		if kinds[laid.Tile.Letter()].Vowel {
			exposed += exposure(board, s, m.Down)
		}
		opened |= reach[s.Row][s.Column]
		if premium := scrabble.PremiumAt(s); premium >= scrabble.DoubleWord {
			times = max(times, premium.WordTimes())
			if premium == scrabble.TripleWord {
				covered |= reach[s.Row][s.Column]
			}
		}
	}
	distaste := p.Habits[Greed] * int32(3-times) / 2
	if p.game.InBag() == 0 {
		if int(m.Count) < p.game.Rack().Len() {
			distaste += p.Habits[Dawdling] * int32(m.Count)
		}
		return distaste
	}
	distaste += p.Habits[Wariness]*exposed + p.Habits[Eagerness]*int32(scrabble.RackSize-m.Count)
	if opened&^covered&^p.reachable != 0 {
		distaste += p.Habits[Caution]
	}
	return distaste
}
