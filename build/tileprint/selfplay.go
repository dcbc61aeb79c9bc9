package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/engine"
	"tileprint/core/scrabble/leave"
	"tileprint/core/scrabble/player"
	"tileprint/core/work"
	"tileprint/static"
)

func selfplayCommand() *cobra.Command {
	var (
		flags  languageFlags
		run    selfplay
		leaves string
	)
	command := &cobra.Command{
		Use:   "selfplay",
		Short: "Play games between bots or simulated people",
		Long: `Play whole games, and print a pattern line for each final board. A game depends
only on the seed and its number, so machines can share a run by --first and -n.`,
		Example: `  tileprint selfplay --language french -n 100000 > french.txt
  tileprint selfplay --language french -n 100000 --first 100001 > more.txt
  tileprint selfplay --skill club -n 10 --gcg games`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			const mostGames, lastFirst = 1_000_000_000_000, math.MaxInt64 / 2
			if run.games < 1 || run.games > mostGames {
				return fmt.Errorf("-n is from 1 to %d, not %d", mostGames, run.games)
			}
			if run.first < 1 || run.first > lastFirst {
				return fmt.Errorf("--first is from 1 to %d, not %d", lastFirst, run.first)
			}
			language, words, err := flags.load(command)
			if err != nil {
				return err
			}
			values, err := readLeaves(command, language, leaves)
			if err != nil {
				return err
			}
			if run.records != "" {
				if err := os.MkdirAll(run.records, 0o777); err != nil {
					return inFile(run.records, err)
				}
			}
			run.player = player.New(language, words, values)
			progress, finish := progressBar(command, "playing")
			total, err := run.stream(command.Context(), command.OutOrStdout(), progress)
			finish()
			if err != nil {
				return err
			}
			games := float64(run.games)
			command.PrintErrf("games: %d; points a player: %.1f; words a board: %.2f; bingos a game: %.2f\n",
				run.games, float64(total.points)/games/2, float64(total.words)/games, float64(total.bingos)/games)
			return nil
		},
	}
	flags.addTo(command)
	run.addTo(command)
	command.Flags().IntVarP(&run.games, "number", "n", 1, "number of games")
	command.Flags().IntVar(&run.first, "first", 1, "`number` of the first game")
	command.Flags().Var(&run.field, "skill", player.FieldUsage)
	command.Flags().StringVar(&leaves, "leaves", "", "`file` of leave values (default the shipped ones, or else a guess from the tiles)")
	command.Flags().StringVar(&run.records, "gcg", "", "also write each game to this `folder`, as SEED-NUMBER.gcg")
	return command
}

func readLeaves(command *cobra.Command, language *scrabble.Language, path string) (*leave.Values, error) {
	if path == "" {
		return leave.Load(static.Data, language)
	}
	return readWith(command, path, func(in io.Reader) (*leave.Values, error) {
		const mostBytes = 1 << 20
		text, err := io.ReadAll(io.LimitReader(in, mostBytes+1))
		if err != nil {
			return nil, err
		}
		if len(text) > mostBytes {
			return nil, errors.New("a file of leave values has at most 1 MiB")
		}
		return leave.Parse(language, text)
	})
}

// A selfplay is a run of games with consecutive numbers.
type selfplay struct {
	longFlags
	player       *player.Player
	field        player.Field
	first, games int
	// records is the folder for GCG files, if any.
	records string
}

type gameTotals struct{ points, words, bingos int }

// A playedChunk holds the pattern lines and totals of a few games.
type playedChunk struct {
	lines []byte
	gameTotals
}

// stream plays in rounds, and writes each round's boards in order, so its memory does not grow with the run.
func (s *selfplay) stream(ctx context.Context, out io.Writer, progress work.Progress) (total gameTotals, err error) {
	// Threads idle for about half a chunk at the end of a round.
	const chunkGames, chunksAThread = 32, 64
	threads := int(min(cmp.Or(s.threads, math.MaxUint), uint(runtime.GOMAXPROCS(0))))
	round := make([]playedChunk, threads*chunksAThread)
	for done := 0; done < s.games; done += len(round) * chunkGames {
		chunks := round[:min(len(round), (s.games-done+chunkGames-1)/chunkGames)]
		report := func(finished, _ int) { progress.Report(min(done+finished*chunkGames, s.games), s.games) }
		err := work.Chunks(ctx, len(chunks), threads, report, func(i int) error {
			chunk, start := playedChunk{lines: chunks[i].lines[:0]}, done+i*chunkGames
			for game := start; game < min(start+chunkGames, s.games); game++ {
				if err := s.play(s.first+game, &chunk); err != nil {
					return err
				}
			}
			chunks[i] = chunk
			return nil
		})
		if err != nil {
			return total, err
		}
		for _, chunk := range chunks {
			if _, err := out.Write(chunk.lines); err != nil {
				return total, err
			}
			total = gameTotals{total.points + chunk.points, total.words + chunk.words, total.bingos + chunk.bingos}
		}
	}
	return total, nil
}

func (s *selfplay) play(number int, chunk *playedChunk) error {
	seed := engine.GameSeed(s.seed, number)
	skills := s.field.Draw(seed)
	g := s.player.Play(seed, skills)
	pattern := g.Board.Pattern()
	chunk.lines = append(pattern.AppendLine(chunk.lines), '\n')
	chunk.points += g.Scores[0] + g.Scores[1]
	chunk.words += pattern.Words()
	for _, turn := range g.Turns {
		if turn.Move.Action == scrabble.Place && turn.Move.Count == scrabble.RackSize {
			chunk.bingos++
		}
	}
	if s.records == "" {
		return nil
	}
	names := [2]string{"first_" + skills[0].String(), "second_" + skills[1].String()}
	return writeRecord(filepath.Join(s.records, fmt.Sprintf("%d-%06d.gcg", s.seed, number)), g.GCG(names))
}

// writeRecord never replaces a file. One that already holds the record is no fault, so a run can be repeated.
func writeRecord(path, record string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, os.ErrExist) {
		if old, _ := os.ReadFile(path); string(old) == record {
			return nil
		}
		err = errors.New("the file holds another game; give --gcg another folder")
	}
	if err == nil {
		_, err = file.WriteString(record)
		err = cmp.Or(err, file.Close())
	}
	if err != nil {
		return inFile(path, err)
	}
	return nil
}
