package main

import "github.com/spf13/cobra"

func crosswordCommand() *cobra.Command {
	command := &cobra.Command{Use: "crossword", Short: "Make, read, play, fill and solve crosswords"}
	command.AddCommand(crosswordFillCommand(), crosswordDenseCommand(), crosswordDailyCommand())
	command.AddCommand(crosswordShowCommand(), crosswordExportCommand())
	command.AddCommand(crosswordSolveCommand(), crosswordSearchCommand())
	command.AddCommand(crosswordNewCommand(), crosswordEnvCommand())
	return command
}
