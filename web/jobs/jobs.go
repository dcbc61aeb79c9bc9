// Package jobs defines what the page asks of its worker, and what comes back.
package jobs

import (
	"encoding/json"

	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/core/scrabble"
)

// A Request is one job. Exactly one of its pointers is set, unless it cancels.
type Request struct {
	// ID is set by the Client, and comes back in each Reply.
	ID int
	// Cancel stops the job with this ID.
	Cancel bool `json:",omitempty"`

	ReadBoards *ReadBoards `json:",omitempty"`
	ReadKey    *ReadKey    `json:",omitempty"`
	Tabulate   *Tabulate   `json:",omitempty"`
	Pool       *Pool       `json:",omitempty"`
	Study      *Study      `json:",omitempty"`
	Daily      *Daily      `json:",omitempty"`
	Weave      *Weave      `json:",omitempty"`
	Dense      *Dense      `json:",omitempty"`
	ReadPuzzle *ReadPuzzle `json:",omitempty"`
	FillGrid   *FillGrid   `json:",omitempty"`
	Export     *Export     `json:",omitempty"`
	ChooseMove *ChooseMove `json:",omitempty"`
	SelfPlay   *SelfPlay   `json:",omitempty"`
	CheckWords *CheckWords `json:",omitempty"`
	Hint       *Hint       `json:",omitempty"`
	Solve      *Solve      `json:",omitempty"`

	// Body holds the job's bulk data, which travels beside the JSON.
	Body []byte `json:"-"`
}

// A Reply is a job's progress, or else its end: an error, or the result that matches the request.
type Reply struct {
	ID       int
	Progress *Progress `json:",omitempty"`
	Error    string    `json:",omitempty"`

	Files    []BoardFile       `json:",omitempty"`
	Rows     []Row             `json:",omitempty"`
	Key      *Key              `json:",omitempty"`
	Verdict  *guess.Verdict    `json:",omitempty"`
	Findings *Findings         `json:",omitempty"`
	Made     *Made             `json:",omitempty"`
	File     []byte            `json:",omitempty"`
	Move     *scrabble.Move    `json:",omitempty"`
	Patterns []lattice.Pattern `json:",omitempty"`
	Missing  []string          `json:",omitempty"`
	Answers  []Answer          `json:",omitempty"`
}

// Progress says how far a job is through one of its stages.
type Progress struct {
	Stage       Stage
	Done, Total int
}

// A Stage is a part of a job.
type Stage string

// Study asks for the paper's method on one class's shipped boards: fit, integrate, sample.
type Study struct {
	Class guess.Class
	Seed  uint64
}

// The stages of a Study.
const (
	Fitting     Stage = "fitting"
	Integrating Stage = "integrating"
	Sampling    Stage = "sampling"
)

// Findings are the result of a Study.
type Findings struct {
	Boards, Iterations int
	// PairwiseLoss and IndependentLoss are the negative log pseudolikelihood of a held-out board, in nats.
	PairwiseLoss, IndependentLoss float64
	// Bits is the entropy H, and UniformBits is H0. Each has its standard error.
	Bits, BitsError, UniformBits, UniformBitsError float64
	// RHat and EffectiveSamples describe the mixing of the chains that drew the samples.
	RHat, EffectiveSamples float64
	// ModelWords and DataWords are the mean number of words on a board.
	ModelWords, DataWords float64
	Samples               []lattice.Pattern
}

// A Message is a Request or Reply on its way.
type Message struct {
	Head string
	Body []byte
}

// Encode prepares the request for sending.
func (r Request) Encode() (Message, error) {
	head, err := json.Marshal(r)
	return Message{string(head), r.Body}, err
}

// Request is the inverse of Request.Encode.
func (m Message) Request() (Request, error) {
	r := Request{Body: m.Body}
	err := json.Unmarshal([]byte(m.Head), &r)
	return r, err
}

// Encode prepares the reply for sending. A result that JSON cannot hold becomes an error.
func (r Reply) Encode() Message {
	head, err := json.Marshal(r)
	if err != nil {
		return Reply{ID: r.ID, Error: err.Error()}.Encode()
	}
	return Message{Head: string(head)}
}

// Reply is the inverse of Reply.Encode.
func (m Message) Reply() (Reply, error) {
	var r Reply
	err := json.Unmarshal([]byte(m.Head), &r)
	return r, err
}
