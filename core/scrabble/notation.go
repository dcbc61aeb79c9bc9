package scrabble

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"tileprint/core/lattice"
)

// TileText writes a tile as game records do: a blank in lower case, and a face of several letters in brackets.
func (l *Language) TileText(t Tile) string {
	kind := l.Kinds[t.Letter()]
	text := kind.Face
	if t.IsBlank() {
		text = kind.Lower
	}
	if utf8.RuneCountInString(text) > 1 {
		return "[" + text + "]"
	}
	return text
}

// RackText writes tiles off the board as game records do, with ? for a blank.
func (l *Language) RackText(letters []Letter) string {
	var text strings.Builder
	for _, letter := range letters {
		text.WriteString(l.TileText(letter.Tile()))
	}
	return text.String()
}

// MainWord returns the first of the words that a legal placement makes.
func (b *Board) MainWord(m Move) Word {
	for word := range b.Words(m) {
		return word
	}
	return Word{}
}

// Coordinate writes where a word starts: 8H for across, and H8 for down.
func (w Word) Coordinate() string {
	if w.Down {
		return w.Start.String()
	}
	return strconv.Itoa(w.Start.Row+1) + lattice.ColumnName(w.Start.Column)
}

// MoveText writes a legal move as GCG does: "8D WO.D" with a full stop for each tile already down, "-ABC", or "-".
func (l *Language) MoveText(b *Board, m Move) string {
	var text strings.Builder
	if m.Action != Place {
		for _, tile := range m.Tiles[:m.Count] {
			text.WriteString(l.TileText(tile))
		}
		return "-" + text.String()
	}
	word, after := b.MainWord(m), b.After(m)
	for i := range word.Length {
		if s := step(word.Start, word.Down, i); b.At(s) != 0 {
			text.WriteByte('.')
		} else {
			text.WriteString(l.TileText(after.At(s)))
		}
	}
	return word.Coordinate() + " " + text.String()
}

// GCG returns the record of the game so far. The players' names must be single words.
func (g *Game) GCG(players [2]string) string {
	var record strings.Builder
	fmt.Fprintf(&record, "#character-encoding UTF-8\n#player1 %[1]s %[1]s\n#player2 %[2]s %[2]s\n#tile-distribution %[3]s\n", players[0], players[1], g.Language.Name)
	var board Board
	var totals [2]int
	line := func(player int, event string, points int) {
		totals[player] += points
		fmt.Fprintf(&record, ">%s: %s %+d %d\n", players[player], event, points, totals[player])
	}
	for i, turn := range g.Turns {
		line(i%2, g.Language.RackText(turn.Rack.Letters())+" "+g.Language.MoveText(&board, turn.Move), turn.Score)
		board.Lay(turn.Move)
	}
	if rack := g.Rack(); !g.Over {
		fmt.Fprintf(&record, "#rack%d %s\n", g.Player()+1, g.Language.RackText(rack.Letters()))
	}
	for player, points := range g.Adjustments {
		if own := g.Language.RackText(g.Racks[player].Letters()); g.Over && own == "" {
			line(player, "("+g.Language.RackText(g.Racks[1-player].Letters())+")", points)
		} else if points < 0 {
			line(player, own+" ("+own+")", points)
		}
	}
	return record.String()
}
