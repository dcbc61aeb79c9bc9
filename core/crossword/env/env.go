// Package env plays a crossword as a text game, compatible with TextArena's Crosswords.
//
// It has three layers. A Game is the rules alone. An Env adds puzzles from seeds,
// and the messages that a language model reads. A Session drives an Env with JSON.
// ParseObservation goes the other way, from those messages back to a puzzle.
package env

import (
	"errors"
	"strings"
)

// The senders of messages, numbered as in TextArena.
const (
	FromGame   = -1
	FromPlayer = 0
)

// A Message is one entry of a transcript.
type Message struct {
	Sender int    `json:"sender"`
	Text   string `json:"text"`
}

// Transcript joins messages as a language model is given them.
func Transcript(messages []Message) string {
	var text strings.Builder
	for _, m := range messages {
		if m.Sender == FromGame {
			text.WriteString("\n[GAME] ")
		} else {
			text.WriteString("\n[Player 0] ")
		}
		text.WriteString(m.Text)
	}
	return text.String()
}

// Errors for a step at the wrong time.
var (
	ErrNotStarted = errors.New("no game has started: reset first")
	ErrOver       = errors.New("the game is over: reset to play again")
)

// An Env is an environment: one game at a time, and its transcript.
type Env struct {
	options  Options
	game     *Game
	record   Record
	messages []Message
}

// Make returns the environment with an id. It has no game until Reset or Replay.
func Make(id string, options Options) (*Env, error) {
	options, err := options.For(id)
	if err != nil {
		return nil, err
	}
	return &Env{options: options}, nil
}

// Reset starts the game for a seed. If it fails, the game in hand goes on.
func (e *Env) Reset(seed uint64) error {
	if e.options.Source == nil {
		return errors.New("the environment has no source of puzzles")
	}
	p, err := e.options.Source(e.options, seed)
	if err != nil {
		return err
	}
	return e.start(Record{Puzzle: p, clueLines: clueLines(p)}, seed, e.options.Bank)
}

// Replay starts a game on a recorded puzzle. The seed matters only for Options.Prefill.
func (e *Env) Replay(r Record, seed uint64) error { return e.start(r, seed, "") }

func (e *Env) start(r Record, seed uint64, bank string) error {
	hardcore := e.options.Hardcore || r.hardcore
	r.Puzzle = Prefill(r.Puzzle, e.options.Prefill, seed)
	game, err := NewGame(r.Puzzle, Rules{MaxTurns: e.options.MaxTurns, Lenient: e.options.Lenient})
	if err != nil {
		return err
	}
	e.game, e.record = game, r
	e.messages = []Message{{FromGame, opening(game, r, hardcore, bank)}}
	return nil
}

// Messages returns all the messages of the game so far.
func (e *Env) Messages() []Message { return e.messages[:len(e.messages):len(e.messages)] }

// Observation returns the transcript of the game so far.
func (e *Env) Observation() string { return Transcript(e.messages) }

// Game returns the game in hand, or nil before the first.
func (e *Env) Game() *Game { return e.game }

// Record returns the puzzle in hand, with its solution.
func (e *Env) Record() Record { return e.record }

// Step plays the guesses in a player's reply. An invalid move is an outcome, not an error.
func (e *Env) Step(action string) (Outcome, error) {
	if e.game == nil {
		return Outcome{}, ErrNotStarted
	}
	if e.game.Outcome().Done {
		return e.game.Outcome(), ErrOver
	}
	outcome := e.game.Step(ParseGuesses(action))
	e.messages = append(e.messages, Message{FromPlayer, action}, Message{FromGame, report(e.game)})
	return outcome, nil
}

// Close leaves the game and returns its reward, which is zero if it was not over.
func (e *Env) Close() (reward float64) {
	if e.game != nil {
		reward = e.game.Outcome().Reward
	}
	e.game = nil
	return reward
}
