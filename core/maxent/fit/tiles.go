package fit

import "tileprint/core/lattice"

// ChooseTiles returns a tile range for the boards, of which there must be one at least.
//
// A finished Scrabble game leaves 1 to 7 tiles of a bag of 100, 102 or 104 on
// a rack. If such a range holds 95% of the boards, the one that holds most is
// chosen, so that a few abandoned games cannot stretch it. Otherwise the range
// runs from the smallest board to the largest.
func ChooseTiles(boards []lattice.Pattern) lattice.TileRange {
	finished := [...]lattice.TileRange{{Fewest: 93, Most: 99}, {Fewest: 95, Most: 101}, {Fewest: 97, Most: 103}}
	var held [len(finished)]int
	all := lattice.TileRange{Fewest: boards[0].Grid().Squares(), Most: 1}
	for b := range boards {
		tiles := max(boards[b].Count(), 1)
		all = lattice.TileRange{Fewest: min(all.Fewest, tiles), Most: max(all.Most, tiles)}
		for i, r := range finished {
			if r.Contains(tiles) && boards[b].Grid() == lattice.Scrabble {
				held[i]++
			}
		}
	}
	best := 0
	for i := range held {
		if held[i] > held[best] {
			best = i
		}
	}
	if 100*held[best] >= 95*len(boards) {
		return finished[best]
	}
	return all
}
