package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tileprint/core/crossword"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/env"
	"tileprint/core/crossword/weave"
	"tileprint/core/crossword/wordlist"
	"tileprint/static"
)

// puzzleFlags choose a puzzle. With the same flags, new and env have the same one.
type puzzleFlags struct {
	id, prefill, list string
	seed              uint64
	hardcore          bool
	words, bank       int
}

func (f *puzzleFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	// TextArena spells its parameters with underscores.
	flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ReplaceAll(name, "_", "-"))
	})
	flags.StringVar(&f.id, "id", env.BasicID, env.BasicID+", or "+env.HardcoreID+" for rarer words")
	flags.Uint64Var(&f.seed, "seed", 0, "which puzzle")
	flags.BoolVar(&f.hardcore, "hardcore", false, "use rarer words, whatever the id")
	flags.IntVar(&f.words, "num-words", env.DefaultWords, fmt.Sprintf("number of words, up to %d; with --words, as many as the list has", weave.MaxWords))
	flags.StringVar(&f.prefill, "prefill", string(env.None), "letters given at the start: none, easy, medium or hard")
	flags.StringVar(&f.list, "words", "", "`file` of your own words and clues: CSV, lines of \"word: clue\", or JSON lines")
	flags.IntVar(&f.bank, "bank", bank.Latest, "`version` of the word bank, for a seed from an earlier release")
	command.MarkFlagsMutuallyExclusive("words", "bank")
}

// options checks the flags, and returns them with no source of puzzles.
func (f *puzzleFlags) options(command *cobra.Command) (env.Options, error) {
	reset := env.Reset{ID: f.id, NumWords: &f.words, Prefill: env.Level(f.prefill)}
	if command.Flags().Changed("hardcore") {
		reset.Hardcore = &f.hardcore
	}
	if f.list != "" && !command.Flags().Changed("num-words") {
		reset.NumWords = new(weave.MaxWords)
	}
	return reset.Apply(env.Options{})
}

// addSource has the options weave their puzzles, from the user's list or else from the bank.
func (f *puzzleFlags) addSource(command *cobra.Command, options *env.Options) (err error) {
	if command.Flags().Changed("words") {
		options.Source, err = listSource(command, f.list)
		return err
	}
	words, err := bank.LoadVersion(static.Data, f.bank)
	options.Bank = strconv.Itoa(f.bank)
	options.Source = func(o env.Options, seed uint64) (*crossword.Puzzle, error) {
		return weave.FromBank(words, o.NumWords, o.Hardcore, seed)
	}
	return err
}

func listSource(command *cobra.Command, path string) (env.Source, error) {
	entries, err := readWith(command, path, wordlist.Read)
	if err != nil {
		return nil, err
	}
	return func(o env.Options, seed uint64) (*crossword.Puzzle, error) {
		level := wordlist.OfLevel(entries, o.Hardcore)
		p, remarks, err := weave.FromPartOfList(level, o.NumWords, seed)
		if err != nil {
			return nil, inFile(path, err)
		}
		if len(p.Clues)+len(remarks.Unjoined) < len(level) && !command.Flags().Changed("num-words") {
			command.PrintErrf("note: %s has %d words, and the seed chose %d of them\n", path, len(level), len(p.Clues))
		}
		for _, e := range remarks.Unjoined {
			command.PrintErrf("warning: %s: line %d: %s is left out, since it found no place to cross the other words\n", path, e.Line, e.Word)
		}
		for _, e := range remarks.Revealed {
			command.PrintErrf("warning: %s: line %d: the clue for %s contains its answer\n", path, e.Line, e.Word)
		}
		return p, nil
	}, nil
}

func crosswordNewCommand() *cobra.Command {
	var (
		flags  puzzleFlags
		asJSON bool
		output string
	)
	command := &cobra.Command{
		Use:   "new",
		Short: "Make a freeform crossword",
		Long: `Make a freeform crossword from the word bank or from your own words, and print it
with its solution. It is the puzzle that "crossword env" plays with the same flags.`,
		Example: `  tileprint crossword new --seed 490 --num-words 20
  tileprint crossword new --words animals.csv -o animals.ipuz`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			options, err := flags.options(command)
			if err != nil {
				return err
			}
			if err := flags.addSource(command, &options); err != nil {
				return err
			}
			p, err := options.Source(options, flags.seed)
			if err != nil {
				return err
			}
			p = env.Prefill(p, options.Prefill, flags.seed)
			if options.Bank != "" {
				p.Title = fmt.Sprintf("%s, %d words, seed %d, bank %s", options.ID(), options.NumWords, flags.seed, options.Bank)
			}
			if output != "" {
				if err := writePuzzle(output, p, crossword.Progress{}); err != nil || !asJSON {
					return err
				}
			}
			return printPuzzle(command.OutOrStdout(), p, asJSON)
		},
	}
	flags.addTo(command)
	command.Flags().BoolVar(&asJSON, "json", false, "print one line of JSON")
	command.Flags().StringVarP(&output, "output", "o", "", "write the puzzle to an .ipuz or .puz `file`")
	return command
}
