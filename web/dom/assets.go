//go:build js

package dom

import (
	"errors"
	"io/fs"
	"syscall/js"
)

// Assets is the one loader of the site's data, in the page and in the worker.
// It serves whole files through fs.ReadFile, which blocks.
type Assets struct{}

// ReadFile implements fs.ReadFileFS.
func (Assets) ReadFile(name string) ([]byte, error) {
	data, err := await(func() js.Value { return boot().Call("asset", name) })
	if err != nil {
		return nil, &fs.PathError{Op: "load", Path: name, Err: err}
	}
	return goBytes(data), nil
}

// Open always fails: a static host has no folders to list and no streams to seek.
func (Assets) Open(name string) (fs.File, error) {
	return nil, &fs.PathError{Op: "open", Path: name, Err: errors.ErrUnsupported}
}
