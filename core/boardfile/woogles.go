package boardfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"tileprint/core/lattice"
)

// A wooglesGame is any of a GameHistory, a GameDocument and the replies that
// wrap them. Protobuf's JSON spells each key in either of two ways, writes an
// enum as a number or a name, and leaves out zero values.
type wooglesGame struct {
	GCG, CGP, Lexicon, Variant string
	History, Document, Game    *wooglesGame
	Events                     eventList
	Board                      *wooglesBoard
	OriginalGCG                string
	OriginalGCGSnake           string `json:"original_gcg"`
	BoardLayout                string
	BoardLayoutSnake           string `json:"board_layout"`
	LetterDistribution         string
	LetterDistributionSnake    string `json:"letter_distribution"`
}

type wooglesBoard struct {
	Tiles            []byte // a byte for each square, 0 if it is empty
	NumRows, NumCols index
	NumRowsSnake     index `json:"num_rows"`
	NumColsSnake     index `json:"num_cols"`
}

type wooglesEvent struct {
	Row, Column      index
	Type, Direction  enum
	Position         string
	PlayedTiles      string
	PlayedTilesSnake string `json:"played_tiles"`
}

// An eventList refuses to be far longer than any game, before it takes memory.
type eventList []wooglesEvent

func (l *eventList) UnmarshalJSON(data []byte) error {
	const mostEvents = 10_000
	if strings.Count(string(data), ",") > 30*mostEvents {
		return errors.New("it has too many events")
	}
	return json.Unmarshal(data, (*[]wooglesEvent)(l))
}

// An index is a row or a column, from 0. Protobuf allows 7, 7.0 and "7".
type index int8

func (i *index) UnmarshalJSON(data []byte) error {
	x, err := strconv.ParseFloat(strings.Trim(string(data), `"`), 64)
	if *i = index(x); string(data) == "null" || err == nil && float64(*i) == x {
		return nil
	}
	return fmt.Errorf("%s is not a row or a column", quote(string(data)))
}

// An enum is a number or a name, as text.
type enum string

func (e *enum) UnmarshalJSON(data []byte) error {
	*e = enum(strings.TrimSuffix(strings.ToUpper(strings.Trim(string(data), `"`)), ".0"))
	return nil
}

// isJSON tells an object or a list of objects from a title in brackets.
func isJSON(text string) bool {
	rest, isObject := strings.CutPrefix(strings.TrimLeft(text, "[ \t\n"), "{")
	rest = strings.TrimSpace(rest)
	return isObject && (rest == "" || rest[0] == '"' || rest[0] == '}')
}

// findJSON looks past a title or a Markdown fence, and keeps the line numbers.
func findJSON(text string) (string, bool) {
	const mostTitleLines = 4
	for n := range mostTitleLines {
		if isJSON(text) {
			return strings.Repeat("\n", n) + strings.TrimSuffix(strings.TrimRight(text, " \t\n"), fence), true
		}
		if strings.HasPrefix(text, "#player") || strings.HasPrefix(text, "#note") {
			break
		}
		_, text, _ = strings.Cut(text, "\n")
	}
	return "", false
}

// readJSON reads a game, a list of games, or games one after another.
func readJSON(text string) ([]Board, error) {
	var boards []Board
	decoder := json.NewDecoder(strings.NewReader(text))
	isList := strings.TrimSpace(text)[0] == '['
	if isList {
		_, _ = decoder.Token() // the bracket just seen
	}
	number, counted := 1, 0
	for decoder.More() {
		start := len(text) - len(strings.TrimLeft(text[decoder.InputOffset():], ", \t\n"))
		number, counted = number+strings.Count(text[counted:start], "\n"), start
		var g wooglesGame
		if err := decoder.Decode(&g); err != nil {
			return nil, jsonError(text[start:], number, err)
		}
		found, err := g.boards(number)
		if err != nil {
			return nil, err
		}
		boards = gather(boards, found...)
	}
	if rest := strings.TrimSpace(text[decoder.InputOffset():]); isList && rest != "]" || !isList && rest != "" {
		return nil, lineError(strings.Count(strings.TrimRight(text, " \t\n"), "\n")+1, "the JSON does not end where it should")
	}
	return boards, nil
}

// jsonError explains why the value that starts text, on the given line, failed to decode.
func jsonError(text string, number int, err error) error {
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return lineError(number, "this JSON is not a Woogles game: its %s has the wrong kind of value", quote(mistyped.Field))
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return lineError(number+strings.Count(strings.TrimSpace(text), "\n"), "the JSON is cut short")
	}
	// A decoder's offsets are unreliable after the first value, so look again.
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(struct{}))); ok {
			number += strings.Count(text[:max(0, min(int(syntax.Offset), len(text))-1)], "\n")
		}
	}
	return lineError(number, "the JSON is damaged (%w)", err)
}

func (w *wooglesGame) boards(number int) ([]Board, error) {
	if inner := cmp.Or(w.History, w.Document, w.Game); inner != nil {
		return inner.boards(number)
	}
	g := game{line: number}
	g.setLexicon(w.Lexicon)
	if err := g.checkLayout(w.Variant+w.BoardLayout+w.BoardLayoutSnake, number); err != nil {
		return nil, err
	}
	record := cmp.Or(w.GCG, w.CGP, w.OriginalGCG, w.OriginalGCGSnake)
	switch {
	case w.Board != nil && len(w.Board.Tiles) > 0:
		board, err := w.Board.read(number, w.alphabet())
		return []Board{board}, err
	case len(w.Events) > 0:
		for i, event := range w.Events {
			event.addTo(&g, i+1)
		}
		board, err := g.replay()
		return []Board{board}, err
	case record != "":
		boards, err := readText(record)
		if err != nil {
			return nil, fmt.Errorf("the game record inside the JSON on line %d: %w", number, err)
		}
		for i := range boards {
			boards[i].Line = number
		}
		return boards, nil
	}
	return nil, lineError(number, "this JSON is not a Woogles game: it holds no events, board or GCG")
}

func (e wooglesEvent) addTo(g *game, number int) {
	switch e.Type {
	case "", "NULL", "0", "TILE_PLACEMENT_MOVE":
		p := play{
			line: g.line, event: number,
			word:  tidy(cmp.Or(e.PlayedTiles, e.PlayedTilesSnake)),
			start: lattice.Square{Row: int(e.Row), Column: int(e.Column)},
			down:  e.Direction == "1" || e.Direction == "VERTICAL",
		}
		if e.Row == 0 && e.Column == 0 {
			p.setPosition(e.Position) // A1, or a record that gives only the position
		}
		g.add(p)
	case "1", "PHONY_TILES_RETURNED":
		g.withdraw(g.line)
	}
}

// alphabet returns the letters that a GameDocument numbers from 1, or "" if their order is not known.
func (w *wooglesGame) alphabet() string {
	switch strings.ToLower(cmp.Or(w.LetterDistribution, w.LetterDistributionSnake)) {
	case "english", "french":
		return "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	}
	return ""
}

func (b *wooglesBoard) read(number int, alphabet string) (Board, error) {
	grid := lattice.Grid{Rows: int(cmp.Or(b.NumRows, b.NumRowsSnake, side)), Columns: int(cmp.Or(b.NumCols, b.NumColsSnake, side))}
	if grid != lattice.Scrabble {
		return Board{}, sizeError(number, grid)
	}
	if len(b.Tiles) != grid.Squares() {
		return Board{}, lineError(number, "the game's board has %d squares, not %d", len(b.Tiles), grid.Squares())
	}
	board := Board{Pattern: lattice.NewPattern(grid), Line: number}
	faces := make([]string, patternLength)
	for i, tile := range b.Tiles {
		const blankBit = 0x80
		board.Pattern.Set(grid.Square(i), tile != 0)
		if n := int(tile &^ blankBit); 1 <= n && n <= len(alphabet) {
			faces[i] = alphabet[n-1 : n]
		} else if tile != 0 {
			faces[i] = UnknownFace
		}
	}
	board.Letters = realLetters(faces)
	return board, nil
}
