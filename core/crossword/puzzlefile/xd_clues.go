package puzzlefile

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"tileprint/core/crossword"
)

var (
	// xdClue matches "A1. Text ~ ANSWER". With no letter, a clue serves both of the words at its number.
	xdClue     = regexp.MustCompile(`^([A-Za-z]?)(\d+)\.(.*)`)
	xdClueData = regexp.MustCompile(`^[A-Za-z]?\d+ *\^`)
	xdClueEnd  = regexp.MustCompile(`\s~ \p{Lu}+$`)
	xdAnswer   = regexp.MustCompile(`\s~(\s|$)`)
)

// An xdWord names a word of the grid by its direction, and its number or its answer.
type xdWord struct {
	direction crossword.Direction
	name      string
}

func (d *draft) readXdClues(lines []xdLine, fields map[string]string) error {
	groups := map[string]string{"A": "across", "D": "down"}
	for _, group := range xdRebus.FindAllStringSubmatch(fields["cluegroup"], -1) {
		groups[group[1]] = cmp.Or(groups[group[1]], group[2])
	}
	words, answers := map[xdWord]crossword.Clue{}, map[xdWord]int{}
	for _, word := range d.Number() {
		answer := xdWord{word.Direction, d.Answer(word)}
		words[xdWord{word.Direction, word.Number}] = word
		if answers[answer]++; words[answer].Squares == nil {
			words[answer] = word
		}
	}
	splits := strings.NewReplacer("|", "", cmp.Or(fields["splitcharacter"], "|"), "")
	var notes []xdLine
	seen, renumbered := map[string]bool{}, false
	for _, line := range lines {
		parts := xdClue.FindStringSubmatch(line.text)
		// Notes may follow the clues, and may have numbered points.
		if parts == nil || parts[1] == "" && !xdAnswer.MatchString(parts[3]) {
			if xdClueData.MatchString(line.text) {
				continue
			}
			if xdClueEnd.MatchString(line.text) {
				return fmt.Errorf(`line %d: a clue should read like "A1. Text ~ ANSWER"`, line.number)
			}
			notes = append(notes, line)
			continue
		}
		group, number := strings.ToUpper(parts[1]), cmp.Or(strings.TrimLeft(parts[2], "0"), "0")
		if seen[group+number] {
			continue // a second line is a hint
		}
		seen[group+number] = true
		text, answer := splitXdClue(parts[3])
		answer = letters(splits.Replace(answer))

		directions := []crossword.Direction{listNamed(cmp.Or(groups[group], group))}
		if group == "" {
			directions = []crossword.Direction{crossword.Across, crossword.Down}
		}
		for _, direction := range directions {
			word := words[xdWord{direction, number}]
			if group == "" && word.Squares == nil {
				continue
			}
			// The format has no numbers in its grid, so only the answers show that a puzzle has its own.
			if named := (xdWord{direction, answer}); group != "" && answers[named] == 1 && d.Answer(word) != answer && d.knows(word) {
				word, renumbered = words[named], true
			}
			if spelled := []rune(answer); len(spelled) == len(word.Squares) {
				for i, s := range word.Squares {
					d.At(s).Solution = cmp.Or(d.At(s).Solution, string(spelled[i]))
				}
			}
			if err := d.addClue(crossword.Clue{Direction: direction, Number: number, Text: fromXdown(text), Squares: word.Squares}, ""); err != nil {
				return err
			}
		}
	}
	if renumbered {
		for i := range d.Cells {
			d.Cells[i].Number = ""
		}
		for _, clue := range d.Clues {
			d.At(clue.Squares[0]).Number = clue.Number
		}
	}
	d.addNotes(joinLines(notes))
	return nil
}

// splitXdClue parts a clue's text from its answer, or the first of its answers. The text may have a tilde of its own.
func splitXdClue(line string) (text, answer string) {
	tildes := xdAnswer.FindAllStringIndex(line, -1)
	for i, tilde := range tildes {
		word, _, _ := strings.Cut(strings.TrimSpace(line[tilde[1]:]), " ")
		if i == len(tildes)-1 || word == strings.ToUpper(word) && word != strings.ToLower(word) {
			return line[:tilde[0]], word
		}
	}
	return line, ""
}

// knows reports whether the grid gives all of a word's solution.
func (d *draft) knows(word crossword.Clue) bool {
	for _, s := range word.Squares {
		if d.At(s).Solution == "" {
			return false
		}
	}
	return true
}
