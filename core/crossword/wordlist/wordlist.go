// Package wordlist reads a user's own words and clues: a table as a spreadsheet
// saves it, typed lines such as "word: clue", or TextArena's JSON lines.
package wordlist

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tileprint/core/crossword"
)

// The limits on a list.
const (
	MaxBytes   = 4 << 20
	MaxEntries = 50_000
	MinLetters = 2
	MaxLetters = 32
)

// An Entry is a word and its clues.
type Entry struct {
	// Word is in capitals, with no spaces or punctuation.
	Word string
	Clue string
	// Lengths gives those of a phrase's words, as "3,4" or "3-4". It is empty for a single word.
	Lengths string
	// OtherClues are alternatives to Clue, if the list gives the word more than one.
	OtherClues []string
	// Hardcore is set if a JSON line marks the word so.
	Hardcore bool
	// Line is where the word first stands in its file, counting from 1.
	Line int
}

var squarePattern = regexp.MustCompile(`[\pL\pN]\pM*`)

// Squares splits a word into what its squares hold: a letter or digit each, with its accents.
func Squares(word string) []string { return squarePattern.FindAllString(word, -1) }

// Read returns the entries of a list in their order, each word once.
// The text is UTF-8, or UTF-16 with a byte order mark.
func Read(r io.Reader) ([]Entry, error) {
	data, err := io.ReadAll(transform.NewReader(io.LimitReader(r, 2*MaxBytes+4), encoding.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("a word list has at most %d MiB", MaxBytes>>20)
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	line := 0
	for content := range strings.Lines(text) {
		if line++; !utf8.ValidString(content) || strings.ContainsAny(content, "\x00\uFFFD") {
			return nil, fmt.Errorf("line %d is not UTF-8 text: save the list as \"CSV UTF-8\"", line)
		}
	}
	read := readTable
	if jsonStart.MatchString(text) {
		read = readJSONLines
	}
	entries, err := read(text)
	if err != nil {
		return nil, err
	}
	entries = merge(entries)
	if err := Check(entries); err != nil {
		return nil, err
	}
	return entries, nil
}

// newEntry tidies a word and its clue as they were typed.
func newEntry(line int, word, clue string) (Entry, error) {
	if len(word) > 16*MaxLetters { // more bytes than any spacing and accents explain
		return Entry{}, fmt.Errorf("line %d: a word has at most %d letters, and %.40q goes on too long", line, MaxLetters, word)
	}
	e := Entry{Word: strings.Join(Squares(crossword.Capitals(word)), ""), Clue: tidy(clue), Lengths: lengths(word), Line: line}
	// Dropping these would change the answer: C++ is not C, nor CAT/DOG one word.
	if i := strings.IndexFunc(word, func(r rune) bool { return unicode.In(r, unicode.Sm, unicode.Sc) || strings.ContainsRune("/&#%@()", r) }); i >= 0 {
		symbol, _ := utf8.DecodeRuneInString(word[i:])
		return e, fmt.Errorf("line %d: the word %.40q has a %q, which cannot go in a square", line, word, symbol)
	}
	return e, e.check()
}

func lengths(phrase string) string {
	var words []string
	for word := range strings.FieldsSeq(crossword.Capitals(phrase)) {
		var parts []string
		for part := range strings.SplitSeq(word, "-") {
			if squares := len(Squares(part)); squares > 0 {
				parts = append(parts, strconv.Itoa(squares))
			}
		}
		if len(parts) > 0 {
			words = append(words, strings.Join(parts, "-"))
		}
	}
	if all := strings.Join(words, ","); strings.ContainsAny(all, ",-") {
		return all
	}
	return ""
}

func tidy(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

func (e Entry) check() error {
	squares := Squares(e.Word)
	switch {
	case len(squares) == 0:
		return fmt.Errorf("line %d: the word is missing", e.Line)
	case len(squares) < MinLetters || len(squares) > MaxLetters:
		return fmt.Errorf("line %d: a word has %d to %d letters, and %.40q has %d", e.Line, MinLetters, MaxLetters, e.Word, len(squares))
	case slices.ContainsFunc(squares, func(s string) bool { return utf8.RuneCountInString(s) > crossword.MaxRebus }):
		return fmt.Errorf("line %d: a letter has too many accents", e.Line)
	case e.Clue == "":
		return fmt.Errorf("line %d: %s has no clue", e.Line, e.Word)
	case utf8.RuneCountInString(e.Clue) > crossword.MaxLine:
		return fmt.Errorf("line %d: the clue is longer than the limit of %d characters", e.Line, crossword.MaxLine)
	}
	return nil
}

// Check returns an error unless the entries keep to the limits, as those from Read do.
func Check(entries []Entry) error {
	if len(entries) == 0 {
		return errors.New(`the list has no words: write a line for each, such as "otter: Playful river mammal"`)
	}
	if len(entries) > MaxEntries {
		return fmt.Errorf("a word list has at most %d words", MaxEntries)
	}
	for _, e := range entries {
		if err := e.check(); err != nil {
			return err
		}
	}
	return nil
}

// merge makes the clues of a repeated word alternatives to its first.
func merge(entries []Entry) []Entry {
	var merged []Entry
	places := map[string]int{}
	for _, e := range entries {
		if i, ok := places[e.Word]; !ok {
			places[e.Word], merged = len(merged), append(merged, e)
		} else if e.Clue != merged[i].Clue {
			merged[i].OtherClues = append(merged[i].OtherClues, e.Clue)
		}
	}
	return merged
}

// OfLevel returns the hardcore entries or the others. A list with only one level serves for both.
func OfLevel(entries []Entry, hardcore bool) []Entry {
	level := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Hardcore != hardcore })
	if len(level) == 0 {
		return entries
	}
	return level
}
