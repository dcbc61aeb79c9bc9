package main

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tileprint/build/bank/wordnet"
	"tileprint/core/crossword/bank"
)

// smallEnglish knows a few words, each with one sense, and their forms.
func smallEnglish() *english {
	e := &english{
		Database: &wordnet.Database{Senses: map[string][]wordnet.Sense{}},
		levels:   map[string]int{}, names: map[string]bool{}, usages: map[string]usage{},
	}
	for part, words := range map[wordnet.Part]string{
		wordnet.Noun:      "boat person oven baker bread skiff river tree leaf decision sunflower flower box mollusk shell place music note",
		wordnet.Verb:      "bake cook make become row hop hope carry decide dry dispose",
		wordnet.Adjective: "small calm quiet serene marine tall",
	} {
		for word := range strings.FieldsSeq(words) {
			e.Senses[word] = []wordnet.Sense{{Synset: &wordnet.Synset{Part: part, Words: []string{word}}}}
			e.levels[word], e.usages[word] = 10, usage{count: 10}
		}
	}
	for word := range strings.FieldsSeq(`boats people ovens bakers skiffs boxes mollusks bakes baked baking cooks cooked cooking makes making becomes
		becoming rows rowed hopped hopping hoped hoping carries carried calmer calmest quieter quietest sun with having especially lottery long`) {
		e.levels[word], e.usages[word] = 10, usage{count: 5}
	}
	return e
}

func TestForms(t *testing.T) {
	e := smallEnglish()
	for want, from := range map[string]inflection{
		"boxes": {"box", plural}, "leaves": {"leaf", plural}, "carries": {"carry", present}, "made": {"make", past},
		"hopped": {"hop", past}, "hoped": {"hope", past}, "hoping": {"hope", gerund}, "calmest": {"calm", superlative},
		"": {"boat", past},
	} {
		if got := e.form(from.base, from.ending); got != want {
			t.Errorf("%v is %q, want %q", from, got, want)
		}
	}
}

func TestCluesAgree(t *testing.T) {
	e := smallEnglish()
	for _, c := range []struct {
		text   string
		ending ending
		want   string
	}{
		{"small boat for a river", plural, "small boats for a river"},
		{"person who bakes bread", plural, "people who bake bread"},
		{"someone who rows", plural, "people who row"},
		{"boat or skiff", plural, "boats or skiffs"},
		{"person who bakes and cooks", plural, ""},
		{"boat with a box on its side", plural, ""},
		{"bread", plural, ""},
		{"make or become dry", past, "made or became dry"},
		{"cook in an oven", gerund, "cooking in an oven"},
		{"cook bread and carry it", present, ""},
		{"calm and quiet", comparative, "calmer and quieter"},
		{"serene", superlative, "most serene"},
		{"not calm", comparative, "less calm"},
	} {
		if got := e.agree(clue{text: c.text, part: c.ending.part(), countable: true}, c.ending); got != c.want {
			t.Errorf("%q became %q, want %q", c.text, got, c.want)
		}
	}
}

func TestDefinitionsAreTrimmed(t *testing.T) {
	e := smallEnglish()
	for definition, want := range map[string]string{
		"a small boat (as a skiff) for a river; made of bread": "small boat for a river",
		"a tall tree of the genus Acer having a leaf":          "tall tree having a leaf",
		"a small box for bread, especially a tall box":         "small box for bread",
		"(music) a long note":                                  "long note, in music",
		"a place, especially for a boat":                       "",
		"marine mollusks having a shell":                       "",
		"a tree having the":                                    "",
		"a zygomorphic flower":                                 "",
	} {
		got := ""
		if clues := e.glossClues(&wordnet.Synset{Definition: definition}); clues != nil {
			got = clues[0].text
		}
		if got != want {
			t.Errorf("%q became %q, want %q", definition, got, want)
		}
	}
}

func TestGivesAway(t *testing.T) {
	e := smallEnglish()
	for answer, text := range map[string]string{"baker": "one who bakes", "decision": "what you decide", "sunflower": "tall flower", "hoping": "hoped"} {
		if !e.givesAway(text, answer) || e.givesAway("small boat", answer) {
			t.Errorf("%q, and not a boat, gives %s away", text, answer)
		}
	}
}

func TestAssemble(t *testing.T) {
	e := smallEnglish()
	for word, definition := range map[string]string{
		"skiff": "a small boat", "baker": "a person who bakes", "oven": "a box for bread", "box": "offensive term for a person", "tree": "a tall flower",
	} {
		e.Senses[word][0].Definition = definition
	}
	e.usages["skiff"] = usage{count: 900}
	written, err := readWritten(fstest.MapFS{
		"clues/1.tsv":     {Data: []byte("oven\tKiln\r\n\r\ntree\tOak\trare\r\nbaker\tOne who bakes\n")},
		"corrections.tsv": {Data: []byte("oven\t-\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	want := []bank.Entry{
		{Word: "SKIFF", Clue: "Small boat", Grade: bank.Everyday},
		{Word: "SKIFFS", Clue: "Small boats", Grade: bank.Common, Inflected: true},
		{Word: "TREE", Clue: "Oak", Grade: bank.Rare, Written: true},
	}
	if got := assemble(e, written).Entries; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestWrittenCluesAreWellFormed(t *testing.T) {
	if _, err := readWritten(os.DirFS(".")); err != nil {
		t.Error(err)
	}
	_, err := readWritten(fstest.MapFS{"corrections.tsv": {Data: []byte("oven\tKiln\ntree,Oak\n")}})
	if err == nil || !strings.Contains(err.Error(), "corrections.tsv, line 2") {
		t.Errorf("got %v", err)
	}
}

func TestDecent(t *testing.T) {
	for text, want := range map[string]bool{"Damned": false, "Piece of crap": false, "Sexes": false, "Class in Essex": true, "Grape": true, "Peacock": true} {
		if decent(text) != want {
			t.Errorf("decent(%q) is not %v", text, want)
		}
	}
}
