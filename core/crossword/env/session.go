package env

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
)

// MaxRequest is the size of the longest request, in bytes.
const MaxRequest = 4 << 20

// A Request asks a Session for one thing: a step, a reset, a close, or only the transcript.
type Request struct {
	Action *string `json:"action"`
	Reset  *Reset  `json:"reset"`
	Close  bool    `json:"close"`
	// Transcript adds the whole game's messages to the reply.
	Transcript bool `json:"transcript"`
}

// A Reset starts a game. Whatever it leaves out is as the session was made, not as in the last game.
type Reset struct {
	// Seed is drawn at random if it is left out.
	Seed     *uint64 `json:"seed"`
	ID       string  `json:"id"`
	Hardcore *bool   `json:"hardcore"`
	MaxTurns *int    `json:"max_turns"`
	NumWords *int    `json:"num_words"`
	Prefill  Level   `json:"prefill"`
	Lenient  *bool   `json:"lenient"`
	// Bank, if given, must be the session's: with another, the seed would mean another puzzle.
	Bank string `json:"bank"`
	// Replay is played in place of the seed's puzzle.
	Replay *Record `json:"replay"`
}

// UnmarshalJSON also takes true, for a reset with no parameters.
func (r *Reset) UnmarshalJSON(data []byte) error {
	if string(data) == "true" {
		return nil
	}
	type parameters Reset
	return decodeStrictly(data, (*parameters)(r))
}

// A Reply answers a request that succeeded.
type Reply struct {
	// Observation is the text of Messages, which are those that the request added.
	Observation string    `json:"observation"`
	Messages    []Message `json:"messages"`
	Done        bool      `json:"done"`
	Reward      float64   `json:"reward"`
	Reason      string    `json:"reason"`
	Cause       Cause     `json:"cause,omitempty"`
	Turn        int       `json:"turn"`
	// ID, Seed and Bank answer a reset.
	ID   string  `json:"id,omitempty"`
	Seed *uint64 `json:"seed,omitempty"`
	Bank string  `json:"bank,omitempty"`
	// Replay gives the solution away, so it is sent only when the game is over.
	Replay     *Record `json:"replay,omitempty"`
	Transcript string  `json:"transcript,omitempty"`
}

// A Session plays game after game for a program that speaks JSON. It is not safe for concurrent use.
type Session struct {
	// Recorded, if set, gives the puzzle for a seed in place of Options.Source.
	Recorded func(seed uint64) (Record, error)
	options  Options
	env      *Env
}

// NewSession returns a session whose resets start from these options. It has no game until the first.
func NewSession(options Options) *Session { return &Session{options: options, env: &Env{}} }

// Answer returns the JSON reply to a JSON request, on one line. A request that
// fails gets {"error": "..."}, and changes nothing.
func (s *Session) Answer(request []byte) []byte {
	reply, err := s.answer(request)
	var line []byte
	if err == nil {
		line, err = json.Marshal(reply)
	}
	if err != nil {
		line, _ = json.Marshal(map[string]string{"error": err.Error()}) // strings always encode
	}
	return line
}

func (s *Session) answer(line []byte) (Reply, error) {
	if len(line) > MaxRequest {
		return Reply{}, fmt.Errorf("a request has at most %d MiB", MaxRequest>>20)
	}
	var request Request
	if err := decodeStrictly(line, &request); err != nil {
		return Reply{}, fmt.Errorf(`the request is not like {"action": "[0 0 A]"} or {"reset": {"seed": 1}}: %w`, err)
	}
	return s.Do(request)
}

// decodeStrictly refuses unknown keys, since a misspelt parameter would spoil an experiment unseen.
func decodeStrictly[T any](data []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return fmt.Errorf("a JSON %s stands where an object should", wrong.Value)
		}
		return fmt.Errorf("%q cannot be a JSON %s", wrong.Field, wrong.Value)
	}
	if err != nil {
		return err
	}
	if _, err := decoder.Token(); err != io.EOF {
		return errors.New("more follows the JSON object")
	}
	return nil
}

// Do is Answer without the JSON.
func (s *Session) Do(request Request) (reply Reply, err error) {
	step, reset := request.Action != nil, request.Reset != nil
	switch {
	case step && reset, request.Close && (step || reset), !step && !reset && !request.Close && !request.Transcript:
		err = errors.New(`a request has one of "action", "reset" and "close", or only "transcript"`)
	case reset:
		reply, err = s.reset(*request.Reset)
	case step:
		seen := len(s.env.messages)
		_, err = s.env.Step(*request.Action)
		reply.Messages = s.env.messages[seen:]
	case s.env.game == nil:
		err = ErrNotStarted
	default:
		reply.Messages = []Message{}
	}
	if err != nil {
		return Reply{}, err
	}
	o := s.env.game.Outcome()
	reply.Observation, reply.Turn = Transcript(reply.Messages), s.env.game.Turn()
	reply.Done, reply.Reward, reply.Reason, reply.Cause = o.Done || request.Close, o.Reward, o.Reason(), o.Cause
	if reply.Done {
		reply.Replay = new(s.env.Record())
	}
	if request.Transcript {
		reply.Transcript = s.env.Observation()
	}
	if request.Close {
		s.env.Close()
	}
	return reply, nil
}

func (s *Session) reset(r Reset) (Reply, error) {
	options, err := r.Apply(s.options)
	if err != nil {
		return Reply{}, err
	}
	// A drawn seed has 32 bits, so that JavaScript can hold it.
	seed, e := *cmp.Or(r.Seed, new(uint64(rand.Uint32()))), &Env{options: options}
	reply := Reply{ID: options.ID(), Seed: &seed}
	switch {
	case r.Replay != nil:
		err = e.Replay(*r.Replay, seed)
	case s.Recorded != nil:
		var record Record
		if record, err = s.Recorded(seed); err == nil {
			err = e.Replay(record, seed)
		}
	default:
		reply.Bank, err = options.Bank, e.Reset(seed)
	}
	if err != nil {
		return Reply{}, err
	}
	if e.record.hardcore {
		reply.ID = HardcoreID
	}
	s.env, reply.Messages = e, e.messages
	return reply, nil
}

// Apply returns the options as the reset changes them, checked and with defaults filled in.
func (r Reset) Apply(o Options) (Options, error) {
	switch {
	case r.MaxTurns != nil && *r.MaxTurns == 0:
		return o, errors.New("max_turns is at least 1, not 0")
	case r.NumWords != nil && *r.NumWords == 0:
		return o, errors.New("num_words is at least 1, not 0")
	case r.Bank != "" && r.Bank != o.Bank:
		return o, fmt.Errorf("the word bank here is %q, not %q, so the seed would give another puzzle", o.Bank, r.Bank)
	}
	id := cmp.Or(r.ID, o.ID())
	o.MaxTurns, o.NumWords = *cmp.Or(r.MaxTurns, &o.MaxTurns), *cmp.Or(r.NumWords, &o.NumWords)
	o.Prefill, o.Lenient = cmp.Or(r.Prefill, o.Prefill), *cmp.Or(r.Lenient, &o.Lenient)
	o, err := o.For(id)
	o.Hardcore = *cmp.Or(r.Hardcore, new(id == HardcoreID))
	return o, err
}
