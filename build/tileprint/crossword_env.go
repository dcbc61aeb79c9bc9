package main

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"tileprint/core/crossword/env"
)

func crosswordEnvCommand() *cobra.Command {
	var (
		flags          puzzleFlags
		turns          int
		lenient        bool
		replay, puzzle string
	)
	command := &cobra.Command{
		Use:   "env",
		Short: "Play the Crosswords text game over JSON lines",
		Long: `Play TextArena's Crosswords game over JSON lines. The first line printed has the
opening "observation". Each line of input then gets one line in reply:

  {"action": "[0 3 A] [1 3 B]"}           "observation", "done", "reward" and "reason"
  {"reset": {"seed": 7, "num_words": 12}}  a new game; what it leaves out is as in the flags
  {"transcript": true}                     the whole game so far, as "transcript"

A request that cannot be met gets {"error": "..."}, and the game goes on.`,
		Example: `  echo '{"action": "[0 0 A]"}' | tileprint crossword env --id Crosswords-v0 --seed 490`,
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			options, err := flags.options(command)
			if err != nil {
				return err
			}
			if options, err = (env.Reset{MaxTurns: &turns, Lenient: &lenient}).Apply(options); err != nil {
				return err
			}
			var recorded func(uint64) (env.Record, error)
			switch {
			case command.Flags().Changed("replay"):
				var first uint64
				if recorded, first, err = readRecords(replay); !command.Flags().Changed("seed") {
					flags.seed = first
				}
			case command.Flags().Changed("puzzle"):
				options.Source, err = fileSource(command, puzzle)
			default:
				err = flags.addSource(command, &options)
			}
			if err != nil {
				return err
			}
			session := env.NewSession(options)
			session.Recorded = recorded
			opening, err := session.Do(env.Request{Reset: &env.Reset{Seed: &flags.seed}})
			if err != nil {
				return err
			}
			if err := json.NewEncoder(command.OutOrStdout()).Encode(opening); err != nil {
				return err
			}
			return converse(session, command.InOrStdin(), command.OutOrStdout())
		},
	}
	flags.addTo(command)
	command.Flags().IntVar(&turns, "max-turns", env.DefaultTurns, "number of turns allowed")
	command.Flags().BoolVar(&lenient, "lenient", false, "as in later TextArena: the first invalid move in a row only warns, and a loss pays the share filled")
	command.Flags().StringVar(&replay, "replay", "", "play recorded puzzles from a `file` of JSON lines; the seed picks one")
	command.Flags().StringVar(&puzzle, "puzzle", "", "play a puzzle `file`: .puz, .ipuz, .jpz or .xd")
	command.MarkFlagsMutuallyExclusive("replay", "puzzle", "words", "bank")
	command.MarkFlagsMutuallyExclusive("replay", "puzzle", "num-words")
	return command
}

// converse answers each line that is not blank, and writes the reply before it reads on.
func converse(session *env.Session, in io.Reader, out io.Writer) error {
	reader := bufio.NewReaderSize(in, env.MaxRequest+2)
	for {
		line, err := reader.ReadSlice('\n')
		var reply []byte
		if len(bytes.TrimSpace(line)) > 0 {
			reply = append(session.Answer(line), '\n')
		}
		for err == bufio.ErrBufferFull { // the rest of a line that was refused as too long
			_, err = reader.ReadSlice('\n')
		}
		if _, err := out.Write(reply); err != nil {
			return err
		}
		if err == io.EOF {
			return nil
		} else if err != nil {
			return inFile("-", err)
		}
	}
}

func fileSource(command *cobra.Command, path string) (env.Source, error) {
	if path == "-" {
		return nil, errors.New("standard input carries the moves, so --puzzle needs a file")
	}
	p, _, err := readPuzzle(command, path)
	if err != nil {
		return nil, err
	}
	if _, err := env.NewGame(p, env.Rules{}); err != nil {
		return nil, inFile(path, err)
	}
	return env.Fixed(p), nil
}

// maxRecordBytes limits a file of recorded puzzles, after any unzipping.
const maxRecordBytes = 256 << 20

// readRecords reads recorded puzzles, one a line, and returns them by seed with the first seed.
// A line without a "seed" has its place among the records, counting from 0.
// A file's only puzzle serves for every seed.
func readRecords(path string) (bySeed func(uint64) (env.Record, error), first uint64, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, 0, inFile(path, err)
	}
	defer file.Close()
	var in io.Reader = file
	if strings.HasSuffix(path, ".gz") {
		if in, err = gzip.NewReader(file); err != nil {
			return nil, 0, inFile(path, err)
		}
	}
	data, err := readGameText(in, maxRecordBytes, "a file of recorded puzzles")
	if err != nil {
		return nil, 0, inFile(path, err)
	}
	values, err := splitJSON(data)
	if err != nil {
		return nil, 0, inFile(path, err)
	}
	if len(values) == 0 {
		return nil, 0, inFile(path, errors.New("the file has no recorded puzzle"))
	}
	lines := map[uint64][]jsonValue{}
	for i, value := range values {
		var head struct{ Seed *uint64 }
		if err := json.Unmarshal(value.text, &head); err != nil {
			return nil, 0, inFile(path, fmt.Errorf("line %d is not a recorded puzzle: %w", value.line, err))
		}
		seed := *cmp.Or(head.Seed, new(uint64(i)))
		if i == 0 {
			first = seed
		}
		lines[seed] = append(lines[seed], value)
	}
	return func(seed uint64) (record env.Record, err error) {
		if len(values) == 1 {
			seed = first
		}
		switch found := lines[seed]; len(found) {
		case 0:
			return record, inFile(path, fmt.Errorf("no recorded puzzle has seed %d", seed))
		case 1:
			if err := json.Unmarshal(found[0].text, &record); err != nil {
				return record, inFile(path, fmt.Errorf("line %d: %w", found[0].line, err))
			}
			return record, nil
		default:
			return record, inFile(path, fmt.Errorf("lines %d and %d both have seed %d; put them in separate files", found[0].line, found[1].line, seed))
		}
	}, first, nil
}
