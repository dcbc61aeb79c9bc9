package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"tileprint/core/crossword"
	"tileprint/core/crossword/env"
	"tileprint/core/crossword/solve"
	"tileprint/core/lattice"
	"tileprint/static"
)

func crosswordSolveCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Solve an observation or a puzzle file",
		Long: `Solve the observation on standard input, or a .puz, .ipuz, .jpz or .xd file, from
its English clues and their crossings. The solution in a file is never used.
The observation may be text, or the JSON lines that env prints.

It prints an action: a [row col letter] guess for each empty square that it has
an answer for. The surest come first, because a game stops at the first wrong one.`,
		Example: "  tileprint crossword solve < observation.txt\n  tileprint crossword env --seed 490 < /dev/null | tileprint crossword solve\n  tileprint crossword solve --json monday.puz",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			var puzzle *crossword.Puzzle
			var err error
			if len(args) == 0 || args[0] == "-" {
				puzzle, err = readWith(command, "-", readObservation)
			} else {
				puzzle, _, err = readPuzzle(command, args[0])
			}
			if err != nil {
				return err
			}
			solver, err := solve.Load(static.Data)
			if err != nil {
				return err
			}
			progress, finish := progressBar(command, "solving")
			steps, err := solver.Solve(command.Context(), puzzle, progress)
			finish()
			if err != nil {
				return err
			}
			if len(steps) == 0 {
				command.PrintErrln("warning: there is no empty square, or no known word fits")
			}
			if asJSON {
				return printLines(command.OutOrStdout(), steps)
			}
			_, err = fmt.Fprintln(command.OutOrStdout(), action(puzzle, steps))
			return err
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print each answer as a JSON object, with its clue's place in the list and its confidence")
	return command
}

func readObservation(r io.Reader) (*crossword.Puzzle, error) {
	text, err := readGameText(r, env.MaxRequest, "an observation")
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		if text, err = joinReplies(text); err != nil {
			return nil, err
		}
	}
	return env.ParseObservation(string(text))
}

// joinReplies returns the transcript that env's replies add up to. It reads no solution in them.
func joinReplies(data []byte) (transcript []byte, err error) {
	values, err := splitJSON(data)
	if err != nil {
		return nil, err
	}
	for _, value := range values {
		var reply struct{ Observation, Transcript string }
		if err := json.Unmarshal(value.text, &reply); err != nil {
			return nil, fmt.Errorf("line %d is not a reply of env: %w", value.line, err)
		}
		// A message starts with its sender. An observation that does not is a whole puzzle, as in a record.
		if reply.Observation != "" && !strings.HasPrefix(reply.Observation, "\n[") {
			transcript = nil
		}
		transcript = append(transcript, reply.Observation+reply.Transcript...)
	}
	return transcript, nil
}

// action returns one guess for each square that the steps fill, in their order.
func action(puzzle *crossword.Puzzle, steps []solve.Step) string {
	var guesses []string
	guessed := map[lattice.Square]bool{}
	for _, step := range steps {
		for place, square := range puzzle.Clues[step.Clue].Squares {
			if !puzzle.At(square).Given && !guessed[square] {
				guessed[square] = true
				guesses = append(guesses, env.Guess{Square: square, Letter: step.Word[place : place+1]}.String())
			}
		}
	}
	return strings.Join(guesses, " ")
}

// printLines prints one JSON object a line.
func printLines[Line any](out io.Writer, lines []Line) error {
	for _, line := range lines {
		if err := json.NewEncoder(out).Encode(line); err != nil {
			return err
		}
	}
	return nil
}

var letterPattern = regexp.MustCompile(`^[A-Za-z?]+$`)

func crosswordSearchCommand() *cobra.Command {
	var (
		asJSON bool
		most   uint16
	)
	command := &cobra.Command{
		Use:   "search CLUE PATTERN",
		Short: "Rank the answers to a clue",
		Long: `Rank the answers to an English clue. The pattern has a letter for each known square,
and ? or . or _ for each unknown one. Spaces and hyphens in it do not count.`,
		Example: `  tileprint crossword search "Frozen dessert" "i??c????"`,
		Args:    cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			pattern := strings.NewReplacer(".", "?", "_", "?", " ", "", "-", "").Replace(args[1])
			if !letterPattern.MatchString(pattern) {
				return fmt.Errorf("the pattern %q must have a letter from A to Z, or ?, for each square", args[1])
			}
			solver, err := solve.Load(static.Data)
			if err != nil {
				return err
			}
			candidates := solver.Search(args[0], pattern, int(most))
			if len(candidates) == 0 && most > 0 {
				command.PrintErrln("warning: no known word fits", args[1])
			}
			if asJSON {
				return printLines(command.OutOrStdout(), candidates)
			}
			var text []byte
			for _, c := range candidates {
				text = fmt.Appendf(text, "%s %5.1f%%\n", c.Word, 100*c.Probability)
			}
			_, err = command.OutOrStdout().Write(text)
			return err
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print each answer as a JSON object")
	command.Flags().Uint16VarP(&most, "most", "n", 10, "most answers to print")
	return command
}
