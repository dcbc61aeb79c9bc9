package engine

import (
	"math/bits"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/leave"
)

// A filling is the slot that is being filled, and how far that has got.
type filling struct {
	number        int
	line          *line
	gaps          []gap
	start, length int
	shelf         *shelf
	wordTimes     int32
	// tiles is the subset to lay, word what it is to spell, and laid the tiles so far.
	tiles tileSet
	word  *word
	laid  [rackSize]scrabble.Tile
}

// fill offers the placements in a slot, but for subsets that cannot reach the floor.
func (s *Searcher) fill(slot *slot) {
	h, f := &s.hand, &s.filling
	gaps := s.gaps[slot.line][slot.first : slot.last+1]
	size := len(gaps) & 7
	from, to := &gaps[0].before, &gaps[len(gaps)-1].after
	length := int(to.squares - from.squares)
	through, code := min(length-size, 1)&1, (to.timesCode-from.timesCode)%timesCodes
	usable := h.usable[through][size]
	for i := range gaps {
		usable &= meeting[gaps[i].fit%subsetCount][size]
	}
	base, times, boardKey, shelf := slot.bound-h.gain[through][size][code], wordTimes[code], to.key-from.key, &s.lexicon.shelves[length]
	f.number, f.line, f.gaps, f.start, f.length, f.shelf, f.wordTimes = int(slot.line), &s.position.lines[slot.line], gaps, int(from.squares), length, shelf, times
	for ; usable != 0; usable &= usable - 1 {
		tiles := choices[size][usable.first()]
		subset := &h.subsets[tiles%subsetCount]
		if base+times*subset.points+subset.worth < s.floor {
			continue
		}
		f.tiles = tiles
		k := boardKey + subset.key
		switch subset.blanks {
		case 0:
			if shelf.mayHave(k) {
				s.tryAnagrams(k)
			}
		case 1:
			s.tryBlank(k, s.lexicon.letters)
		case 2:
			for letters := s.lexicon.letters; letters != 0; letters &= letters - 1 {
				s.tryBlank(k+letterKeys[bits.TrailingZeros64(uint64(letters))], letters)
			}
		default:
			// So many blanks stand for more multisets than there are words.
			for i := range shelf.words {
				if w := &shelf.words[i]; f.fits(w) {
					f.word = w
					s.lay(0, tiles)
				}
			}
		}
	}
}

// tryBlank tries the words that one of the letters adds to a key.
func (s *Searcher) tryBlank(k key, letters letterSet) {
	shelf := s.filling.shelf
	for letters &= shelf.mayComplete(k); letters != 0; letters &= letters - 1 {
		if whole := k + letterKeys[bits.TrailingZeros64(uint64(letters))]; shelf.mayHave(whole) {
			s.tryAnagrams(whole)
		}
	}
}

func (s *Searcher) tryAnagrams(k key) {
	f := &s.filling
	words := f.shelf.bucket(k)
	for i := range words {
		if w := &words[i]; f.fits(w) && w.key(f.length) == k {
			f.word = w
			s.lay(0, f.tiles)
		}
	}
}

// fits reports whether a word agrees with the slot's tiles, and makes words across it.
func (f *filling) fits(w *word) bool {
	l, span := f.line, squareSet(1<<f.length-1)
	for rest := l.filled >> f.start & span; rest != 0; rest &= rest - 1 {
		if i := rest.first(); w[i&15] != l.letters[(f.start+i)&15] {
			return false
		}
	}
	for rest := l.crossed >> f.start & span; rest != 0; rest &= rest - 1 {
		if i := rest.first(); l.allowed[(f.start+i)&15]>>(w[i&15]&63)&1 == 0 {
			return false
		}
	}
	return true
}

// lay offers each way to spell the word from gap i on with just the given tiles.
func (s *Searcher) lay(i int, tiles tileSet) {
	f, h := &s.filling, &s.hand
	for ; i < len(f.gaps); i++ {
		letter := scrabble.Letter(f.word[int(f.gaps[i].square)-f.start])
		if blanks := tiles & h.places[scrabble.Blank]; blanks != 0 {
			f.laid[i] = letter.AsBlank()
			s.lay(i+1, tiles^blanks&-blanks)
		}
		own := tiles & h.places[letter]
		if own == 0 {
			return
		}
		f.laid[i] = letter.Tile()
		tiles ^= own & -own
	}
	score := s.score()
	if equity := score*leave.Scale + h.subsets[f.tiles].worth; equity-s.lengthPenalties[f.length] >= s.floor {
		s.offer(score, equity)
	}
}

// score returns the points for the tiles laid, without a bingo's bonus.
func (s *Searcher) score() int32 {
	f := &s.filling
	l := f.line
	var main, cross int32
	for rest := l.filled & (1<<(f.start+f.length) - 1<<f.start); rest != 0; rest &= rest - 1 {
		main += l.points[rest.first()]
	}
	for i := range f.gaps {
		square := f.gaps[i].square
		premium := premiums[f.number%firstColumn][square]
		points := s.lexicon.points[f.laid[i].OnRack()] * premium.letter
		main += points
		if l.crossed>>square&1 != 0 {
			cross += (l.points[square] + points) * premium.word
		}
	}
	return main*f.wordTimes + cross
}
