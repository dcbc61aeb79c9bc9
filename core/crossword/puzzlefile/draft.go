package puzzlefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

const (
	// maxSeconds is a year. A timer beyond it is not a solver's.
	maxSeconds = 365 * 24 * 60 * 60

	diagramlessNote = "This puzzle was set as a diagramless one. Tileprint shows its blocks and numbers."
)

// A draft is a puzzle while it is being read. It holds what the formats have in common.
type draft struct {
	*crossword.Puzzle
	crossword.Progress
	// enumerations holds the lengths of the words in each clue's answer, such as "3,4", if they are given.
	enumerations     []string
	showEnumerations bool
	// unplaced holds the clues that the file does not tie to squares.
	unplaced []crossword.Clue
	// These count towards the limits as the file is read, so that refusal is quick.
	clueCount, clueSquares, namedSquares int
}

func newDraft(rows, columns int) (*draft, error) {
	grid := lattice.Grid{Rows: rows, Columns: columns}
	if err := crossword.CheckGrid(grid); err != nil {
		return nil, err
	}
	return &draft{
		Puzzle:   &crossword.Puzzle{Grid: grid, Cells: make([]crossword.Cell, grid.Squares())},
		Progress: crossword.Progress{Marks: make([]crossword.Mark, grid.Squares())},
	}, nil
}

// addNotes adds paragraphs to the notes.
func (d *draft) addNotes(paragraphs ...string) {
	for _, paragraph := range paragraphs {
		if paragraph = tidy(paragraph); paragraph != "" && paragraph != d.Notes {
			d.Notes = strings.TrimSpace(d.Notes + "\n\n" + paragraph)
		}
	}
}

// addBars puts bars on the sides of a square that are named: T, R, B or L.
func (d *draft) addBars(s lattice.Square, sides string) {
	above, left := crossword.Down.Step(s, -1), crossword.Across.Step(s, -1)
	if strings.Contains(sides, "T") && d.Grid.Contains(above) {
		d.At(above).BarBelow = true
	}
	if strings.Contains(sides, "L") && d.Grid.Contains(left) {
		d.At(left).BarRight = true
	}
	cell := d.At(s)
	cell.BarRight = cell.BarRight || strings.Contains(sides, "R")
	cell.BarBelow = cell.BarBelow || strings.Contains(sides, "B")
}

// addClue adds a clue, without any blocks that its answer steps over. One with no squares goes in the notes.
func (d *draft) addClue(clue crossword.Clue, enumeration string) error {
	if d.clueCount++; d.clueCount > crossword.MaxClues {
		return fmt.Errorf("it has more than the limit of %d clues", crossword.MaxClues)
	}
	if d.clueSquares += len(clue.Squares); d.clueSquares > crossword.MaxClueSquares {
		return errLongAnswers
	}
	var lights []lattice.Square
	for _, s := range clue.Squares {
		if !d.Grid.Contains(s) {
			return fmt.Errorf("clue %.20q runs off the grid, to %s", clue.Number+" "+string(clue.Direction), crossword.Place(s))
		}
		if d.IsLight(s) {
			lights = append(lights, s)
		}
	}
	clue.Squares, clue.Number, clue.Text = lights, tidy(clue.Number), tidy(clue.Text)
	if len(lights) > 0 {
		d.Clues, d.enumerations = append(d.Clues, clue), append(d.enumerations, enumeration)
	} else if clue.Text != "" {
		clue.Text = withEnumeration(clue.Text, enumeration)
		d.unplaced = append(d.unplaced, clue)
	}
	return nil
}

var errLongAnswers = fmt.Errorf("its answers have more than the limit of %d letters", crossword.MaxClueSquares)

func withEnumeration(text, enumeration string) string {
	enumeration = strings.Trim(tidy(enumeration), "()")
	if suffix := "(" + enumeration + ")"; enumeration != "" && !strings.HasSuffix(text, suffix) {
		return strings.TrimSpace(text + " " + suffix)
	}
	return text
}

// finish tidies what a reader has gathered, and checks it.
func (d *draft) finish() error {
	d.Title, d.Author, d.Copyright = tidy(d.Title), tidy(d.Author), tidy(d.Copyright)
	for i := range d.Cells {
		cell := &d.Cells[i]
		cell.Number, cell.Solution = tidy(cell.Number), letters(cell.Solution)
		if cell.Kind != crossword.Light {
			*cell = crossword.Cell{Kind: cell.Kind}
		}
		cell.Given = cell.Given && cell.Solution != ""
	}
	tidyMarks(d.Puzzle, d.Marks)
	if d.Seconds < 0 || d.Seconds > maxSeconds {
		d.Seconds = 0
	}

	// Bare lengths say no more than the grid does, but once one clue needs its enumeration all should have theirs.
	tellsMore := func(enumeration string) bool { return strings.Trim(enumeration, "()0123456789") != "" }
	if d.showEnumerations || slices.ContainsFunc(d.enumerations, tellsMore) {
		for i, enumeration := range d.enumerations {
			d.Clues[i].Text = withEnumeration(d.Clues[i].Text, enumeration)
		}
	}

	var list strings.Builder
	for i, clue := range d.unplaced {
		if i == 0 || clue.Direction != d.unplaced[i-1].Direction {
			fmt.Fprintf(&list, "\n%s\n", crossword.Capitals(string(clue.Direction)))
		}
		fmt.Fprintln(&list, cmp.Or(clue.Number, "•"), clue.Text)
	}
	d.addNotes(list.String())
	return d.Check()
}

// tidyMarks puts marks in capitals, and clears those where a solver cannot write.
func tidyMarks(p *crossword.Puzzle, marks []crossword.Mark) {
	for i, cell := range p.Cells {
		text := letters(marks[i].Text)
		marks[i].Text = text
		if cell.Kind != crossword.Light || cell.Given || text == "" || utf8.RuneCountInString(text) > crossword.MaxRebus {
			marks[i] = crossword.Mark{}
		}
	}
}

// letters returns text as it stands in a square.
func letters(text string) string { return crossword.Capitals(tidy(text)) }

// listNamed returns the direction for the heading of a list of clues.
func listNamed(heading string) crossword.Direction {
	heading = tidy(heading)
	for _, usual := range []crossword.Direction{crossword.Across, crossword.Down} {
		if strings.EqualFold(heading, string(usual)) {
			return usual
		}
	}
	return crossword.Direction(cmp.Or(heading, "Clues"))
}

// isShade reports whether a background colour differs from the paper's.
func isShade(colour string) bool {
	return !slices.Contains([]string{"", "0", "fff", "ffffff", "ffffffff", "white", "none", "transparent"},
		strings.ToLower(strings.TrimPrefix(colour, "#")))
}
