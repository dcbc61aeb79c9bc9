package lattice

import (
	"math"
	"math/bits"
)

// Words returns the number of runs of two or more tiles, across and down.
func (p Pattern) Words() int {
	words := 0
	var above, twoAbove uint32
	for _, row := range p.bits[:p.rows] {
		// Each word is counted at its second tile.
		words += bits.OnesCount32(row&(row<<1)&^(row<<2)) + bits.OnesCount32(row&above&^twoAbove)
		above, twoAbove = row, above
	}
	return words
}

// WordLengths returns the number of words of each length, indexed by length.
func (p Pattern) WordLengths() [MaxSide + 1]int {
	var words [MaxSide + 1]int
	for _, side := range [...]Pattern{p, p.Transpose()} {
		for _, row := range side.bits[:side.rows] {
			for row != 0 {
				row >>= bits.TrailingZeros32(row)
				length := bits.TrailingZeros32(^row)
				if length >= 2 {
					words[length]++
				}
				row >>= length
			}
		}
	}
	return words
}

// Perimeter returns the number of tile edges that touch no other tile.
func (p Pattern) Perimeter() int {
	edges := 0
	var above uint32
	for _, row := range p.bits[:p.rows] {
		edges += 4*bits.OnesCount32(row) - 2*bits.OnesCount32(row&(row<<1)) - 2*bits.OnesCount32(row&above)
		above = row
	}
	return edges
}

// Centroid returns the mean row and column of the tiles, or NaNs if there are none.
func (p Pattern) Centroid() (row, column float64) {
	var tiles, rows, columns int
	for r, mask := range p.bits[:p.rows] {
		n := bits.OnesCount32(mask)
		tiles += n
		rows += r * n
		// Each mask picks the columns whose number has one binary digit set.
		columns += bits.OnesCount32(mask&0xaaaaaaaa) + 2*bits.OnesCount32(mask&0xcccccccc) +
			4*bits.OnesCount32(mask&0xf0f0f0f0) + 8*bits.OnesCount32(mask&0xff00ff00) + 16*bits.OnesCount32(mask>>16)
	}
	return float64(rows) / float64(tiles), float64(columns) / float64(tiles)
}

// RadiusOfGyration returns the root mean square distance of the tiles from their centroid, in squares.
func (p Pattern) RadiusOfGyration() float64 {
	row, column := p.Centroid()
	sum := 0.0
	for s := range p.Tiles() {
		down, across := float64(s.Row)-row, float64(s.Column)-column
		sum += down*down + across*across
	}
	return math.Sqrt(sum / float64(p.Count()))
}

// Holes returns the number of empty regions that cannot reach the edge of the
// board by steps across and down.
func (p Pattern) Holes() int {
	_, enclosed := p.splitEmpty(byEdges)
	var seen frame
	holes := 0
	for top, _ := seen.takeRegion(&enclosed, 1, byEdges); top != 0; top, _ = seen.takeRegion(&enclosed, top, byEdges) {
		holes++
	}
	return holes
}
