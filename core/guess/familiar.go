package guess

import "tileprint/core/lattice"

// An outline is a few measures of a board's shape that transposing it leaves alone.
type outline [4]float64

func outlineOf(p lattice.Pattern) outline {
	letters := 0
	for length, words := range p.WordLengths() {
		letters += length * length * words
	}
	tiles := float64(p.Count())
	return outline{float64(p.Words()), float64(p.Perimeter()) / tiles, p.RadiusOfGyration(), float64(letters) / tiles}
}

// Familiar bounds the shapes that games produce: their number of words,
// perimeter per tile, radius of gyration, and sum of squared word lengths per
// tile. A pairwise model can give a high probability to a shape far outside
// them, such as a solid block.
type Familiar struct{ Least, Most outline }

// FamiliarFrom returns the bounds that hold all the boards. There must be at least one.
func FamiliarFrom(boards []lattice.Pattern) Familiar {
	first := outlineOf(boards[0])
	f := Familiar{first, first}
	for _, board := range boards {
		for i, measure := range outlineOf(board) {
			f.Least[i], f.Most[i] = min(f.Least[i], measure), max(f.Most[i], measure)
		}
	}
	return f
}

// Contains reports whether the board is within the bounds.
func (f Familiar) Contains(p lattice.Pattern) bool {
	for i, measure := range outlineOf(p) {
		if measure < f.Least[i] || measure > f.Most[i] {
			return false
		}
	}
	return true
}

// Widened moves each bound outward by a share of the range.
func (f Familiar) Widened(share float64) Familiar {
	for i := range f.Least {
		margin := share * (f.Most[i] - f.Least[i])
		f.Least[i], f.Most[i] = f.Least[i]-margin, f.Most[i]+margin
	}
	return f
}
