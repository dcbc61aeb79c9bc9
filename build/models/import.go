package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"tileprint/core/boardfile"
	"tileprint/core/corpus"
	"tileprint/core/lattice"
)

// importBoards packs each set's NAME.txt.gz from a folder into the site's data.
func importBoards(from, site string) error {
	for _, set := range corpus.Sets {
		for _, name := range set.Names {
			source := filepath.Join(from, name+".txt.gz")
			file, err := os.ReadFile(source)
			if err != nil {
				return err
			}
			boards, err := boardfile.Read(bytes.NewReader(file))
			if err != nil {
				return fmt.Errorf("%s: %w", source, err)
			}
			patterns := make([]lattice.Pattern, len(boards))
			for i := range boards {
				patterns[i] = boards[i].Pattern
			}
			var packed bytes.Buffer
			if err := boardfile.WritePacked(&packed, patterns); err != nil {
				return err
			}
			if err := os.WriteFile(filepath.Join(site, corpus.Path(name)), packed.Bytes(), 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}
