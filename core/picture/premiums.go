package picture

import (
	"slices"

	"tileprint/core/lattice"
	"tileprint/core/picture/squares"
	"tileprint/core/scrabble"
)

// A premiumMap holds the empty squares whose colour is unlike, or like, that
// of the empty squares nearby which are plain on Scrabble's board.
type premiumMap struct{ coloured, plain lattice.Pattern }

func newPremiumMap(grounds []squares.Colour, tiles lattice.Pattern) premiumMap {
	m := premiumMap{lattice.NewPattern(lattice.Scrabble), lattice.NewPattern(lattice.Scrabble)}
	empty := tiles.Complement()
	plain := empty.Without(scrabblePremiums)
	median := func(values []float32) float32 {
		slices.Sort(values)
		return values[len(values)/2]
	}
	var oddness [side * side]float32
	var ofPlain, distances []float32
	for s := range empty.Tiles() {
		i := lattice.Scrabble.Index(s)
		distances = distances[:0]
		for t := range plain.Tiles() {
			if t != s && max(t.Row-s.Row, s.Row-t.Row, t.Column-s.Column, s.Column-t.Column) <= 3 {
				distances = append(distances, grounds[i].Distance(grounds[lattice.Scrabble.Index(t)]))
			}
		}
		if len(distances) >= 3 {
			oddness[i] = median(distances)
			m.plain.Set(s, true)
			if plain.Has(s) {
				ofPlain = append(ofPlain, oddness[i])
			}
		}
	}
	if len(ofPlain) > 0 {
		threshold := 3*median(ofPlain) + 0.03
		for s := range m.plain.Tiles() {
			m.coloured.Set(s, oddness[lattice.Scrabble.Index(s)] > threshold)
		}
	}
	m.plain = m.plain.Without(m.coloured)
	return m
}

var scrabblePremiums = func() lattice.Pattern {
	p := lattice.NewPattern(lattice.Scrabble)
	for s := range p.Complement().Tiles() {
		p.Set(s, scrabble.PremiumAt(s) != scrabble.Plain)
	}
	return p
}()

// share returns the share of some squares that are coloured, and how many of them show.
func (m premiumMap) share(of lattice.Pattern) (share float64, shown int) {
	coloured := m.coloured.Intersection(of).Count()
	shown = coloured + m.plain.Intersection(of).Count()
	return float64(coloured) / float64(max(shown, 1)), shown
}

// agreement is 1 for Scrabble's layout, and about 0 for one unrelated to it.
func (m premiumMap) agreement() float64 {
	premium, _ := m.share(scrabblePremiums)
	plain, _ := m.share(scrabblePremiums.Complement())
	return premium - plain
}

// standard reports whether the layout could be Scrabble's. Another game has
// premiums where Scrabble has none, and lacks some that it has. Shadows do
// only the first, and faded print only the second.
func (m premiumMap) standard() bool {
	if stray, _ := m.share(scrabblePremiums.Complement()); stray > 0.08 && m.agreement() < 0.4 {
		return false
	}
	// Wordfeud differs on few squares, but it differs on all their mirror images too.
	var extra, missing bool
	for row := range side/2 + 1 {
		for column := range row + 1 {
			s := lattice.Square{Row: row, Column: column}
			images := lattice.NewPattern(lattice.Scrabble, s, lattice.Square{Row: column, Column: row})
			for range 3 {
				images = images.Union(images.Turn())
			}
			if share, shown := m.share(images); scrabblePremiums.Has(s) {
				missing = missing || shown >= 2 && share <= 0.25
			} else {
				extra = extra || shown >= 3 && share >= 0.75
			}
		}
	}
	return !extra || !missing
}
