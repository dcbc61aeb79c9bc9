package bank

import (
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func randomBank(random *rand.Rand, entries int) *Bank {
	word := func() string {
		letters := make([]byte, 1+random.IntN(4))
		for i := range letters {
			letters[i] = "abcdez"[random.IntN(6)]
		}
		return string(letters)
	}
	b := &Bank{Version: random.IntN(300)}
	for range entries {
		clue := []string{"A", "Zoo", "US", "___", "Éclair", `"Hi"`, "7", "@", "{"}[random.IntN(9)]
		for range random.IntN(12) {
			clue += " " + word() + []string{"", "", ",", " ", "é"}[random.IntN(5)]
		}
		b.Entries = append(b.Entries, Entry{strings.ToUpper(word()), clue, Grade(random.IntN(4)), random.IntN(2) == 0, random.IntN(2) == 0})
	}
	return b
}

func TestFileRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, entries := range []int{0, 1, 2, 10, 127, 128, 129, 3000} {
		want := randomBank(random, entries)
		file, err := want.MarshalBinary()
		if err != nil {
			t.Fatal(err)
		}
		var got Bank
		if err := got.UnmarshalBinary(file); err != nil || got.Version != want.Version || !slices.Equal(got.Entries, want.Entries) {
			t.Errorf("%d entries came back changed: %v", entries, err)
		}
	}
}

func TestMarshalRefusesWhatItWouldChange(t *testing.T) {
	for _, e := range []Entry{
		{Word: "", Clue: "Pet"}, {Word: "CaT", Clue: "Pet"}, {Word: "A CAT", Clue: "Pet"},
		{Word: "CAT"}, {Word: "CAT", Clue: "pet"}, {Word: "CAT", Clue: "Pet", Grade: Rare + 1},
	} {
		if _, err := (&Bank{Entries: []Entry{e}}).MarshalBinary(); err == nil {
			t.Errorf("accepted %q: %q", e.Word, e.Clue)
		}
	}
}

func TestDamageIsFound(t *testing.T) {
	file, _ := randomBank(rand.New(rand.NewPCG(3, 4)), 10).MarshalBinary()
	for i := range file {
		changed := slices.Clone(file)
		changed[i] ^= 1
		if new(Bank).UnmarshalBinary(changed) == nil || new(Bank).UnmarshalBinary(file[:i]) == nil {
			t.Errorf("a change or a cut at byte %d went unnoticed", i)
		}
	}
}

func FuzzUnmarshal(f *testing.F) {
	file, _ := randomBank(rand.New(rand.NewPCG(5, 6)), 3).MarshalBinary()
	f.Add(file[len(magic) : len(file)-crc32.Size])
	f.Fuzz(func(t *testing.T, body []byte) {
		file := append([]byte(magic), body...)
		var b Bank
		if b.UnmarshalBinary(binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))) != nil {
			return
		}
		if slices.ContainsFunc(b.Entries, func(e Entry) bool { return e.Clue == "" || e.Grade > Rare }) {
			t.Errorf("read %v", b.Entries)
		}
	})
}
