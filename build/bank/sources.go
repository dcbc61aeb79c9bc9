package main

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"tileprint/build/bank/sources"
	"tileprint/core/crossword/bank"
)

var bankWord = regexp.MustCompile(fmt.Sprintf("^[a-z]{%d,%d}$", bank.MinLetters, bank.MaxLetters))

// readScowl returns the level of each American word, from 10 (commonest) to 60,
// and the words that are also spelt with a capital. Abbreviations are in other files.
func readScowl(folders sources.Folders) (levels map[string]int, names map[string]bool, err error) {
	levels, names = map[string]int{}, map[string]bool{}
	for _, level := range []int{60, 55, 50, 40, 35, 20, 10} {
		for _, dialect := range sources.Dialects {
			words, err := folders.ReadScowl(dialect, "words", level)
			if err != nil {
				return nil, nil, err
			}
			for _, word := range words {
				levels[word] = level
			}
		}
	}
	for kind, levels := range map[string][]int{"upper": {10, 35, 40, 50}, "proper-names": {35, 40, 50}} {
		for _, level := range levels {
			words, err := folders.ReadScowl("english", kind, level)
			if err != nil {
				return nil, nil, err
			}
			for _, word := range words {
				names[strings.ToLower(word)] = true
			}
		}
	}
	return levels, names, nil
}

// A usage says how a word appears in 51 million words of subtitles.
type usage struct {
	count int
	// capital is set if it more often starts with a capital than not.
	capital bool
}

func readSubtlex(folders sources.Folders) (map[string]usage, error) {
	rows, err := folders.ReadSubtlex()
	if err != nil {
		return nil, err
	}
	usages := map[string]usage{}
	for _, row := range rows {
		word := strings.ToLower(row.Word)
		usages[word] = usage{row.Count, word != row.Word}
	}
	return usages, nil
}

// A writtenClue is a line of a file of model-written clues.
type writtenClue struct {
	text string
	// rare marks a word that is much rarer than its count suggests.
	rare bool
	// corrected marks a line of corrections.tsv, where WordNet's first sense is not to be trusted.
	corrected bool
}

// veto in place of a clue keeps a word out of the bank.
const veto = "-"

const corrections = "corrections.tsv"

// readWritten reads clues/*.tsv, and then corrections.tsv, whose lines replace theirs.
func readWritten(folder fs.FS) (map[string]writtenClue, error) {
	names, err := fs.Glob(folder, "clues/*.tsv")
	if err != nil {
		return nil, err
	}
	written := map[string]writtenClue{}
	for _, name := range append(names, corrections) {
		file, err := fs.ReadFile(folder, name)
		if err != nil {
			return nil, err
		}
		for i, line := range strings.Split(string(file), "\n") {
			if line = strings.TrimSpace(line); line == "" {
				continue
			}
			word, rest, _ := strings.Cut(line, "\t")
			text, mark, _ := strings.Cut(rest, "\t")
			if !bankWord.MatchString(word) || text == "" || mark != "" && mark != "rare" {
				return nil, fmt.Errorf("%s, line %d: want a word of %d to %d small letters, a tab and a clue or %q, then perhaps a tab and \"rare\"",
					name, i+1, bank.MinLetters, bank.MaxLetters, veto)
			}
			written[word] = writtenClue{strings.Join(strings.Fields(text), " "), mark != "", name == corrections}
		}
	}
	return written, nil
}
