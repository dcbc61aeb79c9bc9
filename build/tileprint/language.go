package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/lexicon"
	"tileprint/static"
)

// languageFlags choose the tiles and the words of a game.
type languageFlags struct{ language, lexicon string }

func (f *languageFlags) addTo(command *cobra.Command) {
	command.Flags().StringVar(&f.language, "language", "english", "`name` of a language ("+strings.Join(scrabble.Shipped, ", ")+"), or a language's JSON file")
	command.Flags().StringVar(&f.lexicon, "lexicon", "", "`file` of words: a plain list or a Quackle .dawg (default the shipped list)")
}

// load reads the language and its words, and says on standard error what it skipped.
func (f *languageFlags) load(command *cobra.Command) (*scrabble.Language, *lexicon.Words, error) {
	language, err := readLanguage(f.language)
	if err != nil {
		return nil, nil, err
	}
	if f.lexicon == "" {
		words, err := lexicon.Load(static.Data, language)
		if err != nil {
			return nil, nil, fmt.Errorf("%w; name a word list with --lexicon", err)
		}
		return language, words, nil
	}
	file, err := os.Open(f.lexicon)
	if err != nil {
		return nil, nil, inFile(f.lexicon, err)
	}
	defer file.Close()
	words, report, err := lexicon.Read(file, language)
	if err != nil {
		return nil, nil, inFile(f.lexicon, err)
	}
	if report != (lexicon.Report{}) {
		fmt.Fprintf(command.ErrOrStderr(), "%s: read %d words; %s\n", f.lexicon, words.Len(), report)
	}
	return language, words, nil
}

// readLanguage takes a shipped language's name, or the path of a file: anything with a dot or a folder in it.
func readLanguage(name string) (*scrabble.Language, error) {
	if !strings.ContainsAny(name, "./"+string(filepath.Separator)) {
		return scrabble.LoadLanguage(static.Data, strings.ToLower(name))
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, inFile(name, err)
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, scrabble.MaxLanguageBytes+1))
	if err != nil {
		return nil, inFile(name, err)
	}
	language, err := scrabble.ParseLanguage(text)
	if err != nil {
		return nil, inFile(name, err)
	}
	return language, nil
}
