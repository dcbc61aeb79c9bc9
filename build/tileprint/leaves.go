package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"tileprint/core/scrabble/engine"
	"tileprint/core/scrabble/leave/learn"
)

func leavesCommand() *cobra.Command {
	var (
		long   longFlags
		source languageFlags
		output string
		games  int
	)
	command := &cobra.Command{
		Use:   "leaves -o FILE",
		Short: "Learn what the tiles kept on a rack are worth",
		Long: `Learn by self-play what the tiles kept on a rack are worth, for any language and
lexicon, and write the values as a leaves file.`,
		Example: "  tileprint leaves --language spanish.json --lexicon palabras.txt -o spanish.leaves",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if games < 1 || games > learn.MaxGames {
				return fmt.Errorf("the number of games is from 1 to %d, not %d", learn.MaxGames, games)
			}
			if err := checkOutput(output, []string{source.language, source.lexicon}); err != nil {
				return err
			}
			language, words, err := source.load(command)
			if err != nil {
				return err
			}
			progress, finish := progressBar(command, "learning")
			settings := learn.Settings{Games: games, Seed: long.seed, Threads: int(long.threads), Progress: progress}
			values, err := learn.Leaves(command.Context(), engine.New(language, words), settings)
			finish()
			if err != nil {
				return err
			}
			text, err := values.MarshalJSON()
			if err != nil {
				return err
			}
			return replaceFile(output, append(text, '\n'))
		},
	}
	source.addTo(command)
	command.Flags().StringVarP(&output, "output", "o", "", "`file` to write")
	command.Flags().IntVarP(&games, "number", "n", learn.DefaultGames, fmt.Sprintf("number of games to learn from, up to %d", learn.MaxGames))
	long.addTo(command)
	_ = command.MarkFlagRequired("output") // fails only for a flag that does not exist
	return command
}
