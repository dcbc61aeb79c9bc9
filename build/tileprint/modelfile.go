package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"tileprint/core/maxent"
)

// readModel reads a model from a JSON file.
func readModel(path string) (*maxent.Model, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, inFile(path, err)
	}
	defer file.Close()
	model, err := maxent.ReadJSON(file)
	if err != nil {
		return nil, inFile(path, err)
	}
	return model, nil
}

// checkOutput refuses, before any work is done, a path that cannot take a
// model or that names one of the inputs.
func checkOutput(path string, inputs []string) error {
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return fmt.Errorf("%s: there is no folder %s", path, filepath.Dir(path))
	}
	output, err := os.Stat(path)
	if err != nil {
		return nil // a new file
	}
	if output.IsDir() {
		return inFile(path, errors.New("the output is a folder; name a file"))
	}
	for _, name := range inputs {
		if input, err := os.Stat(name); err == nil && os.SameFile(input, output) {
			return inFile(path, errors.New("the output would overwrite the input; name another"))
		}
	}
	return nil
}

// writeModel writes a model as JSON. An existing file is replaced whole or not at all.
func writeModel(path string, model *maxent.Model) error {
	var text bytes.Buffer
	if err := model.WriteJSON(&text); err != nil {
		return err
	}
	return replaceFile(path, text.Bytes())
}
