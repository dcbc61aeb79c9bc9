package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2/maybe"
	"github.com/spf13/cobra"

	"tileprint/core/crossword"
	"tileprint/core/crossword/puzzlefile"
)

func crosswordExportCommand() *cobra.Command {
	var output string
	command := &cobra.Command{
		Use:   "export FILE -o OUT.ipuz|OUT.puz",
		Short: "Write a puzzle file again as .ipuz or .puz",
		Long: `Write a puzzle file again as .ipuz or .puz, with the solver's saved letters and timer.

The output's extension chooses the format. An .ipuz file holds any puzzle. One
that .puz cannot hold, such as one with bars, is refused.`,
		Example: "  tileprint crossword export cryptic.jpz -o cryptic.ipuz",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			if output == "" {
				return errors.New("name the output with -o, as in -o puzzle.ipuz")
			}
			// The input may hold more than Tileprint reads, such as pictures.
			in, _ := os.Stat(paths[0])
			if out, err := os.Stat(output); err == nil && os.SameFile(in, out) {
				return inFile(output, errors.New("the output would overwrite the input; name another"))
			}
			p, progress, err := readPuzzle(command, paths[0])
			if err != nil {
				return err
			}
			return writePuzzle(output, p, progress)
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "", "the .ipuz or .puz `file` to write")
	return command
}

// writePuzzle writes a puzzle, and progress that may be empty, in the format that the path's extension names.
func writePuzzle(path string, p *crossword.Puzzle, progress crossword.Progress) error {
	write := puzzlefile.WriteIpuz
	switch strings.ToLower(filepath.Ext(path)) {
	case ".ipuz":
	case ".puz":
		write = puzzlefile.WritePuz
	default:
		return inFile(path, errors.New("the output's name must end in .ipuz or .puz"))
	}
	if err := checkOutput(path, nil); err != nil {
		return err
	}
	content, err := write(p, progress)
	if err != nil {
		return inFile(path, err)
	}
	return replaceFile(path, content)
}

// replaceFile writes a file whole or not at all, through any symbolic link.
func replaceFile(path string, content []byte) error {
	write, target := maybe.WriteFile, path
	if existing, err := os.Stat(path); err == nil && !existing.Mode().IsRegular() {
		write = os.WriteFile // a pipe or device is written to, never replaced
	} else if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	if err := write(target, content, 0o666); err != nil {
		return inFile(path, err)
	}
	return nil
}
