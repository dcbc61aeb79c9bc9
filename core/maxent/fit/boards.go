package fit

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"strings"

	"tileprint/core/lattice"
	"tileprint/core/work"
)

// Skipped counts the boards outside a domain, each under the first reason that applies.
type Skipped struct{ OtherGrid, TooFew, TooMany, Unpinned, Disconnected int }

// Total returns the number of boards skipped.
func (s Skipped) Total() int {
	return s.OtherGrid + s.TooFew + s.TooMany + s.Unpinned + s.Disconnected
}

// String lists the reasons, as in "3 with too few tiles, 1 in several pieces".
func (s Skipped) String() string {
	var reasons []string
	add := func(count int, reason string) {
		if count > 0 {
			reasons = append(reasons, fmt.Sprint(count, " ", reason))
		}
	}
	add(s.OtherGrid, "on another grid")
	add(s.TooFew, "with too few tiles")
	add(s.TooMany, "with too many tiles")
	add(s.Unpinned, "with a pinned square empty")
	add(s.Disconnected, "in several pieces")
	return strings.Join(reasons, ", ")
}

// count records why p, which is outside d, is so.
func (s *Skipped) count(d lattice.Domain, p lattice.Pattern) {
	switch {
	case p.Grid() != d.Grid():
		s.OtherGrid++
	case p.Count() < d.Tiles.Fewest:
		s.TooFew++
	case p.Count() > d.Tiles.Most:
		s.TooMany++
	case p.Intersection(d.Pinned) != d.Pinned:
		s.Unpinned++
	default:
		s.Disconnected++
	}
}

// A boardSet holds the boards of a domain as the kernels read them. Pinned
// squares are left out, and "square i" in this package is the i-th free one.
type boardSet struct {
	domain  lattice.Domain
	free    []int // the Grid.Index of each square
	size    int   // len(free), padded to whole words: the stride of every matrix
	count   int
	skipped Skipped
	// words[w][b] holds squares 32w to 32w+31 of board b.
	words [][]uint32
	// tiles[s][b] and flippable[s][b] hold stripe s of board b: squares 16s to 16s+15.
	tiles, flippable [][]uint16
}

// packChunk is the number of boards in one chunk of packing.
const packChunk = 2048

func newBoardSet(ctx context.Context, d lattice.Domain, boards []lattice.Pattern, threads int, progress work.Progress) (*boardSet, error) {
	if err := d.Check(); err != nil {
		return nil, err
	}
	if d.Tiles.Fewest == d.Tiles.Most {
		return nil, fmt.Errorf("the tile range %v has one size, so no square can be flipped: "+
			"pseudolikelihood compares boards that differ by one tile, and needs at least two sizes", d.Tiles)
	}
	set := &boardSet{domain: d}
	free := d.Pinned.Complement()
	for s := range free.Tiles() {
		set.free = append(set.free, d.Grid().Index(s))
	}
	set.size = (len(set.free) + 31) / 32 * 32
	chunks := (len(boards) + packChunk - 1) / packChunk
	runs, words := runsOf(free), set.size/32
	// For each board, a chunk holds the words of its tiles, then those of its flippable squares.
	packed, outside := make([][]uint32, chunks), make([][]int, chunks)
	err := work.Chunks(ctx, chunks, threads, progress, func(chunk int) error {
		first, end := chunk*packChunk, min((chunk+1)*packChunk, len(boards))
		out := make([]uint32, 0, 2*words*(end-first))
		for b := first; b < end; b++ {
			if !d.Contains(boards[b]) {
				outside[chunk] = append(outside[chunk], b)
				continue
			}
			flippable := d.Flippable(boards[b])
			out = appendRuns(appendRuns(out, &boards[b], runs), &flippable, runs)
		}
		packed[chunk] = out
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, chunk := range outside {
		for _, b := range chunk {
			set.skipped.count(d, boards[b])
		}
	}
	switch set.count = len(boards) - set.skipped.Total(); {
	case len(boards) == 0:
		return nil, errors.New("there are no boards")
	case set.count == 0:
		return nil, fmt.Errorf("no board is a connected %v pattern of %v tiles: %v", d.Grid(), d.Tiles, set.skipped)
	}
	for w := range words {
		set.addWord(packed, w)
	}
	return set, nil
}

// addWord lays word w of every packed board side by side.
func (set *boardSet) addWord(packed [][]uint32, w int) {
	stripe := func() []uint16 { return make([]uint16, set.count) }
	column, words := make([]uint32, set.count), set.size/32
	lowTiles, highTiles, lowFlips, highFlips := stripe(), stripe(), stripe(), stripe()
	b := 0
	for _, chunk := range packed {
		for at := w; at < len(chunk); at += 2 * words {
			tiles, flips := chunk[at], chunk[at+words]
			column[b], lowTiles[b], highTiles[b] = tiles, uint16(tiles), uint16(tiles>>16)
			lowFlips[b], highFlips[b] = uint16(flips), uint16(flips>>16)
			b++
		}
	}
	set.words = append(set.words, column)
	set.tiles = append(set.tiles, lowTiles, highTiles)
	set.flippable = append(set.flippable, lowFlips, highFlips)
}

// A run is a stretch of squares along a row.
type run struct{ row, column, length uint8 }

func runsOf(p lattice.Pattern) (runs []run) {
	for r := range p.Grid().Rows {
		for rest := p.Row(r); rest != 0; {
			column := bits.TrailingZeros32(rest)
			length := bits.TrailingZeros32(^(rest >> column))
			runs = append(runs, run{uint8(r), uint8(column), uint8(length)})
			rest &^= 1<<(column+length) - 1
		}
	}
	return runs
}

// appendRuns appends the bits that p has along the runs, padded to a whole word.
func appendRuns(words []uint32, p *lattice.Pattern, runs []run) []uint32 {
	var pending uint64
	var held uint8
	for _, r := range runs {
		pending |= uint64(p.Row(int(r.row))) >> r.column & (1<<r.length - 1) << held
		if held += r.length; held >= 32 {
			words = append(words, uint32(pending))
			pending >>= 32
			held -= 32
		}
	}
	if held > 0 {
		words = append(words, uint32(pending))
	}
	return words
}

// A tally counts the boards on which a square holds a tile, can be flipped, and both.
type tally struct{ tiles, flippable, both float64 }

// share estimates the chance of a tile on the boards where the square can be
// flipped. Half a board of each kind keeps it away from 0 and 1.
func (t tally) share() float64 { return (t.both + 0.5) / (t.flippable + 1) }

// tallies returns a tally for each square.
func (set *boardSet) tallies() []tally {
	tallies := make([]tally, set.size)
	for s, stripe := range set.tiles {
		// Count each value of each byte, and only then each bit.
		var seen [2][256]struct{ tiles, flippable, both int }
		for b, tiles := range stripe {
			flips := set.flippable[s][b]
			seen[0][byte(tiles)].tiles++
			seen[1][tiles>>8].tiles++
			seen[0][byte(flips)].flippable++
			seen[1][flips>>8].flippable++
			seen[0][byte(tiles&flips)].both++
			seen[1][tiles&flips>>8].both++
		}
		for lane := range 16 {
			t := &tallies[16*s+lane]
			for value, n := range &seen[lane/8] {
				if value>>(lane%8)&1 == 1 {
					*t = tally{t.tiles + float64(n.tiles), t.flippable + float64(n.flippable), t.both + float64(n.both)}
				}
			}
		}
	}
	return tallies[:len(set.free)]
}
