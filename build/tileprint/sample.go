package main

import (
	"bufio"
	"fmt"

	"github.com/spf13/cobra"

	"tileprint/core/lattice"
	"tileprint/core/maxent/sample"
)

func sampleCommand() *cobra.Command {
	var (
		long   longFlags
		n      int
		lambda float64
	)
	command := &cobra.Command{
		Use:   "sample MODEL.json",
		Short: "Draw patterns from a model",
		Long: `Draw patterns from a model by Markov chain Monte Carlo, and print a pattern
line for each, in chain order. The chains are warmed up first, and thinned until
the patterns are nearly independent. Poor mixing is reported on standard error.`,
		Example: "  tileprint sample french.json -n 1000 > drawn.txt",
		Args:    oneArgument("a model file"),
		RunE: func(command *cobra.Command, args []string) error {
			model, err := readModel(args[0])
			if err != nil {
				return err
			}
			progress, finish := progressBar(command, "sampling")
			out := bufio.NewWriterSize(command.OutOrStdout(), 1<<16)
			settings := sample.Settings{Lambda: &lambda, Seed: long.seed, Threads: int(long.threads), Progress: progress}
			diagnostics, err := sample.Stream(command.Context(), model, n, settings, func(block []lattice.Pattern) error {
				for _, p := range block {
					if _, err := out.Write(append(p.AppendLine(out.AvailableBuffer()), '\n')); err != nil {
						return err
					}
				}
				return out.Flush()
			})
			finish()
			if err != nil {
				return fmt.Errorf("sampling %s: %w", args[0], err)
			}
			if diagnostics.Poor {
				command.PrintErrf("warning: the chains mix poorly (R-hat %.2f; the %d patterns are worth about %.0f independent ones), so they may not represent the model\n",
					diagnostics.RHat, n, max(diagnostics.ESS, 1))
			}
			return nil
		},
	}
	command.Flags().IntVarP(&n, "number", "n", 1, fmt.Sprintf("number of patterns, up to %d", sample.MaxPatterns))
	command.Flags().Float64Var(&lambda, "lambda", 1, "scale the energy: 0 is the uniform model, 1 the model itself")
	long.addTo(command)
	return command
}

// oneArgument refuses any other number of arguments, and says what the one should be.
func oneArgument(what string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%s takes %s, and was given %d arguments", command.Name(), what, len(args))
		}
		return nil
	}
}
