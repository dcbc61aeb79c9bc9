package lexicon

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const clean = "aa\ncafé\ncat\ndog\nzoo\n"

func savedLists() map[string]string {
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	zipper.Write([]byte(clean))
	zipper.Close()
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	return map[string]string{
		"clean":            clean,
		"gzip":             zipped.String(),
		"UTF-16":           wide,
		"Windows":          "\ufeffAA\r\nCAFÉ\r\nCAT\r\nDOG\r\nZOO",
		"untidy":           "  Zoo \r\rdog\u00a0\rcafe\u0301\rc\u00adat\rAA\rdog\r",
		"comments":         "# my words\n// more\naa # lava\ncafe\n#cow\ncat\ndog\nzoo\n",
		"title":            "My word list\n=====\n5 words in all\n\n" + clean,
		"heading":          "word\n" + clean,
		"Hunspell":         "5\naa\ncafé/S\ncat/SM po:noun\ndog/12,13\nzoo\n",
		"definitions":      "Club words, 2024 edition\naa rough lava\ncafe a small restaurant\ncat a pet\ndog another pet\nzoo a park\n",
		"some definitions": "AA rough lava [n -S]\nCAFE\nCAT+\nDOG: a pet\nZOO#\n",
		"tabs":             "Club Words (2024). 5 words with definitions.\n\nAA\trough lava\nCAFE\ta place\nCAT\ta pet\nDOG\ta pet\nZOO\ta park\n",
		"scores":           "aa;50\ncafe;40\ncat 30\ndog=20\nzoo,1\n",
		"CSV":              "Exported words,,\n,,\n\"Word\",\"Score\",\"Note\"\n\"aa\",2,\"lava, rough\"\n\"cafe\",9,\ncat,5,pet\ndog,5,pet\nzoo,12,\n",
		"later column":     "#,kind,word\n1,\"noun, rare\",aa\n2,noun,cafe\n3,noun,cat\n4,verb,dog\n5,noun,zoo\n",
		"count":            "5 words\n" + clean,
		"Excel":            "sep=,\nword ,score\naa ,1\ncafe ,1\ncat ,1\ndog ,1\nzoo ,1\n",
		"Markdown":         "```text\n" + clean + "```\n",
		"numbered":         "1. aa\n2) cafe\n3,cat\n- dog\n,,zoo\n",
		"one line":         "zoo, cat, aa, dog, café",
		"JSON":             `["aa","cafe","cat","dog","zoo"]`,
		"wrapped":          "AA CAFE CAT\nDOG ZOO\n",
		"not words":        "aa\nice cream\ncafe\ncat\ndon't\n2nd\n-ing\ne.g.\ndog\nzoo\na\nantidisestablishment\nsøt\n",
	}
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	l := language(t, "english")
	for name, file := range savedLists() {
		if w, _, err := Read(strings.NewReader(file), l); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := text(w, l); got != "AA CAFE CAT DOG ZOO" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestListsKeepTheirWords(t *testing.T) {
	for _, c := range []struct{ language, file, want string }{
		{"english", "word\ncat\nzoo\ndog\n", "CAT DOG WORD ZOO"},
		{"english", "word,8\ncat,5\n", "CAT WORD"},
		{"english", "wood\nword\nant\nbee\ncat\ndog\n", "ANT BEE CAT DOG WOOD WORD"},
		{"english", "cat,pet\nword,term\nzoo,park\n", "CAT WORD ZOO"},
		{"turkish", "ırmak\nİNCİ\nKIZ\nkâğıt\niz\n", "IRMAK İNCİ İZ KAĞIT KIZ"},
		{"greek", "Λόγος\nπρωτεΐνη\nΖΩΗ\n", "ΖΩΗ ΛΟΓΟΣ ΠΡΩΤΕΙΝΗ"},
		{"norwegian", "ål\nØY\nidé\nære\n", "IDE ÆRE ØY ÅL"},
	} {
		l := language(t, c.language)
		if w, _, err := Read(strings.NewReader(c.file), l); err != nil {
			t.Errorf("%q: %v", c.file, err)
		} else if got := text(w, l); got != c.want {
			t.Errorf("%q: got %s, want %s", c.file, got, c.want)
		}
	}
}

func TestReport(t *testing.T) {
	_, got, _ := Read(strings.NewReader(savedLists()["not words"]), language(t, "english"))
	want := Report{TooShort: {1, "A"}, TooLong: {1, "ANTIDISESTABLISHMENT"}, NoTile: {1, "søt"}, NotAWord: {5, "ice cream"}}
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBadLists(t *testing.T) {
	for file, want := range map[string]string{
		"":                     "no words",
		"# nothing\na\n":       "1 of one letter",
		"cat\ncaf\xe9\n":       "line 2 is not UTF-8",
		"PK\x03\x04\x00\x00":   "not a word list",
		"\x1f\x8bnot gzip":     "cannot unzip",
		"λόγος\nζωή\nok\nνερό": `not english: its tiles cannot spell 3 of the words, such as "λόγος"`,
	} {
		if _, _, err := Read(strings.NewReader(file), language(t, "english")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range savedLists() {
		f.Add(file)
	}
	f.Add(dawgFile("A B É", everyWord(3, 3, 1)...))
	l := language(f, "english")
	f.Fuzz(func(t *testing.T, file string) {
		if w, _, err := Read(strings.NewReader(file), l); err == nil {
			checkSound(t, w, l)
		}
	})
}
