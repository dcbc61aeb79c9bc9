package main

import (
	"sync"

	"tileprint/core/boardfile"
	"tileprint/core/scrabble/key"
	"tileprint/static"
)

var keyReader = sync.OnceValues(func() (*key.Reader, error) { return key.Load(static.Data) })

// keyFor returns the answer that a board's letters give, or nil if it has none. The
// first board with letters loads the word lists. Goroutines may call it at once.
func keyFor(board boardfile.Board) (*key.Answer, error) {
	if board.Letters == nil {
		return nil, nil
	}
	reader, err := keyReader()
	if err != nil {
		return nil, err
	}
	answer := reader.Read(board.Letters)
	return &answer, reader.Err()
}
