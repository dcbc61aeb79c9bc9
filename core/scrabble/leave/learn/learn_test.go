package learn

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"sync"
	"testing"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/engine"
	"tileprint/core/scrabble/leave"
	"tileprint/core/scrabble/lexicon"
)

var data = os.DirFS("../../../../static")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	english = must(scrabble.LoadLanguage(data, "english"))
	words   = sync.OnceValue(func() *engine.Lexicon { return engine.New(english, must(lexicon.Load(data, english))) })
)

func TestRegressRecoversPlantedValues(t *testing.T) {
	const n, noise = 100_000, 5 * leave.Scale
	random, prior := rand.New(rand.NewPCG(1, 2)), leave.Default(english)
	planted := prior.Map(func(_ int, term int32) int32 { return term + random.Int32N(2*leave.Scale) - leave.Scale })
	draw := func() scrabble.Rack {
		return scrabble.NewRack(refill(english, scrabble.Rack{}, random)[:random.IntN(scrabble.RackSize)]...)
	}
	trials := make([]trial, n)
	for i := range trials {
		kept := draw()
		trials[i] = trial{kept, 35*leave.Scale + planted.Of(kept) + int32(noise*random.NormFloat64())}
	}
	fitted, squares := must(regress(prior, trials)), 0.0
	for range 1000 {
		kept := draw()
		squares += math.Pow(float64(fitted.Of(kept)-planted.Of(kept)), 2) / 1000
	}
	// Least squares errs by noise·√(terms/trials).
	if miss, want := math.Sqrt(squares), noise*math.Sqrt(float64(prior.TermCount())/n); miss > 1.3*want {
		t.Errorf("values are off by %.0f units, against %.0f expected", miss, want)
	}
}

func TestRefillDrawsFromTheTilesNotKept(t *testing.T) {
	const n = 20_000
	random, kept := rand.New(rand.NewPCG(1, 2)), scrabble.NewRack(spell("QEEEEV")...)
	drawn := make([]float64, len(english.Kinds))
	for range n {
		drawn[refill(english, kept, random)[kept.Len()]]++
	}
	for letter, kind := range english.Kinds {
		others := slices.DeleteFunc(slices.Clone(kept.Letters()), func(l scrabble.Letter) bool { return int(l) == letter })
		want := n * float64(kind.Count-kept.Len()+len(others)) / float64(english.BagSize()-kept.Len())
		if math.Abs(drawn[letter]-want) > 4*math.Sqrt(want) {
			t.Errorf("%s was drawn %v times, not about %.0f", kind.Face, drawn[letter], want)
		}
	}
}

func spell(word string) []scrabble.Letter {
	letters, _ := english.Spell(nil, word)
	return letters
}

func TestSelfPlayFindsWhatTheTilesDoNotSay(t *testing.T) {
	if testing.Short() {
		t.Skip("plays hundreds of games")
	}
	v := must(Leaves(t.Context(), words(), Settings{Games: 400}))
	// Each pair has the same points, so the default values them alike.
	for better, worse := range map[string]string{"S": "L", "E": "U", "Z": "Q", "H": "V"} {
		if a, b := v.Of(scrabble.NewRack(spell(better)...)), v.Of(scrabble.NewRack(spell(worse)...)); a <= b {
			t.Errorf("%s is worth %d, and %s %d", better, a, worse, b)
		}
	}
}

func TestThreadsDoNotChangeTheValues(t *testing.T) {
	few := engine.New(english, lexicon.New(slices.Values([][]scrabble.Letter{spell("AT"), spell("TEA"), spell("TO")})))
	learn := func(threads int) *leave.Values {
		return must(Leaves(t.Context(), few, Settings{Games: 100, Seed: 7, Threads: threads}))
	}
	if !reflect.DeepEqual(learn(1), learn(3)) {
		t.Error("one thread and three learn different values")
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Leaves(cancelled, few, Settings{Games: 100}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled run ends with %v", err)
	}
}
