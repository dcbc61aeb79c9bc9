// Package table lists the verdicts on many boards, and writes them as CSV.
package table

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tileprint/core/boardfile"
	"tileprint/core/guess"
)

// A Row is one board's verdict, or why a board or a file has none.
type Row struct {
	Name string
	// Line is where the board starts in its file, or 0.
	Line  int
	Tiles int
	// Language is the likeliest, with its Probability. It is "" if there is a Problem.
	Language    guess.Language
	Probability float64
	// Chances is in the order of guess.Languages.
	Chances [len(guess.Languages)]float64
	// Human is the probability that people played.
	Human float64
	// Key is the language that the letters spell, for a caller that knows it to set.
	Key      guess.Language
	Problem  string
	Warnings []string
	// Position is the board in CGP, and "" for a file that was not read.
	Position string
}

// Judged returns the row of a board, given what Guess returned for it.
func Judged(name string, b boardfile.Board, verdict guess.Verdict, refusal *guess.Refusal) Row {
	row := Row{Name: name, Line: b.Line, Tiles: b.Pattern.Count(), Warnings: b.Warnings, Position: boardfile.CGP(b)}
	if refusal != nil {
		row.Problem = refusal.Error()
		return row
	}
	top := verdict.Posterior.Languages()[0]
	row.Language, row.Probability, row.Human = top.Language, top.Probability, verdict.Posterior.PlayedBy(guess.Human)
	for i, language := range guess.Languages {
		row.Chances[i] = verdict.Posterior.Of(language)
	}
	row.Warnings = slices.Concat(b.Warnings, verdict.Warnings())
	return row
}

// Failed returns the row of a file that could not be read.
func Failed(name string, err error) Row { return Row{Name: name, Problem: err.Error()} }

// CSV returns the table as a file. Its byte order mark makes Excel read UTF-8.
func CSV(rows []Row) []byte {
	file := []byte("\ufefffile,line,tiles,language,probability,")
	for _, language := range guess.Languages {
		file = append(append(file, language...), ',')
	}
	file = append(file, "human,key,problem,warnings,cgp\r\n"...)
	for _, row := range rows {
		file = row.AppendCSV(file)
	}
	return file
}

// AppendCSV adds the row's line to a file that CSV began.
func (r Row) AppendCSV(file []byte) []byte {
	chance := func(p float64) string {
		if r.Language == "" {
			return ""
		}
		return strconv.FormatFloat(p, 'f', 4, 64)
	}
	var line, tiles string
	if r.Line > 0 {
		line = strconv.Itoa(r.Line)
	}
	if r.Position != "" {
		tiles = strconv.Itoa(r.Tiles)
	}
	cells := []string{text(r.Name), line, tiles, text(string(r.Language)), chance(r.Probability)}
	for _, p := range r.Chances {
		cells = append(cells, chance(p))
	}
	cells = append(cells, chance(r.Human), text(string(r.Key)), text(r.Problem), text(strings.Join(r.Warnings, " | ")), text(r.Position))
	return append(append(file, strings.Join(cells, ",")...), "\r\n"...)
}

// text quotes a cell, and puts an apostrophe before whatever could start a formula. That
// includes what follows a semicolon, where a spreadsheet in much of Europe starts a new cell.
func text(cell string) string {
	if cell == "" {
		return ""
	}
	var quoted strings.Builder
	quoted.WriteByte('"')
	atStart := true
	for _, r := range cell {
		switch {
		case unicode.IsControl(r):
			r = ' '
		case r == '"':
			quoted.WriteByte('"')
		case atStart && strings.ContainsRune("=+-@＝＋－＠", r):
			quoted.WriteByte('\'')
		}
		quoted.WriteRune(r)
		atStart = r == ';' || atStart && (unicode.IsSpace(r) || r == '"')
	}
	return quoted.String() + `"`
}
