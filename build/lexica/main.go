// Lexica rebuilds the shipped word lists from open dictionaries and the reviews
// in its own folder. Run it from the top of the checkout; docs/languages.md
// says how to install the sources.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/lexicon"
)

func main() {
	log.SetFlags(0)
	share := flag.String("share", "/usr/share", "`folder` that holds the Debian packages' dict and hunspell folders")
	npm := flag.String("npm", "node_modules", "`folder` of the npm packages")
	site := flag.String("o", "static", "`folder` of the site's data, whose languages are read and whose lists are written")
	list := flag.Bool("list", false, "print the words, and write no file")
	flag.Usage = func() {
		log.Print("Usage: lexica [flags] [LANGUAGE...]")
		flag.PrintDefaults()
	}
	flag.Parse()

	languages := flag.Args()
	if len(languages) == 0 {
		languages = scrabble.Shipped
	}
	for _, name := range languages {
		if err := rebuild(name, packages{os.DirFS(*share), os.DirFS(*npm)}, *site, *list); err != nil {
			log.Fatalf("lexica: %s: %v", name, err)
		}
	}
}

func rebuild(name string, from packages, site string, list bool) error {
	language, err := scrabble.LoadLanguage(os.DirFS(site), name)
	if err != nil {
		return err
	}
	review, err := loadReview(language)
	if err != nil {
		return err
	}
	entries, err := sources[name](from)
	if err != nil {
		return fmt.Errorf("%w\nSee docs/languages.md for the sources, and -help for their folders", err)
	}
	words := review.apply(entries)
	if list {
		var text bytes.Buffer
		for word := range words.All() {
			text.WriteString(language.Text(word) + "\n")
		}
		_, err := text.WriteTo(os.Stdout)
		return err
	}
	file := words.Pack(language)
	fmt.Printf("%s: %d words in %d bytes\n", name, words.Len(), len(file))
	return maybe.WriteFile(filepath.Join(site, lexicon.Path(name)), file, 0o644)
}
