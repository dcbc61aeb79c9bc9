package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"tileprint/core/crossword"
	"tileprint/core/crossword/puzzlefile"
)

func crosswordShowCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "show FILE",
		Short: "Print a puzzle file's grid, clues and answers",
		Long: `Print a puzzle file's grid, clues and answers.

The file may be .puz, .ipuz, .jpz or .xd, and is recognised by content. "-" is
standard input. In the grid # is a block, ? a square whose solution is not
given, (A) a circled square and [A] a shaded one. A rebus square shows its first
letter, and the answers spell it out.`,
		Example: "  tileprint crossword show sunday.puz\n  tileprint crossword show --json cryptic.ipuz",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			p, _, err := readPuzzle(command, paths[0])
			if err != nil {
				return err
			}
			return printPuzzle(command.OutOrStdout(), p, asJSON)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print one line of JSON")
	return command
}

// readPuzzle reads the puzzle in a file, or in standard input if path is "-". Errors name the file.
func readPuzzle(command *cobra.Command, path string) (*crossword.Puzzle, crossword.Progress, error) {
	content, err := readWith(command, path, func(in io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(in, puzzlefile.MaxBytes+1)) })
	if err != nil {
		return nil, crossword.Progress{}, err
	}
	p, progress, err := puzzlefile.Read(content)
	if err != nil {
		err = inFile(path, err)
	}
	return p, progress, err
}

// puzzleJSON is what --json prints. Positions count from 0.
type puzzleJSON struct {
	Title     string   `json:"title"`
	Author    string   `json:"author,omitempty"`
	Copyright string   `json:"copyright,omitempty"`
	Notes     string   `json:"notes,omitempty"`
	Width     int      `json:"width"`
	Height    int      `json:"height"`
	Solution  []string `json:"solution"`
	// Rebus holds the solution of each square that has several letters, by "row,col".
	Rebus     map[string]string `json:"rebus"`
	Circles   [][2]int          `json:"circles,omitempty"`
	Shaded    [][2]int          `json:"shaded,omitempty"`
	Given     [][2]int          `json:"given,omitempty"`
	BarsRight [][2]int          `json:"bars_right,omitempty"`
	BarsBelow [][2]int          `json:"bars_below,omitempty"`
	Clues     []clueJSON        `json:"clues"`
}

type clueJSON struct {
	Row       int                 `json:"row"`
	Column    int                 `json:"col"`
	Direction crossword.Direction `json:"direction"`
	Number    string              `json:"number"`
	Clue      string              `json:"clue"`
	Answer    string              `json:"answer"`
}

// printPuzzle prints a puzzle with its solution, for a reader or as one line of JSON.
func printPuzzle(w io.Writer, p *crossword.Puzzle, asJSON bool) error {
	if !asJSON {
		_, err := io.WriteString(w, describePuzzle(p))
		return err
	}
	out := puzzleJSON{
		Title: p.Title, Author: p.Author, Copyright: p.Copyright, Notes: p.Notes,
		Width: p.Grid.Columns, Height: p.Grid.Rows, Solution: p.Rows(), Rebus: map[string]string{}, Clues: []clueJSON{},
	}
	for i, cell := range p.Cells {
		s := p.Grid.Square(i)
		if utf8.RuneCountInString(cell.Solution) > 1 {
			out.Rebus[fmt.Sprintf("%d,%d", s.Row, s.Column)] = cell.Solution
		}
		list := func(squares *[][2]int, listed bool) {
			if listed {
				*squares = append(*squares, [2]int{s.Row, s.Column})
			}
		}
		list(&out.Circles, cell.Circled)
		list(&out.Shaded, cell.Shaded)
		list(&out.Given, cell.Given)
		list(&out.BarsRight, cell.BarRight)
		list(&out.BarsBelow, cell.BarBelow)
	}
	for _, clue := range p.Clues {
		start := clue.Squares[0]
		out.Clues = append(out.Clues, clueJSON{start.Row, start.Column, clue.Direction, clue.Number, clue.Text, knownAnswer(p, clue)})
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(out)
}

// knownAnswer returns a clue's answer, with ? for each square whose solution is unknown.
func knownAnswer(p *crossword.Puzzle, clue crossword.Clue) string {
	var answer strings.Builder
	for _, s := range clue.Squares {
		answer.WriteString(cmp.Or(p.At(s).Solution, "?"))
	}
	return answer.String()
}

func describePuzzle(p *crossword.Puzzle) string {
	var text strings.Builder
	for _, heading := range []string{p.Title, p.Author, p.Copyright, p.Notes} {
		if heading != "" {
			fmt.Fprintln(&text, heading)
		}
	}
	if text.Len() > 0 {
		text.WriteString("\n")
	}
	text.WriteString(drawPuzzle(p))
	// A list may be in any order, and mixed with the others.
	var directions []crossword.Direction
	lists := map[crossword.Direction][]crossword.Clue{}
	for _, clue := range p.Clues {
		if lists[clue.Direction] == nil {
			directions = append(directions, clue.Direction)
		}
		lists[clue.Direction] = append(lists[clue.Direction], clue)
	}
	for _, direction := range directions {
		fmt.Fprintf(&text, "\n%s\n", crossword.Capitals(string(direction)))
		for _, clue := range lists[direction] {
			words := strings.ReplaceAll(cmp.Or(clue.Text, "(no clue)"), "\n", "\n      ")
			fmt.Fprintf(&text, "%4s  %s: %s\n", clue.Number, words, knownAnswer(p, clue))
		}
	}
	return text.String()
}

// drawPuzzle draws the solution, with (A) for a circle, [A] for shading, and lines for bars.
func drawPuzzle(p *crossword.Puzzle) string {
	var text strings.Builder
	for r, row := range p.Rows() {
		var line, under string
		for c, letter := range []rune(row) {
			cell := p.Cells[r*p.Grid.Columns+c]
			form, right, below := " %c ", " ", "    "
			if cell.Kind == crossword.Void {
				letter = ' '
			}
			if cell.Circled {
				form = "(%c)"
			} else if cell.Shaded {
				form = "[%c]"
			}
			if cell.BarRight {
				right = "|"
			}
			if cell.BarBelow {
				below = "--- "
			}
			line += fmt.Sprintf(form, letter) + right
			under += below
		}
		fmt.Fprintln(&text, strings.TrimRight(line, " "))
		if under = strings.TrimRight(under, " "); under != "" {
			fmt.Fprintln(&text, under)
		}
	}
	return text.String()
}
