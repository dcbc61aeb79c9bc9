package leave

import (
	"math/rand/v2"
	"strings"
	"testing"

	"tileprint/core/scrabble"
)

func spell(t *testing.T, l *scrabble.Language, text string) scrabble.Rack {
	t.Helper()
	letters, ok := l.Spell(nil, text)
	if !ok {
		t.Fatalf("%s cannot spell %s", l.Name, text)
	}
	return scrabble.NewRack(letters...)
}

// tiny is a language with a leaves file of version 1, which must always open.
const (
	tiny       = `{"name": "tiny", "tiles": [{"face": "?", "count": 1}, {"face": "A", "count": 9, "vowel": true}, {"face": "CH", "count": 9}]}`
	tinyLeaves = `{"version": 1, "tiles": ["?", "A", "CH"], "singles": [1000, 200, -30], "pairs": [[0], [0, -4], [0, 5, 0]],
		"balance": [[0,0,0,0,0,0,0,0], [0,0,0,0,0,0,0], [0,6000,0,0,0,0], [0,0,0,0,0], [0,0,0,0], [0,0,0], [0,0], [0]]}`
)

func tinyLanguage(t testing.TB) *scrabble.Language {
	t.Helper()
	l, err := scrabble.ParseLanguage([]byte(tiny))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestParseReadsVersion1(t *testing.T) {
	l := tinyLanguage(t)
	v, err := Parse(l, []byte("\ufeff"+strings.ReplaceAll(tinyLeaves, "\n", "\r\n")))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := v.Of(spell(t, l, "CHAA")), int32(2*200-30-4+2*5+6000); got != want {
		t.Errorf("the value is %d, not %d", got, want)
	}
}

func TestParseNamesWhatIsWrong(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{`"version": 1`, `"version": 2`, "newer Tileprint"},
		{`"version": 1,`, ``, `"version"`},
		{`"CH"`, `"C"`, "not for those of tiny"},
		{`[0, -4]`, `[0]`, "too few"},
		{`, [0]]}`, `]}`, "too few"},
		{`[[0,0,`, `[[1,0,`, "start with 0"},
		{`6000`, `null`, "null"},
		{`6000`, `60000`, "60000"},
		{`]}`, ``, "not a leaves file"},
	} {
		if _, err := Parse(tinyLanguage(t), []byte(strings.Replace(tinyLeaves, c.from, c.to, 1))); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s for %s, the error is %v", c.to, c.from, err)
		}
	}
}

func TestAFileKeepsEveryValue(t *testing.T) {
	l := language(t, "greek")
	v := randomValues(l, rand.New(rand.NewPCG(3, 4)))
	text, err := v.MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	again, err := Parse(l, text)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(500) {
		var before, after [128]int32
		rack := scrabble.NewGame(l, seed).Rack()
		v.Table(rack, &before)
		if again.Table(rack, &after); before != after {
			t.Fatalf("the leaves of %s changed", l.Text(rack.Letters()))
		}
	}
}

func TestLoadGivesShippedValuesOnlyForShippedTiles(t *testing.T) {
	for _, name := range scrabble.Shipped {
		l := language(t, name)
		if v, err := Load(data, l); err != nil || v.terms == Default(l).terms {
			t.Errorf("%s has no learned values (%v)", name, err)
		}
		l.Kinds[1].Points++
		if v, err := Load(data, l); err != nil || v.terms != Default(l).terms {
			t.Errorf("%s with other points does not get the default (%v)", name, err)
		}
	}
}

func TestDefaultAndLearnedValuesRankLeavesAsPlayersDo(t *testing.T) {
	l := language(t, "english")
	learned, err := Load(data, l)
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range []*Values{Default(l), learned} {
		for better, worse := range map[string]string{"ERS": "", "": "Q", "AT": "II", "INT": "DGT"} {
			if v.Of(spell(t, l, better)) <= v.Of(spell(t, l, worse)) {
				t.Errorf("%q is no better than %q", better, worse)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	l := tinyLanguage(f)
	f.Add([]byte(tinyLeaves))
	f.Fuzz(func(t *testing.T, text []byte) {
		if v, err := Parse(l, text); err == nil {
			var table [128]int32
			rack := scrabble.NewGame(l, 1).Rack()
			if v.Table(rack, &table); table[0] != 0 || table[127] != v.Of(rack) {
				t.Errorf("the table has %d for no tiles and %d for all", table[0], table[127])
			}
		}
	})
}
