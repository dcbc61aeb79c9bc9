package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"tileprint/build/bank/wordnet"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/solve/index"
)

// sources is the outside data. Its maps are keyed by spelling.
type sources struct {
	wordnet *wordnet.Database
	counts  map[string]int
	// listed holds the words of the spelling lists, and whether each is only ever capitalised.
	listed map[string]bool
	// banked holds the words of the bank.
	banked map[string]bool

	unsuitableWords, unsuitableSenses blocklist
}

// spell returns a word or phrase as it stands in a grid, or "" if it has a digit.
func spell(text string) string {
	if strings.ContainsAny(text, "0123456789_") {
		return ""
	}
	return strings.ReplaceAll(strings.Join(index.Tokens(strings.ReplaceAll(text, "'", "")), ""), index.Pause, "")
}

func readSources(o options, root string, b *bank.Bank) (*sources, error) {
	database, err := wordnet.Read(os.DirFS(o.wordnet))
	if err != nil {
		return nil, err
	}
	s := &sources{wordnet: database, counts: map[string]int{}, listed: map[string]bool{}, banked: map[string]bool{}}
	for _, entry := range b.Entries {
		s.banked[entry.Word] = true
	}
	if s.unsuitableWords, err = readBlocklist(filepath.Join(root, "build", "bank", "unsuitable-words.txt")); err != nil {
		return nil, err
	}
	if s.unsuitableSenses, err = readBlocklist(filepath.Join(root, "build", "bank", "unsuitable-senses.txt")); err != nil {
		return nil, err
	}
	file, err := os.ReadFile(filepath.Join(o.subtlex, "index.json"))
	if err != nil {
		return nil, err
	}
	var counts []struct {
		Word  string
		Count int
	}
	if err := json.Unmarshal(file, &counts); err != nil {
		return nil, fmt.Errorf("%s: %w", o.subtlex, err)
	}
	for _, each := range counts {
		s.counts[spell(each.Word)] += each.Count
	}
	for _, kind := range []string{"upper", "words"} {
		for _, dialect := range []string{"english", "american"} {
			for _, size := range []int{10, 20, 35, 40, 50, 55, 60, 70} {
				file, err := os.ReadFile(filepath.Join(o.scowl, fmt.Sprintf("%s-%s.%d", dialect, kind, size)))
				if errors.Is(err, os.ErrNotExist) && kind == "upper" {
					continue // there is no list of names at some sizes
				} else if err != nil {
					return nil, err
				}
				for word := range strings.FieldsSeq(string(file)) {
					if !strings.Contains(word, "'") {
						s.listed[spell(word)] = kind == "upper"
					}
				}
			}
		}
	}
	return s, nil
}

// A clue is a model-written clue and its answer's spelling.
type clue struct {
	answer, text string
	// inBank is set if the index has the clue, which must then be ranked with all the bank's clues hidden.
	inBank bool
}

func writtenClues(b *bank.Bank) []clue {
	var clues []clue
	for _, entry := range b.Entries {
		if entry.Written {
			clues = append(clues, clue{entry.Word, entry.Clue, true})
		}
	}
	return clues
}
