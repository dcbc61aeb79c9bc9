// Package script is what the page offers to JavaScript: the crossword text environment, and self-play.
package script

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"tileprint/core/crossword"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/env"
	"tileprint/web/jobs"
	"tileprint/web/ui"
)

// A Method takes its argument as JSON, null if there is none, and returns its result as JSON. It may block.
// Calls to one environment's methods must not overlap.
type Method func(argument []byte) ([]byte, error)

// An environment is one caller's session.
type environment struct {
	session *env.Session
	id      string
	// options is the JSON that each reset starts from.
	options []byte
}

// Make returns the methods of a new environment. options is a JSON object with any keys of a reset, or null.
func Make(host ui.Host, id string, options []byte) map[string]Method {
	weave := func(o env.Options, seed uint64) (*crossword.Puzzle, error) {
		reply, err := host.Run(context.Background(), jobs.Request{Weave: &jobs.Weave{Words: o.NumWords, Hardcore: o.Hardcore, Seed: seed}}, nil)
		if err != nil {
			return nil, err
		}
		return reply.Made.Puzzle, nil
	}
	e := &environment{session: env.NewSession(env.Options{Source: weave, Bank: strconv.Itoa(bank.Latest)}), id: id, options: options}
	return map[string]Method{
		"reset": e.reset,
		"step": func(argument []byte) ([]byte, error) {
			var action *string
			if json.Unmarshal(argument, &action) != nil || action == nil {
				return nil, errors.New("step takes the player's reply, as a string")
			}
			return e.do(env.Request{Action: action})
		},
		"transcript": func([]byte) ([]byte, error) { return e.do(env.Request{Transcript: true}) },
		"close":      func([]byte) ([]byte, error) { return e.do(env.Request{Close: true}) },
	}
}

// reset takes a seed, or an object like the options.
func (e *environment) reset(argument []byte) ([]byte, error) {
	if _, err := strconv.ParseFloat(string(argument), 64); err == nil {
		argument = fmt.Appendf(nil, `{"seed":%s}`, argument)
	}
	keys := map[string]json.RawMessage{"id": json.RawMessage(strconv.Quote(e.id))}
	for _, object := range [][]byte{e.options, argument} {
		if string(object) != "null" && json.Unmarshal(object, &keys) != nil {
			return nil, errors.New("a seed is a Number, and options are an object such as {seed: 490, num_words: 8}")
		}
	}
	merged, err := json.Marshal(keys)
	reset := new(env.Reset)
	if err := errors.Join(err, json.Unmarshal(merged, reset)); err != nil {
		return nil, err
	}
	return e.do(env.Request{Reset: reset})
}

func (e *environment) do(request env.Request) ([]byte, error) {
	reply, err := e.session.Do(request)
	if err != nil {
		return nil, err
	}
	return json.Marshal(reply)
}
