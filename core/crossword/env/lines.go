package env

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

// Agents parse the lines written here, so they are TextArena's byte for byte.

// gridLines draws a grid, with the solution in those squares that are filled.
func gridLines(p *crossword.Puzzle, filled func(lattice.Square) bool) string {
	var text strings.Builder
	text.WriteString("  ")
	for column := range p.Grid.Columns {
		fmt.Fprintf(&text, " C%02d", column)
	}
	for i, cell := range p.Cells {
		s, mark := p.Grid.Square(i), "_"
		if s.Column == 0 {
			fmt.Fprintf(&text, "\nR%02d ", s.Row)
		}
		if cell.Kind != crossword.Light {
			mark = "."
		} else if filled(s) {
			mark = shown(cell)
		}
		text.WriteString(" " + mark + "  ")
	}
	return text.String() + "\n"
}

// shown returns the one character that stands for a cell's solution.
func shown(cell crossword.Cell) string {
	if letter := firstLetter.FindString(cell.Solution); letter != "" {
		return letter
	}
	symbol, _ := utf8.DecodeRuneInString(cell.Solution)
	if symbol <= ' ' || strings.ContainsRune("._#?", symbol) {
		return "*" // these would read as something else
	}
	return string(symbol)
}

// longestFirst returns a puzzle's clues in the order in which the game lists them.
func longestFirst(p *crossword.Puzzle) []crossword.Clue {
	return slices.SortedStableFunc(slices.Values(p.Clues), func(a, b crossword.Clue) int {
		return cmp.Compare(len(b.Squares), len(a.Squares))
	})
}

// clueLines lists the clues. A line can only describe a straight answer, so one
// that turns or jumps gets a line for each straight part.
func clueLines(p *crossword.Puzzle) []string {
	straight := crossword.Puzzle{}
	for _, clue := range p.Clues {
		straight.Clues = append(straight.Clues, straightParts(clue)...)
	}
	var lines []string
	for i, clue := range longestFirst(&straight) {
		text := strings.Join(strings.Fields(clue.Text), " ")
		start := clue.Squares[0]
		lines = append(lines, fmt.Sprintf("%d. %s (%d letters): (%d, %d, '%s')", i+1, text, len(clue.Squares), start.Row, start.Column, clue.Direction))
	}
	return lines
}

// straightParts cuts an answer into parts that each run across or down.
func straightParts(clue crossword.Clue) []crossword.Clue {
	var parts []crossword.Clue
	for rest := clue.Squares; len(rest) > 0; {
		direction, n := crossword.Across, 1
		if len(rest) > 1 && rest[1] == crossword.Down.Step(rest[0], 1) {
			direction = crossword.Down
		}
		for n < len(rest) && rest[n] == direction.Step(rest[0], n) {
			n++
		}
		parts = append(parts, crossword.Clue{Direction: direction, Text: clue.Text, Squares: rest[:n]})
		rest = rest[n:]
	}
	if len(parts) > 1 {
		for i := range parts {
			parts[i].Text += fmt.Sprintf(" (part %d of %d)", i+1, len(parts))
		}
	}
	return parts
}
