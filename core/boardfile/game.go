package boardfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tileprint/core/lattice"
)

const (
	rackSize  = 7
	superSide = 21  // Super Scrabble
	through   = '.' // stands in a word for a tile already down
	anyTile   = '?' // a tile whose letter cannot be compared
)

// A play lays a word.
type play struct {
	line, event int // event counts from 1 in a JSON game, and is otherwise 0
	source      string
	player      string
	word        string
	start       lattice.Square
	down        bool
}

func (p *play) square(i int) lattice.Square {
	if p.down {
		return lattice.Square{Row: p.start.Row + i, Column: p.start.Column}
	}
	return lattice.Square{Row: p.start.Row, Column: p.start.Column + i}
}

func (p *play) covers(s lattice.Square) bool {
	i := s.Row - p.start.Row + s.Column - p.start.Column
	return 0 <= i && i < width(p.word) && p.square(i) == s
}

func (p *play) fault(format string, values ...any) error {
	event := ""
	if p.event > 0 {
		event = fmt.Sprintf("event %d: ", p.event)
	}
	return lineError(p.line, "%sthe play %s %s", event, quote(p.word), fmt.Sprintf(format, values...))
}

// setPosition reads 8D as across and D8 as down.
func (p *play) setPosition(position string) bool {
	if len(position) < 2 || len(position) > 3 {
		return false
	}
	letter, number, down := position[len(position)-1], position[:len(position)-1], false
	if isDigit(rune(letter)) {
		letter, number, down = position[0], position[1:], true
	}
	row, err := strconv.ParseUint(number, 10, 8)
	if letter |= 'a' - 'A'; err != nil || letter < 'a' || letter > 'z' {
		return false
	}
	p.start, p.down = lattice.Square{Row: int(row) - 1, Column: int(letter - 'a')}, down
	return true
}

// A game is a record of plays, in either GCG or JSON.
type game struct {
	line         int
	plays        []play // those that stayed on the board
	canWithdraw  bool
	digraphs     []string // tiles of two letters that may be written without brackets
	letteredRows bool
	warnings     []string
}

func (g *game) add(p play) {
	if n := len(g.plays); n > 0 && p.source != "" && g.plays[n-1].source == p.source && g.canWithdraw {
		g.warn(p.fault("is written twice, and was counted once"))
		return
	}
	g.plays, g.canWithdraw = append(g.plays, p), true
}

// withdraw takes back the last play, which need not even have fitted the board.
func (g *game) withdraw(line int) {
	if !g.canWithdraw {
		g.warn(lineError(line, "a play is withdrawn, but there is none to take back"))
		return
	}
	g.plays, g.canWithdraw = g.plays[:len(g.plays)-1], false
}

func (g *game) warn(doubt error) {
	const mostWarnings = 5
	if len(g.warnings) < mostWarnings {
		g.warnings = append(g.warnings, doubt.Error())
	}
}

// setLexicon notes the digraphs of a language whose rules forbid spelling them with two tiles.
func (g *game) setLexicon(name string) {
	switch name = strings.ToUpper(name); {
	case strings.HasPrefix(name, "DISC") || name == "CATALAN":
		g.digraphs = []string{"NY", "QU"}
	case strings.HasPrefix(name, "FISE") || strings.HasPrefix(name, "FILE2") || name == "SPANISH":
		g.digraphs = []string{"CH", "LL", "RR"}
	}
}

// checkLayout refuses the board layouts and variants that Macondo names "super".
func (g *game) checkLayout(name string, line int) error {
	if strings.Contains(strings.ToLower(name), "super") {
		return sizeError(line, lattice.Grid{Rows: superSide, Columns: superSide})
	}
	return nil
}

// replay lays the plays in turn. It fails at the first that shows the record to
// be wrong, since the board would then not be the one that was played.
func (g *game) replay() (Board, error) {
	if len(g.plays) == 0 {
		return Board{}, lineError(g.line, "the game record holds no plays")
	}
	board := Board{Pattern: lattice.NewPattern(lattice.Scrabble), Line: g.line}
	var letters [side][side]rune
	faces := make([]string, patternLength)
	for n := range g.plays {
		p := &g.plays[n]
		tiles, ok := splitTiles(p.word, g.digraphs)
		if !ok {
			return Board{}, p.fault("is not a word of tiles")
		}
		before, touches := board.Pattern, n == 0
		for i, tile := range tiles {
			s := p.square(i)
			if !lattice.Scrabble.Contains(s) {
				return Board{}, g.offBoard(p)
			}
			switch down := &letters[s.Row][s.Column]; {
			case *down == 0 && tile.mark == through:
				return Board{}, p.fault("goes through %v, which is empty: an earlier play is missing or misplaced", s)
			case *down == 0:
				*down = tile.mark
				board.Pattern.Set(s, true)
			case differ(*down, tile.mark):
				return Board{}, p.fault("puts %c on %v, which already holds %c", tile.mark, s, *down)
			}
			// A word that spells out a tile already down may name a bare blank.
			if known := &faces[g.index(s)]; tile.mark != through && (*known == "" || *known == UnknownFace) {
				*known = tile.face
			}
			touches = touches || hasNeighbour(&before, s)
		}
		switch laid := board.Pattern.Count() - before.Count(); {
		case laid == 0:
			return Board{}, p.fault("is already on the board: the record repeats a play, and has probably lost the real one")
		case laid > rackSize:
			g.warn(p.fault("lays %d tiles, so an earlier play may be missing", laid))
		case !touches:
			g.warn(p.fault("touches no other tile, so an earlier play may be missing"))
		}
	}
	if g.letteredRows {
		board.Pattern = board.Pattern.Transpose()
	}
	board.Warnings, board.Letters = g.warnings, realLetters(faces)
	return board, nil
}

// index returns the place on the finished board of a square that a play names.
func (g *game) index(s lattice.Square) int {
	if g.letteredRows {
		s.Row, s.Column = s.Column, s.Row
	}
	return lattice.Scrabble.Index(s)
}

func (g *game) offBoard(p *play) error {
	super := lattice.Grid{Rows: superSide, Columns: superSide}
	if g.plays[0].covers(super.Centre()) {
		return sizeError(p.line, super)
	}
	return p.fault("runs off the %v board", lattice.Scrabble)
}

func hasNeighbour(p *lattice.Pattern, s lattice.Square) bool {
	r, c := s.Row, s.Column
	return slices.ContainsFunc([]lattice.Square{
		{Row: r - 1, Column: c}, {Row: r + 1, Column: c}, {Row: r, Column: c - 1}, {Row: r, Column: c + 1},
	}, p.Has)
}

// differ reports whether two tiles surely bear different letters. An accent may
// have been dropped from either, so a plain letter matches any other kind.
func differ(a, b rune) bool {
	return unicode.IsLetter(a) && unicode.IsLetter(b) && (a < utf8.RuneSelf) == (b < utf8.RuneSelf) &&
		unicode.ToUpper(a) != unicode.ToUpper(b)
}

// A tile is one square of a word in a record.
type tile struct {
	mark rune // the character as written, or anyTile if there are several
	face string
}

// splitTiles returns a tile for each square of a word. Brackets round
// letters already down, as in JAVE(LI)N, and marks after the word are dropped.
func splitTiles(word string, digraphs []string) (tiles []tile, ok bool) {
	word = strings.TrimRight(word, "*#$!")
	for word != "" && len(tiles) <= lattice.MaxSide {
		r, size := utf8.DecodeRuneInString(word)
		switch long := longTile(word, digraphs); {
		case long > 0:
			tiles, size = append(tiles, tile{anyTile, face(word[:long])}), long
		case isLetter(r) || r == through || r == anyTile:
			tiles = append(tiles, tile{r, face(word[:size])})
		case '1' <= r && r <= '3': // Spanish records
			tiles = append(tiles, tile{r, [...]string{"CH", "LL", "RR"}[r-'1']})
		case r != '(' && r != ')':
			return nil, false
		}
		word = word[size:]
	}
	return tiles, len(tiles) > 0
}

// longTile returns the length in bytes of the tile that starts text if it is
// written with several characters, as [CH], |CH| or L·L, and otherwise 0.
func longTile(text string, digraphs []string) int {
	const longest = 16
	if i := strings.IndexByte("[|", text[0]); i >= 0 {
		if end := strings.IndexByte(text[1:min(len(text), longest)], "]|"[i]); end > 0 {
			return end + 2
		}
	}
	starts := func(tile string) bool { return len(text) >= len(tile) && strings.EqualFold(text[:len(tile)], tile) }
	if starts("L·L") {
		return len("L·L")
	}
	if slices.ContainsFunc(digraphs, starts) {
		return 2
	}
	return 0
}
