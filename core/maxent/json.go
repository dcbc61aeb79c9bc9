package maxent

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tileprint/core/lattice"
)

const (
	jsonVersion = 1
	// MaxJSONSize is the most bytes of text that ReadJSON takes: enough for an indented 32x32 model.
	MaxJSONSize = 48 << 20
	convention  = "E = -sum_ij J_ij s_i s_j - sum_i h_i s_i over both orders of a pair; s is +1 for a tile and -1 for none"
)

// A modelFile is the JSON form of a model. Only tiles, h and J are required.
// It is read with checked numbers and written with plain ones.
type modelFile[Number ~float64] struct {
	Version    float64    `json:"version"`
	Convention string     `json:"convention"`
	Grid       []Number   `json:"grid"`   // rows, columns
	Pinned     [][]Number `json:"pinned"` // row, column, from 0
	Tiles      []Number   `json:"tiles"`
	L2         float64    `json:"l2"`
	H          []Number   `json:"h"`
	J          [][]Number `json:"J"`
}

// An entry is NaN unless the file holds a number there. A float64 would take null for 0.
type entry float64

func (e *entry) UnmarshalJSON(text []byte) error {
	value, err := strconv.ParseFloat(string(text), 64)
	if errors.Is(err, strconv.ErrSyntax) {
		value = math.NaN()
	}
	*e = entry(value)
	return nil
}

// WriteJSON writes the model as one line of JSON, from which ReadJSON restores it exactly.
func (m *Model) WriteJSON(w io.Writer) error {
	if err := m.Check(); err != nil {
		return err
	}
	pair := func(a, b int) []float64 { return []float64{float64(a), float64(b)} }
	g := m.Domain.Grid()
	file := modelFile[float64]{
		Version:    jsonVersion,
		Convention: convention,
		Grid:       pair(g.Rows, g.Columns),
		Pinned:     [][]float64{},
		Tiles:      pair(m.Domain.Tiles.Fewest, m.Domain.Tiles.Most),
		L2:         m.L2,
		H:          m.H,
		J:          slices.Collect(slices.Chunk(m.J, len(m.H))),
	}
	for s := range m.Domain.Pinned.Tiles() {
		file.Pinned = append(file.Pinned, pair(s.Row, s.Column))
	}
	return json.NewEncoder(w).Encode(file)
}

// ReadJSON reads a model. The grid is 15x15 and its centre is pinned, unless
// the file says otherwise. J means what Eq. 2 says, so one that is not
// symmetric is averaged with its transpose, and its diagonal, a constant, is dropped.
func ReadJSON(r io.Reader) (*Model, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MaxJSONSize+1))
	if err != nil {
		return nil, err
	}
	if len(text) > MaxJSONSize {
		return nil, fmt.Errorf("a model file holds at most %d MB", MaxJSONSize>>20)
	}
	// A 32x32 model has the most numbers. Counting them first bounds the memory that decoding takes.
	if bytes.Count(text, []byte{','}) > 2*maxSquares*maxSquares {
		return nil, errors.New("the file has more entries than any model")
	}
	var file modelFile[entry]
	err = json.Unmarshal(text, &file)
	if file.Version > jsonVersion {
		return nil, newerVersion(file.Version, jsonVersion)
	}
	if err != nil {
		return nil, explainJSON(text, err)
	}
	if file.Tiles == nil || file.H == nil || file.J == nil {
		return nil, errors.New(`a model needs the keys "tiles", "h" and "J"`)
	}
	if file.Convention != "" && file.Convention != convention {
		return nil, fmt.Errorf(`"convention" must be left out or be %q`, convention)
	}
	domain, err := readDomain(&file)
	if err != nil {
		return nil, err
	}
	return readParameters(&file, domain)
}

func newerVersion(version float64, newest int) error {
	return fmt.Errorf("the model has format version %v, and this release reads up to %d: update Tileprint", version, newest)
}

// explainJSON rewords a decoding error in the file's terms.
func explainJSON(text []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		before := text[:min(int(syntax.Offset), len(text))]
		line, column := 1+bytes.Count(before, []byte{'\n'}), len(before)-1-bytes.LastIndexByte(before, '\n')
		return fmt.Errorf("line %d, column %d: not valid JSON: %w", line, max(column, 1), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		const shape = `a model is written as {"tiles": [93, 99], "h": [...], "J": [[...], ...]}`
		if mismatch.Field == "" {
			return errors.New(shape)
		}
		return fmt.Errorf("unexpected %s in %q: %s", mismatch.Value, mismatch.Field, shape)
	}
	return err
}

func readDomain(file *modelFile[entry]) (d lattice.Domain, err error) {
	g := lattice.Scrabble
	if file.Grid != nil {
		if g.Rows, g.Columns, err = readPair(`"grid"`, file.Grid); err != nil {
			return d, err
		}
		if err := g.Check(); err != nil {
			return d, err
		}
	}
	d = lattice.Centred(g, lattice.TileRange{})
	if d.Tiles.Fewest, d.Tiles.Most, err = readPair(`"tiles"`, file.Tiles); err != nil {
		return d, err
	}
	if file.Pinned != nil {
		d.Pinned = lattice.NewPattern(g)
	}
	for _, pair := range file.Pinned {
		var s lattice.Square
		if s.Row, s.Column, err = readPair(`each square of "pinned"`, pair); err != nil {
			return d, err
		}
		if !g.Contains(s) {
			return d, fmt.Errorf("the pinned square [%d, %d] is off the %v grid", s.Row, s.Column, g)
		}
		d.Pinned.Set(s, true)
	}
	return d, d.Check()
}

func readPair(name string, pair []entry) (first, second int, err error) {
	fractional := func(e entry) bool { return !(math.Abs(float64(e)) <= math.MaxInt32) || e != entry(int(e)) }
	if len(pair) != 2 || slices.ContainsFunc(pair, fractional) {
		return 0, 0, fmt.Errorf("%s must be a list of two whole numbers", name)
	}
	return int(pair[0]), int(pair[1]), nil
}

func readParameters(file *modelFile[entry], d lattice.Domain) (*Model, error) {
	g := d.Grid()
	n := g.Squares()
	if err := checkRow("h", file.H, g); err != nil {
		return nil, err
	}
	if len(file.J) != n {
		return nil, fmt.Errorf("there are %d rows in J, and a %v grid needs %d", len(file.J), g, n)
	}
	for i, row := range file.J {
		if err := checkRow(fmt.Sprintf("J[%d]", i), row, g); err != nil {
			return nil, err
		}
	}
	m := Uniform(d)
	m.L2 = file.L2
	for i := range n {
		m.H[i] = float64(file.H[i])
		for j := range i {
			coupling := float64(file.J[i][j]+file.J[j][i]) / 2
			m.J[i*n+j], m.J[j*n+i] = coupling, coupling
		}
	}
	if err := m.Check(); err != nil {
		return nil, err
	}
	return m, nil
}

// checkRow returns an error unless row has a number within bounds for each square.
func checkRow(name string, row []entry, g lattice.Grid) error {
	if len(row) != g.Squares() {
		return fmt.Errorf("%s has %d entries, and a %v grid needs %d", name, len(row), g, g.Squares())
	}
	for i, e := range row {
		switch value := float64(e); {
		case math.IsNaN(value):
			return fmt.Errorf("%s[%d] is not a number", name, i)
		case !inBounds(value):
			return outOfBounds(fmt.Sprintf("%s[%d]", name, i), value)
		}
	}
	return nil
}
