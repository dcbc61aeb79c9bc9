package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"tileprint/core/lattice"
	"tileprint/core/maxent/fit"
)

type fitFlags struct {
	longFlags
	output, tiles, prior string
	l2                   float64
	independent          bool
}

func fitCommand() *cobra.Command {
	var flags fitFlags
	command := &cobra.Command{
		Use:   "fit FILE... -o MODEL.json",
		Short: "Fit a maximum-entropy model to boards",
		Long: `Fit the paper's pairwise model, a field h for each square and a coupling J
for each pair, by pseudolikelihood. A FILE of - is standard input.

Boards outside the tile range, in several pieces or with an empty centre are
skipped and counted. Without --tiles the range is that of finished games, 93-99,
95-101 or 97-103, if one holds 95% of the boards, and otherwise spans them all.
A fit draws no random numbers, so --seed does not change it.`,
		Example: `  tileprint fit french.txt.gz -o french.json
  tileprint fit club/*.gcg --prior english.json -o club.json`,
		Args: func(_ *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return errors.New("name the files of boards to fit: tileprint fit FILE... -o MODEL.json")
			}
			return nil
		},
		RunE: flags.run,
	}
	command.Flags().StringVarP(&flags.output, "output", "o", "", "`file` to write the model to, or - for standard output")
	command.Flags().StringVar(&flags.tiles, "tiles", "", "`range` of tile counts, such as 93-99 (default chosen from the boards)")
	command.Flags().Float64Var(&flags.l2, "l2", 0, "penalty `X`: adds (X/2) sum(i<j) (8 J_ij)^2 to the loss (default chosen from the number of boards)")
	command.Flags().StringVar(&flags.prior, "prior", "", "`model` for the penalty to pull toward in place of 0; it helps a small sample")
	command.Flags().BoolVar(&flags.independent, "independent", false, "fit the independent model, with J = 0")
	flags.addTo(command)
	return command
}

func (f *fitFlags) run(command *cobra.Command, paths []string) error {
	settings, err := f.settings(command)
	if err != nil {
		return err
	}
	if f.output == "" {
		return errors.New("name the file to write the model to: -o MODEL.json")
	}
	if err := checkOutput(f.output, paths); err != nil {
		return err
	}
	var tiles lattice.TileRange
	tilesGiven := command.Flags().Changed("tiles")
	if tilesGiven {
		if tiles, err = lattice.ParseTileRange(f.tiles); err != nil {
			return fmt.Errorf("--tiles: %w", err)
		}
	}
	boards, err := readPatterns(command, paths)
	if err != nil {
		return err
	}
	if len(boards) == 0 {
		return errors.New("the files hold no boards")
	}
	if !tilesGiven {
		tiles = fit.ChooseTiles(boards)
		command.PrintErrf("Using boards of %v tiles; --tiles sets another range.\n", tiles)
	}

	method := fit.Pairwise
	if f.independent {
		method = fit.Independent
	}
	progress, finish := progressBar(command, "Fitting")
	settings.Progress = progress
	result, err := method(command.Context(), lattice.Centred(boards[0].Grid(), tiles), boards, settings)
	finish()
	if err != nil {
		return err
	}
	f.report(command, result)
	if f.output == "-" {
		return result.Model.WriteJSON(command.OutOrStdout())
	}
	return writeModel(f.output, result.Model)
}

func (f *fitFlags) settings(command *cobra.Command) (settings fit.Settings, err error) {
	settings.Threads = int(f.threads)
	if command.Flags().Changed("l2") {
		if err := fit.CheckL2(f.l2); err != nil {
			return settings, fmt.Errorf("--l2: %w", err)
		}
		settings.L2 = &f.l2
	}
	if f.independent && (settings.L2 != nil || f.prior != "") {
		return settings, errors.New("--l2 and --prior act on J, which --independent holds at 0")
	}
	if f.prior != "" {
		settings.Prior, err = readModel(f.prior)
	}
	return settings, err
}

// report says on standard error what was fitted and what was left out.
func (f *fitFlags) report(command *cobra.Command, result fit.Result) {
	skipped := result.Skipped.Total()
	if skipped > 0 {
		command.PrintErrf("Skipped %d of %d boards: %v.\n", skipped, skipped+result.Used, result.Skipped)
	}
	how := ""
	if !f.independent {
		how = fmt.Sprintf(" in %d iterations with --l2 %v", result.Iterations, result.Model.L2)
	}
	noun := "boards"
	if result.Used == 1 {
		noun = "board"
	}
	command.PrintErrf("Fitted %d %s%s. The loss on them is %.4f nats a board.\n", result.Used, noun, how, result.Curve[len(result.Curve)-1])
	if !result.Converged {
		command.PrintErrln("tileprint: warning: the fit had not converged; a larger --l2 will help")
	}
}
