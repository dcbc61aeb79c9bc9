package main

import (
	"slices"
	"strings"
	"testing"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/lexicon"
	"tileprint/static"
)

func language(t *testing.T, name string) *scrabble.Language {
	t.Helper()
	l, err := scrabble.LoadLanguage(static.Data, name)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func check(t *testing.T, got []string, want string) {
	t.Helper()
	if strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestReview(t *testing.T) {
	l := language(t, "english")
	r, err := parseReview("[two] at # kg\n[add] cwm{,s} badge\n[drop] bad* *ish *zz* cat{,s}", l)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for word := range r.apply(strings.Fields("ab kg mph Paris café badly oafish fizzy cat cats catch dry don't")).All() {
		got = append(got, l.Text(word))
	}
	check(t, got, "AT BADGE CAFE CATCH CWM CWMS DRY")
	for _, bad := range []string{"cat", "[two] cat", "[add] at", "[add] cat*", "[drop] c4t", "[drop] cat{s"} {
		if _, err := parseReview(bad, l); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

// A review that changed after its list was built fails here, with no source installed.
func TestShippedListsFollowTheirReviews(t *testing.T) {
	for _, name := range scrabble.Shipped {
		l := language(t, name)
		r, err := loadReview(l)
		if err != nil {
			t.Fatal(name, err)
		}
		shipped, err := lexicon.Load(static.Data, l)
		if err != nil {
			t.Fatal(name, err)
		}
		added := lexicon.New(slices.Values(r.added))
		for word := range added.All() {
			if !shipped.Contains(word) {
				t.Errorf("%s lacks %s", name, l.Text(word))
			}
		}
		for word := range shipped.All() {
			if (len(word) == 2 || !testing.Short() && r.drops(word)) && !added.Contains(word) {
				t.Errorf("%s has %s", name, l.Text(word))
			}
		}
	}
}

func TestInflect(t *testing.T) {
	const affixes = "NEEDAFFIX ()\nSFX X. Y 3\nSFX X. 0 0/L' . is:sg\nSFX X. l ux/D' al is:pl\nSFX X. 0 x [ae]u is:pl\nPFX L' 0 l' .\nPFX Um 0 0/X. .\n"
	got, err := inflect(affixes, "4\ncheval/X.() po:nom\njeu/X.() po:nom\nvite/L' po:adv\nkm/|| po:nom\nquintal/Um() po:nom\n", func(flags, tags []string) bool {
		return len(tags) > 0 && !slices.Contains(flags, "||")
	})
	if err != nil {
		t.Fatal(err)
	}
	check(t, slices.Compact(got), "cheval chevaux jeu jeux vite quintal quintaux")
}

func TestWithoutGenitives(t *testing.T) {
	check(t, withoutGenitives(strings.Fields("bil bils bilen bilens hal hals halsen kaste kastes kastende nå nås nående")),
		"bil bilen hal hals halsen kaste kastes kastende nå nås nående")
}

func TestTurkishHeadwords(t *testing.T) {
	for line, want := range map[string]string{
		"gel CL_FIIL":         "gelme gelmek",
		"ışılda CL_FIIL":      "ışıldama ışıldamak",
		"kaybet CL_FIIL F_SD": "kaybetme kaybetmek",
		"yaz CL_FIIL CL_ISIM": "yaz yazma yazmak",
		"ceyda IS_OA":         "",
		"tl CL_ISIM IS_KIS":   "",
	} {
		check(t, turkishHeadwords(strings.Fields(line)), want)
	}
}
