package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"tileprint/core/boardfile"
	"tileprint/core/boardfile/drawing"
)

func boardCommand() *cobra.Command {
	var format string
	command := &cobra.Command{
		Use:   "board FILE...",
		Short: "Print each board in the files, as a pattern line or in another form",
		Long: `Print a pattern line for each board in the files: 225 characters, row by row,
1 for a tile and 0 for an empty square.

A file may be a GCG game record, CGP positions, a Woogles game in JSON, text
grids, spreadsheet cells, pattern lines or a .boards set, gzipped or not; a JPEG
or PNG picture; or a zip of any of these. Its form is recognised by content.
"-" is standard input.

A bad file is reported and the rest are still read; the exit status is then 1.`,
		Example: "  tileprint board game.gcg\n  tileprint board club.zip > club.txt\n  tileprint board --format text photo.jpg\n  tileprint board --format png game.gcg > game.png",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			switch format {
			case "lines", "text", "cgp":
				return printBoards(command, paths, format)
			case "svg", "png":
				return drawBoard(command, paths, format)
			}
			return fmt.Errorf("--format is lines, text, cgp, svg or png, not %q", format)
		},
	}
	command.Flags().StringVar(&format, "format", "lines", "lines, text or cgp; or, for one board, svg or png")
	return command
}

func printBoards(command *cobra.Command, paths []string, format string) error {
	out := bufio.NewWriterSize(command.OutOrStdout(), 1<<16)
	var failures []error
	files := 0
	for file := range boardFiles(command, paths) {
		if files++; file.err != nil {
			failures = append(failures, file.err)
		}
		file.printWarnings(command)
		for i := range file.boards {
			line := out.AvailableBuffer()
			switch board := &file.boards[i]; format {
			case "text":
				line = append(line, boardfile.Text(*board)...)
			case "cgp":
				line = append(line, boardfile.CGP(*board)...)
			default:
				line = board.Pattern.AppendLine(line)
			}
			if _, err := out.Write(append(line, '\n')); err != nil {
				return err
			}
		}
	}
	if len(failures) > 0 && files > 1 {
		for _, failure := range failures {
			command.PrintErrln("tileprint:", failure)
		}
		failures = []error{fmt.Errorf("%d of %d files could not be read", len(failures), files)}
	}
	return errors.Join(append(failures, out.Flush())...)
}

func drawBoard(command *cobra.Command, paths []string, format string) error {
	out := command.OutOrStdout()
	if file, ok := out.(*os.File); ok && format == "png" && term.IsTerminal(int(file.Fd())) {
		return errors.New("send a PNG to a file, as in: tileprint board --format png game.gcg > game.png")
	}
	var boards []boardfile.Board
	for file := range boardFiles(command, paths) {
		if file.err != nil {
			return file.err
		}
		if len(boards)+len(file.boards) > 1 {
			return fmt.Errorf("--format %s draws one board, and there are more: pipe in one line of --format cgp", format)
		}
		file.printWarnings(command)
		boards = file.boards
	}
	if format == "png" {
		return writePNG(out, drawing.Lay(boards[0]))
	}
	_, err := io.WriteString(out, drawing.SVG(boards[0]))
	return err
}
