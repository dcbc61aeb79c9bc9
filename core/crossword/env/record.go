package env

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

// A Record is a puzzle with the very clue lines that its player saw, so that it can
// be played again whatever has become of the bank. In JSON it has the form of a
// recorded TextArena puzzle: an observation, the solution, and optionally the answers.
type Record struct {
	Puzzle    *crossword.Puzzle
	clueLines []string
	// loose is set if the lines are not ours, and so may misstate lengths.
	loose bool
	// hardcore is set if the recorded observation says so.
	hardcore bool
}

// recordVersion is the version of the JSON form. TextArena's records have none.
const recordVersion = 1

type recordJSON struct {
	Version     int    `json:"version"`
	Observation string `json:"observation"`
	// Solution has rows of letters, with . or # for a block.
	Solution []string `json:"solution"`
	// Clues is in the order of the observation's.
	Clues []answerJSON `json:"clues,omitempty"`
}

type answerJSON struct {
	Answer string `json:"answer"`
}

var squarePattern = regexp.MustCompile(letterPattern + `|.`)

// MarshalJSON writes the puzzle as it stood before the first move.
func (r Record) MarshalJSON() ([]byte, error) {
	p := r.Puzzle
	given := func(s lattice.Square) bool { return !isOpen(*p.At(s)) }
	stored := recordJSON{Version: recordVersion, Observation: gridLines(p, given) + "\n" + r.listing()}
	stored.Solution = make([]string, p.Grid.Rows)
	for i, cell := range p.Cells {
		mark := "."
		if cell.Kind == crossword.Light {
			mark = shown(cell)
		}
		stored.Solution[p.Grid.Square(i).Row] += mark
	}
	if r.loose {
		for _, clue := range p.Clues {
			stored.Clues = append(stored.Clues, answerJSON{p.Answer(clue)})
		}
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads a record, ours or TextArena's.
func (r *Record) UnmarshalJSON(data []byte) error {
	var stored recordJSON
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	if stored.Version > recordVersion {
		return fmt.Errorf("the recorded puzzle has version %d, and needs a later Tileprint", stored.Version)
	}
	if stored.Observation == "" || stored.Solution == nil {
		return errors.New(`a recorded puzzle needs an "observation" and a "solution"`)
	}
	read, stated, err := parseObservation(stored.Observation)
	if err != nil {
		return fmt.Errorf("in the observation: %w", err)
	}
	p := read.Puzzle
	if err := setSolution(p, stored.Solution); err != nil {
		return err
	}
	lengths := inferLengths(p, stated, !read.loose)
	if len(stored.Clues) == len(p.Clues) {
		for i, clue := range stored.Clues {
			if n := len(squarePattern.FindAllString(clue.Answer, -1)); 0 < n && n <= len(p.Clues[i].Squares) {
				lengths[i] = n
			}
		}
	}
	setLengths(p, lengths, stated)
	read.hardcore = strings.Contains(stored.Observation, "playing Crosswords (Hardcore)")
	*r = read
	return nil
}

func setSolution(p *crossword.Puzzle, rows []string) error {
	if len(rows) != p.Grid.Rows {
		return fmt.Errorf("the solution has %d rows, and the grid has %d", len(rows), p.Grid.Rows)
	}
	for r, row := range rows {
		letters := squarePattern.FindAllString(crossword.Capitals(row), p.Grid.Columns+1)
		if len(letters) != p.Grid.Columns {
			return fmt.Errorf("row %d of the solution does not have the grid's %d squares", r, p.Grid.Columns)
		}
		for c, letter := range letters {
			cell, block := p.At(lattice.Square{Row: r, Column: c}), letter == "." || letter == "#"
			if block != (cell.Kind == crossword.Block) || cell.Given && cell.Solution != letter {
				return fmt.Errorf("the solution and the grid disagree at row %d, column %d", r, c)
			}
			if !block {
				cell.Solution = letter
			}
		}
	}
	return nil
}
