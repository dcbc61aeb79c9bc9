package wordlist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// The headings of the two columns, in the languages that Tileprint knows and a few more.
var (
	wordHeadings = strings.Fields("word words answer answers term terms solution entry vocabulary keyword mot réponse wort antwort lösung palabra respuesta parola ord svar kelime cevap λέξη слово ответ")
	clueHeadings = strings.Fields("clue clues hint hints definition definitions question questions meaning translation description définition indice hinweis frage pista definición definizione ledetråd ipucu soru ορισμός вопрос подсказка")
)

type columns struct{ word, clue int }

// headerColumns finds the two columns, if the cells are a header.
func headerColumns(cells []string) (c columns, ok bool) {
	find := func(headings []string) int {
		return slices.IndexFunc(cells, func(cell string) bool {
			// A heading may have a second word, as in "Spelling word".
			names := strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return !unicode.IsLetter(r) && r != '\'' })
			return len(names) <= 2 && slices.ContainsFunc(names, func(name string) bool { return slices.Contains(headings, name) })
		})
	}
	c = columns{find(wordHeadings), find(clueHeadings)}
	return c, c.word >= 0 && c.clue >= 0 && c.word != c.clue
}

// titleRows is how far down a header is looked for.
const titleRows = 10

// readTable reads a table or typed lines.
func readTable(text string) ([]Entry, error) {
	rows, separator, err := splitRows(text)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	c, header, body := findColumns(rows)
	if body == nil {
		return nil, fmt.Errorf(`line %d: no line has both a word and a clue, as "otter: Playful river mammal" does`, rows[0].line)
	}
	if header == nil && cluesComeFirst(body, c) {
		return nil, fmt.Errorf("line %d: the clues seem to come before the words; say which is which in a first line, such as %q", body[0].line, "clue"+cmp.Or(separator, ": ")+"word")
	}
	// A spreadsheet gives every row the same number of cells.
	saved := !slices.ContainsFunc(body, func(r row) bool { return r.spaced || len(r.cells) != len(body[0].cells) })
	var entries []Entry
	for _, r := range body {
		clue, rest := r.cell(c.clue), filled(r.cells[min(c.clue, len(r.cells)):])
		switch {
		case slices.Equal(r.cells, header):
			continue // two lists were joined
		case header == nil && saved && len(rest) > 0:
			clue = rest[0]
		case c.clue >= len(header)-1: // the clue is last, and may have been typed with separators and no quotes
			if clue = strings.Join(rest, separator); r.spaced {
				clue = strings.Join(rest, separator+" ")
			}
		case len(filled(r.cells[min(len(header), len(r.cells)):])) > 0:
			return nil, fmt.Errorf("line %d has more cells than the header: put quotation marks around a clue that holds %q", r.line, separator)
		}
		e, err := newEntry(r.line, r.cell(c.word), clue)
		if err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// findColumns skips the title, and returns the header, if there is one, and the rows of words.
func findColumns(rows []row) (c columns, header []string, body []row) {
	for i, r := range rows[:min(titleRows, len(rows))] {
		if c, ok := headerColumns(r.cells); ok {
			return c, r.cells, rows[i+1:]
		}
	}
	first := slices.IndexFunc(rows, func(r row) bool { return len(filled(r.cells)) > 1 })
	if first < 0 {
		return c, nil, nil
	}
	body = rows[first:]
	// Without a header, a lone word above the rest may be a title or lack its clue. A title is set apart, or is a phrase.
	if first > 0 {
		if above := rows[first-1]; above.line == body[0].line-1 && !strings.Contains(filled(above.cells)[0], " ") {
			body = rows[first-1:]
		}
	}
	// Columns on the left may be empty, or number the rows.
	for c.word < len(rows[first].cells)-2 && !slices.ContainsFunc(body, func(r row) bool { return strings.ContainsFunc(r.cell(c.word), unicode.IsLetter) }) {
		c.word++
	}
	c.clue = c.word + 1
	return c, nil, body
}

// cluesComeFirst reports whether most rows have a phrase for their word and a single word for their clue.
func cluesComeFirst(body []row, c columns) bool {
	backwards := 0
	for _, r := range body {
		if clue := r.cell(c.clue); strings.Contains(r.cell(c.word), " ") && clue != "" && !strings.Contains(clue, " ") {
			backwards++
		}
	}
	return 2*backwards > len(body)
}
