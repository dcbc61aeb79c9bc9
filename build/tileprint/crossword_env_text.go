package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// readGameText reads an observation or recorded puzzles, of at most limit bytes, as UTF-8.
func readGameText(r io.Reader, limit int, what string) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), int64(limit)+1))
	if len(text) > limit {
		return nil, fmt.Errorf("%s has at most %d MiB", what, limit>>20)
	}
	return text, err
}

// A jsonValue is one of a file's values, and the line where it starts.
type jsonValue struct {
	line int
	text json.RawMessage
}

// splitJSON returns the values of JSON lines, however they are indented and their lines end.
func splitJSON(data []byte) (values []jsonValue, err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	for line, counted := 1, 0; ; {
		start := len(data) - len(bytes.TrimLeft(data[decoder.InputOffset():], " \t\r\n"))
		if start == len(data) {
			return values, nil
		}
		passed := data[counted:start]
		line += bytes.Count(passed, []byte("\n")) + bytes.Count(passed, []byte("\r")) - bytes.Count(passed, []byte("\r\n"))
		value := jsonValue{line: line}
		if err := decoder.Decode(&value.text); err != nil {
			return nil, fmt.Errorf("line %d is not JSON: %w", line, err)
		}
		values, counted = append(values, value), start
	}
}
