package lexicon

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tileprint/core/scrabble"
)

// Limits on what Read takes. Polish, the largest tournament lexicon, has 3.2 million words in 45 MB.
const (
	MaxBytes = 128 << 20 // after gzip is undone
	MaxWords = 5_000_000
)

var errTooMany = fmt.Errorf("the lexicon passes the limit of %d million words", MaxWords/1_000_000)

// A Reason says why entries of a lexicon were skipped.
type Reason int

const (
	TooShort Reason = iota // a single tile
	TooLong                // more tiles than a row has squares
	NoTile                 // a letter that the language neither has nor folds
	NotAWord               // a title, a phrase, or an entry with digits or punctuation
	reasons
)

func (r Reason) String() string {
	return [reasons]string{"of one letter", "too long for the board", "with a letter that has no tile", "not a single word"}[r]
}

// Skipped counts the entries skipped for one Reason, and quotes the first.
type Skipped struct {
	Count int
	First string
}

// A Report tells, by Reason, what Read left out.
type Report [reasons]Skipped

// String is empty if nothing was skipped.
func (r Report) String() string {
	var parts []string
	for reason, skipped := range r {
		if skipped.Count > 0 {
			parts = append(parts, fmt.Sprintf("%d %s (%.30q)", skipped.Count, Reason(reason), skipped.First))
		}
	}
	if parts == nil {
		return ""
	}
	return "skipped " + strings.Join(parts, ", ")
}

// Read reads a Quackle .dawg, a plain word list or a packed one, gzipped or
// not, and tells them apart by their content. It refuses a lexicon whose
// alphabet shows it to be of another language.
func Read(r io.Reader, l *scrabble.Language) (*Words, Report, error) {
	file, err := readUnzipped(r)
	if err != nil {
		return nil, Report{}, err
	}
	if isPacked(file) {
		words, err := Unpack(file, l)
		return words, Report{}, err
	}
	c := &collector{language: l}
	if isDawg(file) {
		err = readDawg(file, c)
	} else {
		err = readList(file, c)
	}
	if err != nil {
		return nil, c.report, err
	}
	words := fromKeys(c.keys)
	if err := c.check(words); err != nil {
		return nil, c.report, err
	}
	return words, c.report, nil
}

func readUnzipped(r io.Reader) ([]byte, error) {
	file, err := readLimited(r)
	if err != nil || !bytes.HasPrefix(file, []byte("\x1f\x8b")) {
		return file, err
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(file))
	if err == nil {
		file, err = readLimited(unzipped)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot unzip: %w", err)
	}
	return file, nil
}

func readLimited(r io.Reader) ([]byte, error) {
	file, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if len(file) > MaxBytes {
		return nil, fmt.Errorf("the file is larger than the limit of %d MB", MaxBytes>>20)
	}
	return file, err
}

// A collector gathers the words of any form of lexicon.
type collector struct {
	language *scrabble.Language
	keys     []key
	report   Report
	spelled  []scrabble.Letter
}

func (c *collector) skip(reason Reason, text func() string) {
	if c.report[reason].Count++; c.report[reason].Count == 1 {
		c.report[reason].First = strings.Clone(text())
	}
}

func (c *collector) add(word []scrabble.Letter) {
	text := func() string { return c.language.Text(word) }
	switch {
	case len(word) < MinLength:
		c.skip(TooShort, text)
	case len(word) > MaxLength:
		c.skip(TooLong, text)
	default:
		c.keys = append(c.keys, keyOf(word))
	}
}

func (c *collector) addText(word string) {
	var ok bool
	switch c.spelled, ok = c.language.Spell(c.spelled[:0], word); {
	case ok:
		c.add(c.spelled)
	case isWord(word):
		c.skip(NoTile, func() string { return word })
	default:
		c.skip(NotAWord, func() string { return word })
	}
}

func isWord(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}

// check refuses a lexicon that is empty or of another alphabet. Languages that
// share an alphabet, as English and French do, cannot be told apart.
func (c *collector) check(words *Words) error {
	// Loanwords are a few in a thousand, whereas Ø alone is in one Norwegian word in eight.
	const few, usualShare, large = 20, 20, 1000
	name, foreign := c.language.Name, c.report[NoTile]
	switch {
	case foreign.Count > len(c.keys) || foreign.Count > max(few, len(c.keys)/usualShare):
		return fmt.Errorf("the lexicon is not %s: its tiles cannot spell %d of the words, such as %.30q", name, foreign.Count, foreign.First)
	case words.Len() == 0:
		return errors.New(strings.TrimSuffix("the lexicon has no words: "+c.report.String(), ": "))
	case words.Len() < large:
		return nil
	}
	// The tiles beyond A to Z mark a language, and no large lexicon of it lacks them all.
	// Turkish İ and I do not count, since any list may have i and I.
	var own []string
	for i, kind := range c.language.Kinds {
		if kind.Count > 0 && kind.Lower[0] >= utf8.RuneSelf && kind.Face[0] >= utf8.RuneSelf {
			if slices.Contains(words.letters, scrabble.Letter(i)) {
				return nil
			}
			own = append(own, kind.Face)
		}
	}
	if len(own) >= 3 {
		return fmt.Errorf("the lexicon is not %s: none of its %d words has any of %s", name, words.Len(), strings.Join(own, " "))
	}
	return nil
}
