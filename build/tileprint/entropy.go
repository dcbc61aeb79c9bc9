package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"tileprint/core/lattice"
	"tileprint/core/maxent/integrate"
)

// uniformName stands for the uniform model in place of a file.
const uniformName = "uniform"

func entropyCommand() *cobra.Command {
	var (
		long      longFlags
		asJSON    bool
		tiles     string
		errorBits float64
	)
	command := &cobra.Command{
		Use:   "entropy MODEL.json | uniform",
		Short: "Measure a model's entropy",
		Long: `Measure a model's entropy H in bits, by thermodynamic integration from the
uniform model, whose entropy is H0. Each figure comes with its standard error.
A model with several pinned squares gets only H - H0.

"uniform" counts the connected patterns through the centre of a Scrabble board.`,
		Example: "  tileprint entropy french.json\n  tileprint entropy --json uniform --tiles 95-101",
		Args:    oneArgument(`a model file or "uniform"`),
		RunE: func(command *cobra.Command, args []string) error {
			name := args[0]
			if name != uniformName && command.Flags().Changed("tiles") {
				return errors.New(`--tiles goes with "uniform"; a model file has its own range`)
			}
			if !(errorBits >= 0.001) {
				return fmt.Errorf("--error must be at least 0.001 bit, not %g", errorBits)
			}
			progress, finish := progressBar(command, "integrating")
			settings := integrate.Settings{Error: errorBits * math.Ln2, Seed: long.seed, Threads: int(long.threads), Progress: progress}
			entropy, err := measureEntropy(command.Context(), name, tiles, settings)
			finish()
			if err != nil {
				return err
			}
			if entropy.Poor {
				command.PrintErrf("warning: the chains mix poorly (R-hat %.2f), so the true error may be larger than the one stated\n", entropy.RHat)
			}
			if entropy.Short {
				command.PrintErrf("warning: stopped at the limit on work, before the standard error fell to %g bit\n", errorBits)
			}
			if asJSON {
				return json.NewEncoder(command.OutOrStdout()).Encode(newEntropyReport(entropy))
			}
			return printEntropy(command.OutOrStdout(), entropy)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	command.Flags().StringVar(&tiles, "tiles", "93-99", "range of tiles, for uniform")
	command.Flags().Float64Var(&errorBits, "error", 0.03, "standard error to reach, in bits; halving it takes four times as long")
	long.addTo(command)
	return command
}

func measureEntropy(ctx context.Context, name, tiles string, settings integrate.Settings) (integrate.Entropy, error) {
	if name == uniformName {
		sizes, err := lattice.ParseTileRange(tiles)
		if err != nil {
			return integrate.Entropy{}, err
		}
		count, err := integrate.LogCount(ctx, lattice.Centred(lattice.Scrabble, sizes), settings)
		return integrate.Entropy{H: &count.Estimate, H0: &count.Estimate, Diagnostics: count.Diagnostics}, err
	}
	model, err := readModel(name)
	if err != nil {
		return integrate.Entropy{}, err
	}
	entropy, err := integrate.EntropyOf(ctx, model, settings)
	if err != nil {
		return entropy, fmt.Errorf("%s: %w", name, err)
	}
	return entropy, nil
}

// An entropyReport is the JSON form. Entropies are in bits, and energies in nats.
type entropyReport struct {
	Bits        *float64 `json:"bits"`
	Error       float64  `json:"error"`
	DeltaBits   float64  `json:"delta_bits"`
	DeltaError  float64  `json:"delta_error"`
	DeltaF      float64  `json:"delta_f"`
	DeltaFError float64  `json:"delta_f_error"`
	Energy      float64  `json:"energy"`
	EnergyError float64  `json:"energy_error"`
	RHat        float64  `json:"r_hat"`
	ESS         float64  `json:"ess"`
	PoorMixing  bool     `json:"poor_mixing"`
}

func newEntropyReport(entropy integrate.Entropy) entropyReport {
	integral, delta := entropy.Integral, entropy.Integral.DeltaH.Bits()
	report := entropyReport{
		Error: delta.Error, DeltaBits: delta.Value, DeltaError: delta.Error,
		DeltaF: integral.DeltaF.Value, DeltaFError: integral.DeltaF.Error,
		Energy: integral.Energy.Value, EnergyError: integral.Energy.Error,
		RHat: entropy.RHat, ESS: math.Round(entropy.ESS), PoorMixing: entropy.Poor,
	}
	if entropy.H != nil {
		h := entropy.H.Bits()
		report.Bits, report.Error = &h.Value, h.Error
	}
	return report
}

func printEntropy(out io.Writer, entropy integrate.Entropy) error {
	var text []byte
	line := func(name string, e integrate.Estimate, unit string) {
		text = fmt.Appendf(text, "%-7s%9.3f ± %.3f %s\n", name, e.Value, e.Error, unit)
	}
	if entropy.H != nil {
		line("H", entropy.H.Bits(), "bits")
	}
	if integral := entropy.Integral; integral.Curve != nil {
		line("H - H0", integral.DeltaH.Bits(), "bits")
		line("ΔF", integral.DeltaF, "nats")
		line("⟨E⟩", integral.Energy, "nats")
	}
	_, err := out.Write(text)
	return err
}
