package lexicon

import (
	"bytes"
	"os"
	"strings"
	"testing"
)

// A testNode is a child's index, a letter with its flags, and 1 where a word ends.
type testNode [3]int

func dawgFile(alphabet string, nodes ...testNode) string {
	file := append([]byte{dawgVersion}, make([]byte, dawgHeader-2)...)
	file = append(append(file, byte(len(strings.Fields(alphabet)))), alphabet+" "...)
	for _, n := range append([]testNode{{1, 0xfc, 0}}, nodes...) {
		file = append(file, byte(n[0]>>16), byte(n[0]>>8), byte(n[0]), byte(n[1]), 0, 0, byte(n[2]))
	}
	return string(file)
}

// everyWord is the graph of all words of a length over the first letters of an alphabet.
func everyWord(length, letters, ends int) (nodes []testNode) {
	for depth := 1; depth <= length; depth++ {
		for letter := range letters {
			n := testNode{1 + depth*letters, letter, 0}
			if depth == length {
				n = testNode{0, letter, ends}
			}
			nodes = append(nodes, n)
		}
		nodes[len(nodes)-1][1] |= dawgLast
	}
	return nodes
}

func TestDawgAlphabetIsMapped(t *testing.T) {
	l := language(t, "french")
	w, _, err := Read(strings.NewReader(dawgFile("Œ É |B|", everyWord(2, 3, 1)...)), l)
	if want := "BB BE BOE EB EE EOE OEB OEE OEOE"; err != nil || text(w, l) != want {
		t.Fatalf("got %v, want %s", err, want)
	}
}

func TestBadDawgs(t *testing.T) {
	good := dawgFile("A B", everyWord(3, 2, 1)...)
	for name, c := range map[string]struct{ file, want string }{
		"cycle":           {dawgFile("A B", testNode{1, 0, 1}, testNode{1, 1 | dawgLast, 1}), "cycle"},
		"explosion":       {dawgFile("A B C D E F", everyWord(15, 6, 1)...), "limit of 5 million"},
		"wordless paths":  {dawgFile("A B C D E F", everyWord(15, 6, 0)...), "limit of 5 million"},
		"missing child":   {dawgFile("A", testNode{9, dawgLast, 1}), "damaged"},
		"missing letter":  {dawgFile("A", testNode{0, 5 | dawgLast, 1}), "damaged"},
		"no last sibling": {dawgFile("A", testNode{0, 0, 1}), "damaged"},
		"other language":  {dawgFile("Α Β", everyWord(3, 2, 1)...), "not english"},
	} {
		if _, _, err := Read(strings.NewReader(c.file), language(t, "english")); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
	for size := range len(good) {
		if _, _, err := Read(strings.NewReader(good[:size]), language(t, "english")); err == nil {
			t.Errorf("a file cut to %d bytes was read", size)
		}
	}
}

func TestQuackleLexica(t *testing.T) {
	if testing.Short() {
		t.Skip("reads large files")
	}
	for _, c := range []struct {
		name  string
		words int
		other string
	}{
		{"english", 196601, "turkish"}, {"french", 378989, "norwegian"}, {"greek", 359419, "french"},
		{"norwegian", 596079, "english"}, {"turkish", 25053, "english"},
	} {
		file, err := os.ReadFile("../../../../shared/lexica/" + c.name + ".dawg")
		if err != nil {
			t.Skip(err)
		}
		words, report, err := Read(bytes.NewReader(file), language(t, c.name))
		if err != nil {
			t.Fatal(c.name, err)
		}
		if got := words.Len() + report[TooShort].Count + report[TooLong].Count; got != c.words {
			t.Errorf("%s has %d words, want %d; %v", c.name, got, c.words, report)
		}
		if _, _, err := Read(bytes.NewReader(file), language(t, c.other)); err == nil || !strings.Contains(err.Error(), "not "+c.other) {
			t.Errorf("%s read as %s: %v", c.name, c.other, err)
		}
	}
}
