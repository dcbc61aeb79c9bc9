package guessview

import (
	"context"
	"slices"

	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/web/jobs"
	"tileprint/web/text"
)

// judge finds the answer for the present board.
func (v *view) judge() {
	switch doubts := v.history.Present.Doubts; {
	case v.shownMethod() != guess.Best:
		v.verdict, v.refusal = v.guesser.Guess(v.board(), v.method)
	case v.why && v.explicable():
		v.verdict, v.refusal = v.guesser.Explain(v.board())
	default:
		v.verdict, v.refusal = v.guesser.GuessUncertain(v.board(), doubts)
	}
	if !v.guesser.Ready(v.method) {
		v.loadPaper()
	}
	v.readKey()
	v.tabulate()
	v.correctRows()
	v.showPhoto()
}

// explicable reports whether a verdict can come with its evidence, which one over several views of the board cannot.
func (v *view) explicable() bool {
	return v.shownMethod() == guess.Best && v.history.Present.Doubts == guess.Doubts{}
}

// shownMethod is the one that gives the answer: the default, until the paper's models have come.
func (v *view) shownMethod() guess.Method {
	if v.guesser != nil && v.guesser.Ready(v.method) {
		return v.method
	}
	return guess.Best
}

func (v *view) loadPaper() {
	v.host.Await(func() func() {
		paper, err := guess.LoadPaper(v.host.Assets())
		return func() {
			if err != nil {
				v.method = guess.Best
				v.notify(text.ModelsLost)
				return
			}
			v.guesser.Adopt(paper)
			v.judge()
		}
	})
}

// repair returns the one that the present board needs, or nil.
func (v *view) repair() *guess.Repair {
	if v.refusal != nil && v.refusal.Cause == guess.Broken {
		return &v.refusal.Repair
	}
	return v.verdict.Repair
}

// An origin is a board's place in a batch.
type origin struct {
	batch int64
	index int
}

func (s step) origin() origin { return origin{s.Batch, s.Index} }

// readKey asks what the board's letters say, if its file had any. They never reach the guesser.
func (v *view) readKey() {
	at := v.history.Present.origin()
	e, _ := v.entry()
	if _, asked := v.keys[at]; asked || e.Letters == nil {
		return
	}
	v.keys[at] = nil
	v.host.Await(func() func() {
		reply, err := v.host.Run(context.Background(), jobs.Request{ReadKey: &jobs.ReadKey{Letters: e.Letters}}, nil)
		return func() {
			if v.keys[at] = reply.Key; err != nil {
				delete(v.keys, at) // The next change asks again.
			}
		}
	})
}

// A pool is some games by the same players, and one verdict on them, which is nil until it comes.
type pool struct {
	boards  []lattice.Pattern
	verdict *guess.Verdict
}

// poolBatch adds the batch's boards as corrected. One with doubts would count for more than it should.
func (v *view) poolBatch() {
	var boards []lattice.Pattern
	for index := range min(v.batch().count(), guess.MostPooled) {
		if s := v.stepTo(v.history.Present.Batch, index); s.Doubts == (guess.Doubts{}) {
			boards = append(boards, s.Board)
		}
	}
	v.addToPool(boards...)
}

// addToPool puts each board in place of the same one turned or flipped.
func (v *view) addToPool(boards ...lattice.Pattern) {
	all := slices.Clone(v.pool.boards)
	for _, board := range boards {
		for range 4 {
			board = board.Turn()
			mirrored := board.Transpose()
			all = slices.DeleteFunc(all, func(other lattice.Pattern) bool { return other == board || other == mirrored })
		}
		if len(all) < guess.MostPooled {
			all = append(all, board)
		}
	}
	if len(all) == 0 {
		return
	}
	v.pool = pool{boards: all}
	v.save()
	v.host.Await(func() func() {
		reply, err := v.host.Run(context.Background(), jobs.Request{Pool: &jobs.Pool{Boards: all}}, nil)
		return func() {
			if err != nil {
				v.notify(text.Sentence(err.Error()))
			} else if slices.Equal(all, v.pool.boards) {
				v.pool.verdict = reply.Verdict
			}
		}
	})
}
