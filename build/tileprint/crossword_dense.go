package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"tileprint/core/crossword"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/dense"
	"tileprint/static"
)

func crosswordDenseCommand() *cobra.Command {
	var (
		size int
		seed uint64
	)
	command := bankPuzzleCommand(func(command *cobra.Command, b *bank.Bank) (*crossword.Puzzle, error) {
		return dense.Make(command.Context(), b, size, seed, nil)
	})
	command.Use = "dense"
	command.Short = "Make a fully crossed, symmetric puzzle"
	command.Example = "  tileprint crossword dense --size 15 --seed 7 -o seven.ipuz"
	command.Flags().IntVar(&size, "size", 11, fmt.Sprintf("squares along a side, from %d to %d", dense.MinSize, dense.MaxSize))
	command.Flags().Uint64Var(&seed, "seed", 1, "random seed; it gives the same puzzle on every platform")
	return command
}

func crosswordDailyCommand() *cobra.Command {
	var (
		day  string
		mini bool
	)
	command := bankPuzzleCommand(func(command *cobra.Command, b *bank.Bank) (_ *crossword.Puzzle, err error) {
		date, kind := dense.DateOf(time.Now()), dense.Large
		if command.Flags().Changed("date") {
			if date, err = dense.ParseDate(day); err != nil {
				return nil, err
			}
		}
		if mini {
			kind = dense.Mini
		}
		return dense.Daily(command.Context(), b, date, kind, nil)
	})
	command.Use = "daily"
	command.Short = "Make a day's puzzle"
	command.Example = "  tileprint crossword daily --date 2027-01-02 --mini"
	command.Flags().StringVar(&day, "date", "", "the day, as in 2027-01-02 (default today)")
	command.Flags().BoolVar(&mini, "mini", false, "make the 5x5 puzzle instead of the 11x11")
	return command
}

// bankPuzzleCommand returns a command that prints or saves a puzzle made from the bank.
func bankPuzzleCommand(makePuzzle func(*cobra.Command, *bank.Bank) (*crossword.Puzzle, error)) *cobra.Command {
	var (
		asJSON bool
		output string
	)
	command := &cobra.Command{
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			b, err := bank.Load(static.Data)
			if err != nil {
				return err
			}
			p, err := makePuzzle(command, b)
			if err != nil {
				return err
			}
			if output != "" {
				if err := writePuzzle(output, p, crossword.Progress{}); err != nil || !asJSON {
					return err
				}
			}
			return printPuzzle(command.OutOrStdout(), p, asJSON)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print one line of JSON")
	command.Flags().StringVarP(&output, "output", "o", "", "write the puzzle to an .ipuz or .puz `file`")
	return command
}
