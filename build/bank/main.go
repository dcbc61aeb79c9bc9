// Bank rebuilds the crossword word bank from WordNet, SUBTLEX, SCOWL and the
// clues in its own folder. Run it from the top of the checkout;
// docs/crossword-bank.md says how to install the sources.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"

	"tileprint/build/bank/sources"
	"tileprint/core/crossword/bank"
)

func main() {
	log.SetFlags(0)
	var folders sources.Folders
	folders.AddFlags(flag.CommandLine)
	out := flag.String("o", filepath.Join("static", bank.Path(bank.Latest)), "`file` to write")
	list := flag.Bool("list", false, "print the entries as tab-separated text, and write no file")
	flag.Parse()

	b, err := rebuild(folders)
	switch {
	case err != nil:
	case *list:
		err = printEntries(b)
	default:
		err = write(b, *out)
	}
	if err != nil {
		log.Fatal("bank: ", err)
	}
}

func rebuild(folders sources.Folders) (*bank.Bank, error) {
	db, errWordNet := folders.ReadWordNet()
	levels, names, errScowl := readScowl(folders)
	counts, errSubtlex := readSubtlex(folders)
	written, errWritten := readWritten(os.DirFS(filepath.Join("build", "bank")))
	if err := errors.Join(errWordNet, errScowl, errSubtlex, errWritten); err != nil {
		return nil, fmt.Errorf("%w\nSee docs/crossword-bank.md for the sources, and -help for their folders", err)
	}
	return assemble(&english{db, levels, names, counts}, written), nil
}

func write(b *bank.Bank, path string) error {
	file, err := b.MarshalBinary()
	if err != nil {
		return err
	}
	printTable(b)
	return maybe.WriteFile(path, file, 0o644)
}

func printEntries(b *bank.Bank) error {
	var text bytes.Buffer
	for _, e := range b.Entries {
		form, source := "headword", "wordnet"
		if e.Inflected {
			form = "inflection"
		}
		if e.Written {
			source = "written"
		}
		fmt.Fprintf(&text, "%s\t%s\t%s\t%s\t%s\n", e.Word, e.Clue, e.Grade, form, source)
	}
	_, err := text.WriteTo(os.Stdout)
	return err
}

// printTable prints the table of docs/crossword-bank.md.
func printTable(b *bank.Bank) {
	type tally struct{ headwords, inflections, written int }
	var grades [bank.Rare + 1]tally
	var all tally
	for _, e := range b.Entries {
		for _, t := range []*tally{&grades[e.Grade], &all} {
			if e.Inflected {
				t.inflections++
			} else {
				t.headwords++
			}
			if e.Written {
				t.written++
			}
		}
	}
	fmt.Println("| Grade | Headwords | Inflections | With a model-written clue |\n|---|--:|--:|--:|")
	for grade, t := range grades {
		fmt.Printf("| %s | %d | %d | %d |\n", bank.Grade(grade), t.headwords, t.inflections, t.written)
	}
	fmt.Printf("| all | %d | %d | %d |\n", all.headwords, all.inflections, all.written)
}
