package engine

import (
	"math/bits"

	"tileprint/core/lattice"
	"tileprint/core/scrabble"
)

// A squareSet has a bit for each square of a line.
type squareSet uint32

const (
	wholeLine squareSet = 1<<side - 1
	middle              = side / 2
)

func (s squareSet) first() int { return bits.TrailingZeros32(uint32(s)) }

// A line is a row or a column, with what the words across it demand of each empty square.
type line struct {
	// letters is padded, so that a whole word can be read from any square.
	letters [32]byte
	// crossed holds the empty squares where a tile would make a word across the line.
	filled, crossed squareSet
	// along holds the letters that the line's own tiles let an empty square take, and across those that the crossing line's do.
	along, across [16]letterSet
	// restricted holds the empty squares where either matters. There, allowed holds the letters in both, and the blank if there are any.
	restricted squareSet
	allowed    [16]letterSet
	// points is that of the tile on a filled square, and of the tiles across a crossed one.
	points [16]int32
	// A square's tally is fixed, plus perPoint for each point of the best tile that may lie there.
	fixed, perPoint [16]tally
	// keys sums the tiles before each square.
	keys [16]key
}

func (l *line) put(square int, letter scrabble.Letter, points int32) {
	l.filled |= 1 << square
	l.crossed &^= 1 << square
	l.restricted &^= 1 << square
	l.letters[square], l.points[square] = byte(letter), points
	l.fixed[square], l.perPoint[square] = tally(points)*oneMain, 0
	for i := square + 1; i < len(l.keys); i++ {
		l.keys[i] += letterKeys[letter]
	}
}

// restrict sets what an empty square allows.
func (l *line) restrict(square int) {
	l.restricted |= 1 << square
	if l.allowed[square] = l.along[square] & l.across[square]; l.allowed[square] != 0 {
		l.allowed[square] |= 1 << scrabble.Blank
	}
}

// open sets the tally of an empty square.
func (l *line) open(square int, p premium) {
	l.fixed[square], l.perPoint[square] = [...]tally{2: 1, 3: 3}[p.word]*oneTimesCode, tally(p.letter-1)*oneMain
	if l.crossed>>square&1 != 0 {
		l.fixed[square] += tally(l.points[square]*p.word) * oneCross
		l.perPoint[square] += tally(p.letter*p.word) * oneCross
	}
}

// run returns the bounds of the tiles that join on to a square, as if it were filled. The end is exclusive.
func (l *line) run(square int) (start, end int) {
	return bits.Len32(uint32(^l.filled & (1<<square - 1))), square + 1 + (^l.filled >> (square + 1)).first()
}

// Lines 0 to 14 are the rows, and firstColumn on the columns.
const firstColumn, lineCount = 16, 32

// crossing returns the line that crosses a line at a square, and the same square's place along it.
func crossing(number, square int) (crossNumber, crossSquare int) {
	return number&firstColumn ^ firstColumn | square, number % firstColumn
}

// A premium holds a square's multipliers.
type premium struct{ letter, word int32 }

// premiums serves rows and columns alike, since the board is symmetric.
var premiums = func() (all [firstColumn][16]premium) {
	for row := range side {
		for column := range side {
			p := scrabble.PremiumAt(lattice.Square{Row: row, Column: column})
			all[row][column] = premium{int32(p.LetterTimes()), int32(p.WordTimes())}
		}
	}
	return all
}()

// A position is a board, seen as lines.
type position struct {
	board scrabble.Board
	lines [lineCount]line
}

var emptyPosition = func() (p position) {
	for number := range p.lines {
		for square := 0; square < side && number%firstColumn < side; square++ {
			l := &p.lines[number]
			l.along[square], l.across[square] = ^letterSet(0), ^letterSet(0)
			l.open(square, premiums[number%firstColumn][square])
		}
	}
	return p
}()

// follow brings the position to the board. That costs least if the board only has more tiles than before.
func (p *position) follow(x *Lexicon, board *scrabble.Board) {
	var added [lineCount]squareSet
	for row := range board {
		if board[row] == p.board[row] {
			continue
		}
		for column, tile := range board[row] {
			if old := p.board[row][column]; old == tile {
				continue
			} else if old != 0 {
				*p = emptyPosition
				p.follow(x, board)
				return
			}
			p.board[row][column] = tile
			p.lines[row].put(column, tile.Letter(), x.points[tile.OnRack()])
			p.lines[firstColumn+column].put(row, tile.Letter(), x.points[tile.OnRack()])
			added[row] |= 1 << column
			added[firstColumn+column] |= 1 << row
		}
	}
	for number, squares := range added {
		for squares != 0 {
			start, end := p.lines[number].run(squares.first())
			if start > 0 {
				p.check(x, number, start-1)
			}
			if end < side {
				p.check(x, number, end)
			}
			squares &^= 1<<end - 1
		}
	}
}

// check tells both lines through an empty square what this line's tiles demand of it.
func (p *position) check(x *Lexicon, number, square int) {
	l := &p.lines[number]
	start, end := l.run(square)
	var w word
	var points int32
	for i := start; i < end; i++ {
		if i != square {
			w[i-start] = l.letters[i]
			points += l.points[i]
		}
	}
	l.along[square] = x.letters & x.neighbours.between(l.letters[start:square], l.letters[square+1:end])
	if l.along[square] != x.letters || l.restricted>>square&1 != 0 {
		l.restrict(square)
	}
	fillers := x.fillers(w, end-start, square-start, l.along[square])
	number, square = crossing(number, square)
	l = &p.lines[number]
	l.crossed |= 1 << square
	l.points[square], l.across[square] = points, fillers
	l.restrict(square)
	l.open(square, premiums[number%firstColumn][square])
}

// anchors returns the empty squares of a line, one of which every placement along it must cover.
func (p *position) anchors(number int) squareSet {
	l := &p.lines[number]
	anchors := l.crossed | l.filled<<1 | l.filled>>1
	if number%firstColumn == middle {
		anchors |= 1 << middle
	}
	return anchors & wholeLine &^ l.filled
}
