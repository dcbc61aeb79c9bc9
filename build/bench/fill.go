package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"tileprint/build/site/toolchain"
	"tileprint/core/crossword/fill"
)

// qxw is where Debian installs the peer.
const qxw = "/usr/games/qxw"

// benchFill times whole commands, so loading the list counts on both sides. Our
// time for a grid is the median over the first seeds; Qxw's search is not random.
func benchFill(b *bench) error {
	const seeds = 5
	words, deck := filepath.Join(b.scratch, "words.txt"), filepath.Join(b.scratch, "grid.qxd")
	if err := gunzip(filepath.Join(b.shared, "fill", "words.txt.gz"), words); err != nil {
		return err
	}
	grids, _ := filepath.Glob(filepath.Join(b.shared, "fill", "grid-*.txt"))
	if len(grids) == 0 {
		return fmt.Errorf("there are no grids in %s", filepath.Join(b.shared, "fill"))
	}
	peer := make([]float64, len(grids))
	for i, grid := range grids {
		err := writeDeck(grid, deck)
		if err != nil {
			return err
		}
		if _, peer[i], err = timed([]string{qxw, "-b", "-d", words, deck}); err != nil {
			return err
		}
	}
	for _, target := range []toolchain.Target{toolchain.Plain, toolchain.Wasm} {
		var ours []float64
		for i, grid := range grids {
			seconds := make([]float64, seeds)
			for seed := range seconds {
				var err error
				if _, seconds[seed], err = b.tileprint(target, "crossword", "fill", grid, "--words", words, "--seed", fmt.Sprint(seed+1)); err != nil {
					return err
				}
			}
			ours = append(ours, middle(seconds))
			b.compare(fmt.Sprintf("%s, %v", filepath.Base(grid), target), ours[i], peer[i], lowerIsBetter)
		}
		_, start, err := b.tileprint(target, "--help")
		if err != nil {
			return err
		}
		fmt.Printf("%-52s %10.3f\n", fmt.Sprintf("of which starting the program, %v", target), start)
		b.compare(fmt.Sprintf("median grid, %v", target), middle(ours), middle(peer), lowerIsBetter)
		b.compare(fmt.Sprintf("worst grid, %v", target), slices.Max(ours), slices.Max(peer), lowerIsBetter)
	}
	return nil
}

// middle returns the median.
func middle(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// writeDeck writes an empty grid as Qxw's batch mode reads it: a line for each word, which names its squares.
func writeDeck(gridPath, deckPath string) error {
	text, err := os.ReadFile(gridPath)
	if err != nil {
		return err
	}
	p, err := fill.ReadGrid(bytes.NewReader(text))
	if err != nil {
		return fmt.Errorf("%s: %w", gridPath, err)
	}
	var deck []byte
	for _, entry := range p.Clues {
		for _, s := range entry.Squares {
			deck = fmt.Appendf(deck, "s%d ", p.Grid.Index(s))
		}
		deck = append(deck, '\n')
	}
	return os.WriteFile(deckPath, deck, 0o600)
}

func gunzip(from, to string) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	defer file.Close()
	zipped, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	text, err := io.ReadAll(zipped)
	if err != nil {
		return err
	}
	return os.WriteFile(to, text, 0o600)
}
