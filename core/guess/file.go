package guess

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"tileprint/core/maxent"
)

// ShippedPath is where the site's data keeps the Guesser.
const ShippedPath = "models/paper.bin"

// A Guesser's file is this signature, whose last byte is the version, and then
// records that each follow a 32-bit length: the Guesser as JSON without its
// models, then each source's pairwise and independent model in binary.
const signature = "TPGUESS\x01"

// Load reads the shipped Guesser from the site's data.
func Load(data fs.FS) (*Guesser, error) {
	file, err := fs.ReadFile(data, ShippedPath)
	if err != nil {
		return nil, err
	}
	g := new(Guesser)
	if err := g.UnmarshalBinary(file); err != nil {
		return nil, fmt.Errorf("%s: %w", ShippedPath, err)
	}
	return g, nil
}

func (g *Guesser) distributions() []*Distribution {
	var all []*Distribution
	for i := range g.Sources {
		all = append(all, &g.Sources[i].Pairwise, &g.Sources[i].Independent)
	}
	return all
}

// MarshalBinary returns the Guesser's file.
func (g *Guesser) MarshalBinary() ([]byte, error) {
	file := []byte(signature)
	add := func(record []byte, err error) error {
		file = append(binary.LittleEndian.AppendUint32(file, uint32(len(record))), record...)
		return err
	}
	err := add(json.Marshal(g))
	for _, d := range g.distributions() {
		err = errors.Join(err, add(d.model.MarshalBinary()))
	}
	return file, err
}

// UnmarshalBinary is the inverse of MarshalBinary.
func (g *Guesser) UnmarshalBinary(file []byte) error {
	rest, ok := bytes.CutPrefix(file, []byte(signature))
	if !ok {
		return errors.New("not a set of models that this release can read")
	}
	// A record that is cut short comes back empty, which its own decoder refuses.
	next := func() (record []byte) {
		if len(rest) >= 4 && uint64(binary.LittleEndian.Uint32(rest)) <= uint64(len(rest)-4) {
			end := 4 + int(binary.LittleEndian.Uint32(rest))
			record, rest = rest[4:end], rest[end:]
		}
		return record
	}
	if err := json.Unmarshal(next(), g); err != nil {
		return err
	}
	if len(g.Sources) == 0 {
		return errors.New("the set of models is empty")
	}
	for _, d := range g.distributions() {
		model := new(maxent.Model)
		if err := model.UnmarshalBinary(next()); err != nil {
			return err
		}
		d.SetModel(model)
	}
	return nil
}
