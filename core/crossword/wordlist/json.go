package wordlist

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// jsonStart matches a line that opens a JSON object.
var jsonStart = regexp.MustCompile(`(?m)^[ \t\[]*\{\s*"`)

// trimmings are the bullet and the length that TextArena's clues carry. The length is often wrong.
var trimmings = regexp.MustCompile(`^\s*-\s+|\s*\(\d+ letters?\)`)

// readJSONLines reads TextArena's words_clues.jsonl: {"word": "...", "hardcore": false, "clues": {"1": "...", ...}}.
// A line may have one "clue" instead.
func readJSONLines(text string) ([]Entry, error) {
	var entries []Entry
	line := 0
	for content := range strings.Lines(text) {
		if line++; strings.TrimSpace(content) == "" || isRemark(content) {
			continue
		}
		var record struct {
			Word, Clue string
			Hardcore   bool
			Clues      map[string]string
		}
		if err := json.Unmarshal([]byte(content), &record); err != nil {
			return nil, fmt.Errorf(`line %d is not a JSON object such as {"word": "otter", "clues": {"1": "Playful river mammal"}}`, line)
		}
		clues := []string{record.Clue}
		for _, key := range slices.Sorted(maps.Keys(record.Clues)) {
			clues = append(clues, record.Clues[key])
		}
		if clues = slices.DeleteFunc(clues, func(clue string) bool { return tidy(clue) == "" }); len(clues) == 0 {
			clues = []string{""} // for newEntry to refuse
		}
		for _, clue := range clues {
			e, err := newEntry(line, record.Word, trimmings.ReplaceAllString(tidy(clue), ""))
			if err != nil {
				return nil, err
			}
			e.Hardcore = record.Hardcore
			entries = append(entries, e)
		}
	}
	return entries, nil
}
