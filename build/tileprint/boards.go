package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"tileprint/core/boardfile"
	"tileprint/core/boardfile/archive"
	"tileprint/core/guess"
	"tileprint/core/lattice"
)

// A boardFile is what was read from one file, or from one member of a zip.
type boardFile struct {
	name   string
	boards []boardfile.Board
	doubts guess.Doubts // those of a picture
	err    error        // names the file, and wraps the cause
}

// boardFiles reads each file in turn, or standard input for "-". A zip gives each of its members.
func boardFiles(command *cobra.Command, paths []string) iter.Seq[boardFile] {
	return func(yield func(boardFile) bool) {
		for _, path := range paths {
			var zip []byte
			file, err := readWith(command, path, func(r io.Reader) (_ boardFile, err error) {
				in := bufio.NewReader(r)
				if archive.IsZip(headOf(in)) {
					zip, err = readZip(in, r)
					return boardFile{}, err
				}
				return readBoardFile(in)
			})
			if file.name, file.err = inputName(path), err; zip == nil {
				if !yield(file) {
					return
				}
				continue
			}
			for member, err := range archive.Files(zip) {
				var file boardFile
				if err == nil {
					file, err = readBoardFile(bufio.NewReader(bytes.NewReader(member.Content)))
				}
				if file.name = inputName(path); member.Name != "" {
					file.name += "/" + member.Name
				}
				if err != nil {
					file.err = inFile(file.name, err)
				}
				if !yield(file) {
					return
				}
			}
		}
	}
}

func headOf(in *bufio.Reader) []byte {
	head, _ := in.Peek(16) // The file's reader meets an error again.
	return head
}

// readZip loads a zip from in, which buffers source. One on disk that is too large is refused unread.
func readZip(in, source io.Reader) ([]byte, error) {
	var zip bytes.Buffer
	if file, ok := source.(*os.File); ok {
		if info, err := file.Stat(); err == nil {
			if info.Size() > archive.MaxBytes {
				return nil, archive.ErrTooLarge
			}
			zip.Grow(int(info.Size()) + bytes.MinRead)
		}
	}
	if _, err := zip.ReadFrom(io.LimitReader(in, archive.MaxBytes+1)); err != nil {
		return nil, err
	}
	return zip.Bytes(), nil
}

// readBoardFile reads any file but a zip, and leaves naming it to the caller.
func readBoardFile(in *bufio.Reader) (boardFile, error) {
	switch format := boardfile.PictureFormat(headOf(in)); format {
	case "":
		boards, err := boardfile.Read(in)
		return boardFile{boards: boards}, err
	case "JPEG", "PNG":
		reading, err := readPicture(in)
		if err != nil {
			return boardFile{}, err
		}
		board := boardfile.Board{Pattern: reading.Tiles}
		if n := reading.Doubtful.Count(); n > 0 {
			board.Warnings = []string{fmt.Sprintf("the picture leaves squares in doubt (%d): %s", n, guess.ListSquares(reading.Doubtful))}
		}
		return boardFile{boards: []boardfile.Board{board}, doubts: guess.Doubts{Turns: !reading.Upright, OtherGame: !reading.Standard}}, nil
	default:
		return boardFile{}, fmt.Errorf("this picture is %s, and the command reads only JPEG and PNG: open it in the Tileprint page, or save it as JPEG", format)
	}
}

// doubtWarnings words the doubts for a use that takes the board as it stands.
func doubtWarnings(doubts guess.Doubts) (warnings []string) {
	if doubts.Turns {
		warnings = append(warnings, "the picture does not show which way is up, so the board may be turned")
	}
	if doubts.OtherGame {
		warnings = append(warnings, "the premium squares are not Scrabble's, so this may be another game")
	}
	return warnings
}

// readPatterns reads every board of every file, in order, and prints their
// warnings on standard error. It stops at the first bad file.
func readPatterns(command *cobra.Command, paths []string) ([]lattice.Pattern, error) {
	var patterns []lattice.Pattern
	for file := range boardFiles(command, paths) {
		if file.err != nil {
			return nil, file.err
		}
		file.printWarnings(command)
		patterns = slices.Grow(patterns, len(file.boards))
		for i := range file.boards {
			patterns = append(patterns, file.boards[i].Pattern)
		}
	}
	return patterns, nil
}

func (f boardFile) printWarnings(command *cobra.Command) {
	warnings := doubtWarnings(f.doubts)
	for i := range f.boards {
		warnings = append(warnings, f.boards[i].Warnings...)
	}
	for _, warning := range warnings {
		command.PrintErrf("tileprint: warning: %s: %s\n", f.name, warning)
	}
}
