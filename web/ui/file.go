package ui

import (
	"errors"

	"tileprint/web/text"
)

const maxFileMegabytes = 32

// A File is one of the visitor's files.
type File struct {
	Name string
	Size int
	Read func() ([]byte, error)
}

// TextFile returns a file that holds some text.
func TextFile(name, content string) File {
	return File{name, len(content), func() ([]byte, error) { return []byte(content), nil }}
}

// Content reads the file, unless it is past the page's limit. It blocks, so it belongs in Host.Await.
func (f File) Content() ([]byte, error) {
	if f.Size > maxFileMegabytes<<20 {
		return nil, errors.New(text.FileTooLarge(maxFileMegabytes))
	}
	return f.Read()
}
