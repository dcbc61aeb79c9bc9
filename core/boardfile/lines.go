package boardfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"math"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tileprint/core/lattice"
)

const patternLength = side * side

var errTooMuchText = fmt.Errorf("it holds more than the limit of %d MB or %d lines of text, not counting pattern lines",
	MaxTextBytes>>20, MaxTextLines)

// readLines streams the pattern lines in a text, and gathers the rest for readText.
func readLines(in *bufio.Reader) ([]Board, error) {
	var patterns patternList
	number, err := patterns.addCleanLines(in)
	if err != nil {
		return nil, err
	}
	lines := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	lines.Buffer(nil, MaxTextBytes)
	lines.Split(lineSplitter())
	var text strings.Builder // what stands before the first pattern line
	otherBytes, otherLines := 0, 0
	for lines.Scan() {
		number++
		raw := lines.Bytes()
		if p, ok := findPattern(raw); ok {
			if err := patterns.add(&p, number); err != nil {
				return nil, err
			}
			continue
		}
		otherBytes += len(raw) + 1
		if patterns.count == 0 {
			otherLines++
		}
		switch {
		case otherBytes > MaxTextBytes || otherLines > MaxTextLines:
			return nil, errTooMuchText
		case bytes.IndexByte(raw, 0) >= 0:
			return nil, errBinary
		}
		if err := checkStrayLine(raw, number, patterns.count > 0); err != nil {
			if !lines.Scan() && lines.Err() != nil {
				break // the line was cut by a failed read, which is the real cause
			}
			return nil, err
		}
		if patterns.count == 0 {
			text.Write(raw)
			text.WriteByte('\n')
		}
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return nil, errTooMuchText
	} else if err != nil {
		return nil, err
	}
	boards, err := readText(text.String())
	if err != nil && (patterns.count == 0 || err != errEmpty && err != errNoBoard) {
		return nil, err
	}
	if len(boards)+patterns.count > MaxBoards {
		return nil, errTooManyBoards
	}
	return patterns.appendTo(boards), nil
}

// lineSplitter ends a line at LF, CR, CR LF, or the CR CR LF of a file converted twice.
func lineSplitter() bufio.SplitFunc {
	end := 0 // kept between calls, so that a long line is searched only once
	return func(data []byte, atEOF bool) (int, []byte, error) {
		for end < len(data) && data[end] != '\n' && data[end] != '\r' {
			end++
		}
		if len(data) == 0 || !atEOF && len(data) < end+3 {
			return 0, nil, nil
		}
		text, rest := data[:end], data[end:]
		end = 0
		switch {
		case matches(rest, "\r\r\n"):
			return len(text) + 3, text, nil
		case matches(rest, "\r\n"):
			return len(text) + 2, text, nil
		}
		return min(len(text)+1, len(data)), text, nil
	}
}

// findPattern reads a pattern line. It may be quoted, be one field of a table,
// or have a separator between its digits.
func findPattern(raw []byte) (p lattice.Pattern, ok bool) {
	if len(raw) < patternLength || len(raw) > 8*patternLength || raw[0] == '#' {
		return p, false
	}
	if p, err := lattice.ParseLine(lattice.Scrabble, raw); err == nil {
		return p, true
	}
	fields := strings.FieldsFunc(tidy(string(raw)), isSeparator)
	found := 0
	for _, field := range fields {
		if len(field) >= side && strings.Trim(field, "01") == "" {
			if len(field) != patternLength || found > 0 {
				found = 0
				break
			}
			p, _ = lattice.ParseLine(lattice.Scrabble, []byte(field))
			found++
		}
	}
	if found == 1 {
		return p, true
	}
	p, err := lattice.ParseLine(lattice.Scrabble, []byte(strings.Join(fields, "")))
	return p, err == nil
}

// checkStrayLine refuses a damaged pattern line and, once pattern lines have
// begun, anything but a blank line or a comment: a board must not go missing.
func checkStrayLine(raw []byte, number int, amongPatterns bool) error {
	digits := bytes.Count(raw, []byte("0")) + bytes.Count(raw, []byte("1"))
	if !amongPatterns && (digits <= 2*lattice.MaxSide || digits < len(raw)*2/5) {
		return nil
	}
	text := strings.TrimFunc(tidy(string(raw)), isSeparator)
	if text == "" || text[0] == '#' || strings.HasPrefix(text, fence) {
		return nil
	}
	squares := []rune(strings.Join(strings.FieldsFunc(text, isSeparator), ""))
	root := int(math.Sqrt(float64(len(squares))))
	switch {
	case digits < len(squares)/2:
		if !amongPatterns {
			return nil
		}
		return lineError(number, "%s is not a pattern line like those before it", quote(text))
	case digits == len(squares) && root*root == digits && root >= fewestRows:
		return sizeError(number, lattice.Grid{Rows: root, Columns: root})
	}
	for i, square := range squares {
		if square != '0' && square != '1' {
			return lineError(number, "character %d of the pattern line is %s, not 0 or 1", i+1, quote(string(square)))
		}
	}
	return lineError(number, "a pattern line has %d characters, but this one has %d", patternLength, len(squares))
}

var errTooManyBoards = fmt.Errorf("it holds more than the limit of %d boards", MaxBoards)

// A patternList holds boards in a fifth of the memory of a []Board, and never
// copies them as it grows. A file past the limit is so refused cheaply.
type patternList struct {
	chunks [][]compactBoard
	count  int
}

type compactBoard struct {
	rows [side]uint16
	line int32
}

func (l *patternList) add(p *lattice.Pattern, line int) error {
	const chunkSize = 1024
	if l.count == MaxBoards {
		return errTooManyBoards
	}
	if l.count%chunkSize == 0 {
		l.chunks = append(l.chunks, make([]compactBoard, 0, chunkSize))
	}
	board := compactBoard{line: int32(line)}
	for r := range side {
		board.rows[r] = uint16(p.Row(r))
	}
	l.chunks[l.count/chunkSize] = append(l.chunks[l.count/chunkSize], board)
	l.count++
	return nil
}

// addCleanLines takes pattern lines straight from the buffer for as long as
// they need no decoding, and returns how many there were.
func (l *patternList) addCleanLines(in *bufio.Reader) (int, error) {
	for {
		// A read error sticks, and readLines meets it again.
		raw, _ := in.Peek(patternLength + 2)
		end := bytes.IndexByte(raw, '\n')
		if end < 0 {
			return l.count, nil
		}
		p, err := lattice.ParseLine(lattice.Scrabble, bytes.TrimSuffix(raw[:end], []byte("\r")))
		if err != nil {
			return l.count, nil
		}
		if err := l.add(&p, l.count+1); err != nil {
			return 0, err
		}
		_, _ = in.Discard(end + 1) // cannot fail after Peek
	}
}

func (l *patternList) appendTo(before []Board) []Board {
	boards := make([]Board, len(before)+l.count)
	next := copy(boards, before)
	empty := lattice.NewPattern(lattice.Scrabble)
	for _, chunk := range l.chunks {
		for _, compact := range chunk {
			board := &boards[next]
			board.Pattern, board.Line = empty, int(compact.line)
			for r, row := range compact.rows {
				board.Pattern.SetRow(r, uint32(row))
			}
			next++
		}
	}
	return boards
}
