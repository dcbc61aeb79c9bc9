package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"
)

// readWith reads a file, or standard input if path is "-". Errors name the file.
func readWith[Content any](command *cobra.Command, path string, read func(io.Reader) (Content, error)) (content Content, err error) {
	in := command.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return content, inFile(path, err)
		}
		defer file.Close()
		in = file
	}
	if content, err = read(in); err != nil {
		return content, inFile(path, err)
	}
	return content, nil
}

// inFile puts the file's name before an error, once.
func inFile(path string, err error) error {
	if named, ok := errors.AsType[*fs.PathError](err); ok {
		err = named.Err
	}
	return fmt.Errorf("%s: %w", inputName(path), err)
}

func inputName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}
