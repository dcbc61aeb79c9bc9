package main

import (
	"errors"
	"io/fs"
	"strings"

	"tileprint/build/bank/sources"
	"tileprint/build/bank/wordnet"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/solve/index"
)

// material is the outside data. Its maps are keyed by spelling.
type material struct {
	wordnet *wordnet.Database
	counts  map[string]int
	// listed holds the words of the spelling lists, and whether each is only ever capitalised.
	listed map[string]bool
	// banked holds the words of the bank.
	banked map[string]bool
}

// spell returns a word or phrase as it stands in a grid, or "" if it has a digit.
func spell(text string) string {
	if strings.ContainsAny(text, "0123456789_") {
		return ""
	}
	return strings.ReplaceAll(strings.Join(index.Tokens(strings.ReplaceAll(text, "'", "")), ""), index.Pause, "")
}

func readSources(folders sources.Folders, b *bank.Bank) (*material, error) {
	database, err := folders.ReadWordNet()
	if err != nil {
		return nil, err
	}
	s := &material{wordnet: database, counts: map[string]int{}, listed: map[string]bool{}, banked: map[string]bool{}}
	for _, entry := range b.Entries {
		s.banked[entry.Word] = true
	}
	counts, err := folders.ReadSubtlex()
	if err != nil {
		return nil, err
	}
	for _, each := range counts {
		s.counts[spell(each.Word)] += each.Count
	}
	for _, kind := range []string{"upper", "words"} {
		for _, dialect := range sources.Dialects {
			for _, size := range []int{10, 20, 35, 40, 50, 55, 60, 70} {
				words, err := folders.ReadScowl(dialect, kind, size)
				if errors.Is(err, fs.ErrNotExist) && kind == "upper" {
					continue // there is no list of names at some sizes
				} else if err != nil {
					return nil, err
				}
				for _, word := range words {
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
