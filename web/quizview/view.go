// Package quizview is the quiz: the visitor guesses boards against the model.
package quizview

import (
	"math/rand/v2"
	"net/url"
	"slices"

	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/web/board"
	"tileprint/web/guessview"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// The view's controls.
const (
	answer        ui.Action = "answer"
	next          ui.Action = "next"
	openInGuess   ui.Action = "open-in-guess"
	resetScore    ui.Action = "reset-score"
	retry         ui.Action = "retry"
	dismissNotice ui.Action = "dismiss-notice"
)

// A quiz is what a reload restores.
type quiz struct {
	// Seed orders the boards, and Place is the present one's in that order.
	Seed  uint64 `json:"seed"`
	Place int    `json:"place"`
	// Answer is the visitor's for the present board, once given.
	Answer guess.Language `json:"answer,omitempty"`
	// Visitor and Model count right answers, out of Asked.
	Asked   int `json:"asked"`
	Visitor int `json:"visitor"`
	Model   int `json:"model"`
}

// Sound implements ui.Saved.
func (q quiz) Sound() bool { return q.Place >= 0 }

type view struct {
	host ui.Host
	slot ui.Slot[quiz]
	// guesser is nil until it has loaded.
	guesser           *guess.Guesser
	loadFailed        bool
	quiz, beforeReset quiz
	notices           []string
}

// New returns the view, which starts to load its model.
func New(host ui.Host) ui.View {
	v := &view{host: host, slot: ui.Slot[quiz]{Key: "quiz", Version: 1, PerTab: true}}
	v.load()
	return v
}

func (v *view) load() {
	v.host.Await(func() func() {
		guesser, err := guess.Load(v.host.Assets())
		saved, notices := v.slot.Load(v.host)
		if saved == nil {
			saved = &quiz{Seed: rand.Uint64()}
		}
		return func() {
			v.guesser, v.loadFailed, v.quiz, v.notices = guesser, err != nil, *saved, notices
			v.slot.Save(v.host, v.quiz)
		}
	})
}

// Open implements ui.View.
func (*view) Open(url.Values) {}

// Link implements ui.View.
func (*view) Link() url.Values { return nil }

// example returns the present board. None comes twice until all have come, and the first example, which the visitor has seen, never does.
func (v *view) example() guess.Example {
	examples := v.guesser.Examples[1:]
	round := v.quiz.Place / len(examples)
	return examples[rand.New(rand.NewPCG(v.quiz.Seed, uint64(round))).Perm(len(examples))[v.quiz.Place%len(examples)]]
}

// modelsAnswer returns the model's top language for the present board, which is empty if it refuses.
func (v *view) modelsAnswer() guess.Chance {
	verdict, refusal := v.guesser.Guess(v.example().Board, guess.Best)
	if refusal != nil {
		return guess.Chance{}
	}
	return verdict.Posterior.Languages()[0]
}

// Handle implements ui.View.
func (v *view) Handle(event ui.Event) bool {
	act, ok := event.(ui.Act)
	if !ok {
		return false
	}
	switch q := &v.quiz; {
	case act.Action == dismissNotice:
		v.notices = nil
	case v.guesser == nil:
		v.load()
		return true
	case act.Action == answer && q.Answer == "" && slices.Contains(guess.Languages[:], guess.Language(act.Value)):
		q.Answer, q.Asked = guess.Language(act.Value), q.Asked+1
		if q.Answer == v.example().Class.Language {
			q.Visitor++
		}
		if v.modelsAnswer().Language == v.example().Class.Language {
			q.Model++
		}
		v.host.Focus(string(next))
	case act.Action == next:
		q.Place, q.Answer = q.Place+1, ""
		v.host.Focus("question")
	case act.Action == resetScore:
		// Pressing again before the next answer undoes it.
		if q.Asked > 0 {
			*q, v.beforeReset = quiz{Seed: q.Seed, Place: q.Place + 1}, *q
		} else if v.beforeReset.Asked > 0 {
			*q = v.beforeReset
		}
	case act.Action == openInGuess:
		v.host.Go(guessview.Route, guessview.LinkTo(v.example().Board))
	}
	v.slot.Save(v.host, v.quiz)
	return true
}

// Scene implements ui.View.
func (v *view) Scene() board.Scene {
	tiles := lattice.NewPattern(lattice.Scrabble)
	if v.guesser != nil {
		tiles = v.example().Board
	}
	return board.Scrabble(text.QuizBoardName, tiles, text.Square)
}
