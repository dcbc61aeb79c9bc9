package wordlist

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func summary(entries []Entry) string {
	var parts []string
	for _, e := range entries {
		parts = append(parts, strings.Join(append([]string{e.Word, e.Clue}, e.OtherClues...), "="))
	}
	return strings.Join(parts, "|")
}

const clean = "otter,\"Sleek, playful swimmer\"\nsea lion,Barker: a big one\nx-ray,Rayon - non; é\n"

func TestEveryFormGivesTheSameList(t *testing.T) {
	const want = "OTTER=Sleek, playful swimmer|SEALION=Barker: a big one|XRAY=Rayon - non; é"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	each := func(form string) string {
		return fmt.Sprintf(form+form+form, "otter", "Sleek, playful swimmer", "Sea  Lion", "Barker: a big one", "X-ray", "Rayon - non; é")
	}
	for name, text := range map[string]string{
		"longer headings":     "Spelling word,Clue text\n" + clean,
		"from a chat":         "```csv\n" + clean + "```",
		"JSON with a comment": "# mine\n" + each(`{"word": %q, "clue": %q}`+"\n"),
		"clean":               clean,
		"UTF-16":              wide,
		"Windows":             "\uFEFF" + strings.ReplaceAll("Word,Clue\n"+clean, "\n", "\r\n"),
		"old Mac":             strings.ReplaceAll(clean, "\n", "\r"),
		"titles":              "Animals,\nWeek 3, by me\n,\nAnswer,Hint\n" + clean + ",\n",
		"title, no header":    "Animals\n\n" + clean,
		"phrase for title":    "My animal words\n" + clean,
		"joined":              "word,clue\n" + clean + "word,clue\n" + clean,
		"Excel's sep line":    "sep=;\n" + each("%s;%q\n"),
		"no quotes":           each("%s, %s\n"),
		"padded":              each(",%s,%q,,\n"),
		"numbered":            each("1,%s,%q\n"),
		"tabs":                each("%s\t%s\n"),
		"semicolons":          "Mot;Définition\n" + each("%s;%q\n"),
		"more columns":        "No.,Word,Clue,Level\n" + each("1,%s,%q,easy\n"),
		"a third column":      each("%s,%q,easy\n"),
		"clue first":          "Clue;Word\nSleek, playful swimmer;otter\nBarker: a big one;sea lion\n\"Rayon - non; é\";x-ray",
		"colons":              "Animal words:\n" + each("%s: %s\n"),
		"dashes":              "# mine\n" + each("%s - %s\n\n"),
		"a typed list":        each("1. %s – %s\n"),
		"bullets":             each("- %s = %s\n"),
		"Markdown":            "| Word | Clue |\n|---|---|\n" + each("| %s | %s |\n"),
		"two-line cell":       strings.Replace(clean, "playful ", "playful\n", 1),
		"JSON":                each(`{"word": %q, "hardcore": false, "clues": {"1": "- %s (3 letters)  "}}` + "\n"),
	} {
		if entries, err := Read(strings.NewReader(text)); err != nil || summary(entries) != want {
			t.Errorf("%s: %s, %v", name, summary(entries), err)
		}
	}
}

func TestWordsAndClues(t *testing.T) {
	for text, want := range map[string]string{
		"cafe\u0301: Bar\nΉλιος: Sun\n学校：School\nH2O: Water\no'clock: Hour": "CAFÉ=Bar|ΉΛΙΟΣ=Sun|学校=School|H2O=Water|OCLOCK=Hour",
		"bat: Flier\nBat: Club":                                  "BAT=Flier=Club",
		"cat,Says \"miaow\"\ndog,\"Woof\" sayer\n":               `CAT=Says "miaow"|DOG="Woof" sayer`,
		"word,Unit of speech\nclue,Hint\nhint,Tip":               "WORD=Unit of speech|CLUE=Hint|HINT=Tip",
		"cat\t\tPet\ndog\t\tBarker":                              "CAT=Pet|DOG=Barker",
		"pi,About 3,14\ncat,Pet":                                 "PI=About 3,14|CAT=Pet",
		"ice cream,glace\nhot dog,saucisse\ncat,chat\ndog,chien": "ICECREAM=glace|HOTDOG=saucisse|CAT=chat|DOG=chien",
	} {
		if entries, err := Read(strings.NewReader(text)); err != nil || summary(entries) != want {
			t.Errorf("%q: %s, %v", text, summary(entries), err)
		}
	}
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       "no words",
		"word,clue\n":                            "no words",
		"cat\ndog\n":                             "line 1: no line has both",
		"cat\ndog,Barker\n":                      "line 1: CAT has no clue",
		"cat: Pet\n\ndog\n":                      "line 3: DOG has no clue",
		"cat,Pet\n,Barker\n":                     "line 2: the word is missing",
		"cat,Pet\na,Article\n":                   "line 2: a word has 2 to 32",
		"cat,Pet\nc++,Language\n":                "line 2: the word \"c++\" has a '+'",
		"cat,Pet\ncaf\xe9,Bar\n":                 "line 2 is not UTF-8",
		"cat,\"Pet\ndog,Barker\n":                "line 1: a quotation mark",
		"A pet,cat\nA barker,dog\n":              "line 1: the clues seem to come before",
		"clue,word\nSmall, furry pet,cat\n":      "line 2 has more cells",
		"{\"word\":\"cat\",\"clue\":\"Pet\"}\n{": "line 2 is not a JSON object",
		strings.Repeat("a-", 300) + "a,Pet":      "line 1: a word has at most",
		`{"word":"cat"}`:                         "line 1: CAT has no clue",
		"cat," + strings.Repeat("a", 2001):       "line 1: the clue is longer",
		strings.Repeat("\n", MaxBytes+1):         "at most 4 MiB",
	} {
		if entries, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %s, %v", text, summary(entries), err)
		}
	}
}

func TestOfLevel(t *testing.T) {
	entries, err := Read(strings.NewReader(`{"word":"cat","clues":{"2":"Mouser","1":"Pet"}}` + "\n" + `{"word":"serval","hardcore":true,"clue":"Wild cat"}`))
	if err != nil {
		t.Fatal(err)
	}
	if got := summary(OfLevel(entries, false)) + " " + summary(OfLevel(entries, true)) + " " + summary(OfLevel(entries[:1], true)); got != "CAT=Pet=Mouser SERVAL=Wild cat CAT=Pet=Mouser" {
		t.Error(got)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{clean, "Clue;Word\n\"a\"\"\";bc", "1. ab - c\n", `{"word":"ab","clues":{"1":"c"}}`} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		entries, _ := Read(strings.NewReader(text))
		seen := map[string]bool{}
		for _, e := range entries {
			if seen[e.Word] || e.Word != strings.Join(Squares(e.Word), "") || e.Clue == "" || strings.Contains(e.Clue, "\n") || e.Line < 1 {
				t.Errorf("unsound: %+v", e)
			}
			seen[e.Word] = true
		}
	})
}
