package puzzlefile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

// seeNotes is the text for a word whose clue the solver must pick from a list.
const seeNotes = "(Find this clue in the notes.)"

// An ipuzPlacer finds the squares of clues.
type ipuzPlacer struct {
	*crossword.Puzzle
	labels map[string]lattice.Square
	origin int // the number of the first row and column
}

func (f *ipuzFile) readClues(d *draft, labels map[string]lattice.Square) error {
	placer := ipuzPlacer{d.Puzzle, labels, 1}
	if fromZero := (ipuzPlacer{d.Puzzle, labels, 0}); fromZero.fit(f.Clues) > placer.fit(f.Clues) {
		placer = fromZero
	}
	for _, list := range f.Clues {
		name, heading, _ := strings.Cut(list.key, ":")
		direction := listNamed(name)
		if direction != crossword.Across && direction != crossword.Down {
			direction = listNamed(fromHTML(cmp.Or(heading, name)))
		}
		shuffled := f.FakeClues == "true" || slices.Contains(f.FakeClueGroups, scalar(cmp.Or(heading, name)))
		for _, c := range list.clues {
			for i, number := range c.Numbers {
				if i == 0 {
					c.Number = cmp.Or(c.Number, number)
				} else if number != c.Number {
					c.Continued = append(c.Continued, ipuzPlace{Number: number})
				}
			}
			clue := crossword.Clue{Direction: direction, Number: string(cmp.Or(c.Label, c.Number)), Text: c.Clue.text()}
			clue.Squares = placer.squares(c, name)
			if shuffled {
				words := clue.Squares
				clue.Squares = nil
				if err := d.addClue(clue, string(c.Enumeration)); err != nil {
					return err
				}
				if len(words) == 0 || !d.IsLight(words[0]) {
					continue
				}
				clue, c.Enumeration = crossword.Clue{Direction: direction, Number: d.At(words[0]).Number, Text: seeNotes, Squares: words}, ""
			}
			if err := d.addClue(clue, string(c.Enumeration)); err != nil {
				return err
			}
		}
	}
	return nil
}

// fit scores an origin, for files differ: by how many of the clues' cells are light, and start at their numbers.
func (p ipuzPlacer) fit(lists ipuzLists) (score int) {
	for _, list := range lists {
		for _, clue := range list.clues {
			for i, s := range p.listed(clue.Cells) {
				if !p.IsLight(s) {
					score--
				} else if i == 0 && clue.Number != "" && p.At(s).Number == string(clue.Number) {
					score++
				}
			}
		}
	}
	return score
}

func (p ipuzPlacer) listed(cells [][2]int) (squares []lattice.Square) {
	for _, cell := range cells {
		squares = append(squares, lattice.Square{Row: cell[1] - p.origin, Column: cell[0] - p.origin})
	}
	return squares
}

// ipuzLabel finds the parts of a number such as "4/12", "4, 12 down" or "F-7".
var ipuzLabel = regexp.MustCompile(`(\d+|\b[A-Z]\b)\s*([aAdD]?)`)

// squares returns those of a clue in the list with this direction, or none if the file does not say.
func (p ipuzPlacer) squares(c ipuzClue, direction string) (squares []lattice.Square) {
	const mostParts = 64
	for _, place := range append([]ipuzPlace{c.ipuzPlace}, c.Continued[:min(len(c.Continued), mostParts)]...) {
		if len(place.Cells) > 0 {
			// A clue's own cells may already take in its later parts.
			if more := p.listed(place.Cells); !slices.Contains(squares, more[0]) || !slices.Contains(squares, more[len(more)-1]) {
				squares = append(squares, more...)
			}
			continue
		}
		way, _, _ := strings.Cut(cmp.Or(string(place.Direction), direction), ":")
		parts := [][]string{{"", string(place.Number), ""}}
		if _, whole := p.labels[string(place.Number)]; !whole {
			parts = ipuzLabel.FindAllStringSubmatch(string(place.Number), mostParts)
		}
		for _, part := range parts {
			start, found := p.labels[part[1]]
			if !found {
				break
			}
			named := map[string]string{"a": "across", "d": "down"}[strings.ToLower(part[2])]
			run := p.run(start, cmp.Or(named, way))
			if slices.Contains(squares, start) && (named == "" && place.Direction == "" || len(run) == 0 || slices.Contains(squares, run[len(run)-1])) {
				continue // the label marks the end of the word, or the word is already there
			}
			if len(run) == 1 && len(squares) > 0 {
				run = slices.MaxFunc([][]lattice.Square{p.run(start, "across"), p.run(start, "down")},
					func(a, b []lattice.Square) int { return len(a) - len(b) })
			}
			squares = append(squares, run...)
		}
	}
	return squares
}

// ipuzDiagonals holds the step of each diagonal direction.
var ipuzDiagonals = map[string]lattice.Square{
	"diagonal":           {Row: 1, Column: 1},
	"diagonal up":        {Row: -1, Column: 1},
	"diagonal down left": {Row: 1, Column: -1},
	"diagonal up left":   {Row: -1, Column: -1},
}

func (p ipuzPlacer) run(s lattice.Square, direction string) (run []lattice.Square) {
	if usual := listNamed(direction); usual == crossword.Across || usual == crossword.Down {
		return p.Run(s, usual)
	}
	for step, diagonal := ipuzDiagonals[strings.ToLower(direction)]; diagonal && p.IsLight(s); {
		run = append(run, s)
		s = lattice.Square{Row: s.Row + step.Row, Column: s.Column + step.Column}
	}
	return run
}
