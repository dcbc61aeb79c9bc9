package main

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/fill"
	"tileprint/static"
)

func crosswordFillCommand() *cobra.Command {
	var (
		long  longFlags
		words string
	)
	command := &cobra.Command{
		Use:   "fill GRID",
		Short: "Fill a grid from a word list",
		Long: `Fill a grid from a word list, with no word repeated, and print its rows. A grid
has a row a line: # for a block, . for an empty square, and letters to keep. A
list has a word or WORD;score a line. If no fill exists, the command says why
and exits 1. The search runs on one thread.`,
		Example: "  tileprint crossword fill grid.txt --words words.txt",
		Args:    oneArgument("a grid file, or - for standard input"),
		RunE: func(command *cobra.Command, args []string) error {
			if args[0] == "-" && words == "-" {
				return errors.New("the grid and the words cannot both come from standard input")
			}
			// Most fills end before there is garbage worth collecting.
			defer debug.SetGCPercent(debug.SetGCPercent(800))
			grid, err := readWith(command, args[0], fill.ReadGrid)
			if err != nil {
				return err
			}
			list, err := fillList(command, words)
			if err != nil {
				return err
			}
			progress, finish := progressBar(command, "filling")
			filled, err := fill.Grid(command.Context(), grid, list, fill.Settings{Seed: long.seed, Progress: progress})
			finish()
			if err != nil {
				return inFile(args[0], err)
			}
			_, err = fmt.Fprintln(command.OutOrStdout(), strings.Join(filled.Rows(), "\n"))
			return err
		},
	}
	command.Flags().StringVar(&words, "words", "", "word list `file` (default the bank's words)")
	long.addTo(command)
	return command
}

// fillList reads the list at path, or the bank's if --words was not given.
func fillList(command *cobra.Command, path string) (*fill.List, error) {
	if command.Flags().Changed("words") {
		return readWith(command, path, fill.ReadList)
	}
	b, err := bank.Load(static.Data)
	if err != nil {
		return nil, err
	}
	return fill.FromBank(b), nil
}
