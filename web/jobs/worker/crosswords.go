package worker

import (
	"bytes"
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"tileprint/core/crossword"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/dense"
	"tileprint/core/crossword/fill"
	"tileprint/core/crossword/puzzlefile"
	"tileprint/core/crossword/solve"
	"tileprint/core/crossword/weave"
	"tileprint/core/crossword/wordlist"
	"tileprint/core/work"
	"tileprint/web/jobs"
	"tileprint/web/text"
)

// makeFromBank does the jobs that make a puzzle of the bank's words.
func (w *Worker) makeFromBank(ctx context.Context, request jobs.Request, progress work.Progress) (*jobs.Made, error) {
	words, err := w.bank.get(w.Data, bank.Load)
	if err != nil {
		return nil, err
	}
	var puzzle *crossword.Puzzle
	switch {
	case request.Daily != nil:
		puzzle, err = daily(ctx, words, *request.Daily, progress)
	case request.Dense != nil:
		puzzle, err = dense.Make(ctx, words, request.Dense.Size, request.Dense.Seed, progress)
	case request.Weave != nil:
		r := request.Weave
		if puzzle, err = weave.FromBank(words, r.Words, r.Hardcore, r.Seed); err == nil {
			puzzle.Title = text.WovenTitle(r.Words, r.Hardcore, r.Seed)
		}
	default:
		puzzle, err = fillGrid(ctx, words, *request.FillGrid, request.Body, progress)
	}
	return &jobs.Made{Puzzle: puzzle}, err
}

func daily(ctx context.Context, words *bank.Bank, request jobs.Daily, progress work.Progress) (*crossword.Puzzle, error) {
	date, err := dense.ParseDate(request.Date)
	if err != nil {
		return nil, err
	}
	kind := dense.Large
	if request.Mini {
		kind = dense.Mini
	}
	return dense.Daily(ctx, words, date, kind, progress)
}

// fillGrid completes the grid, and clues those of its words that the bank has.
func fillGrid(ctx context.Context, words *bank.Bank, request jobs.FillGrid, ownList []byte, progress work.Progress) (*crossword.Puzzle, error) {
	grid, err := fill.ReadGrid(strings.NewReader(request.Grid))
	if err != nil {
		return nil, err
	}
	var list *fill.List
	if !request.OwnList {
		list = fill.FromBank(words)
	} else if list, err = fill.ReadList(bytes.NewReader(ownList)); err != nil {
		return nil, errors.New(text.InWordList(err))
	}
	puzzle, err := fill.Grid(ctx, grid, list, fill.Settings{Seed: request.Seed, Progress: progress})
	if err != nil {
		return nil, err
	}
	for i, clue := range puzzle.Clues {
		answer := puzzle.Answer(clue)
		if known := slices.IndexFunc(words.Entries, func(e bank.Entry) bool { return e.Word == answer }); known >= 0 {
			puzzle.Clues[i].Text = words.Entries[known].Clue
		}
	}
	return puzzle, nil
}

// readPuzzle reads a puzzle file, or else weaves a puzzle from a list of words and clues.
func readPuzzle(file []byte, request jobs.ReadPuzzle) (*jobs.Made, error) {
	puzzle, progress, err := puzzlefile.Read(file)
	named := slices.Contains([]string{".puz", ".ipuz", ".jpz", ".xd"}, strings.ToLower(path.Ext(request.Name)))
	if named || !errors.Is(err, puzzlefile.ErrNotAPuzzle) {
		return &jobs.Made{Puzzle: puzzle, Progress: progress}, err
	}
	entries, err := wordlist.Read(bytes.NewReader(file))
	if err != nil {
		return nil, errors.New(text.NeitherPuzzleNorList(err))
	}
	puzzle, remarks, err := weave.FromList(entries, request.Seed)
	if err != nil {
		return nil, err
	}
	puzzle.Title = request.Title
	made := &jobs.Made{Puzzle: puzzle}
	if len(entries) > weave.MaxWords {
		made.Warnings = append(made.Warnings, text.ListTooLong(len(entries), weave.MaxWords))
	}
	for _, entry := range remarks.Unjoined {
		made.Warnings = append(made.Warnings, text.Unjoined(entry.Word))
	}
	for _, entry := range remarks.Revealed {
		made.Warnings = append(made.Warnings, text.ClueReveals(entry.Word))
	}
	return made, nil
}

func export(request jobs.Export) ([]byte, error) {
	if request.Format == "puz" {
		return puzzlefile.WritePuz(request.Puzzle, request.Progress)
	}
	return puzzlefile.WriteIpuz(request.Puzzle, request.Progress)
}

// hintsShown is as many as fit a phone's screen at a glance.
const hintsShown = 8

// answer does the jobs of the clue search.
func (w *Worker) answer(ctx context.Context, request jobs.Request, progress work.Progress) (answers []jobs.Answer, err error) {
	solver, err := w.solver.get(w.Data, solve.Load)
	if err != nil {
		return nil, err
	}
	if request.Hint != nil {
		for _, candidate := range solver.Search(request.Hint.Clue, request.Hint.Pattern, hintsShown) {
			answers = append(answers, jobs.Answer{Word: candidate.Word, Probability: candidate.Probability})
		}
		return answers, nil
	}
	steps, err := solver.Solve(ctx, request.Solve.Puzzle, progress)
	for _, step := range steps {
		answers = append(answers, jobs.Answer{Clue: step.Clue, Word: step.Word, Probability: step.Confidence})
	}
	return answers, err
}
