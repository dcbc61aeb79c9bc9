package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tileprint/core/boardfile"
	"tileprint/core/guess"
	"tileprint/core/work"
	"tileprint/static"
	"tileprint/web/text"
)

func guessCommand() *cobra.Command {
	var asJSON bool
	var method string
	command := &cobra.Command{
		Use:   "guess FILE...",
		Short: "Guess each board's language, and whether people or bots played it",
		Long: `Guess prints a probability for each language and kind of player, for every
board in the files ("-" is standard input). A board that cannot be judged gets
the reason, and the rest go on. A file that cannot be read makes the exit
status 1, and the other files go on.

Methods:
  best         the pairwise model, averaged over the board and its transpose
  pairwise     the paper's pairwise model, p2
  independent  the paper's independent model, p1
  words        the number of words alone`,
		Example: "  tileprint guess game.gcg\n  tileprint guess --json --method pairwise boards.txt.gz",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			if !slices.Contains(guess.Methods, guess.Method(method)) {
				return fmt.Errorf("--method is one of %v, not %q", guess.Methods, method)
			}
			return runGuess(command, paths, guess.Method(method), asJSON)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print one JSON object for each board")
	command.Flags().StringVar(&method, "method", string(guess.Best), "best, pairwise, independent or words")
	return command
}

// An answer is what guess says of one board.
type answer struct {
	File      string                     `json:"file"`
	Line      int                        `json:"line,omitzero"`
	Error     string                     `json:"error,omitzero"`
	Languages map[guess.Language]float64 `json:"languages,omitzero"`
	Classes   guess.Posterior            `json:"classes,omitzero"`
	Warnings  []string                   `json:"warnings"`
}

func runGuess(command *cobra.Command, paths []string, method guess.Method, asJSON bool) error {
	guesser, err := guess.Load(static.Data)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(command.OutOrStdout())
	var failures []error
	judged := false
	for _, path := range paths {
		boards, err := readBoards(command, path)
		if err != nil {
			failures = append(failures, err)
			continue
		}
		// Each batch is judged on every CPU and then printed, so memory does not grow with the file.
		const batchSize, chunkSize = 8192, 256
		done := 0
		progress, finish := progressBar(command, "guessing")
		for batch := range slices.Chunk(boards, batchSize) {
			chunks := slices.Collect(slices.Chunk(batch, chunkSize))
			lines := make([]strings.Builder, len(chunks))
			err := work.Chunks(command.Context(), len(chunks), 0, nil, func(chunk int) error {
				for _, board := range chunks[chunk] {
					if err := answerFor(guesser, method, path, board).write(&lines[chunk], asJSON); err != nil {
						return err
					}
				}
				return nil
			})
			if err != nil {
				return err
			}
			for i := range lines {
				out.WriteString(lines[i].String())
			}
			if done += len(batch); done < len(boards) {
				progress(done, len(boards))
			}
		}
		finish()
		judged = true
	}
	failures = append(failures, out.Flush())
	if judged && !asJSON {
		command.PrintErrln(text.ClosestOfFive, text.HitRate(guesser.Scores[method]))
	}
	return errors.Join(failures...)
}

func answerFor(guesser *guess.Guesser, method guess.Method, path string, board boardfile.Board) answer {
	a := answer{File: inputName(path), Line: board.Line, Warnings: append([]string{}, board.Warnings...)}
	verdict, refusal := guesser.Guess(board.Pattern, method)
	if refusal != nil {
		a.Error = refusal.Error()
		return a
	}
	a.Classes, a.Languages = verdict.Posterior, map[guess.Language]float64{}
	for _, chance := range verdict.Posterior.Languages() {
		a.Languages[chance.Language] = chance.Probability
	}
	a.Warnings = append(a.Warnings, verdict.Warnings()...)
	return a
}

func (a answer) write(w io.Writer, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(w).Encode(a)
	}
	place := a.File
	if a.Line > 0 {
		place += fmt.Sprint(":", a.Line)
	}
	said := "no verdict: " + a.Error
	if a.Error == "" {
		var parts []string
		for _, chance := range a.Classes.Languages() {
			parts = append(parts, fmt.Sprint(chance.Language, " ", text.Chance(chance.Probability)))
		}
		said = strings.Join(parts, ", ") + "; human " + text.Percent(a.Classes.PlayedBy(guess.Human))
	}
	_, err := fmt.Fprintf(w, "%s: %s\n", place, strings.Join(append([]string{said}, a.Warnings...), "\n  warning: "))
	return err
}
