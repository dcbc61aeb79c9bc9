package boardfile

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"tileprint/core/lattice"
)

// A sample is a random game: its plays, and the letters that they leave.
type sample struct {
	plays   []play // with dots for tiles already down
	spelled []string
	letters [side][side]rune
	pattern lattice.Pattern
}

func randomSample(random *rand.Rand, alphabet string, tiles int) *sample {
	s := &sample{pattern: lattice.NewPattern(lattice.Scrabble)}
	letters := []rune(alphabet)
	for s.pattern.Count() < tiles {
		n := 2 + random.IntN(6)
		p := play{start: lattice.Square{Row: random.IntN(side), Column: random.IntN(side)}, down: random.IntN(2) == 0}
		p.word = strings.Repeat("A", n)
		old := 0
		for i := range n {
			if s.pattern.Has(p.square(i)) {
				old++
			}
		}
		if !lattice.Scrabble.Contains(p.square(n-1)) || len(s.plays) == 0 && (p.down || !p.covers(lattice.Scrabble.Centre())) ||
			len(s.plays) > 0 && old != 1 {
			continue
		}
		p.word = ""
		spelled := ""
		for i := range n {
			q := p.square(i)
			letter := &s.letters[q.Row][q.Column]
			if *letter == 0 {
				*letter = letters[random.IntN(len(letters))]
				p.word += string(*letter)
			} else {
				p.word += "."
			}
			spelled += string(*letter)
			s.pattern.Set(q, true)
		}
		s.plays, s.spelled = append(s.plays, p), append(s.spelled, spelled)
	}
	return s
}

// A style draws a grid. Its row format takes the label and the joined cells.
type style struct {
	top, row, rule     string
	tile, empty, join  string // the tile is the letter unless given
	premium            string
	lettered, anchored bool // anchored: blank squares, so some changes make it ambiguous
}

func (y style) draw(s *sample) string {
	text := y.top + y.rule
	for r, row := range s.letters {
		var cells []string
		for c, letter := range row {
			switch {
			case letter != 0 && y.tile != "":
				cells = append(cells, y.tile)
			case letter != 0:
				cells = append(cells, string(letter))
			case y.premium != "" && isPremium(lattice.Square{Row: r, Column: c}):
				cells = append(cells, y.premium)
			default:
				cells = append(cells, y.empty)
			}
		}
		label := fmt.Sprint(r + 1)
		if y.lettered {
			label = lattice.ColumnName(r)
		}
		text += fmt.Sprintf(y.row+"\n", label, strings.Join(cells, y.join)) + y.rule
	}
	return text
}

func columnLetters(before, join string) string {
	return before + strings.Join(strings.Split("ABCDEFGHIJKLMNO", ""), join) + "\n"
}

var styles = map[string]style{
	"dots":              {row: "%[2]s", empty: "."},
	"dashes":            {row: "%[2]s", empty: "-", tile: "X"},
	"underscores":       {row: "%[2]s", empty: "_", join: " "},
	"hashes":            {row: "    %[2]s", empty: ".", tile: "#"},
	"stars":             {row: "%[2]s", empty: "·", tile: "*", join: " "},
	"digits":            {row: "%[2]s", empty: "0", tile: "1"},
	"spaced digits":     {row: "%[2]s", empty: "0", tile: "1", join: " "},
	"labelled digits":   {row: "%2s %s", empty: "0", tile: "1"},
	"quoted":            {row: `"%[2]s",`, empty: "."},
	"headed":            {top: columnLetters("", ""), row: "%[2]s", empty: "."},
	"labelled":          {top: columnLetters("   ", " "), row: "%2s %s", empty: ".", join: " "},
	"label touching":    {row: "%2s%s", empty: "."},
	"label and stop":    {row: "%s. %s", empty: "."},
	"label and colon":   {row: "%s: %s", empty: ".", join: " ", lettered: true},
	"labels both sides": {row: "%2[1]s %[2]s %[1]s", empty: ".", join: " "},
	"left bar":          {row: "%2s | %s", empty: ".", join: " "},
	"premium words":     {row: "%[2]s", empty: ".", join: "  ", premium: "DW"},
	"premium digits":    {row: "%[2]s", empty: ".", premium: "2"},
	"quackle":           {top: columnLetters("   ", " ") + "   " + strings.Repeat("-", 30) + "\n", row: "%2s|%s| Rack: AB, 12", empty: " ", join: " ", premium: "'"},
	"macondo":           {top: columnLetters("   ", " "), row: "%2s|%s |", empty: " ", join: " ", premium: "="},
	"framed":            {row: "|%[2]s|", empty: " "},
	"boxed":             {row: "%s | %s |", rule: "  " + strings.Repeat("+---", side) + "+\n", empty: " ", join: " | ", lettered: true},
	"drawn box":         {row: "│ %[2]s │", rule: strings.Repeat("┼───", side) + "┤\n", empty: " ", join: " │ "},
	"markdown":          {top: columnLetters("| | ", " | ") + strings.Repeat("|---", side+1) + "|\n", row: "| %s | %s |", join: " | "},
	"csv":               {row: "%[2]s", join: ","},
	"csv digits":        {row: "%[2]s,", join: ",", empty: "0", tile: "1"},
	"csv decimals":      {top: columnLetters(";", ";"), row: "%s.0;%s;a note", join: ";", empty: "0,00", tile: "1,00"},
	"csv digraphs":      {row: "%[2]s", join: ",", tile: "CH"},
	"side notes":        {row: "%2s %s   Rack: ABC", empty: ".", join: " "},
	"csv quoted":        {row: `"%[2]s"`, join: `","`},
	"csv labelled":      {top: columnLetters(",", ","), row: "%s,%s", join: ","},
	"csv with margin":   {top: columnLetters(",,", ","), row: ",%s,%s,,", join: ","},
	"semicolons":        {row: "%[2]s", join: ";", premium: "TL"},
	"program list":      {row: "  ['%[2]s'],", join: "', '", empty: " "},
	"tsv dots":          {row: "%[2]s", join: "\t", empty: "."},
	"tsv labelled":      {top: columnLetters("\t", "\t"), row: "%s\t%s", join: "\t"},
	"tsv":               {row: "%[2]s", join: "\t", anchored: true},
	"spaces":            {row: "%[2]s", empty: " ", anchored: true},
	"spaces and hashes": {row: "%[2]s", empty: " ", tile: "#", anchored: true},
	"wide spaces":       {row: "%[2]s", empty: " ", join: " ", anchored: true},
	"spaces labelled":   {top: columnLetters("   ", " "), row: "%2s %s", empty: " ", join: " "},
}

func position(p play) string {
	if p.down {
		return p.start.String()
	}
	return fmt.Sprint(p.start.Row+1, lattice.ColumnName(p.start.Column))
}

func (s *sample) gcg(spell bool) string {
	text := "#player1 a A\n#player2 b B\n"
	for i, p := range s.plays {
		player, at := string(rune('a'+i%2)), strings.ReplaceAll(position(p), " ", "")
		if spell {
			p.word, at = s.spelled[i], strings.ToLower(at)
		}
		turn := fmt.Sprintf(">%s: RACK %s %s +9 9\n", player, at, p.word)
		if i%5 == 3 {
			text += turn + ">" + player + ": RACK --  -9 0\n#note off it comes\n> he said: so\n>a: - +0 0\n>b: AB -4 +0 0\n"
		}
		text += turn
	}
	return text + ">a:  (AB) +-4 5\n"
}

func (s *sample) cgp() string {
	rows := strings.Fields(styles["dots"].draw(s))
	text := strings.Join(rows, "/")
	for n := side; n > 0; n-- {
		text = strings.ReplaceAll(text, strings.Repeat(".", n), fmt.Sprint(n))
	}
	return strings.ReplaceAll(text, "E", "[L·L]") + " AB/C 0/0 0 lex X;\n"
}

func (s *sample) history() string {
	var events []string
	for i, p := range s.plays {
		direction := map[bool]string{true: `"VERTICAL"`, false: "0"}[p.down]
		event := fmt.Sprintf(`{"row":%d,"column":%d,"direction":%s,"playedTiles":%q,"note":"“so”"}`, p.start.Row, p.start.Column, direction, p.word)
		if i == 2 {
			events = append(events, event, `{"type":1}`, `{"type":"PASS"}`)
		}
		events = append(events, event)
	}
	return "{\"history\": {\"events\": [\n" + strings.Join(events, ",\n") + "]}}\n"
}

func (s *sample) forms() map[string]string {
	squares := bytes.ReplaceAll(s.pattern.AppendLine(nil), []byte("0"), []byte{0})
	forms := map[string]string{
		"gcg": s.gcg(false), "gcg spelled": s.gcg(true), "cgp": s.cgp(),
		"pattern line":  string(s.pattern.AppendLine(nil)) + "\n",
		"json history":  s.history(),
		"json gcg":      fmt.Sprintf("{\"gcg\": %q}\n", s.gcg(false)),
		"json document": `{"board":{"numRows":15,"numCols":15,"tiles":"` + base64.StdEncoding.EncodeToString(squares) + "\"}}\n",
	}
	for name, y := range styles {
		forms[name] = y.draw(s)
	}
	return forms
}

func gzipped(text string) string {
	var packed strings.Builder
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	io.WriteString(w, text)
	w.Close()
	return packed.String()
}

func replacing(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func trimEnds(text string) (trimmed string) {
	for l := range strings.Lines(text) {
		trimmed += strings.TrimRight(l, " \t\n") + "\n"
	}
	return trimmed
}

// changes are what saving and pasting do to a file.
var changes = map[string]func(string) string{
	"none":          replacing(),
	"crlf":          replacing("\n", "\r\n"),
	"cr":            replacing("\n", "\r"),
	"bom":           func(text string) string { return "\ufeff" + text },
	"no last end":   func(text string) string { return strings.TrimSuffix(text, "\n") },
	"blank lines":   func(text string) string { return "\n\n" + text + "\n\n" },
	"title":         func(text string) string { return "Club night, game 2\n\n" + text },
	"bare title":    func(text string) string { return "Final board\n" + text },
	"file name":     func(text string) string { return "club_night_2.txt\n\n" + text },
	"fenced":        func(text string) string { return "```\n" + text + "```\n" },
	"two, titled":   func(text string) string { return "Game 1\n" + text + "\n# Game 2\n" + text },
	"double spaced": replacing("\n", "\n\n"),
	"decomposed":    replacing("Ä", "A\u0308", "É", "E\u0301"),
	"latin-1":       replacing("Ä", "\xc4", "É", "\xc9"),
	"trimmed":       trimEnds,
	"trimmed, gaps": func(text string) string { return "\n" + trimEnds(text) + "\n" },
	"twice":         func(text string) string { return text + "\n" + text },
	"utf-16": func(text string) string {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return wide
	},
}

func TestEveryFormReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	alphabets := []string{"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AEINRSTÄÉ", "ΑΒΓΔΕΣΩ", "אבגדה"}
	rounds := 8
	if testing.Short() {
		rounds = 1
	}
	for round := range rounds {
		s := randomSample(random, alphabets[round%len(alphabets)], []int{97, 60, 20}[round%3])
		for form, clean := range s.forms() {
			for name, change := range changes {
				if name == "two, titled" && strings.HasPrefix(form, "json") {
					continue
				}
				text := change(clean)
				boards, err := Read(strings.NewReader(text))
				if err != nil && styles[form].anchored && name == "trimmed, gaps" && strings.Contains(err.Error(), "cannot be told") {
					continue
				}
				want := 1
				if name == "twice" || name == "two, titled" {
					want = 2
				}
				if err != nil || len(boards) != want || boards[0].Pattern != s.pattern || boards[want-1].Pattern != s.pattern || boards[0].Warnings != nil {
					t.Errorf("%s, %s, round %d: %d boards, %v\n%s", form, name, round, len(boards), err, text)
					break
				}
				if got := boards[want-1].Letters; !slices.Equal(got, s.faces(form, name)) {
					t.Errorf("%s, %s, round %d: letters %q\n%s", form, name, round, got, text)
					break
				}
			}
		}
	}
}

// Losing a character must never shift tiles unnoticed where the form shows each square.
func TestDamagedGridsAreNotShifted(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	s := randomSample(random, "ABCDE", 97)
	for _, form := range slices.Sorted(maps.Keys(styles)) {
		if strings.Contains(form, "spaces") || strings.HasPrefix(form, "tsv") && styles[form].empty == "" {
			continue
		}
		text := []rune(styles[form].draw(s))
		for range 30 {
			i := random.IntN(len(text))
			damaged := string(text[:i]) + string(text[i+1:])
			if boards, err := Read(strings.NewReader(damaged)); err == nil {
				if p := boards[0].Pattern; len(boards) != 1 || p.Without(s.pattern).Count()+s.pattern.Without(p).Count() > 1 {
					t.Errorf("%s was misread:\n%s", form, damaged)
				}
			}
		}
	}
}

func TestALineOfSpacesAmongPastedCellsIsNoRow(t *testing.T) {
	row := strings.Repeat("\t", 7) + "A" + strings.Repeat("\t", 7) + "\n"
	boards, err := Read(strings.NewReader(row + row + "  \n" + strings.Repeat(row, 13)))
	if err != nil || boards[0].Pattern.Count() != side {
		t.Errorf("got %v, %v", boards, err)
	}
}

func TestSharedFiles(t *testing.T) {
	const folder = "../../../shared/board-files"
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		t.Skip("the shared board files are not here")
	}
	for _, entry := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(entry, "\t")
		data, err := os.ReadFile(filepath.Join(folder, fields[0]))
		if err != nil {
			t.Fatal(err)
		}
		boards, err := Read(bytes.NewReader(data))
		if fields[1] == "damaged" {
			if err == nil || !strings.HasPrefix(err.Error(), "line ") {
				t.Errorf("%s: got %v, want an error that names a line", fields[0], err)
			}
		} else if err != nil || len(boards) != 1 || string(boards[0].Pattern.AppendLine(nil)) != fields[1] || boards[0].Warnings != nil {
			t.Errorf("%s: got %v, %v", fields[0], boards, err)
		}
	}
}

func TestPatternLinesInAnyPieces(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	a, b := randomSample(random, "A", 95).pattern, randomSample(random, "A", 95).pattern
	first, second := string(a.AppendLine(nil)), string(b.AppendLine(nil))
	text := strings.Repeat(first+"\n", 1100) + "\r\n# more\r\n" + "game 2\t" + second + "\r" + strings.Join(strings.Split(first, ""), ",")
	for _, r := range []io.Reader{strings.NewReader(gzipped(text)), iotest.OneByteReader(strings.NewReader(text))} {
		boards, err := Read(r)
		if err != nil || len(boards) != 1102 {
			t.Fatalf("got %d boards, %v", len(boards), err)
		}
		if boards[1099].Pattern != a || boards[1100].Pattern != b || boards[1100].Line != 1103 || boards[1101].Pattern != a {
			t.Errorf("got %v", boards[1099:])
		}
	}
}

func TestGameRecords(t *testing.T) {
	for _, test := range []struct{ record, squares, warning string }{
		{">a: 8G [CH]e +4 4", "G8 H8", ""},
		{"#lexicon DISC2\n>a: 8G QUAL·L +4 4", "G8 H8 I8", ""},
		{"#orientation lettered-rows\n>a: H7 AB +4 4", "G8 H8", ""},
		{">a: 8H AB +4 4\n>b: H7 C(A) +4 4", "H7 H8 I8", ""},
		{">a: 8H AB +4 4\n>b: 8O CDE +4 4\n>b: -- -4 0", "H8 I8", ""},
		{">a: 8H AB +4 4\n>b: CD -- +0 0", "H8 I8", ""},
		{">a: 8H AB +4 4\n#lexicon X\n>b: 8H ..C +4 4", "H8 I8 J8", ""},
		{">a: 8H AB +4 4\n>a: 8H AB +4 4", "H8 I8", "line 2: the play \"AB\" is written twice"},
		{">a: 8H AB +4 4\n>b: 1A CD +4 4", "A1 B1 H8 I8", "line 2: the play \"CD\" touches no other tile"},
	} {
		boards, err := Read(strings.NewReader(test.record))
		if err != nil || len(boards) != 1 {
			t.Errorf("%q: %v, %v", test.record, boards, err)
			continue
		}
		var squares []string
		for s := range boards[0].Pattern.Tiles() {
			squares = append(squares, s.String())
		}
		warnings := strings.Join(boards[0].Warnings, "\n")
		if strings.Join(squares, " ") != test.squares || !strings.HasPrefix(warnings, test.warning) || test.warning == "" && warnings != "" {
			t.Errorf("%q: got %v, %q", test.record, squares, warnings)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	const dots = "...............\n"
	zeros := strings.Repeat("0", patternLength) + "\n"
	grid := func(middle string) string { return strings.Repeat(dots, 7) + middle + "\n" + strings.Repeat(dots, 7) }
	square := func(n int, row string) string { return strings.Repeat(row+"\n", n) }
	for _, test := range []struct{ text, want string }{
		{" \n", "empty"},
		{"Dear all,\nsee you on Monday.", "no board"},
		{"\x89PNG\r\n", "PNG picture"},
		{"%PDF-1.4", "PDF"},
		{"PK\x03\x04", "zip"},
		{"\x7fELF\x00", "binary"},
		{gzipped(gzipped(zeros)), "inside another"},
		{gzipped(strings.Repeat(zeros, 500))[:200], "gzip file is cut short"},
		{zeros + zeros[1:], "line 2: a pattern line has 225 characters, but this one has 224"},
		{"2" + zeros[1:], `line 1: character 1 of the pattern line is "2"`},
		{zeros + "hello\n" + zeros, "line 2"},
		{strings.Repeat("0", 441), "21x21"},
		{grid(".....WORD....."), "line 8: row 8 of the grid has 14 squares"},
		{grid(".....WO*D......"), `line 8: "*" on square H8`},
		{grid(".....W0RD......"), `line 8: "0" on square G8`},
		{grid("see below"), `line 8: "see below" is not row 8`},
		{strings.Repeat(dots, 14), "14 rows"},
		{strings.Repeat(dots, 16), "16 rows"},
		{square(21, strings.Repeat(".", 21)), "21x21"},
		{square(11, strings.Repeat(". ", 11)), "11x11"},
		{square(21, strings.Repeat(",", 10)+"A"+strings.Repeat(",", 10)), "21x21"},
		{square(21, "|"+strings.Repeat("  ", 20)+"A|"), "21x21"},
		{square(13, strings.Repeat("|   ", 13)+"|"), "13x13"},
		{square(21, strings.Repeat("|   ", 21)+"|"), "21x21"},
		{square(15, "OOOOOOOXOOOOOOO"), "every square"},
		{square(15, ",,,,,,,A,,,,,,,,"), "left edge"},
		{square(5, "       A") + square(3, "       AB") + square(3, "  ABCDEF"), "cannot be told"},
		{strings.Repeat("21/", 20) + "21 / 0/0", "21x21"},
		{strings.Repeat("15/", 13) + "15", "14 rows"},
		{strings.Repeat("15/", 14) + "7A8", "row 15 of the position has 16 squares"},
		{"#player1 a a\n", "no plays"},
		{">a: 8H AB +4 4\n>b: H7 CD +4 4", "line 2: the play \"CD\" puts D on H8, which already holds A"},
		{">a: 8H AB +4 4\n>b: A1 C. +4 4", "line 2: the play \"C.\" goes through A2"},
		{">a: 8H AB +4 4\n>b: 8H AB +4 4", "line 2: the play \"AB\" is already on the board"},
		{">a: 8H AB +4 4\n>b: 8N CDE +4 4", "runs off"},
		{">a: 8H AB +4 4\n>b: CD H7 C", "cut short"},
		{">a: 8H AB +4 4\n>b: CD H CD +4 4", "line 2"},
		{">a: 11K ABCDEFG +4 4", "21x21"},
		{"{\"events\": [\n{\"row\": 7,", "line 2: the JSON is cut short"},
		{"{\"events\": [\n{\"row\" 7}]}", "line 2: the JSON is damaged"},
		{`{"name": 1}`, "not a Woogles game"},
		{`{"board": {"num_rows": 21, "num_cols": 21, "tiles": "AA=="}}`, "21x21"},
		{packedMagic + "\x02\x0f\x0f\x01\x00\x00\x00", "version 2"},
		{packedMagic + "\x01\x0f\x0f\x01\x00\x00\x00", "cut short"},
		{packedMagic + "\x01\x0f\x0f\xff\xff\xff\xff", "limit"},
	} {
		if boards, err := Read(strings.NewReader(test.text)); boards != nil || err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.60q: got %d boards and %v, want %q", test.text, len(boards), err, test.want)
		}
	}
}

// endless repeats its text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("reads up to every limit")
	}
	for _, text := range []string{"\n", "A", strings.Repeat("0", patternLength) + "\n"} {
		if _, err := Read(&endless{text: strings.Repeat(text, 1<<16/len(text))}); err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("%.9q for ever: got %v", text, err)
		}
	}
}

func TestPackedSet(t *testing.T) {
	// Version 1 as stored: it must open in every release.
	const stored = "\x89BOARDS\n\x01\x03\x03\x02\x00\x00\x00\x11\x01\x38\x00"
	patterns := []lattice.Pattern{lattice.Draw("#.. .#. ..#"), lattice.Draw("... ### ...")}
	var written strings.Builder
	if err := WritePacked(&written, patterns); err != nil || written.String() != stored {
		t.Errorf("wrote %q, %v", written.String(), err)
	}
	if boards, err := Read(strings.NewReader(stored)); err != nil || len(boards) != 2 || boards[0].Pattern != patterns[0] || boards[1].Pattern != patterns[1] {
		t.Errorf("read %v, %v", boards, err)
	}
	if WritePacked(io.Discard, nil) == nil || WritePacked(io.Discard, append(patterns, lattice.Draw("#"))) == nil {
		t.Error("an empty or mixed set was written")
	}
}

// fuzzForms checks that whatever grows from some forms gives boards or an error, not both.
func fuzzForms(f *testing.F, keep func(form string) bool, more ...string) {
	for form, text := range randomSample(rand.New(rand.NewPCG(5, 6)), "ABÉ", 30).forms() {
		if keep(form) {
			more = append(more, text, trimEnds(text))
		}
	}
	for _, text := range more {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		boards, err := Read(strings.NewReader(text))
		if (err == nil) == (len(boards) == 0) {
			t.Fatalf("%d boards and error %v", len(boards), err)
		}
		for _, board := range boards {
			if board.Line > 0 && board.Pattern.Grid() != lattice.Scrabble {
				t.Fatalf("a %v board", board.Pattern.Grid())
			}
			checkLetters(t, board)
		}
	})
}

func named(prefix string) func(string) bool {
	return func(form string) bool { return strings.HasPrefix(form, prefix) }
}

func FuzzGrid(f *testing.F) { fuzzForms(f, func(form string) bool { return styles[form].row != "" }) }
func FuzzGCG(f *testing.F)  { fuzzForms(f, named("gcg")) }
func FuzzCGP(f *testing.F)  { fuzzForms(f, named("cgp")) }
func FuzzJSON(f *testing.F) { fuzzForms(f, named("json")) }
func FuzzPatterns(f *testing.F) {
	fuzzForms(f, named("pattern"), gzipped("0"), packedMagic+"\x01\x01\x01\x01\x00\x00\x00\x01")
}

// BenchmarkPatternLines sets Read beside the standard library's inflating alone.
func BenchmarkPatternLines(b *testing.B) {
	data, err := os.ReadFile("../../../shared/boards/quackle-english.txt.gz")
	if err != nil {
		b.Skip("the shared boards are not here")
	}
	b.Run("Read", func(b *testing.B) {
		for b.Loop() {
			if _, err := Read(bytes.NewReader(data)); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("inflate", func(b *testing.B) {
		for b.Loop() {
			r, _ := gzip.NewReader(bytes.NewReader(data))
			io.Copy(io.Discard, r)
		}
	})
}

func BenchmarkForms(b *testing.B) {
	forms := randomSample(rand.New(rand.NewPCG(7, 8)), "ABCDE", 97).forms()
	for _, form := range []string{"gcg", "cgp", "json history", "dots", "quackle"} {
		b.Run(form, func(b *testing.B) {
			for b.Loop() {
				if _, err := Read(strings.NewReader(forms[form])); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestPatternLinesAgreeWithTheirDigits(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for range 500 {
		grid := lattice.Grid{Rows: 1 + random.IntN(lattice.MaxSide), Columns: 1 + random.IntN(lattice.MaxSide)}
		want, digits := lattice.NewPattern(grid), make([]byte, grid.Squares())
		for i := range digits {
			digits[i] = "01"[random.IntN(2)]
			want.Set(grid.Square(i), digits[i] == '1')
		}
		if got, err := lattice.ParseLine(grid, digits); err != nil || got != want {
			t.Fatalf("%s on %v: got\n%v%v", digits, grid, got, err)
		}
		i := random.IntN(len(digits))
		digits[i] ^= 2 << random.IntN(7)
		if _, err := lattice.ParseLine(grid, digits); err == nil || !strings.Contains(err.Error(), " "+grid.Square(i).String()+" ") {
			t.Fatalf("%q on %v: got %v", digits, grid, err)
		}
	}
}
