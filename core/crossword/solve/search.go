// Package solve answers clues, and solves whole puzzles from their clues and crossings.
package solve

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"tileprint/core/crossword"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/solve/index"
	"tileprint/core/crossword/solve/rank"
)

// The files that Load reads.
const (
	IndexPath   = "crossword/index-words.bin"
	WeightsPath = "crossword/index-weights.bin"
)

// A Solver answers English clues. It is safe for concurrent use.
type Solver struct {
	mutex  sync.Mutex
	ranker *rank.Ranker
	bank   *bank.Bank
}

// Load reads IndexPath, WeightsPath and the latest bank.
func Load(data fs.FS) (*Solver, error) {
	words, err := decode(data, IndexPath, index.Decode)
	if err != nil {
		return nil, err
	}
	model, err := decode(data, WeightsPath, rank.DecodeModel)
	if err != nil {
		return nil, err
	}
	clued, err := bank.Load(data)
	if err != nil {
		return nil, err
	}
	return &Solver{ranker: rank.New(words, model), bank: clued}, nil
}

func decode[Content any](data fs.FS, path string, parse func([]byte) (*Content, error)) (*Content, error) {
	file, err := fs.ReadFile(data, path)
	if err != nil {
		return nil, err
	}
	content, err := parse(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return content, nil
}

// A Candidate is a possible answer.
type Candidate struct {
	// Word is in capitals, with no spaces.
	Word string `json:"word"`
	// Probability assumes that the answer is a word that the solver knows.
	Probability float64 `json:"probability"`
}

// Search returns the likeliest answers to a clue, best first, and no more than most.
// The pattern has a letter, in either case, or ? for each of the answer's letters.
func (s *Solver) Search(clue, pattern string, most int) []Candidate {
	pattern = crossword.Capitals(pattern)
	answers := favour(lookUp(s.bank.Entries, clue, pattern), s.rank(clue, pattern))
	slices.SortFunc(answers, func(a, b rank.Answer) int {
		if order := cmp.Compare(b.Probability, a.Probability); order != 0 {
			return order
		}
		return strings.Compare(a.Word, b.Word)
	})
	candidates := make([]Candidate, min(max(most, 0), len(answers)))
	for i := range candidates {
		candidates[i] = Candidate(answers[i])
	}
	return candidates
}

func (s *Solver) rank(clue, pattern string) []rank.Answer {
	if strings.ContainsFunc(pattern, func(r rune) bool { return r > 'Z' }) {
		return nil
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.ranker.Rank(clue, pattern)
}
