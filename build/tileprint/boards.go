package main

import (
	"slices"

	"github.com/spf13/cobra"

	"tileprint/core/boardfile"
	"tileprint/core/lattice"
)

// readBoards reads the boards in one file, or in standard input if path is "-".
// Errors name the file. Showing the boards' warnings is left to the caller.
func readBoards(command *cobra.Command, path string) ([]boardfile.Board, error) {
	return readWith(command, path, boardfile.Read)
}

// readPatterns reads every board of every file, in order, and prints their
// warnings on standard error. It stops at the first bad file.
func readPatterns(command *cobra.Command, paths []string) ([]lattice.Pattern, error) {
	var patterns []lattice.Pattern
	for _, path := range paths {
		boards, err := readBoards(command, path)
		if err != nil {
			return nil, err
		}
		printBoardWarnings(command, path, boards)
		patterns = slices.Grow(patterns, len(boards))
		for i := range boards {
			patterns = append(patterns, boards[i].Pattern)
		}
	}
	return patterns, nil
}

func printBoardWarnings(command *cobra.Command, path string, boards []boardfile.Board) {
	for i := range boards {
		for _, warning := range boards[i].Warnings {
			command.PrintErrf("tileprint: warning: %s: %s\n", inputName(path), warning)
		}
	}
}
