package worker

import (
	"context"
	"errors"
	"path"

	"tileprint/core/boardfile"
	"tileprint/core/boardfile/archive"
	"tileprint/core/guess"
	"tileprint/core/guess/table"
	"tileprint/core/scrabble/key"
	"tileprint/core/work"
	"tileprint/web/jobs"
	"tileprint/web/text"
)

func (w *Worker) readBoards(ctx context.Context, request jobs.ReadBoards, content []byte, progress work.Progress) ([]jobs.BoardFile, error) {
	read := func(name string, content []byte) jobs.BoardFile {
		if boardfile.IsPicture(content) {
			return w.readPicture(ctx, name, content, request.Corners)
		}
		return jobs.BoardsIn(name, content)
	}
	if !archive.IsZip(content) {
		return []jobs.BoardFile{read(request.Name, content)}, nil
	}
	var files []jobs.BoardFile
	boards := 0
	for member, err := range archive.Files(content) {
		if name := path.Join(request.Name, member.Name); err != nil {
			files = append(files, jobs.BoardFile{Name: name, Problem: err.Error()})
		} else {
			files = append(files, read(name, member.Content))
		}
		if boards += files[len(files)-1].Count(); boards > boardfile.MaxBoards {
			return nil, errors.New(text.TooManyBoards(boardfile.MaxBoards))
		}
		if progress.Report(len(files), 0); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return files, nil
}

func (w *Worker) tabulate(ctx context.Context, request jobs.Tabulate, progress work.Progress) ([]jobs.Row, error) {
	guesser, err := w.guesser.get(w.Data, guess.Load)
	if err != nil {
		return nil, err
	}
	total := 0
	for _, file := range request.Files {
		total = min(total+file.Count(), jobs.MostRows)
	}
	var rows []jobs.Row
	index := 0
	for _, file := range request.Files {
		if file.Problem != "" {
			rows = append(rows, jobs.Row{Row: table.Failed(file.Name, errors.New(file.Problem)), Index: -1})
		}
		for i := 0; i < file.Count() && index < total; i, index = i+1, index+1 {
			board := file.At(i)
			verdict, refusal := guesser.GuessUncertain(board.Pattern, file.Doubts())
			row := jobs.Row{Row: table.Judged(file.Name, board, verdict, refusal), Index: index}
			if board.Letters != nil {
				key, err := w.readKey(jobs.ReadKey{Letters: board.Letters})
				if err != nil {
					return nil, err
				}
				row.Key = key.Language
			}
			rows = append(rows, row)
			if progress.Report(index, total); ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
	}
	return rows, nil
}

func (w *Worker) readKey(request jobs.ReadKey) (*jobs.Key, error) {
	reader, err := w.keys.get(w.Data, key.Load)
	if err != nil {
		return nil, err
	}
	answer := reader.Read(request.Letters)
	return &jobs.Key{Language: guess.Language(answer.Language), Found: answer.Found, Words: answer.Words}, reader.Err()
}

func (w *Worker) pool(request jobs.Pool) (*guess.Verdict, error) {
	guesser, err := w.guesser.get(w.Data, guess.Load)
	if err != nil {
		return nil, err
	}
	verdict, _ := guesser.Pool(request.Boards) // The verdict says how many it rests on.
	return &verdict, nil
}
