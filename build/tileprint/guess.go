package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tileprint/core/boardfile"
	"tileprint/core/guess"
	"tileprint/core/guess/table"
	"tileprint/core/lattice"
	"tileprint/core/scrabble/key"
	"tileprint/core/work"
	"tileprint/static"
	"tileprint/web/text"
)

func guessCommand() *cobra.Command {
	var flags guessFlags
	command := &cobra.Command{
		Use:   "guess FILE...",
		Short: "Guess each board's language, and whether people or bots played it",
		Long: `Guess prints a probability for each language and kind of player, for every
board in the files ("-" is standard input). A board that cannot be judged gets
the reason, and the rest go on. A file that cannot be read makes the exit
status 1, and the other files go on. It takes every file that "board" does,
including zips and pictures.

The answer is the closest of five languages: English, French, Greek, Norwegian
and Turkish. Letters play no part.

Methods:
  best         a network that knows people, bots and unfinished games
  pairwise     the paper's pairwise model, p2
  independent  the paper's independent model, p1
  words        the number of words alone`,
		Example: "  tileprint guess game.gcg\n  tileprint guess --json --method pairwise boards.txt.gz\n  tileprint guess --pool our-games/*.gcg",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			if !slices.Contains(guess.Methods, flags.method) {
				return fmt.Errorf("--method is one of %v, not %q", guess.Methods, flags.method)
			}
			if flags.method != guess.Best && (flags.pool || flags.evidence || flags.otherGame) {
				return errors.New("--pool, --evidence and --other-game need --method best")
			}
			return runGuess(command, paths, flags)
		},
	}
	command.Flags().BoolVar(&flags.asJSON, "json", false, "print one JSON object for each board")
	command.Flags().StringVar((*string)(&flags.method), "method", string(guess.Best), "best, pairwise, independent or words")
	command.Flags().BoolVar(&flags.pool, "pool", false, "give one answer for all the boards, as games by the same players in one language")
	command.Flags().BoolVar(&flags.evidence, "evidence", false, "show how each tile pulled for or against the top language")
	command.Flags().BoolVar(&flags.asCSV, "csv", false, "print a table, with a row for each board and each bad file")
	command.Flags().BoolVar(&flags.otherGame, "other-game", false, "ignore the number of tiles, for a game such as Wordfeud or Words With Friends")
	command.MarkFlagsMutuallyExclusive("pool", "evidence", "other-game")
	command.MarkFlagsMutuallyExclusive("pool", "evidence", "csv")
	command.MarkFlagsMutuallyExclusive("json", "csv")
	return command
}

type guessFlags struct {
	method                 guess.Method
	asJSON, pool, evidence bool
	asCSV, otherGame       bool
}

// An answer is what guess says of one board, or of a pool.
type answer struct {
	File       string                     `json:"file,omitzero"`
	Line       int                        `json:"line,omitzero"`
	Error      string                     `json:"error,omitzero"`
	Languages  map[guess.Language]float64 `json:"languages,omitzero"`
	Classes    guess.Posterior            `json:"classes,omitzero"`
	Warnings   []string                   `json:"warnings"`
	Boards     int                        `json:"boards,omitzero"`
	Unfinished bool                       `json:"unfinished,omitzero"`
	Repair     *repairSteps               `json:"repair,omitzero"`
	Level      *guess.Level               `json:"level,omitzero"`
	Standing   *guess.Standing            `json:"standing,omitzero"`
	Evidence   []float64                  `json:"evidence,omitzero"`
	Key        *key.Answer                `json:"key,omitzero"`

	row *table.Row // set for --csv
}

type repairSteps struct {
	Add    []string `json:"add"`
	Remove []string `json:"remove"`
}

func runGuess(command *cobra.Command, paths []string, flags guessFlags) error {
	guesser, err := guess.Load(static.Data)
	if err != nil {
		return err
	}
	if !guesser.Ready(flags.method) {
		paper, err := guess.LoadPaper(static.Data)
		if err != nil {
			return err
		}
		guesser.Adopt(paper)
	}
	if flags.pool {
		return runPool(command, guesser, paths, flags.asJSON)
	}
	out := bufio.NewWriter(command.OutOrStdout())
	var failures []error
	judged := false
	if flags.asCSV {
		out.Write(table.CSV(nil))
	}
	for file := range boardFiles(command, paths) {
		if file.err != nil {
			if failures = append(failures, file.err); flags.asCSV {
				out.Write(table.Failed(file.name, errors.Unwrap(file.err)).AppendCSV(nil))
			}
			continue
		}
		boards := file.boards
		// Each batch is judged on every CPU and then printed, so memory does not grow with the file.
		const batchSize, chunkSize = 2048, 32
		done := 0
		progress, finish := progressBar(command, "guessing")
		for batch := range slices.Chunk(boards, batchSize) {
			chunks := slices.Collect(slices.Chunk(batch, chunkSize))
			lines := make([]strings.Builder, len(chunks))
			err := work.Chunks(command.Context(), len(chunks), 0, nil, func(chunk int) error {
				for _, board := range chunks[chunk] {
					a := answerFor(guesser, flags, file, board)
					var err error
					if a.Key, err = keyFor(board); err != nil {
						return err
					}
					if err := a.write(&lines[chunk], flags.asJSON); err != nil {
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
	if judged && !flags.asJSON {
		command.PrintErrln(text.ClosestOfFive, text.HitRate(guesser.Scores[flags.method]))
	}
	return errors.Join(failures...)
}

// runPool gives no answer unless every file reads, since one from part of them would look like one from all.
func runPool(command *cobra.Command, guesser *guess.Guesser, paths []string, asJSON bool) error {
	var patterns []lattice.Pattern
	var places []string
	pooled := answer{Warnings: []string{}}
	for file := range boardFiles(command, paths) {
		if file.err != nil {
			return file.err
		}
		if file.doubts.OtherGame {
			pooled.Warnings = append(pooled.Warnings, file.name+" is left out: its premium squares are not Scrabble's")
			continue
		}
		for _, board := range file.boards {
			place := answer{File: file.name, Line: board.Line}.place()
			patterns, places = append(patterns, board.Pattern), append(places, place)
			for _, warning := range append(doubtWarnings(file.doubts), board.Warnings...) {
				pooled.Warnings = append(pooled.Warnings, place+": "+warning)
			}
		}
	}
	verdict, refusals := guesser.Pool(patterns)
	judged := len(patterns)
	for i, refusal := range refusals {
		if refusal != nil {
			pooled.Warnings, judged = append(pooled.Warnings, places[i]+" is left out: "+refusal.Error()), judged-1
		}
	}
	if judged > verdict.Boards {
		pooled.Warnings = append(pooled.Warnings, fmt.Sprintf("%d of %d boards count: a pool takes each game once, and at most %d games", verdict.Boards, judged, guess.MostPooled))
	}
	if pooled.Boards = verdict.Boards; verdict.Boards == 0 {
		pooled.Error = "no board could be judged"
	} else {
		pooled.take(verdict)
	}
	return pooled.write(command.OutOrStdout(), asJSON)
}

func answerFor(guesser *guess.Guesser, flags guessFlags, file boardFile, board boardfile.Board) answer {
	var verdict guess.Verdict
	var refusal *guess.Refusal
	switch doubts := (guess.Doubts{Turns: file.doubts.Turns, OtherGame: file.doubts.OtherGame || flags.otherGame}); {
	case flags.method != guess.Best:
		verdict, refusal = guesser.Guess(board.Pattern, flags.method)
		board.Warnings = append(doubtWarnings(doubts), board.Warnings...)
	case flags.evidence && doubts == guess.Doubts{}:
		verdict, refusal = guesser.Explain(board.Pattern)
	case flags.evidence:
		board.Warnings = append(board.Warnings, "--evidence needs a Scrabble board that is known to be upright")
		fallthrough
	default:
		verdict, refusal = guesser.GuessUncertain(board.Pattern, doubts)
	}
	a := answer{File: file.name, Line: board.Line, Warnings: append([]string{}, board.Warnings...)}
	if flags.asCSV {
		a.row = new(table.Judged(file.name, board, verdict, refusal))
	}
	if refusal != nil {
		a.Error = refusal.Error()
	} else {
		a.take(verdict)
	}
	return a
}

func (a *answer) take(verdict guess.Verdict) {
	a.Classes, a.Languages = verdict.Posterior, map[guess.Language]float64{}
	for _, chance := range verdict.Posterior.Languages() {
		a.Languages[chance.Language] = chance.Probability
	}
	a.Warnings = append(a.Warnings, verdict.Warnings()...)
	a.Unfinished, a.Level, a.Standing, a.Evidence = verdict.Unfinished, verdict.Level, verdict.Standing, verdict.Evidence
	if verdict.Repair != nil {
		a.Repair = &repairSteps{squareNames(verdict.Repair.Lay), squareNames(verdict.Repair.Lift)}
	}
}

func squareNames(p lattice.Pattern) []string {
	names := []string{}
	for s := range p.Tiles() {
		names = append(names, s.String())
	}
	return names
}

func (a answer) place() string {
	switch {
	case a.File == "":
		return fmt.Sprintf("pool of %d", a.Boards)
	case a.Line > 0:
		return fmt.Sprint(a.File, ":", a.Line)
	}
	return a.File
}

func (a answer) write(w io.Writer, asJSON bool) error {
	if a.row != nil {
		if a.Key != nil {
			a.row.Key = guess.Language(a.Key.Language)
		}
		_, err := w.Write(a.row.AppendCSV(nil))
		return err
	}
	if asJSON {
		return json.NewEncoder(w).Encode(a)
	}
	lines := []string{"no verdict: " + a.Error}
	if a.Error == "" {
		var parts []string
		for _, chance := range a.Classes.Languages() {
			parts = append(parts, fmt.Sprint(chance.Language, " ", text.Chance(chance.Probability)))
		}
		lines[0] = "closest of these five: " + strings.Join(parts, ", ") + "; human " + text.Percent(a.Classes.PlayedBy(guess.Human))
	}
	if a.Level != nil && !a.Level.Vague {
		lines[0] += fmt.Sprintf("; %v level %s", a.Level.Band, text.Percent(a.Level.Probability))
	}
	for _, warning := range a.Warnings {
		lines = append(lines, "warning: "+warning)
	}
	if k := a.Key; k != nil {
		lines = append(lines, fmt.Sprintf("key, from the letters: %s (%d of %d words)", cmp.Or(k.Language, "none of the five"), k.Found, k.Words))
	}
	if a.Evidence != nil {
		lines = append(lines, a.reasons()...)
	}
	_, err := fmt.Fprintf(w, "%s: %s\n", a.place(), strings.Join(lines, "\n  "))
	return err
}

// reasons writes out the standing, and draws the evidence.
func (a answer) reasons() (lines []string) {
	if s := a.Standing; s != nil {
		lines = append(lines, fmt.Sprintf("percentiles among real people's games: words %.0f, long words %.0f, openness %.0f", s.Words.Percentile, s.LongWords.Percentile, s.Openness.Percentile))
	}
	lines = append(lines, fmt.Sprintf("each tile's pull toward %s, in hundredths of a nat:", a.Classes.Languages()[0].Language))
	for row := range slices.Chunk(a.Evidence, lattice.Scrabble.Columns) {
		var line strings.Builder
		for _, pull := range row {
			if pull == 0 {
				line.WriteString("    .")
			} else {
				fmt.Fprintf(&line, "%+5.0f", 100*pull)
			}
		}
		lines = append(lines, line.String())
	}
	return lines
}
