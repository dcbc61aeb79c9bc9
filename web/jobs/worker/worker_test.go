package worker

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"tileprint/core/corpus"
	"tileprint/core/lattice"
	"tileprint/web/jobs"
)

// connect returns a client whose worker runs in this process, and the worker's last replies.
func connect() (*jobs.Client, chan jobs.Reply) {
	ends := make(chan jobs.Reply, 10)
	return &jobs.Client{Start: func(receive func(jobs.Message), _ func()) func(jobs.Message) {
		w := &Worker{Data: os.DirFS("../../../static"), Post: func(message jobs.Message) {
			if reply, _ := message.Reply(); reply.Progress == nil {
				ends <- reply
			}
			receive(message)
		}}
		return w.Receive
	}}, ends
}

func TestResultsAndErrorsComeBack(t *testing.T) {
	client, _ := connect()
	board := lattice.NewPattern(lattice.Scrabble, lattice.Square{Row: 2, Column: 9})
	reply, err := client.Run(t.Context(), jobs.Request{ReadBoards: &jobs.ReadBoards{}, Body: board.AppendLine(nil)}, nil)
	if err != nil || reply.Files[0].Count() != 1 || reply.Files[0].At(0).Pattern != board {
		t.Errorf("read %+v, %v", reply.Files, err)
	}
	if _, err := client.Run(t.Context(), jobs.Request{Daily: &jobs.Daily{Date: "someday"}}, nil); err == nil {
		t.Error("a bad request gave no error")
	}
}

func TestCancellingStopsTheWorkerToo(t *testing.T) {
	client, ends := connect()
	ctx, cancel := context.WithCancel(t.Context())
	_, err := client.Run(ctx, jobs.Request{Study: &jobs.Study{Class: corpus.Sets[0].Class}}, func(jobs.Progress) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("the page's side ended with %v", err)
	}
	if end := <-ends; !strings.Contains(end.Error, context.Canceled.Error()) {
		t.Errorf("the worker's side ended with %+v", end)
	}
}

func TestADeadWorkerFailsItsJobsAndIsReplaced(t *testing.T) {
	starts := 0
	client := &jobs.Client{Start: func(_ func(jobs.Message), died func()) func(jobs.Message) {
		starts++
		return func(jobs.Message) { died() }
	}}
	for range 2 {
		if _, err := client.Run(t.Context(), jobs.Request{}, nil); err != jobs.ErrWorkerDied {
			t.Errorf("got %v", err)
		}
	}
	if starts != 2 {
		t.Errorf("started %d workers, want 2", starts)
	}
}
