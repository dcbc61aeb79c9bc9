// Tileprint is the native twin of the page: the same core, with the shipped models embedded.
package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

func main() {
	if command, err := rootCommand().ExecuteC(); err != nil {
		fmt.Fprintln(os.Stderr, "tileprint:", err)
		if command.ValidateArgs(command.Flags().Args()) != nil {
			fmt.Fprintln(os.Stderr, "Usage:", command.UseLine())
		}
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:               "tileprint",
		Short:             "Tell a Scrabble board's language from its shape alone",
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	root.AddCommand(guessCommand(), boardCommand(), fitCommand(), sampleCommand(), entropyCommand(), movesCommand(), selfplayCommand(), leavesCommand(), crosswordCommand())
	return root
}
