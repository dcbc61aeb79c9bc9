package main

import (
	"fmt"
	"os"

	"tileprint/core/maxent"
)

// readModel reads a model from a JSON file.
func readModel(path string) (*maxent.Model, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	model, err := maxent.ReadJSON(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return model, nil
}
