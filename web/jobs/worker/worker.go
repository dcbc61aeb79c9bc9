// Package worker does the page's jobs. It keeps nothing of the visitor's between them.
package worker

import (
	"context"
	"errors"
	"io/fs"
	"sync"
	"time"

	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/solve"
	"tileprint/core/guess"
	"tileprint/core/scrabble/key"
	"tileprint/core/work"
	"tileprint/web/jobs"
)

// A Worker answers requests.
type Worker struct {
	// Data is the site's data.
	Data fs.FS
	// Post sends a reply to the page.
	Post func(jobs.Message)
	// Pictures is the browser's decoder.
	Pictures Codec

	bank    shipped[bank.Bank]
	keys    shipped[key.Reader]
	guesser shipped[guess.Guesser]
	seat    seat
	solver  shipped[solve.Solver]

	mutex   sync.Mutex
	running map[int]context.CancelFunc
}

// Receive starts or cancels a job. It does not block.
func (w *Worker) Receive(message jobs.Message) {
	request, err := message.Request()
	if err != nil {
		w.Post(jobs.Reply{ID: request.ID, Error: err.Error()}.Encode())
		return
	}
	if request.Cancel {
		w.forget(request.ID)
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.running == nil {
		w.running = map[int]context.CancelFunc{}
	}
	w.running[request.ID] = cancel
	go func() {
		defer w.forget(request.ID)
		reply, err := w.do(ctx, request)
		if err != nil {
			reply = jobs.Reply{Error: err.Error()}
		}
		reply.ID = request.ID
		w.Post(reply.Encode())
	}()
}

func (w *Worker) forget(id int) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if cancel := w.running[id]; cancel != nil {
		cancel()
		delete(w.running, id)
	}
}

func (w *Worker) do(ctx context.Context, request jobs.Request) (reply jobs.Reply, err error) {
	switch {
	case request.ReadBoards != nil:
		reply.Files, err = w.readBoards(ctx, *request.ReadBoards, request.Body, w.reporter(request.ID)(jobs.Judging))
	case request.Tabulate != nil:
		reply.Rows, err = w.tabulate(ctx, *request.Tabulate, w.reporter(request.ID)(jobs.Judging))
	case request.ReadKey != nil:
		reply.Key, err = w.readKey(*request.ReadKey)
	case request.Pool != nil:
		reply.Verdict, err = w.pool(*request.Pool)
	case request.Study != nil:
		reply.Findings, err = study(ctx, w.Data, *request.Study, w.reporter(request.ID))
	case request.Daily != nil, request.Dense != nil, request.Weave != nil, request.FillGrid != nil:
		reply.Made, err = w.makeFromBank(ctx, request, w.reporter(request.ID)(jobs.Puzzling))
	case request.ReadPuzzle != nil:
		reply.Made, err = readPuzzle(request.Body, *request.ReadPuzzle)
	case request.Export != nil:
		reply.File, err = export(*request.Export)
	case request.Hint != nil, request.Solve != nil:
		reply.Answers, err = w.answer(ctx, request, w.reporter(request.ID)(jobs.Puzzling))
	case request.ChooseMove != nil:
		reply.Move, err = w.chooseMove(*request.ChooseMove)
	case request.CheckWords != nil:
		reply.Missing, err = w.checkWords(*request.CheckWords)
	case request.SelfPlay != nil:
		reply.Patterns, err = w.selfPlay(ctx, *request.SelfPlay, w.reporter(request.ID)(jobs.Playing))
	default:
		err = errors.ErrUnsupported
	}
	return reply, err
}

// A reporter returns the progress callback for a stage of a job.
type reporter func(jobs.Stage) work.Progress

func (w *Worker) reporter(id int) reporter {
	last := time.Now()
	return func(stage jobs.Stage) work.Progress {
		return func(done, total int) {
			if time.Since(last) < 50*time.Millisecond {
				return
			}
			w.Post(jobs.Reply{ID: id, Progress: &jobs.Progress{Stage: stage, Done: done, Total: total}}.Encode())
			time.Sleep(time.Millisecond) // A busy worker hears no message until it sleeps.
			last = time.Now()
		}
	}
}

// A shipped is a part of the site's data, which is loaded when first needed and tried again after a failure.
type shipped[T bank.Bank | solve.Solver | key.Reader | guess.Guesser] struct {
	mutex sync.Mutex
	value *T
}

func (s *shipped[T]) get(data fs.FS, load func(fs.FS) (*T, error)) (value *T, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.value == nil {
		s.value, err = load(data)
	}
	return s.value, err
}
