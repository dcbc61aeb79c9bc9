package worker

import (
	"tileprint/core/guess"
	"tileprint/core/scrabble/key"
	"tileprint/web/jobs"
)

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
