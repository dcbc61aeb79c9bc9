package lexicon

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// readList reads a plain word list. Its layout is judged from its first lines.
func readList(file []byte, c *collector) error {
	text, err := decodeText(file)
	if err != nil {
		return err
	}
	const sampled = 200
	var sample []string
	for line := range entryLines(text) {
		if sample = append(sample, line); len(sample) == sampled {
			break
		}
	}
	layout, number := findLayout(sample), 0
	for line := range entryLines(text) {
		switch number++; {
		case number <= layout.preamble:
		case layout.manyWords:
			for word := range strings.FieldsFuncSeq(fromFirstWord(line), isBetweenWords) {
				if c.addText(word); len(c.keys) > MaxWords {
					break
				}
			}
		default:
			c.addText(layout.word(line))
		}
		if len(c.keys) > MaxWords {
			return errTooMany
		}
	}
	return nil
}

// decodeText returns UTF-8 with line feeds, and without invisible characters such as soft hyphens.
func decodeText(file []byte) (string, error) {
	file, _, err := transform.Bytes(encoding.BOMOverride(transform.Nop), file)
	switch {
	case err != nil:
		return "", err
	case bytes.IndexByte(file, 0) >= 0:
		return "", errors.New("not a word list in UTF-8, nor a Quackle .dawg of version 1")
	}
	text := strings.ReplaceAll(strings.ReplaceAll(string(file), "\r\n", "\n"), "\r", "\n")
	if bad := strings.IndexRune(text, utf8.RuneError); bad >= 0 {
		return "", fmt.Errorf("line %d is not UTF-8 text; save the file as UTF-8", strings.Count(text[:bad], "\n")+1)
	}
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, text), nil
}

// entryLines yields each line that has a letter and is neither a comment nor a Markdown fence.
func entryLines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(text) {
			first := strings.IndexFunc(line, unicode.IsLetter)
			// "#,word" names columns, the first of them a row number.
			comment := first > 0 && strings.ContainsAny(line[:first], "#/`") && !strings.HasPrefix(line, "#,")
			if first >= 0 && !comment && !yield(strings.TrimRightFunc(line, isBetweenWords)) {
				return
			}
		}
	}
}

// fromFirstWord drops any empty columns, bullet or row number. What touches
// the word stays, so that 2nd and -ing are not taken for ND and ING.
func fromFirstWord(line string) string {
	first := max(0, strings.IndexFunc(line, unicode.IsLetter))
	return line[len(strings.TrimRightFunc(line[:first], func(r rune) bool { return !isBetweenWords(r) })):]
}

func isBetweenColumns(r rune) bool { return r == '\t' || r == ',' || r == ';' || r == '|' }

func isBetweenWords(r rune) bool {
	return unicode.IsSpace(r) || isBetweenColumns(r) || r == '"' || r == '[' || r == ']' || r == '“' || r == '”'
}
