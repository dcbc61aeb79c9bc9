package env

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

// placePattern matches (0, 3, 'across'), also once an editor has changed its quotes or spacing.
const placePattern = `\(\s*(\d+)\s*,\s*(\d+)\s*,\s*['"‘’“”]?([Aa]cross|ACROSS|[Dd]own|DOWN)['"‘’“”]?\s*\)`

var (
	headerLine   = regexp.MustCompile(`(?:^|\s)C00(?:\s+C\d+)*\s*$`)
	rowLabel     = regexp.MustCompile(`^\s*R(\d+)\s`)
	clueNumber   = regexp.MustCompile(`^\s*(\d+)\.`)
	cluePlace    = regexp.MustCompile(placePattern)
	clueLine     = regexp.MustCompile(`^\s*\d+\. ?(.*):\s*` + placePattern + `\s*$`)
	speakerLabel = regexp.MustCompile(`^\s*\[(GAME|Player \d+)\]`)
	// lengthNote matches the length that a clue states.
	lengthNote = regexp.MustCompile(`\s*\((\d+)\s+(?i:letters?)\)`)
)

// ParseObservation returns a solver's view of an observation or a transcript, ours
// or TextArena's: the latest grid, with its letters given and no other solutions,
// and the clues in their order, numbered from 1.
//
// TextArena's words may touch end to end, so a clue has its stated length and not
// that of its run. The length is taken out of its text. Only where the grid proves
// that length wrong does the clue get another, and keep the stated one in its text.
func ParseObservation(text string) (*crossword.Puzzle, error) {
	r, stated, err := parseObservation(text)
	if err != nil {
		return nil, err
	}
	setLengths(r.Puzzle, inferLengths(r.Puzzle, stated, !r.loose), stated)
	return r.Puzzle, nil
}

// plainLines splits a text at any kind of line end. It makes every kind of space a plain one, and drops
// the invisible marks that copying from a page adds. Joiners stay, since some alphabets spell with them.
func plainLines(text string) []string {
	return strings.Split(strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("\n\r\u0085\u2028\u2029", r):
			return '\n'
		case unicode.IsSpace(r):
			return ' '
		case strings.ContainsRune("\u00ad\u200b\u200e\u200f\u2060\ufeff", r):
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n")), "\n")
}

// parseObservation leaves each clue with its whole run and its whole text.
// It returns their stated lengths, with 0 for none.
func parseObservation(text string) (r Record, stated []int, err error) {
	lines := plainLines(text)
	start, header := 0, -1
	for i, line := range lines {
		if strings.Contains(line, "[GAME] "+greeting) {
			start = i
		}
		if strings.Contains(line, "C00") && headerLine.MatchString(line) {
			header = i
		}
	}
	if header < 0 {
		return r, nil, errors.New("the text has no grid: no line lists the columns as C00 C01 and so on")
	}
	p, err := parseGrid(lines, header)
	if err != nil {
		return r, nil, err
	}
	// A player may quote clues, so only the game's first list counts. After other text, only the next number continues it.
	interrupted := false
	for i := start; i < len(lines); i++ {
		listing, numbered := len(p.Clues) > 0, clueNumber.FindStringSubmatch(lines[i])
		if listing && speakerLabel.MatchString(lines[i]) {
			break
		}
		if interrupted && (numbered == nil || number(numbered[1]) != len(p.Clues)+1) {
			continue
		}
		match := clueLine.FindStringSubmatch(lines[i])
		if match == nil {
			if cluePlace.MatchString(lines[i]) || numbered != nil && (listing && !interrupted || lengthNote.MatchString(lines[i])) {
				return r, nil, fmt.Errorf("line %d: a clue must be on one line, like 1. Night bird (3 letters): (0, 0, 'across')", i+1)
			}
			interrupted = interrupted || listing && strings.TrimSpace(lines[i]) != ""
			continue
		}
		interrupted = false
		first, direction := squareAt(match[2], match[3]), crossword.Direction(strings.ToLower(match[4]))
		if !p.IsLight(first) {
			return r, nil, fmt.Errorf("line %d: the clue starts at row %s, column %s, where the grid takes no letter", i+1, match[2], match[3])
		}
		if len(p.Clues) == 2*len(p.Cells) {
			return r, nil, fmt.Errorf("line %d: there are more clues than the grid can hold", i+1)
		}
		length := 0
		if notes := lengthNote.FindAllStringSubmatch(match[1], -1); notes != nil {
			length = number(notes[len(notes)-1][1])
		}
		label := strconv.Itoa(len(p.Clues) + 1)
		p.Clues = append(p.Clues, crossword.Clue{Direction: direction, Number: label, Text: match[1], Squares: p.Run(first, direction)})
		r.clueLines, stated = append(r.clueLines, lines[i]), append(stated, length)
	}
	if len(p.Clues) == 0 {
		return r, nil, errors.New("the text has a grid but no clues: they are in the first observation of a game")
	}
	r.Puzzle, r.loose = p, !slices.ContainsFunc(lines[start:], func(line string) bool { return strings.TrimSpace(line) == cluesHeading })
	return r, stated, nil
}

// parseGrid reads the grid under a header line.
func parseGrid(lines []string, header int) (*crossword.Puzzle, error) {
	p := &crossword.Puzzle{Grid: lattice.Grid{Columns: len(strings.Fields(headerLine.FindString(lines[header])))}}
	for i := header + 1; i < len(lines); i++ {
		label := rowLabel.FindStringSubmatch(lines[i])
		if label == nil {
			break
		}
		marks := strings.Fields(lines[i][len(label[0]):])
		switch {
		case number(label[1]) != p.Grid.Rows:
			return nil, fmt.Errorf("line %d: row %s stands where row %d should", i+1, label[1], p.Grid.Rows)
		case len(marks) != p.Grid.Columns:
			return nil, fmt.Errorf("line %d: the row has %d squares, and the grid has %d columns", i+1, len(marks), p.Grid.Columns)
		case max(p.Grid.Rows+1, p.Grid.Columns) > crossword.MaxSide:
			return nil, fmt.Errorf("line %d: a grid has at most %d rows and columns", i+1, crossword.MaxSide)
		}
		p.Grid.Rows++
		for _, mark := range marks {
			var cell crossword.Cell
			if mark == "." {
				cell.Kind = crossword.Block
			} else if mark != "_" {
				cell.Solution, cell.Given = crossword.Capitals(mark), true
			}
			p.Cells = append(p.Cells, cell)
		}
	}
	if p.Grid.Rows == 0 {
		return nil, fmt.Errorf("line %d: the grid has no rows", header+1)
	}
	return p, nil
}

// setLengths cuts each clue's run to its length, and takes a true length out of its text.
func setLengths(p *crossword.Puzzle, lengths, stated []int) {
	for i := range p.Clues {
		clue := &p.Clues[i]
		clue.Squares = slices.Clip(clue.Squares[:lengths[i]])
		if notes := lengthNote.FindAllStringIndex(clue.Text, -1); stated[i] == lengths[i] {
			last := notes[len(notes)-1]
			clue.Text = clue.Text[:last[0]] + clue.Text[last[1]:]
		}
		clue.Text = strings.TrimSpace(clue.Text)
		if first := p.At(clue.Squares[0]); first.Number == "" {
			first.Number = clue.Number
		}
	}
}
