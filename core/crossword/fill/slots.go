package fill

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"tileprint/core/crossword"
)

// A slot is an entry that the search must fill.
type slot struct {
	domain
	class *class
	// places holds the positions that the grid leaves empty.
	places []place
	// failures counts, with recent ones counting more, the dead ends that the slot took part in.
	failures uint64
	queued   bool
	// weighed is the number of words that the slot had when it last sent its messages.
	weighed int

	entry   crossword.Clue
	pattern string
}

// A domain is the words that a slot may still take.
type domain struct {
	words []block
	count int
	// settled is set once the only word left has been marked as used.
	settled bool
}

// A place is one symbol of a slot.
type place struct {
	// symbols is the set of those that the slot's words have here.
	symbols  uint64
	position int
	// across is the same symbol of the crossing slot, or nil.
	across *place
	slot   *slot
	cell   int
	// message holds a penalty for each symbol: how little the slot wants it here.
	message [1 << symbolBits]int16
}

// A class is the slots of one length.
type class struct {
	*table
	slots []*slot
	// used has a bit for each word that a settled slot has taken, or whose relative it has.
	used []uint64
}

// lay makes the slots of a grid, each with the words that fit its given letters.
func (s *search) lay(p *crossword.Puzzle) error {
	numbered := crossword.Puzzle{Grid: p.Grid, Cells: slices.Clone(p.Cells)}
	complete := map[string]bool{}
	var open []*slot
	for _, entry := range numbered.Number() {
		var pattern strings.Builder
		for _, square := range entry.Squares {
			pattern.WriteString(cmp.Or(p.At(square).Solution, "."))
		}
		sl := &slot{entry: entry, pattern: pattern.String(), failures: firstFailure}
		switch {
		case strings.Contains(sl.pattern, "."):
			open = append(open, sl)
		case complete[sl.pattern]:
			return sl.noFill(Repeated)
		default:
			complete[sl.pattern] = true
		}
	}
	first := make([]*place, len(p.Cells)*s.list.width())
	for _, sl := range open {
		if !s.open(sl, p) {
			return sl.noFill(NoWord)
		}
		for i := range sl.places {
			here := &sl.places[i]
			id := here.cell*s.list.width() + here.position%s.list.width()
			if here.across = first[id]; here.across != nil {
				here.across.across = here
			}
			first[id] = here
		}
		if err := s.spend(0); err != nil {
			return err
		}
	}
	for word := range complete {
		if c, w, ok := s.find(word); ok {
			s.use(c, w)
		}
	}
	// The map's order must not reach the queue.
	s.clearQueue()
	blocks := 0
	for _, sl := range s.slots {
		s.enqueue(sl)
		blocks += len(sl.words)
	}
	// Old sets keep an outgrown trail alive, so it starts with the room that most searches need.
	s.blocks = make([]block, 0, min(10*blocks, 1<<20))
	return nil
}

// open adds a slot to the search, and reports whether any word fits it.
func (s *search) open(sl *slot, p *crossword.Puzzle) bool {
	length := utf8.RuneCountInString(sl.pattern)
	if length > crossword.MaxSide {
		return false
	}
	sl.class = s.class(length)
	sl.class.slots, s.slots = append(sl.class.slots, sl), append(s.slots, sl)
	sl.words = slices.Clone(sl.class.all)
	sl.places = make([]place, 0, strings.Count(sl.pattern, ".")*s.list.width())
	position := 0
	for _, square := range sl.entry.Squares {
		given := s.list.spell([]uint8{}, p.At(square).Solution)
		if given == nil {
			return false
		}
		for _, symbol := range given {
			sl.words = sl.class.keep(sl.words, position, 1<<symbol, sl.class.everySymbol())
			position++
		}
		if len(given) == 0 {
			for range s.list.width() {
				sl.places = append(sl.places, place{symbols: sl.class.everySymbol(), position: position, slot: sl, cell: p.Grid.Index(square)})
				position++
			}
		}
	}
	s.steps += int64(len(sl.class.all))
	return len(sl.words) > 0
}

func (s *search) class(length int) *class {
	if s.classes[length] == nil {
		t := s.list.table(length)
		s.classes[length] = &class{table: t, used: make([]uint64, len(t.all))}
		s.steps += int64(t.size())
	}
	return s.classes[length]
}

// find looks up a word in capitals.
func (s *search) find(word string) (c *class, w int, found bool) {
	symbols, length := s.list.spell(nil, word), utf8.RuneCountInString(word)
	if symbols == nil || length > crossword.MaxSide {
		return nil, 0, false
	}
	c = s.class(length)
	w, found = c.find(symbols)
	return c, w, found
}

func (sl *slot) noFill(cause Cause) error {
	return &NoFillError{Cause: cause, Entry: sl.entry, Pattern: sl.pattern}
}

// write copies the settled words into the grid. A square that is in no entry takes any letter.
func (s *search) write(p *crossword.Puzzle) {
	for _, sl := range s.slots {
		word := sl.class.word(sl.words[0].first())
		for i := 0; i < len(sl.places); i += s.list.width() {
			p.Cells[sl.places[i].cell].Solution = string(s.list.letter(word[sl.places[i].position:]))
		}
	}
	for i := range p.Cells {
		if cell := &p.Cells[i]; cell.Kind == crossword.Light && cell.Solution == "" {
			cell.Solution = string(s.list.alphabet[0])
			if t := s.list.table(1); t.size() > 0 {
				cell.Solution = string(s.list.letter(t.word(s.random.IntN(t.size()))))
			}
		}
	}
}
