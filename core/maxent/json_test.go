package maxent

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tileprint/core/lattice"
)

// firstJSON is a file of format version 1, which every release must read.
const firstJSON = `{"version": 1, "grid": [1, 2], "pinned": [[0, 0]], "tiles": [1, 2], "l2": 3,
"h": [0.5, -1], "J": [[0, 0.25], [0.25, 0]]}`

func firstModel() *Model {
	domain := lattice.Domain{Tiles: lattice.TileRange{Fewest: 1, Most: 2}, Pinned: lattice.Draw("#.")}
	return &Model{Domain: domain, H: []float64{0.5, -1}, J: []float64{0, 0.25, 0.25, 0}, L2: 3}
}

func edited(old, new string) string { return strings.Replace(firstJSON, old, new, 1) }

func checkJSONRoundTrip(t *testing.T, m *Model) {
	t.Helper()
	var text bytes.Buffer
	if err := m.WriteJSON(&text); err != nil {
		t.Fatal(err)
	}
	if back, err := ReadJSON(&text); err != nil || !reflect.DeepEqual(back, m) {
		t.Errorf("a %v model did not come back: %v", m.Domain.Grid(), err)
	}
}

func TestJSONRoundTrip(t *testing.T) {
	for _, pinned := range []string{"... ...", "#.. ..#", "#"} {
		m := randomModel(rand.New(rand.NewPCG(1, 1)), lattice.Draw(pinned).Grid())
		m.Domain.Pinned, m.Domain.Tiles.Fewest = lattice.Draw(pinned), m.Domain.Tiles.Most
		checkJSONRoundTrip(t, m)
	}
}

func TestThreeKeysMeanScrabble(t *testing.T) {
	row := "[" + strings.Repeat("0,", 224) + "0]"
	m, err := ReadJSON(strings.NewReader(`{"tiles": [93, 99], "h": ` + row + `, "J": [` + strings.Repeat(row+",", 224) + row + "]}"))
	if want := Uniform(lattice.Centred(lattice.Scrabble, lattice.TileRange{Fewest: 93, Most: 99})); err != nil || !reflect.DeepEqual(m, want) {
		t.Errorf("not the uniform model: %v", err)
	}
}

func TestSpellingsOfOneModel(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(firstJSON)
	for name, text := range map[string]string{
		"as written": firstJSON,
		"BOM":        "\ufeff" + firstJSON,
		"UTF-16":     utf16,
		"triangular": edited("[[0, 0.25], [0.25, 0]]", "[[0, 0.5], [0, 0]]"),
		"diagonal":   edited("[[0, 0.25]", "[[7, 0.25]"),
		"floats":     edited(`"tiles": [1, 2]`, `"tiles": [1.0, 2e0]`),
		"extra key":  edited("{", `{"note": ["mine"], `),
	} {
		if m, err := ReadJSON(strings.NewReader(text)); err != nil || !reflect.DeepEqual(m, firstModel()) {
			t.Errorf("%s: got %v, %v", name, m, err)
		}
	}
}

var badJSON = [][2]string{
	{"", "line 1, column 1: not valid JSON"},
	{"[1]", "a model is written as"},
	{"{}", `needs the keys`},
	{firstJSON + firstJSON, "not valid JSON"},
	{edited("0.5", "NaN"), "line 2, column 7: not valid JSON"},
	{edited("0.5", "null"), "h[0] is not a number"},
	{edited("0.5", `"0.5"`), "h[0] is not a number"},
	{edited("0.5", "1e999"), "h[0] is +Inf"},
	{edited("0.25]", "-1e6]"), "J[0][1] is -1e+06"},
	{edited("0.5, ", ""), "h has 1 entries, and a 1x2 grid needs 2"},
	{edited("[0, 0.25], ", ""), "1 rows in J"},
	{edited("[0, 0.25]", "null"), "J[0] has 0 entries"},
	{edited("[[0, 0.25], [0.25, 0]]", "[0, 1, 1, 0]"), `unexpected number in "J`},
	{edited(`1, "grid": [1, 2]`, `2, "grid": "new"`), "format version 2"},
	{edited("{", `{"convention": "0 and 1", `), `"convention" must be`},
	{edited("[1, 2]", "[1, 33]"), "1 to 32 rows"},
	{edited("[[0, 0]]", "[[0, 2]]"), "off the 1x2 grid"},
	{edited(`"tiles": [1, 2]`, `"tiles": [1.5, 2]`), "two whole numbers"},
	{edited(`"tiles": [1, 2]`, `"tiles": [2, 1]`), "must run upward"},
	{edited(`"l2": 3`, `"l2": -3`), "penalty"},
}

func TestReadJSONNamesTheFault(t *testing.T) {
	cases := badJSON
	if !testing.Short() {
		cases = slices.Concat(cases, [][2]string{
			{strings.Repeat(" ", MaxJSONSize+1), "at most 48 MB"},
			{`{"J": [` + strings.Repeat("[],", 3<<20) + "[]]}", "more entries than any model"},
		})
	}
	for _, c := range cases {
		if _, err := ReadJSON(strings.NewReader(c[0])); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.150s: got %v, want %q", c[0], err, c[1])
		}
	}
}

func FuzzReadJSON(f *testing.F) {
	f.Add(firstJSON)
	for _, c := range badJSON {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := ReadJSON(strings.NewReader(text)); err == nil {
			checkJSONRoundTrip(t, m)
		}
	})
}
