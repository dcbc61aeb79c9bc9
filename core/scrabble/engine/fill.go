package engine

import (
	"tileprint/core/scrabble"
	"tileprint/core/scrabble/leave"
)

// A filling is the slot that is being filled, and how far that has got.
type filling struct {
	number        int
	line          *line
	start, length int
	shelf         *shelf
	wordTimes     int32
	// squares holds those of the slot, and gaps the empty ones among them.
	squares, gaps squareSet
	// A word has the board's letters if its halves equal pattern under mask.
	pattern, mask [2]uint64
	// tiles is the subset to lay, word what it is to spell, and laid the tiles so far.
	tiles tileSet
	word  *word
	laid  [rackSize]scrabble.Tile
}

// begin sets the squares and the pattern, from the line, start and length.
func (f *filling) begin() {
	f.squares = (1<<f.length - 1) << f.start
	f.gaps = f.squares &^ f.line.filled
	// A letter is from 1 to 63, so adding 63 carries into bit 6 just where there is one.
	const ones = 0x0101010101010101
	cover := func(letters uint64) uint64 { return (letters + 63*ones) >> 6 & ones * 63 }
	low, high := (*word)(f.line.letters[f.start:]).halves()
	lowMask, highMask := wordMasks[f.length].halves()
	f.pattern[0], f.mask[0] = low, cover(low)&lowMask
	f.pattern[1], f.mask[1] = high, cover(high)&highMask
}

// wordMasks covers the letters of a word, by its length.
var wordMasks = func() (masks [side + 1]word) {
	for length := range masks {
		for i := range length {
			masks[length][i] = 0xff
		}
	}
	return masks
}()

// fill offers the placements in a slot, but for subsets that cannot reach the floor.
func (s *Searcher) fill(slot *slot) {
	h, l, o := &s.hand, &s.position.lines[slot.line%lineCount], &s.outlooks[slot.line%lineCount]
	start, end, size := int(slot.start&15), int(slot.end&15), int(slot.size&7)
	squares, through := squareSet(1<<end-1<<start), bit(end-start > size)
	usable := h.usable[through][size]
	for rest := squares & l.restricted; rest != 0; rest &= rest - 1 {
		usable &= meeting[o.fits[rest.first()&15]%subsetCount][size]
	}
	code := (o.tallies[end] - o.tallies[start]).timesCode()
	base, times := slot.bound-h.gain[through][size][code], wordTimes[code]
	boardKey, shelf := l.keys[end]-l.keys[start], &s.lexicon.shelves[(end-start)&15]
	usable = h.reaching(usable, size, times, s.floor-base)
	withBlank := meeting[h.places[scrabble.Blank]%subsetCount][size]
	usable = usable&withBlank | h.spelling(usable&^withBlank, size, boardKey, shelf.classes)
	if usable == 0 {
		return
	}
	f := &s.filling
	f.number, f.line, f.start, f.length, f.shelf, f.wordTimes = int(slot.line), l, start, end-start, shelf, times
	f.begin()
	for ; usable != 0; usable &= usable - 1 {
		f.tiles = choices[size][usable.first()]
		// The floor may have risen.
		if subset := &h.subsets[f.tiles]; base+times*subset.points+subset.worth >= s.floor {
			s.trySubset(boardKey + subset.key)
		}
	}
}

// trySubset tries the filling's tiles. The key is of their letters and the board's.
func (s *Searcher) trySubset(k key) {
	f, letters := &s.filling, s.lexicon.letters
	switch blanks := f.tiles & s.hand.places[scrabble.Blank]; blanks.size() {
	case 0:
		s.tryAnagrams(k)
	case 1:
		// The blank must go on any square that takes none of the other tiles.
		for rest := f.squares & f.line.restricted; rest != 0; rest &= rest - 1 {
			square := rest.first() & 15
			letters &= f.line.allowed[square] | -letterSet(bit(s.outlooks[f.number].fits[square]&f.tiles&^blanks != 0))
		}
		s.tryBlank(k, letters)
	case 2:
		for ; letters != 0; letters &= letters - 1 {
			s.tryBlank(k+letterKeys[letters.first()], letters)
		}
	default:
		// So many blanks stand for more multisets than there are words.
		for i := range f.shelf.words {
			if w := &f.shelf.words[i]; f.matches(w) && f.hooks(w) {
				f.word = w
				s.lay(0, f.gaps, f.tiles)
			}
		}
	}
}

// tryBlank tries the words that one of the letters adds to a key.
func (s *Searcher) tryBlank(k key, letters letterSet) {
	shelf := s.filling.shelf
	for letters &= shelf.lacking.letters(k); letters != 0; letters &= letters - 1 {
		if whole := k + letterKeys[letters.first()]; shelf.classes.mayHave(whole) {
			s.tryAnagrams(whole)
		}
	}
}

func (s *Searcher) tryAnagrams(k key) {
	f := &s.filling
	words := f.shelf.bucket(k)
	for i := range words {
		if w := &words[i]; f.matches(w) && f.hooks(w) && w.key(f.length) == k {
			f.word = w
			s.lay(0, f.gaps, f.tiles)
		}
	}
}

// matches reports whether a word agrees with the tiles in the slot.
func (f *filling) matches(w *word) bool {
	low, high := w.halves()
	return (low^f.pattern[0])&f.mask[0]|(high^f.pattern[1])&f.mask[1] == 0
}

// hooks reports whether a word makes words across the slot.
func (f *filling) hooks(w *word) bool {
	l := f.line
	fits := letterSet(1)
	for rest := l.crossed & f.squares; rest != 0; rest &= rest - 1 {
		square := rest.first()
		fits &= l.allowed[square&15] >> (w[(square-f.start)&15] & 63)
	}
	return fits != 0
}

// lay offers each way to spell the word on these gaps with just these tiles, after the first i.
func (s *Searcher) lay(i int, gaps squareSet, tiles tileSet) {
	f, h := &s.filling, &s.hand
	for ; gaps != 0; i++ {
		letter := scrabble.Letter(f.word[gaps.first()-f.start])
		gaps &= gaps - 1
		if blanks := tiles & h.places[scrabble.Blank]; blanks != 0 {
			f.laid[i] = letter.AsBlank()
			s.lay(i+1, gaps, tiles^blanks&-blanks)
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
	for rest := l.filled & f.squares; rest != 0; rest &= rest - 1 {
		main += l.points[rest.first()]
	}
	for i, rest := 0, f.gaps; rest != 0; i, rest = i+1, rest&(rest-1) {
		square := rest.first()
		premium := premiums[f.number%firstColumn][square]
		points := s.lexicon.points[f.laid[i].OnRack()] * premium.letter
		main += points
		if l.crossed>>square&1 != 0 {
			cross += (l.points[square] + points) * premium.word
		}
	}
	return main*f.wordTimes + cross
}
