package boardfile

import (
	"slices"
	"strings"

	"tileprint/core/lattice"
)

// A turn is what a GCG line, ">nick: RACK POSITION WORD +score total", does to the board.
type turn int

const (
	unreadable turn = iota
	laysWord
	withdraws
	laysNothing // an exchange, a pass, a bonus, a penalty or the last rack
)

func isGCG(l line) bool {
	text := strings.TrimSpace(l.text)
	if strings.HasPrefix(text, "#player1") {
		return true
	}
	if !strings.HasPrefix(text, ">") {
		return false
	}
	kind, _, _ := parseTurn(text)
	return kind == laysWord
}

// parseTurn also returns the fields that follow the move: its score and the total.
func parseTurn(text string) (kind turn, p play, scores []string) {
	player, rest, ok := strings.Cut(text, ": ")
	if !ok {
		player, rest, _ = strings.Cut(text, ":")
	}
	p.source, p.player = text, strings.TrimSpace(player[1:])
	fields := strings.Fields(rest)
	// The move is the first field or, after a rack, the second.
	for i := min(1, len(fields)-2); i >= 0; i-- {
		if word := fields[i+1]; !isScore(word) && p.setPosition(fields[i]) {
			p.word = word
			return laysWord, p, fields[i+2:]
		}
	}
	for i, field := range fields[:min(2, len(fields))] {
		switch {
		case field == "--":
			return withdraws, p, fields[i+1:]
		case field[0] == '-' || field[0] == '(' || field == "+0" || field == "0":
			return laysNothing, p, nil
		case i == 1 && slices.Contains([]string{"pass", "exch", "exchange", "challenge", "time"}, strings.ToLower(field)):
			return laysNothing, p, nil
		}
	}
	return unreadable, p, nil
}

func isScore(field string) bool { return strings.Trim(field, "+-0123456789") == "" }

// A gcgReader follows a file of one game or several.
type gcgReader struct {
	boards     []Board
	game       game
	next       *game // begun by a header that follows plays
	players    []string
	lastPlayer string // who laid the last word, if no other turn has come since
	inNote     bool
	scored     bool // the last play had a score
	unscored   *play
}

func readGCG(lines []line) ([]Board, error) {
	var r gcgReader
	for _, l := range lines {
		text := strings.TrimSpace(l.text)
		if text == "" {
			continue
		}
		if r.game.line == 0 {
			r.game.line = l.number
		}
		var err error
		switch text[0] {
		case '#':
			err = r.pragma(strings.Fields(text), l.number)
		case '>':
			err = r.turn(text, l.number)
		default:
			// Bare lines continue notes, unless one is a play that has lost its ">".
			if kind, p, scores := parseTurn(">" + text); kind == laysWord && len(scores) == 2 &&
				isScore(scores[0]) && slices.Contains(r.players, p.player) && !r.inNote {
				err = r.turn(">"+text, l.number)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	if r.unscored != nil {
		return nil, r.unscored.fault("has no score: the file seems to be cut short")
	}
	if err := r.endGame(); err != nil {
		return nil, err
	}
	return r.boards, nil
}

func (r *gcgReader) pragma(fields []string, number int) error {
	name, value := strings.ToLower(fields[0]), ""
	if len(fields) > 1 {
		value = fields[1]
	}
	r.inNote = name == "#note" || name == "#description" || name == "#comment"
	isPlayer := strings.HasPrefix(name, "#player")
	g := &r.game
	if len(g.plays) > 0 && r.next == nil &&
		(isPlayer || slices.Contains([]string{"#character-encoding", "#title", "#lexicon", "#orientation"}, name)) {
		r.next = &game{line: number}
	}
	if r.next != nil {
		g = r.next
	}
	switch {
	case isPlayer:
		r.meet(value)
	case name == "#lexicon" || name == "#tile-distribution":
		g.setLexicon(value)
	case name == "#orientation":
		g.letteredRows = strings.EqualFold(value, "lettered-rows")
	case name == "#board-layout" || name == "#game-type":
		return g.checkLayout(value, number)
	}
	return nil
}

// meet remembers the latest few players.
func (r *gcgReader) meet(player string) {
	if !slices.Contains(r.players, player) {
		r.players = append(r.players[max(0, len(r.players)-3):], player)
	}
}

func (r *gcgReader) turn(text string, number int) error {
	kind, p, scores := parseTurn(text)
	p.line = number
	if r.inNote && !slices.Contains(r.players, p.player) && (len(scores) == 0 || !isScore(scores[0])) {
		return nil // a quotation in a note
	}
	r.inNote, r.unscored = false, nil
	lastPlayer := r.lastPlayer
	r.lastPlayer = ""
	switch kind {
	case unreadable:
		return lineError(number, "%s is not a turn: a play needs a position such as 8D or D8, then a word", quote(text))
	case withdraws:
		// Some records write a pass so; a withdrawal costs the play's score.
		if pass := len(scores) > 0 && strings.Trim(scores[0], "+-0") == "" && p.player != lastPlayer; !pass {
			r.game.withdraw(number)
		}
	case laysWord:
		if err := r.startGame(&p); err != nil {
			return err
		}
		if n := len(r.game.plays); n > 1 && p.player == lastPlayer && r.game.plays[n-2].player != p.player &&
			r.game.plays[n-1].source != text {
			r.game.warn(p.fault("is the same player's second in a row, so a play may be missing"))
		}
		r.game.add(p)
		if r.scored && len(scores) == 0 {
			r.unscored = &p
		}
		r.lastPlayer, r.scored = p.player, len(scores) > 0
	}
	r.meet(p.player)
	return nil
}

// startGame begins the next game if p is an opening play after a new header.
// Before any other play, the header was only some pragmas out of place.
func (r *gcgReader) startGame(p *play) error {
	next := r.next
	r.next = nil
	if next == nil || !p.covers(lattice.Scrabble.Centre()) || strings.ContainsRune(p.word, through) {
		return nil
	}
	err := r.endGame()
	r.game = *next
	return err
}

func (r *gcgReader) endGame() error {
	board, err := r.game.replay()
	r.boards = gather(r.boards, board)
	return err
}
