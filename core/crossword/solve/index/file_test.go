package index

import (
	"reflect"
	"slices"
	"testing"

	"github.com/klauspost/compress/zstd"
)

// tiny has CAT, a kind of PET, and its plural.
func tiny() *Index {
	x := &Index{
		Spellings: []string{"CAT", "CATS", "PET"}, Frequencies: []int32{20, 15, 12},
		Parts: []Form{Noun, Noun}, Lengths: []int32{9, 300}, FirstWritten: 2, Terms: []Word{2, 0}, Vectors: make([]Vector, 1),
		Readings:    Lists[Reading]{[]int32{1, 2, 3}, []Reading{NewReading(0, Noun), NewReading(0, Plural), NewReading(2, Noun)}},
		Uses:        Lists[Use]{[]int32{1, 1, 2}, []Use{NewUse(1, 3, true, false), NewUse(0, 0, false, true)}},
		Links:       Lists[Link]{[]int32{1, 2}, []Link{NewLink(1, Narrower), NewLink(0, Broader)}},
		Definitions: Lists[Term]{[]int32{0, 1}, []Term{0}},
		Examples:    Lists[Term]{[]int32{1, 1}, []Term{1}},
	}
	for i := range Dimensions {
		x.Vectors[0][i] = float32(i%7 - 3)
	}
	x.Vectors[0].Normalise()
	x.Complete()
	return x
}

func TestRoundTrip(t *testing.T) {
	want := tiny()
	file, err := want.Encode()
	if err != nil {
		t.Fatal(err)
	}
	got, err := Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	// Rounding to steps of 1/3 errs by at most 1/6 of a component's deviation.
	if cosine := got.Vectors[0].Dot(&want.Vectors[0]); cosine < 1-1.0/36/2 {
		t.Errorf("the stored vector has cosine %g with the true one", cosine)
	}
	if got.Vectors = want.Vectors; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	for size := range len(file) {
		if _, err := Decode(file[:size]); err == nil {
			t.Fatalf("the first %d bytes were read as an index", size)
		}
	}
}

func FuzzColumns(f *testing.F) {
	file, _ := tiny().Encode()
	body, err := zstd.DecodeTo(nil, file[len(magic):])
	if err != nil {
		f.Fatal(err)
	}
	f.Add(body)
	f.Fuzz(func(t *testing.T, body []byte) {
		if x, err := decodeColumns(body); err == nil {
			x.Heads(x.Spellings)
			for sense := range x.Parts {
				x.Meaning(Sense(sense))
			}
		}
	})
}

func TestTokens(t *testing.T) {
	got := Tokens("Café’s ___-top (naïve), 2nd")
	if want := []string{"CAFE", Blank, "TOP", Pause, "NAIVE", Pause, "ND"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := tiny().Heads(Tokens("The cats of a pet cat owner")); !slices.Equal(got, []Word{0, 2}) {
		t.Errorf("the heads are %v", got)
	}
}
