package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"

	"tileprint/build/site/toolchain"
)

// A fitCase is a language's Quackle boards and their tile range.
type fitCase struct{ language, tiles string }

var fitCases = []fitCase{
	{"english", "93-99"}, {"french", "95-101"}, {"greek", "97-103"}, {"norwegian", "93-99"}, {"turkish", "93-99"},
}

// A Quackle file ends with its test split.
const quackleBoards, testBoards = 48000, 2000

// benchFit times whole commands, from reading the boards to writing the model.
func benchFit(b *bench) error {
	for _, trial := range []struct {
		fitCase
		boards int
	}{{fitCases[0], quackleBoards}, {fitCases[2], quackleBoards}, {fitCases[1], 2000}} {
		boards, err := b.slice(trial.language, 0, trial.boards)
		if err != nil {
			return err
		}
		args := []string{"fit", boards, "--tiles", trial.tiles, "-o", filepath.Join(b.scratch, "model.json")}
		peer, err := leastOfThree(func() (float64, error) { return baseline(b, &struct{}{}, args...) })
		if err != nil {
			return err
		}
		for _, target := range []toolchain.Target{toolchain.SIMD, toolchain.Plain, toolchain.Wasm} {
			ours, err := leastOfThree(func() (float64, error) {
				_, seconds, err := b.tileprint(target, append(args, "--threads", "1")...)
				return seconds, err
			})
			if err != nil {
				return err
			}
			b.compare(fmt.Sprintf("%d %s boards, %v, CPU s", trial.boards, trial.language, target), ours, peer, lowerIsBetter)
		}
	}
	return nil
}

func leastOfThree(measure func() (float64, error)) (float64, error) {
	least := math.Inf(1)
	for range 3 {
		seconds, err := measure()
		if err != nil {
			return 0, err
		}
		least = min(least, seconds)
	}
	return least, nil
}

// benchFitScore fits with each program's defaults, and has the peer score both models on the test split.
func benchFitScore(b *bench) error {
	model := filepath.Join(b.scratch, "model.json")
	for _, c := range fitCases {
		test, err := b.slice(c.language, quackleBoards-testBoards, quackleBoards)
		if err != nil {
			return err
		}
		for _, count := range []int{100, 2000, quackleBoards - testBoards} {
			train, err := b.slice(c.language, 0, count)
			if err != nil {
				return err
			}
			var ours, peer struct{ Loss float64 }
			args := []string{"fit", train, "--tiles", c.tiles, "-o", model}
			if _, _, err := b.tileprint(toolchain.SIMD, args...); err != nil {
				return err
			}
			if _, err := baseline(b, &ours, "score", model, test); err != nil {
				return err
			}
			if _, err := baseline(b, &struct{}{}, args...); err != nil {
				return err
			}
			if _, err := baseline(b, &peer, "score", model, test); err != nil {
				return err
			}
			b.compare(fmt.Sprintf("%d %s boards, nats a board", count, c.language), ours.Loss, peer.Loss, lowerIsBetter)
		}
	}
	return nil
}

// slice returns the name of a file that holds boards first to end-1 of a language.
func (b *bench) slice(language string, first, end int) (string, error) {
	whole := filepath.Join(b.shared, "boards", "quackle-"+language+".txt.gz")
	if first == 0 && end == quackleBoards {
		return whole, nil
	}
	packed, err := os.ReadFile(whole)
	if err != nil {
		return "", err
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(unpacked)
	if err != nil {
		return "", err
	}
	lines := slices.Collect(bytes.Lines(text))
	if len(lines) != quackleBoards {
		return "", fmt.Errorf("%s has %d boards, not %d", whole, len(lines), quackleBoards)
	}
	part := filepath.Join(b.scratch, fmt.Sprintf("%s-%d-%d.txt", language, first, end))
	return part, os.WriteFile(part, bytes.Join(lines[first:end], nil), 0o600)
}
