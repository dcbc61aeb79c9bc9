package fill

// match fails unless each slot can have a word to itself, whatever the
// crossings. The search alone would try every order of n words in n+1 slots.
func (s *search) match() error {
	for _, c := range s.classes {
		if c == nil {
			continue
		}
		m := matching{owners: map[int]*slot{}}
		for _, sl := range c.slots {
			// A slot with a word for every slot is never left without.
			if sl.count >= len(c.slots) {
				continue
			}
			if m.asked = map[*slot]bool{}; !m.seat(sl) {
				return sl.noFill(TooFew)
			}
			if err := s.spend(sl.count * len(m.asked)); err != nil {
				return err
			}
		}
	}
	return nil
}

// A matching gives words to slots by augmenting paths.
type matching struct {
	owners map[int]*slot
	asked  map[*slot]bool
}

// seat gives a slot a free word, or one whose owner can be seated elsewhere.
func (m *matching) seat(sl *slot) bool {
	m.asked[sl] = true
	for _, evict := range [...]bool{false, true} {
		for _, b := range sl.words {
			for ; b.bits != 0; b.bits &= b.bits - 1 {
				if owner := m.owners[b.first()]; owner == nil || evict && !m.asked[owner] && m.seat(owner) {
					m.owners[b.first()] = sl
					return true
				}
			}
		}
	}
	return false
}
