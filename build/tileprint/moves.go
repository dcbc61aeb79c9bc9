package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/engine"
)

func movesCommand() *cobra.Command {
	var flags languageFlags
	command := &cobra.Command{
		Use:   "moves < positions.jsonl",
		Short: "Count and score the legal placements in positions",
		Long: `Read a position a line, as {"board": "...", "rack": "AEINRS?"}, and print its
number of placements, the best score and the sum of the scores.

A board is 15 rows joined by /, with . for an empty square and lower case for a
blank. On a rack, a blank is ?. A tile of several letters goes in brackets: [CH].
On the empty board only plays across count.`,
		Example: "  tileprint moves --language french --lexicon words.txt < positions.jsonl",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("moves takes no arguments; to read positions from a file, write < %s", args[0])
			}
			return nil
		},
		RunE: func(command *cobra.Command, _ []string) error {
			language, words, err := flags.load(command)
			if err != nil {
				return err
			}
			return answerPositions(engine.New(language, words), command.InOrStdin(), command.OutOrStdout())
		},
	}
	flags.addTo(command)
	return command
}

// answerPositions writes each answer before it reads on, so that a program can converse with it.
func answerPositions(lexicon *engine.Lexicon, in io.Reader, out io.Writer) error {
	const longestLine = 1 << 20
	searcher, answers := lexicon.NewSearcher(), json.NewEncoder(out)
	lines := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, longestLine)
	number := 1
	for ; lines.Scan(); number++ {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		board, rack, err := parsePosition(lexicon.Language(), lines.Bytes())
		if err != nil {
			return inFile("-", fmt.Errorf("line %d: %w", number, err))
		}
		if err := answers.Encode(tallyPlacements(searcher, &board, rack)); err != nil {
			return err
		}
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return inFile("-", fmt.Errorf("line %d is over 1 MiB, which is too long for a position", number))
	} else if err != nil {
		return inFile("-", err)
	}
	return nil
}

type placementTally struct {
	Placements int `json:"placements"`
	BestScore  int `json:"best_score"`
	ScoreSum   int `json:"score_sum"`
}

func tallyPlacements(searcher *engine.Searcher, board *scrabble.Board, rack scrabble.Rack) (tally placementTally) {
	empty := *board == scrabble.Board{}
	searcher.Placements(board, rack, func(c *engine.Candidate) {
		if !empty || !c.Move.Down {
			tally = placementTally{tally.Placements + 1, max(tally.BestScore, c.Score), tally.ScoreSum + c.Score}
		}
	})
	return tally
}

func parsePosition(language *scrabble.Language, line []byte) (board scrabble.Board, rack scrabble.Rack, err error) {
	const form = `a position is {"board": "...", "rack": "..."} on one line`
	var position struct{ Board, Rack *string }
	if err := json.Unmarshal(line, &position); err != nil {
		if _, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
			return board, rack, fmt.Errorf("%s: %w", form, err)
		}
		return board, rack, errors.New(form + ", and both values are strings")
	}
	if position.Board == nil || position.Rack == nil {
		return board, rack, errors.New(form + ", and needs both keys")
	}
	rows := strings.Split(*position.Board, "/")
	if len(rows) != scrabble.Side {
		return board, rack, fmt.Errorf("a board has %d rows joined by /, not %d", scrabble.Side, len(rows))
	}
	for r, text := range rows {
		tiles, err := parseTiles(language, text, ".")
		if err != nil {
			return board, rack, fmt.Errorf("row %d: %w", r+1, err)
		}
		if len(tiles) != scrabble.Side {
			return board, rack, fmt.Errorf("row %d has %d squares, not %d", r+1, len(tiles), scrabble.Side)
		}
		copy(board[r][:], tiles)
	}
	tiles, err := parseTiles(language, *position.Rack, "?")
	if err != nil {
		return board, rack, fmt.Errorf("the rack: %w", err)
	}
	if len(tiles) > scrabble.RackSize {
		return board, rack, fmt.Errorf("a rack has at most %d tiles, not %d", scrabble.RackSize, len(tiles))
	}
	letters := make([]scrabble.Letter, len(tiles))
	for i, tile := range tiles {
		letters[i] = tile.Letter()
	}
	return board, scrabble.NewRack(letters...), nil
}

// parseTiles reads what Language.TileText writes, and none as the tile 0. It skips spaces.
func parseTiles(language *scrabble.Language, text, none string) (tiles []scrabble.Tile, err error) {
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		size := norm.NFC.NextBoundaryInString(text, true)
		face := text[:size]
		if inside, _, closed := strings.Cut(text[size:], "]"); face == "[" && closed {
			face, size = inside, len(inside)+len("[]")
		}
		text = text[size:]
		var room [2]scrabble.Letter
		switch letters, ok := language.Spell(room[:0], face); {
		case face == none:
			tiles = append(tiles, 0)
		case !ok || len(letters) != 1:
			return nil, fmt.Errorf("%q is neither %s nor a tile in %s", face, none, language.Name)
		case face != strings.ToUpper(face) && face == strings.ToLower(face):
			tiles = append(tiles, letters[0].AsBlank())
		default:
			tiles = append(tiles, letters[0].Tile())
		}
	}
	return tiles, nil
}
