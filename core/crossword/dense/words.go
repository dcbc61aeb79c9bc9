package dense

import (
	"context"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"

	"tileprint/core/crossword"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/fill"
	"tileprint/core/work"
)

// A stock is the words on offer for one puzzle.
type stock struct {
	list    *fill.List
	entries map[string]*bank.Entry
	// fullWidth holds the words that may open a small grid.
	fullWidth []string
}

// A small grid has so few good fills that a free search would often find the
// same ones. So it starts from a given word, and words take turns at that.
const largestSmall = 7

// A word opens a grid in turn once a year, and a pattern is tried with so many at most.
const openerTurns, mostOpeners = 367, 12

// newStock offers the fair words, or else every word. A small grid needs the resting ones too.
func newStock(b *bank.Bank, size int, seed uint64, every bool, random *rand.Rand) stock {
	s := stock{entries: map[string]*bank.Entry{}}
	var texts []string
	var words []fill.Word
	for i := range b.Entries {
		if e := &b.Entries[i]; len(e.Word) <= size && (every || fair(e) && (size <= largestSmall || !resting(e.Word, seed))) {
			s.entries[e.Word], texts = e, append(texts, e.Word)
			words = append(words, fill.Word{Text: e.Word, Score: int32(random.IntN(whim) - drawback(e))})
			if size <= largestSmall && len(e.Word) == size && !e.Inflected {
				s.fullWidth = append(s.fullWidth, e.Word)
			}
		}
	}
	for i, family := range families(texts) {
		words[i].Family = family
	}
	s.list = fill.NewList(words)
	return s
}

// whim is the range of the points that chance adds to a word's score, so that each puzzle has its own favourites.
const whim = 10

// fair reports whether most solvers know a word, and can get it from its clue.
func fair(e *bank.Entry) bool {
	return e.Grade <= bank.Common && (e.Written || !e.Inflected) || e.Grade == bank.Uncommon && e.Written
}

// drawback says how much less welcome a word is than the best, in the filler's points.
func drawback(e *bank.Entry) int {
	points := [...]int{bank.Everyday: 0, bank.Common: 3, bank.Uncommon: 14, bank.Rare: 30}[e.Grade]
	if e.Inflected {
		points += 14
	}
	if !e.Written {
		points += 22
	}
	return points
}

// resting reports whether a word sits this seed out. Short words of the
// commonest letters (ERA, AREA) fit so well that they would be in most puzzles,
// so they take turns, and none comes up for two seeds in a row.
func resting(word string, seed uint64) bool {
	return len(word) <= 4 && strings.Trim(word, "AEILORST") == "" && !hasTurn(word, seed, 3)
}

// hasTurn holds for a word at one seed in every so many.
func hasTurn(word string, seed, turns uint64) bool {
	return seed%turns == uint64(crc32.ChecksumIEEE([]byte(word)))%turns
}

// openers returns some words to open a small grid with: at first those whose turn it is, then any, and at last none.
func (s stock) openers(seed uint64, try int, random *rand.Rand) (words []string) {
	if try >= 2*enoughTries {
		return nil
	}
	for _, word := range s.fullWidth {
		if try >= enoughTries || hasTurn(word, seed, openerTurns) {
			words = append(words, word)
		}
	}
	random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return words[:min(len(words), mostOpeners)]
}

// fill fills a grid from the stock, if it can, with one of any openers in its first full line.
func (s stock) fill(ctx context.Context, p *crossword.Puzzle, openers []string, random *rand.Rand, progress work.Progress) (*crossword.Puzzle, bool) {
	settings := fill.Settings{Seed: random.Uint64(), Effort: int64(effortPerSquare * len(p.Cells)), Progress: progress}
	line := slices.IndexFunc(p.Clues, func(clue crossword.Clue) bool { return len(clue.Squares) == p.Grid.Columns })
	if line < 0 || len(openers) == 0 {
		filled, err := fill.Grid(ctx, p, s.list, settings)
		return filled, err == nil
	}
	settings.Effort /= 8
	for _, opener := range openers {
		for j, square := range p.Clues[line].Squares {
			p.At(square).Solution = opener[j : j+1]
		}
		if filled, err := fill.Grid(ctx, p, s.list, settings); err == nil {
			return filled, true
		}
	}
	return nil, false
}

// giveaway is the drawback of a clue that has another answer among its words.
const giveaway = 30

// clue gives a filled grid its clues, and returns its drawbacks for each hundred entries. It fails if two clues are the same.
func (s stock) clue(p *crossword.Puzzle) (drawbacks int, ok bool) {
	answers, texts := map[string]bool{}, map[string]bool{}
	for i := range p.Clues {
		e := s.entries[p.Answer(p.Clues[i])]
		p.Clues[i].Text, answers[e.Word], texts[e.Clue] = e.Clue, true, true
		drawbacks += drawback(e)
		if len(e.Word) == shortest {
			drawbacks += shortestEntry
		}
	}
	for _, clue := range p.Clues {
		for word := range strings.FieldsFuncSeq(strings.ToUpper(clue.Text), func(r rune) bool { return r < 'A' || r > 'Z' }) {
			if answers[word] {
				drawbacks += giveaway
			}
		}
	}
	return 100 * drawbacks / len(p.Clues), len(texts) == len(p.Clues)
}
