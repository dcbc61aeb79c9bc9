package wordnet

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	nouns = `  1 The licence comes first.
00000010 06 n 02 Oven 0 kitchen_stove 0 002 @ 00000020 n 0000 + 00000010 v 0201 | a hot box; "light the oven"; "a clay oven"  
00000020 06 n 01 box 0 000 | a container
`
	index = "oven n 1 2 @ + 1 1 00000010\nbox n 1 0 1 0 00000020\n"
)

func folder(nouns, index string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, part := range Parts {
		for _, name := range []string{"data." + part.String(), "index." + part.String(), part.String() + ".exc"} {
			files[name] = &fstest.MapFile{}
		}
	}
	for name, text := range map[string]string{
		"data.noun":   nouns,
		"index.noun":  index,
		"data.verb":   "00000010 30 v 01 box 0 000 01 + 01 00 | pack up\n",
		"index.verb":  "box v 1 0 1 1 00000010\n",
		"data.adj":    "00000010 00 s 01 galore(ip) 0 000 | in plenty\n",
		"noun.exc":    "axes ax axis\n",
		"cntlist.rev": "box%2:30:00:: 1 7\ngone%1:06:00:: 1 2\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func TestRead(t *testing.T) {
	db, err := Read(folder(nouns, index))
	if err != nil {
		t.Fatal(err)
	}
	oven, box := db.Senses["oven"][0], db.Senses["box"]
	if !slices.Equal(oven.Words, []string{"Oven", "kitchen stove"}) || oven.Definition != "a hot box" || len(oven.Examples) != 2 || oven.File != 6 {
		t.Errorf("oven is %+v", *oven.Synset)
	}
	if len(box) != 2 || box[0].Count != 0 || box[1].Count != 7 || box[1].Part != Verb {
		t.Fatalf("box is %+v", box)
	}
	if want := []Pointer{{Hypernym, box[0].Synset, -1, -1}, {Derived, box[1].Synset, 1, 0}}; !slices.Equal(oven.Pointers, want) {
		t.Errorf("oven points to %+v", oven.Pointers)
	}
	if last := db.Synsets[3]; last.Words[0] != "galore" || last.Part != Adjective {
		t.Errorf("galore is %+v", last)
	}
	if got := db.Irregular[Noun]["axes"]; !slices.Equal(got, []string{"ax", "axis"}) {
		t.Errorf("axes comes from %v", got)
	}
}

func TestReadNamesTheLine(t *testing.T) {
	if _, err := Read(folder(nouns+"00000030 06 n 02 lid", index)); err == nil || !strings.Contains(err.Error(), "data.noun, line 4") {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(nouns, index)
	f.Fuzz(func(t *testing.T, nouns, index string) {
		db, err := Read(folder(nouns, index))
		if err != nil {
			return
		}
		for lemma, senses := range db.Senses {
			for _, s := range senses {
				if !strings.EqualFold(s.Words[s.Word], lemma) {
					t.Errorf("%q has the sense of %q", lemma, s.Words[s.Word])
				}
			}
		}
	})
}
