package fill

import "math/bits"

// A trail records what to undo. A changed set of words is a new slice of
// blocks, so undoing a change only restores the old slice.
type trail struct {
	domains []oldDomain
	sets    []oldSet
	blocks  []block
}

type oldDomain struct {
	slot *slot
	was  domain
}

type oldSet struct {
	set *uint64
	was uint64
}

// A mark is a moment that the trail can go back to.
type mark struct{ domains, sets, blocks int }

func (t *trail) mark() mark { return mark{len(t.domains), len(t.sets), len(t.blocks)} }

func (t *trail) set(set *uint64, value uint64) {
	t.sets = append(t.sets, oldSet{set, *set})
	*set = value
}

func (t *trail) undo(m mark) {
	for i := len(t.domains) - 1; i >= m.domains; i-- {
		t.domains[i].slot.domain = t.domains[i].was
	}
	for i := len(t.sets) - 1; i >= m.sets; i-- {
		*t.sets[i].set = t.sets[i].was
	}
	t.domains, t.sets, t.blocks = t.domains[:m.domains], t.sets[:m.sets], t.blocks[:m.blocks]
}

func (s *search) enqueue(sl *slot) {
	if !sl.queued {
		sl.queued = true
		s.queue = append(s.queue, sl)
	}
}

func (s *search) clearQueue() {
	for _, sl := range s.queue {
		sl.queued = false
	}
	s.queue = s.queue[:0]
}

// propagate revises the queued slots until they agree, and returns a slot that
// has lost every word, or nil. Slots with few words go first: they are cheap,
// and the likeliest to fail.
func (s *search) propagate() *slot {
	for len(s.queue) > 0 {
		next := 0
		for i, sl := range s.queue {
			if sl.count < s.queue[next].count {
				next = i
			}
		}
		sl, last := s.queue[next], len(s.queue)-1
		s.queue[next], s.queue = s.queue[last], s.queue[:last]
		sl.queued = false
		if !s.revise(sl, nil, 0) {
			s.clearQueue()
			return sl
		}
	}
	return nil
}

// revise drops the words of a slot that are used or that a crossing slot rules
// out, and those that lack one of these symbols at the chosen place, if any. It
// reports whether any are left.
func (s *search) revise(sl *slot, chosen *place, symbols uint64) bool {
	c, start := sl.class, len(s.blocks)
	s.blocks = append(s.blocks, sl.words...)
	words := s.blocks[start:]
	s.steps += int64(4 + len(words))
	for i := range sl.places {
		here := &sl.places[i]
		allowed := here.symbols
		if here.across != nil {
			allowed &= here.across.symbols
		}
		if here == chosen {
			allowed &= symbols
		}
		if allowed != here.symbols {
			words = c.keep(words, here.position, allowed, here.symbols)
			s.set(&here.symbols, allowed)
		}
	}
	count := 1
	if !sl.settled {
		words, count = without(words, c.used)
	}
	if len(words) == 0 {
		return false
	}
	if count == sl.count {
		s.blocks = s.blocks[:start]
		return true
	}
	s.blocks = s.blocks[:start+len(words)]
	s.domains = append(s.domains, oldDomain{sl, sl.domain})
	sl.domain = domain{words, count, count == 1}
	if sl.settled {
		s.use(c, words[0].first())
	}
	s.project(sl)
	return true
}

// fewWords is the most words that are quicker to visit one by one than in blocks.
const fewWords = 64

// project finds the symbols that a slot's words have at each place, and queues the crossing slots that have others.
func (s *search) project(sl *slot) {
	c, few := sl.class, sl.count <= fewWords
	offsets := s.offsets[:0]
	if few {
		offsets = c.appendOffsets(offsets, sl.words)
	}
	for i := range sl.places {
		here := &sl.places[i]
		if !single(here.symbols) {
			var symbols uint64
			if few {
				column := c.symbols[here.position:]
				for _, offset := range offsets {
					symbols |= 1 << (column[offset] % 64)
				}
			} else {
				symbols = c.supported(sl.words, here.position, here.symbols)
			}
			if symbols != here.symbols {
				s.set(&here.symbols, symbols)
			}
		}
		if here.across != nil && here.across.symbols&^here.symbols != 0 {
			s.enqueue(here.across.slot)
		}
	}
	s.offsets = offsets
}

// use bars a word and its family from every other slot.
func (s *search) use(c *class, w int) {
	s.bar(c, w)
	if family := c.families[w]; family != 0 {
		for _, relative := range s.list.families[family] {
			if c, w, ok := s.find(relative); ok {
				s.bar(c, w)
			}
		}
	}
}

// bar marks a word as used. A slot with many words hardly misses one, so it is left to notice at its next revision.
func (s *search) bar(c *class, w int) {
	member := uint64(1) << (w % 64)
	s.set(&c.used[w/64], c.used[w/64]|member)
	for _, sl := range c.slots {
		if sl.settled || sl.count > 8 {
			continue
		}
		for _, b := range sl.words {
			if b.index == w/64 && b.bits&member != 0 {
				s.enqueue(sl)
			}
		}
	}
}

// keep narrows a set, in place, to the words with an allowed symbol at a
// position. All of its words have one of the possible symbols there.
func (t *table) keep(words []block, position int, allowed, possible uint64) []block {
	having, present := t.having[position], t.present[position]
	// Visit the allowed symbols or the others, whichever are fewer.
	symbols, flip := allowed, uint64(0)
	if barred := possible &^ allowed; bits.OnesCount64(barred) < bits.OnesCount64(allowed) {
		symbols, flip = barred, ^flip
	}
	n := 0
	if symbols != 0 && single(symbols) && len(words) > 0 {
		having = having[bits.TrailingZeros64(symbols):]
		for _, b := range words {
			b.bits &= having[b.index*t.radix] ^ flip
			words[n] = b
			n += int((b.bits | -b.bits) >> 63)
		}
		return words[:n]
	}
	for _, b := range words {
		var union uint64
		if row := b.index * t.radix; single(b.bits) {
			union = -(symbols >> (t.symbols[b.first()*t.length+position] % 64) & 1)
		} else {
			for rest := symbols & present[b.index]; rest != 0; rest &= rest - 1 {
				union |= having[row+bits.TrailingZeros64(rest)]
			}
		}
		b.bits &= union ^ flip
		words[n] = b
		n += int((b.bits | -b.bits) >> 63)
	}
	return words[:n]
}

// without removes the used words from a set, in place, and counts the rest.
func without(words []block, used []uint64) (rest []block, count int) {
	n := 0
	for _, b := range words {
		b.bits &^= used[b.index]
		words[n] = b
		n += int((b.bits | -b.bits) >> 63)
		count += bits.OnesCount64(b.bits)
	}
	return words[:n], count
}

// supported returns those of the symbols that some word of a set has at a position.
func (t *table) supported(words []block, position int, symbols uint64) uint64 {
	having, present, missing := t.having[position], t.present[position], symbols
	for _, b := range words {
		for rest := missing & present[b.index]; rest != 0; rest &= rest - 1 {
			found := having[b.index*t.radix+bits.TrailingZeros64(rest)] & b.bits
			missing &^= rest & -rest & uint64(int64(found|-found)>>63)
		}
		if missing == 0 {
			break
		}
	}
	return symbols &^ missing
}

// appendOffsets appends where each word of a set starts in t.symbols.
func (t *table) appendOffsets(offsets []int, words []block) []int {
	for _, b := range words {
		for ; b.bits != 0; b.bits &= b.bits - 1 {
			offsets = append(offsets, b.first()*t.length)
		}
	}
	return offsets
}

func (t *table) everySymbol() uint64 { return ^uint64(0) >> (64 - t.radix) }
