package engine

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tileprint/core/lattice"
	"tileprint/core/scrabble"
	"tileprint/core/scrabble/leave"
	"tileprint/core/scrabble/lexicon"
)

// A world is a generated language and its words.
type world struct {
	language *scrabble.Language
	words    *lexicon.Words
	trie     *trie
	lexicon  *Lexicon
}

type trie struct {
	next [kinds]*trie
	word bool
}

// newWorld makes about wordCount words, many of them from others, so that they hook on to each other.
func newWorld(t testing.TB, seed uint64, letters, blanks, mostPoints, wordCount int) *world {
	random := rand.New(rand.NewPCG(seed, 1))
	tiles := []scrabble.Kind{{Face: "?", Count: blanks}}
	var bag []scrabble.Letter
	for i := range letters {
		kind := scrabble.Kind{Face: fmt.Sprintf("L%d", i), Points: random.IntN(mostPoints + 1), Count: 1 + 25/(i+2), Vowel: i%3 == 0}
		tiles = append(tiles, kind)
		bag = append(bag, slices.Repeat([]scrabble.Letter{scrabble.Letter(i + 1)}, kind.Count)...)
	}
	file, _ := json.Marshal(scrabble.Language{Version: 1, Name: "generated", Kinds: tiles})
	language, err := scrabble.ParseLanguage(file)
	if err != nil {
		t.Fatal(err)
	}
	var list [][]scrabble.Letter
	for range wordCount {
		var w []scrabble.Letter
		more := 2 + random.IntN(7)
		if len(list) > 0 && random.IntN(3) > 0 {
			w, more = slices.Clone(list[random.IntN(len(list))]), 1+random.IntN(2)
		}
		for ; more > 0 && len(w) < side; more-- {
			w = slices.Insert(w, random.IntN(2)*len(w), bag[random.IntN(len(bag))])
		}
		list = append(list, w)
	}
	w := &world{language: language, words: lexicon.New(slices.Values(list)), trie: new(trie)}
	w.lexicon = New(language, w.words)
	for letters := range w.words.All() {
		node := w.trie
		for _, letter := range letters {
			if node.next[letter] == nil {
				node.next[letter] = new(trie)
			}
			node = node.next[letter]
		}
		node.word = true
	}
	return w
}

// placements spells every word from every square, and leaves the rest to the rules.
func (w *world) placements(board *scrabble.Board, rack scrabble.Rack) map[scrabble.Move]int {
	found := map[scrabble.Move]int{}
	try := func(laid []scrabble.Laid) {
		m, err := board.Arrange(laid)
		if err != nil {
			return
		}
		after := board.After(m)
		for word := range board.Words(m) {
			if !w.words.Contains(word.Letters(&after)) {
				return
			}
		}
		found[m] = board.Score(w.language, m)
	}
	near := func(s lattice.Square) bool {
		at := func(rows, columns int) bool {
			return board.At(lattice.Square{Row: s.Row + rows, Column: s.Column + columns}) != 0
		}
		return at(-1, 0) || at(1, 0) || at(0, -1) || at(0, 1) || s == lattice.Square{Row: middle, Column: middle}
	}
	for _, step := range []lattice.Square{{Row: 1}, {Column: 1}} {
		ahead := func(s lattice.Square, n int) lattice.Square {
			return lattice.Square{Row: s.Row + n*step.Row, Column: s.Column + n*step.Column}
		}
		var spell func(s lattice.Square, node *trie, rack scrabble.Rack, laid []scrabble.Laid, joined bool)
		spell = func(s lattice.Square, node *trie, rack scrabble.Rack, laid []scrabble.Laid, joined bool) {
			if tile := board.At(s); tile != 0 {
				if next := node.next[tile.Letter()]; next != nil {
					spell(ahead(s, 1), next, rack, laid, joined)
				}
				return
			}
			if node.word && joined {
				try(laid)
			}
			if s.Row >= side || s.Column >= side {
				return
			}
			lay := func(tile scrabble.Tile) {
				if next := node.next[tile.Letter()]; next != nil {
					rest, _ := rack.Without(tile.OnRack())
					spell(ahead(s, 1), next, rest, append(laid, scrabble.Laid{Square: s, Tile: tile}), joined || near(s))
				}
			}
			for i, letter := range rack.Letters() {
				if i > 0 && letter == rack.Letters()[i-1] {
					continue
				}
				lay(letter.Tile())
				for as := 1; letter == scrabble.Blank && as < len(w.language.Kinds); as++ {
					lay(scrabble.Letter(as).AsBlank())
				}
			}
		}
		for square := range side * side {
			s, inReach := lattice.Square{Row: square / side, Column: square % side}, false
			for i := 0; i < side && !inReach; i++ {
				inReach = near(ahead(s, i))
			}
			if inReach && board.At(ahead(s, -1)) == 0 {
				spell(s, w.trie, rack, make([]scrabble.Laid, 0, rackSize), false)
			}
		}
	}
	return found
}

// A taste is a judge that the naive search can ask too.
type taste func(main []scrabble.Letter, others [][]scrabble.Letter) (penalty int32, allowed bool)

// best ranks the placements and every exchange, as Best describes.
func (w *world) best(g *scrabble.Game, placements map[scrabble.Move]int, style *Style, taste taste, seed uint64) Choice {
	var best Choice
	seed = scramble(scramble(seed) + uint64(len(g.Turns)))
	consider := func(m scrabble.Move, score int, penalty int32) {
		kept, _ := m.Leave(g.Rack())
		equity := int32(score*leave.Scale) - penalty
		switch {
		case g.InBag() == 0 && kept.Len() == 0:
			equity += int32(2 * leave.Scale * w.language.Points(g.Racks[1-g.Player()].Letters()...))
		case g.InBag() == 0:
			equity -= int32(leave.Scale * (10 + 2*w.language.Points(kept.Letters()...)))
		case style.Leaves != nil:
			equity += style.Leaves.Of(kept)
		}
		if best.Move.Action == scrabble.Pass || equity > best.Equity || equity == best.Equity && lot(seed, m) > lot(seed, best.Move) {
			best = Choice{m, score, equity}
		}
	}
	for m, score := range placements {
		after := g.Board.After(m)
		var words [][]scrabble.Letter
		for word := range g.Board.Words(m) {
			words = append(words, word.Letters(&after))
		}
		orders := [][][]scrabble.Letter{words}
		if m.Count == 1 && len(words) == 2 {
			orders = append(orders, [][]scrabble.Letter{words[1], words[0]})
		}
		for _, words := range orders {
			if penalty, allowed := taste(words[0], words[1:]); allowed {
				consider(m, score, max(penalty, 0)+style.LengthPenalties[len(words[0])])
			}
		}
	}
	rack := g.Rack()
	for set := 1; g.CanExchange() && set < 1<<rack.Len(); set++ {
		var letters []scrabble.Letter
		for i, letter := range rack.Letters() {
			if set>>i&1 != 0 {
				letters = append(letters, letter)
			}
		}
		consider(scrabble.Exchanging(letters...), 0, style.ExchangePenalty)
	}
	return best
}
