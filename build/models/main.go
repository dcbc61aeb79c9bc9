// Models rebuilds the paper's models from the shipped boards, and prints their
// tables in docs/guessing.md. Run it from the top of the checkout.
package main

import (
	"context"
	"flag"
	"log"
	"os"
	"path/filepath"

	"tileprint/core/guess"
	"tileprint/core/guess/learn"
)

const site = "static"

func main() {
	log.SetFlags(0)
	from := flag.String("import", "", "first pack the boards anew, from the pattern files in this `folder`")
	seed := flag.Uint64("seed", 1, "random seed")
	// The default puts 0.1 nat at five standard errors.
	standardError := flag.Float64("error", 0.02, "standard error of each free energy, in `nats`; halving it takes four times as long")
	flag.Parse()
	if err := rebuild(*from, *standardError, *seed); err != nil {
		log.Fatal("models: ", err)
	}
}

func rebuild(from string, standardError float64, seed uint64) error {
	if from != "" {
		if err := importBoards(from, site); err != nil {
			return err
		}
	}
	paper, err := learn.Paper(context.Background(), os.DirFS(site), standardError, seed, func(done, total int) {
		log.Printf("class %d of %d", done+1, total)
	})
	if err != nil {
		return err
	}
	file, err := paper.MarshalBinary()
	if err != nil {
		return err
	}
	printTables(paper)
	return os.WriteFile(filepath.Join(site, guess.PaperPath), file, 0o644)
}
