// Clueindex rebuilds the clue search's index and weights in static/crossword.
//
//	go run ./build/clueindex [-subtlex DIR] [-wordnet DIR] [-scowl DIR]
//	go run ./build/clueindex -refit
//
// docs/crossword-solver.md says where the sources come from.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"

	"tileprint/build/bank/sources"
	"tileprint/build/site/toolchain"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/solve"
	"tileprint/core/crossword/solve/index"
)

type options struct {
	folders sources.Folders
	refit   bool
}

func main() {
	var o options
	o.folders.AddFlags(flag.CommandLine)
	flag.BoolVar(&o.refit, "refit", false, "keep the index, and fit only the weights")
	flag.Parse()
	if err := run(o); err != nil {
		fmt.Fprintln(os.Stderr, "clueindex:", err)
		os.Exit(1)
	}
}

func run(o options) error {
	root, err := toolchain.Root()
	if err != nil {
		return err
	}
	b, err := bank.Load(os.DirFS(filepath.Join(root, "static")))
	if err != nil {
		return err
	}
	written := writtenClues(b)
	indexPath := filepath.Join(root, "static", solve.IndexPath)
	var stored []byte
	if o.refit {
		stored, err = os.ReadFile(indexPath)
	} else {
		stored, err = buildIndex(o.folders, b)
	}
	if err != nil {
		return err
	}
	// The weights are fitted to the index as it is stored, with its vectors rounded.
	x, err := index.Decode(stored)
	if err != nil {
		return err
	}
	fmt.Printf("%d words, %d senses, %d bytes\n", len(x.Spellings), len(x.Parts), len(stored))
	bankTuning, bankHeldOut := split(written)
	quizTuning, quizHeldOut := split(quizClues(written))
	model := fit(x, append(bankTuning, quizTuning...))
	report(os.Stdout, x, model, "bank", bankHeldOut)
	report(os.Stdout, x, model, "quiz", quizHeldOut)
	weights, err := model.Encode()
	if err != nil {
		return err
	}
	if err := maybe.WriteFile(indexPath, stored, 0o644); err != nil {
		return err
	}
	return maybe.WriteFile(filepath.Join(root, "static", solve.WeightsPath), weights, 0o644)
}

func buildIndex(folders sources.Folders, b *bank.Bank) ([]byte, error) {
	s, err := readSources(folders, b)
	if err != nil {
		return nil, err
	}
	x := compile(s, writtenClues(b))
	learnVectors(x, vectorTerms, vectorPasses)
	return x.Encode()
}
