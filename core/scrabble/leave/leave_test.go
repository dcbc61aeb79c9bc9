package leave

import (
	"math/rand/v2"
	"os"
	"testing"

	"tileprint/core/scrabble"
)

var data = os.DirFS("../../../static")

func language(t testing.TB, name string) *scrabble.Language {
	t.Helper()
	l, err := scrabble.LoadLanguage(data, name)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func randomValues(l *scrabble.Language, random *rand.Rand) *Values {
	v := newValues(l)
	for i := 1; i < len(v.terms); i++ {
		v.terms[i] = int16(random.Uint32())
	}
	return v
}

func TestTableHoldsTheValueOfEachSubset(t *testing.T) {
	l, random := language(t, "norwegian"), rand.New(rand.NewPCG(1, 2))
	v := randomValues(l, random)
	for range 300 {
		letters := make([]scrabble.Letter, random.IntN(scrabble.RackSize+1))
		span := 1 + random.IntN(len(l.Kinds))
		for i := range letters {
			letters[i] = scrabble.Letter(random.IntN(span))
		}
		rack := scrabble.NewRack(letters...)
		var table [128]int32
		v.Table(rack, &table)
		for mask := range 1 << rack.Len() {
			var kept []scrabble.Letter
			for i, letter := range rack.Letters() {
				if mask>>i&1 != 0 {
					kept = append(kept, letter)
				}
			}
			if want := v.Of(scrabble.NewRack(kept...)); table[mask] != want {
				t.Fatalf("%s of %s is worth %d, not %d", l.Text(kept), l.Text(rack.Letters()), want, table[mask])
			}
		}
	}
}

func BenchmarkTable(b *testing.B) {
	l := language(b, "english")
	v, rack := Default(l), scrabble.NewGame(l, 1).Rack()
	var table [128]int32
	for b.Loop() {
		v.Table(rack, &table)
	}
}
