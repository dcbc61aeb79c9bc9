package main

import (
	"bufio"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
)

func boardCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "board FILE...",
		Short: "Print a pattern line for each board in the files",
		Long: `Print a pattern line for each board in the files: 225 characters, row by row,
1 for a tile and 0 for an empty square.

A file may be a GCG game record, CGP positions, a Woogles game in JSON, text
grids, spreadsheet cells, pattern lines or a .boards set, gzipped or not. Its
form is recognised by content. "-" is standard input.

A bad file is reported and the rest are still read; the exit status is then 1.`,
		Example: "  tileprint board game.gcg\n  tileprint board club/*.gcg > club.txt",
		Args:    cobra.MinimumNArgs(1),
		RunE:    printPatternLines,
	}
}

func printPatternLines(command *cobra.Command, paths []string) error {
	out := bufio.NewWriterSize(command.OutOrStdout(), 1<<16)
	failures := 0
	for _, path := range paths {
		boards, err := readBoards(command, path)
		if err != nil {
			if len(paths) == 1 {
				return err
			}
			command.PrintErrln("tileprint:", err)
			failures++
		}
		printBoardWarnings(command, path, boards)
		for i := range boards {
			if _, err := out.Write(append(boards[i].Pattern.AppendLine(out.AvailableBuffer()), '\n')); err != nil {
				return err
			}
		}
	}
	err := out.Flush()
	if failures > 0 {
		err = errors.Join(err, fmt.Errorf("%d of %d files could not be read", failures, len(paths)))
	}
	return err
}
