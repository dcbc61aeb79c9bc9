package main

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tileprint/build/site/toolchain"
	"tileprint/core/crossword"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/dense"
	"tileprint/core/crossword/env"
	"tileprint/core/crossword/puzzlefile"
	"tileprint/core/crossword/solve"
	"tileprint/core/crossword/solve/index"
	"tileprint/static"
)

// An exam is a solver's view of a puzzle, and the answer to each clue.
type exam struct {
	puzzle  *crossword.Puzzle
	answers []string
}

// benchSolve scores the solver on other people's puzzles. No peer runs here, so it prints shares alone.
func benchSolve(b *bench) error {
	solver, err := solve.Load(static.Data)
	if err != nil {
		return err
	}
	words, err := bank.Load(static.Data)
	if err != nil {
		return err
	}
	banked := map[string]bool{}
	for _, entry := range words.Entries {
		banked[clueKey(entry.Word, entry.Clue)] = true
	}
	for _, set := range []struct {
		path string
		read func(path string) ([]exam, error)
	}{{"textarena/basic.jsonl.gz", textArenaExams}, {"textarena/hardcore.jsonl.gz", textArenaExams}, {"crossword-files", importedExams}} {
		exams, err := set.read(filepath.Join(b.shared, set.path))
		if err != nil {
			return err
		}
		if err := score(set.path, solver, exams, banked); err != nil {
			return err
		}
	}
	return nil
}

// clueKey is the same for clues that differ only in case, punctuation and little words.
func clueKey(answer, clue string) string {
	return answer + ":" + strings.Join(slices.DeleteFunc(index.Tokens(clue), index.IsFiller), " ")
}

func score(name string, solver *solve.Solver, exams []exam, banked map[string]bool) error {
	var clues, skipped, right, first, topTen, won int
	distinct := map[string]bool{}
	for _, e := range exams {
		steps, err := solver.Solve(context.Background(), e.puzzle, nil)
		if err != nil {
			return err
		}
		whole := true
		for i, clue := range e.puzzle.Clues {
			answer := e.answers[i]
			solved := slices.ContainsFunc(steps, func(s solve.Step) bool { return s.Clue == i && s.Word == answer })
			whole = whole && solved
			if banked[clueKey(answer, clue.Text)] {
				skipped++
				continue
			}
			clues, distinct[answer] = clues+1, true
			found := solver.Search(clue.Text, strings.Repeat("?", len(clue.Squares)), 10)
			place := slices.IndexFunc(found, func(c solve.Candidate) bool { return c.Word == answer })
			right, first, topTen = right+count(solved), first+count(place == 0), topTen+count(place >= 0)
		}
		won += count(whole)
	}
	fmt.Printf("%s: %d puzzles, %d clues for %d answers, and %d more that the bank has\n", name, len(exams), clues, len(distinct), skipped)
	share := func(label string, part, whole int) {
		fmt.Printf("  %-50s %9.1f%%\n", label, 100*float64(part)/float64(whole))
	}
	share("answers right, with crossings", right, clues)
	share("first, from the clue and length alone", first, clues)
	share("in the first ten, likewise", topTen, clues)
	share("puzzles wholly right", won, len(exams))
	return nil
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func textArenaExams(path string) ([]exam, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	lines, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	var exams []exam
	for decoder := json.NewDecoder(lines); decoder.More(); {
		var record struct {
			Observation string
			Clues       []struct{ Answer string }
		}
		if err := decoder.Decode(&record); err != nil {
			return nil, err
		}
		var e exam
		if e.puzzle, err = env.ParseObservation(record.Observation); err != nil {
			return nil, err
		}
		for _, clue := range record.Clues {
			e.answers = append(e.answers, crossword.Capitals(clue.Answer))
		}
		if len(e.answers) != len(e.puzzle.Clues) {
			return nil, fmt.Errorf("%s: puzzle %d has %d clues and %d answers", path, len(exams)+1, len(e.puzzle.Clues), len(e.answers))
		}
		exams = append(exams, e)
	}
	return exams, nil
}

// importedExams returns each distinct puzzle that has a solution and is more than a toy.
func importedExams(folder string) ([]exam, error) {
	const leastClues = 20
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var exams []exam
	for _, file := range files {
		content, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			return nil, err
		}
		// The folder also holds files that are meant to be refused.
		p, _, err := puzzlefile.Read(content)
		if err != nil || !p.HasSolution() || len(p.Clues) < leastClues {
			continue
		}
		e := exam{puzzle: p}
		for _, clue := range p.Clues {
			e.answers = append(e.answers, p.Answer(clue))
		}
		if !slices.ContainsFunc(exams, func(other exam) bool { return slices.Equal(other.answers, e.answers) }) {
			exams = append(exams, e)
		}
	}
	return exams, nil
}

// benchSolveSpeed times whole commands. One whose pattern no word fits does little but load the index.
func benchSolveSpeed(b *bench) error {
	words, err := bank.Load(static.Data)
	if err != nil {
		return err
	}
	puzzle, err := dense.Make(context.Background(), words, 15, 1, nil)
	if err != nil {
		return err
	}
	file, err := puzzlefile.WriteIpuz(puzzle, crossword.Progress{})
	if err != nil {
		return err
	}
	path := filepath.Join(b.scratch, "dense.ipuz")
	if err := os.WriteFile(path, file, 0o644); err != nil {
		return err
	}
	for _, target := range []toolchain.Target{toolchain.SIMD, toolchain.Wasm} {
		var seconds [3]float64
		for i, args := range [][]string{{"--help"}, {"search", "", strings.Repeat("?", crossword.MaxSide)}, {"solve", path}} {
			if _, seconds[i], err = b.tileprint(target, append([]string{"crossword"}, args...)...); err != nil {
				return err
			}
		}
		fmt.Printf("wasm %-5v  load %.2f s; then a 15x15 of %d clues %.2f s\n", target.Wasm, seconds[1]-seconds[0], len(puzzle.Clues), seconds[2]-seconds[1])
	}
	return nil
}
