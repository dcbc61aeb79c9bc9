package guess

import (
	"bytes"
	"encoding"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"tileprint/core/guess/network"
	"tileprint/core/maxent"
)

// Where the site's data keeps the Guesser, and the paper's models.
const BestPath, PaperPath = "models/best.bin", "models/paper.bin"

// Each file is a signature, whose last byte is the version, and then records
// that each follow a 32-bit length. The first is JSON, and the rest are models in
// binary: the network, or each source's pairwise and independent model.
const bestSignature, paperSignature = "TPBEST\x01", "TPGUESS\x01"

// Load reads the shipped Guesser from the site's data. It is ready for Best alone.
func Load(data fs.FS) (*Guesser, error) {
	g := new(Guesser)
	if err := load(data, BestPath, g); err != nil {
		return nil, err
	}
	return g, nil
}

// LoadPaper reads the shipped models of the paper's methods, for a Guesser to Adopt.
func LoadPaper(data fs.FS) (*Paper, error) {
	paper := new(Paper)
	if err := load(data, PaperPath, paper); err != nil {
		return nil, err
	}
	return paper, nil
}

func load(data fs.FS, path string, into encoding.BinaryUnmarshaler) error {
	file, err := fs.ReadFile(data, path)
	if err != nil {
		return err
	}
	if err := into.UnmarshalBinary(file); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// records is a file, or what is left of it to read.
type records []byte

func (r *records) add(record []byte, err error) error {
	*r = append(binary.LittleEndian.AppendUint32(*r, uint32(len(record))), record...)
	return err
}

// next returns nothing for a record that is cut short, which its own decoder refuses.
func (r *records) next() (record []byte) {
	if rest := *r; len(rest) >= 4 && uint64(binary.LittleEndian.Uint32(rest)) <= uint64(len(rest)-4) {
		end := 4 + int(binary.LittleEndian.Uint32(rest))
		record, *r = rest[4:end], rest[end:]
	}
	return record
}

func open(file []byte, signature string) (*records, error) {
	rest, ok := bytes.CutPrefix(file, []byte(signature))
	if !ok {
		return nil, errors.New("not a set of models that this release can read")
	}
	return new(records(rest)), nil
}

// MarshalBinary returns the Guesser's file.
func (g *Guesser) MarshalBinary() ([]byte, error) {
	file := records(bestSignature)
	err := errors.Join(file.add(json.Marshal(g)), file.add(g.Network.MarshalBinary()))
	return file, err
}

// UnmarshalBinary is the inverse of MarshalBinary.
func (g *Guesser) UnmarshalBinary(file []byte) error {
	r, err := open(file, bestSignature)
	if err != nil {
		return err
	}
	g.Network = new(network.Network)
	if err := errors.Join(json.Unmarshal(r.next(), g), g.Network.UnmarshalBinary(r.next())); err != nil {
		return err
	}
	if len(g.Stages) == 0 || len(g.Examples) == 0 || g.Scores == nil {
		return errors.New("the set of models is incomplete")
	}
	return nil
}

func (paper *Paper) distributions() []*Distribution {
	var all []*Distribution
	for i := range paper.Sources {
		all = append(all, &paper.Sources[i].Pairwise, &paper.Sources[i].Independent)
	}
	return all
}

// MarshalBinary returns the file of the paper's models.
func (paper *Paper) MarshalBinary() ([]byte, error) {
	file := records(paperSignature)
	err := file.add(json.Marshal(paper))
	for _, d := range paper.distributions() {
		err = errors.Join(err, file.add(d.model.MarshalBinary()))
	}
	return file, err
}

// UnmarshalBinary is the inverse of MarshalBinary.
func (paper *Paper) UnmarshalBinary(file []byte) error {
	r, err := open(file, paperSignature)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(r.next(), paper); err != nil {
		return err
	}
	if len(paper.Sources) == 0 {
		return errors.New("the set of models is empty")
	}
	for _, d := range paper.distributions() {
		model := new(maxent.Model)
		if err := model.UnmarshalBinary(r.next()); err != nil {
			return err
		}
		d.SetModel(model)
	}
	return nil
}
