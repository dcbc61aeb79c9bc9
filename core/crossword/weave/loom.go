// Package weave makes freeform crosswords, in which words cross where they can and
// the rest of the grid is blocks. Every puzzle is connected, and each of its runs
// of letters is one of its words.
//
// All choices are made in integers from the output of a PCG-DXSM generator, so a
// seed gives the same puzzle on every platform.
package weave

import (
	"math/rand/v2"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

// MaxWords is the most words in a puzzle.
const MaxWords = 40

// dice use only the generator's raw output, which is fixed for all time.
type dice struct{ *rand.PCG }

func (d dice) below(n int) int { return int(d.Uint64() % uint64(n)) }

// A letter is an index into loom.alphabet. Zero is an empty square.
type letter uint16

// A word is an answer and its clue.
type word struct {
	letters []letter
	clue    string
}

// The loom is wide enough for a grid to grow from its centre to full size in any direction.
const (
	stride = 2*crossword.MaxSide + 4
	centre = stride/2*stride + stride/2
	// across and down are the steps from a square to the next, so each is across+down less the other.
	across, down = 1, stride
)

// A box is the first and last rows and columns that hold letters.
type box struct{ top, left, bottom, right int }

func boxOf(first, last int) box {
	return box{first / stride, first % stride, last / stride, last % stride}
}

func (b box) union(c box) box {
	return box{min(b.top, c.top), min(b.left, c.left), max(b.bottom, c.bottom), max(b.right, c.right)}
}

func (b box) grid() lattice.Grid {
	return lattice.Grid{Rows: b.bottom - b.top + 1, Columns: b.right - b.left + 1}
}

// bulk is the area, plus a charge for being far from square.
func (b box) bulk() int {
	g := b.grid()
	return g.Squares() + (g.Rows-g.Columns)*(g.Rows-g.Columns)
}

// A place is where a word lies or could lie.
type place struct {
	first, step int
	// crossings counts those with the words laid before it, and box holds them all and it.
	crossings int
	box       box
}

type laidWord struct {
	word
	place
}

// An anchor is a laid letter, and the step of a word that would cross it.
type anchor struct{ square, step int }

// A loom is a grid under construction.
type loom struct {
	alphabet []string
	squares  [stride * stride]letter
	// uses counts the words through each square.
	uses    [stride * stride]uint8
	anchors [][]anchor // by letter
	laid    []laidWord
	// tried counts the places looked at. It stands in for time, which would not repeat.
	tried int
}

func newLoom(alphabet []string) *loom {
	return &loom{alphabet: alphabet, anchors: make([][]anchor, len(alphabet))}
}

func (l *loom) box() box { return l.laid[len(l.laid)-1].box }

func (l *loom) crossings() (n int) {
	for _, w := range l.laid {
		n += w.crossings
	}
	return n
}

// begin clears the loom, and lays a first word.
func (l *loom) begin(w word, step int) {
	l.keep(0)
	l.lay(w, place{first: centre, step: step, box: boxOf(centre, centre+(len(w.letters)-1)*step)})
}

func (l *loom) lay(w word, at place) {
	for i, c := range w.letters {
		s := at.first + i*at.step
		l.squares[s] = c
		if l.uses[s]++; l.uses[s] == 1 {
			l.anchors[c] = append(l.anchors[c], anchor{s, across + down - at.step})
		}
	}
	l.laid = append(l.laid, laidWord{w, at})
}

// keep takes up all but the first n words.
func (l *loom) keep(n int) {
	for ; len(l.laid) > n; l.laid = l.laid[:len(l.laid)-1] {
		w := l.laid[len(l.laid)-1]
		for i, c := range w.letters {
			s := w.first + i*w.step
			if l.uses[s]--; l.uses[s] == 0 {
				l.squares[s] = 0
				l.anchors[c] = l.anchors[c][:len(l.anchors[c])-1]
			}
		}
	}
}

// places visits every place where a word would cross the grid soundly, once for each of its crossings.
func (l *loom) places(letters []letter, visit func(place)) {
	l.tried++
	for i, c := range letters {
		l.tried += len(l.anchors[c])
		for _, a := range l.anchors[c] {
			// A letter beside the anchor rules most places out, and all those that lie along a word.
			if l.squares[a.square-a.step]|l.squares[a.square+a.step] != 0 {
				continue
			}
			if at, ok := l.fit(letters, a, i); ok {
				visit(at)
			}
		}
	}
}

// fit tries a word with its letter i on an anchor.
func (l *loom) fit(letters []letter, a anchor, i int) (at place, ok bool) {
	own, before, after := boxOf(a.square, a.square), i, len(letters)-1-i
	if a.step == across {
		own.left, own.right = own.left-before, own.right+after
	} else {
		own.top, own.bottom = own.top-before, own.bottom+after
	}
	at = place{first: a.square - i*a.step, step: a.step, box: l.box().union(own)}
	if g := at.box.grid(); max(g.Rows, g.Columns) > crossword.MaxSide {
		return at, false
	}
	if l.squares[at.first-at.step]|l.squares[at.first+len(letters)*at.step] != 0 {
		return at, false
	}
	side := across + down - at.step
	for j, c := range letters {
		s := at.first + j*at.step
		switch there := l.squares[s]; {
		case there == 0 && l.squares[s-side]|l.squares[s+side] == 0:
		case there == c && l.squares[s+at.step] == 0: // two in a row would be a word that it swallows
			at.crossings++
		default:
			return at, false
		}
	}
	return at, true
}

// worth scores a place: crossings count for it, and making the grid bulkier counts against.
// A square of growth matters less as the grid gets larger.
func (l *loom) worth(at place) int {
	return 100*at.crossings - 60*(at.box.bulk()-l.box().bulk())/(8+len(l.laid))
}

// puzzle returns the grid, cut to its letters and numbered in the usual way.
func (l *loom) puzzle() *crossword.Puzzle {
	b := l.box()
	p := &crossword.Puzzle{Grid: b.grid(), Cells: make([]crossword.Cell, b.grid().Squares())}
	onLoom := func(s lattice.Square) int { return (b.top+s.Row)*stride + b.left + s.Column }
	for i := range p.Cells {
		if c := l.squares[onLoom(p.Grid.Square(i))]; c != 0 {
			p.Cells[i].Solution = l.alphabet[c]
		} else {
			p.Cells[i].Kind = crossword.Block
		}
	}
	p.Clues = p.Number()
	for i, clue := range p.Clues {
		for _, w := range l.laid {
			if w.first == onLoom(clue.Squares[0]) && w.first+w.step == onLoom(clue.Squares[1]) {
				p.Clues[i].Text = w.clue
			}
		}
	}
	return p
}
