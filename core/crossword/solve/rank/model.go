package rank

import (
	"bytes"
	"encoding/binary"
	"errors"

	"tileprint/core/crossword/solve/index"
)

// Hidden is the number of units in the network's one hidden layer.
const Hidden = 32

// A Model scores candidates, in nats.
type Model struct {
	// Linear and Agreement give every candidate its rough score.
	Linear    [RoughFeatures]float32
	Agreement [cueCount * kinds][index.Forms]float32
	// The network corrects the scores of the shortlist.
	Inner  [Hidden]Features
	Outer  [Hidden]float32
	Direct Features
}

// Agree returns what the cues add to the score of each form.
func (m *Model) Agree(cues Cues) (scores [index.Forms]float32) {
	for _, cue := range cues {
		for form := range scores {
			scores[form] += m.Agreement[cue][form]
		}
	}
	return scores
}

// Rough returns the weighted sum of the rough features.
func (m *Model) Rough(f *Features) (score float32) {
	for i := range m.Linear {
		score += m.Linear[i] * f[i]
	}
	return score
}

// Correction returns what the network adds to a rough score, and its hidden units.
func (m *Model) Correction(f *Features) (score float32, units [Hidden]float32) {
	score = m.Direct.dot(f)
	for i := range units {
		units[i] = max(m.Inner[i].dot(f), 0)
		score += m.Outer[i] * units[i]
	}
	return score, units
}

func (f *Features) dot(g *Features) (sum float32) {
	for i := range f {
		sum += f[i] * g[i]
	}
	return sum
}

const magic = "Tileprint clue weights 1\n"

// Encode returns the stored form.
func (m *Model) Encode() ([]byte, error) { return binary.Append([]byte(magic), binary.LittleEndian, m) }

// DecodeModel reads the stored form.
func DecodeModel(file []byte) (*Model, error) {
	m := &Model{}
	weights, found := bytes.CutPrefix(file, []byte(magic))
	if !found || len(weights) != binary.Size(m) {
		return nil, errors.New("these are not clue weights of version 1")
	}
	_, err := binary.Decode(weights, binary.LittleEndian, m)
	return m, err
}
