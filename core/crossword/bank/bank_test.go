package bank_test

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"tileprint/core/crossword/bank"
)

var site = os.DirFS("../../../static")

// released holds the SHA-256 of each version. Never edit a line: add a version.
var released = map[int]string{
	1: "43f24adfeef2e3e2d3da7ebfe63b4daf6e1c62c28754848c0608ed123187c6dc",
}

func TestReleasedBanksAreFrozen(t *testing.T) {
	for version := 1; version <= bank.Latest; version++ {
		file, err := fs.ReadFile(site, bank.Path(version))
		if err != nil {
			t.Fatal(err)
		}
		if sum := fmt.Sprintf("%x", sha256.Sum256(file)); sum != released[version] {
			t.Errorf("%s has checksum %s, not %q. Stored seeds depend on it: see docs/crossword-bank.md", bank.Path(version), sum, released[version])
		}
		if _, err := bank.LoadVersion(site, version); err != nil {
			t.Error(err)
		}
	}
}

func TestShippedEntries(t *testing.T) {
	b, err := bank.Load(site)
	if err != nil {
		t.Fatal(err)
	}
	word := regexp.MustCompile(fmt.Sprintf("^[A-Z]{%d,%d}$", bank.MinLetters, bank.MaxLetters))
	// Agents find a clue's end by its length in brackets, and moves by square brackets.
	untidy := regexp.MustCompile(`\d+ letters|[\[\]\t\n]|  | $|^[a-z ]`)
	seen := map[string]bool{}
	headwords, written, grade := 0, 0, bank.Everyday
	for i, e := range b.Entries {
		if seen[e.Word] || e.Grade < grade {
			t.Errorf("%s is repeated or out of order", e.Word)
		}
		seen[e.Word], grade = true, e.Grade
		if !e.Inflected {
			headwords++
		}
		if e.Written && i < 2000 {
			written++
		}
		if testing.Short() && i%10 != 0 {
			continue
		}
		if !word.MatchString(e.Word) || untidy.MatchString(e.Clue) || bank.Reveals(e.Clue, e.Word) {
			t.Errorf("%s: %q", e.Word, e.Clue)
		}
	}
	if headwords < 20000 || written < 1950 || grade != bank.Rare {
		t.Errorf("%d headwords, %d of the first 2,000 clues model-written, last grade %v", headwords, written, grade)
	}
}

func TestLoadNamesTheFault(t *testing.T) {
	second, err := (&bank.Bank{Version: 2}).MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	for want, data := range map[string]fstest.MapFS{
		"does not exist":  {},
		"not a word bank": {bank.Path(1): {Data: []byte("<!doctype html><title>Not found</title>")}},
		"cut short":       {bank.Path(1): {Data: second[:len(second)-1]}},
		"holds version 2": {bank.Path(1): {Data: second}},
	} {
		if _, err := bank.LoadVersion(data, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := bank.LoadVersion(site, bank.Latest+1); err == nil || !strings.Contains(err.Error(), "its latest is") {
		t.Errorf("a future version gave %v", err)
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := bank.Load(site); err != nil {
			b.Fatal(err)
		}
	}
}
