package lexicon

import (
	"bytes"
	"compress/flate"
	_ "embed"
	"io"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tileprint/core/scrabble"
)

func TestPackRoundTrip(t *testing.T) {
	random, l := rand.New(rand.NewPCG(2, 2)), language(t, "norwegian")
	for _, letters := range []int{1, 2, 4, len(l.Kinds) - 1} {
		for _, n := range []int{0, 3, 40, 2000} {
			want := New(slices.Values(randomWords(random, n, letters)))
			got, err := Unpack(want.Pack(l), l)
			if err != nil || text(got, l) != text(want, l) {
				t.Fatalf("%d words of %d letters came back changed: %v", n, letters, err)
			}
		}
	}
}

// version1 must open in every later release.
//
//go:embed testdata/version1.words
var version1 string

func TestUnpack(t *testing.T) {
	english := language(t, "english")
	if w, _, err := Read(strings.NewReader(version1), english); err != nil || text(w, english) != "CAT CATS DOG DOGS HAT HATS" {
		t.Fatal("version 1 does not open:", err)
	}
	if _, err := Unpack([]byte(version1), language(t, "greek")); err == nil || !strings.Contains(err.Error(), "greek") {
		t.Error("English words for Greek tiles:", err)
	}
	for i := range len(version1) {
		changed := []byte(version1)
		changed[i] ^= 2
		_, errChanged := Unpack(changed, english)
		if _, errCut := Unpack([]byte(version1[:i]), english); errChanged == nil || errCut == nil {
			t.Errorf("damage at byte %d went unseen", i)
		} else if i == len(packedMagic) && !strings.Contains(errChanged.Error(), "newer") {
			t.Error("a later version:", errChanged)
		}
	}
}

func TestShippedLists(t *testing.T) {
	for _, c := range []struct{ language, words, others string }{
		{"english", "qi za ok the pawn knob cwm quixotic selfie colour color running geese scrapping", "kg tv usa london initio nigger fucking"},
		{"french", "où wu œuf été yeux chevaux mangeassions irions madame afin retard watts gramme", "km cf etc févr mme xiv bougnoul"},
		{"greek", "να ζω και θάλασσα θάλασσες γράφω γράψαμε ανθρώπων γκολ", "πχ κλπ τηλ αθήνα πούστης"},
		{"norwegian", "på øy hus huset husene kastes hals hans blåbær ellers", "kg wc osv oslo husets mannens neger"},
		{"turkish", "su ev kitap gelmek okumak okuma ağaç kâğıt ırmak ayakkabı kuşburnu", "kg tl evler kitabı geliyor ankara orospu"},
	} {
		l := language(t, c.language)
		w, err := Load(data, l)
		if err != nil {
			t.Fatal(err)
		}
		if file, _ := fs.Stat(data, Path(l.Name)); file.Size() > 1_500_000 {
			t.Errorf("%s takes %d bytes", l.Name, file.Size())
		}
		for want, words := range map[bool]string{true: c.words, false: c.others} {
			for word := range strings.FieldsSeq(words) {
				if letters, ok := l.Spell(nil, word); !ok || w.Contains(letters) != want {
					t.Errorf("%s has %s: want %v", l.Name, word, want)
				}
			}
		}
	}
}

// FuzzGraph changes the streams beneath the checksum and the compression.
func FuzzGraph(f *testing.F) {
	l := language(f, "english")
	w := New(slices.Values(randomWords(rand.New(rand.NewPCG(3, 3)), 30, 3)))
	streams, _ := io.ReadAll(flate.NewReader(bytes.NewReader(encodeGraph(w))))
	f.Add(streams, uint16(len(w.ends)), uint16(len(w.letters)))
	deflater, _ := flate.NewWriter(nil, flate.NoCompression)
	f.Fuzz(func(t *testing.T, streams []byte, words, letters uint16) {
		var body bytes.Buffer
		deflater.Reset(&body)
		deflater.Write(streams)
		deflater.Close()
		if w, err := decodeGraph(body.Bytes(), len(l.Kinds), int(words), int(letters)); err == nil {
			checkSound(t, w, l)
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	for _, name := range scrabble.Shipped {
		l := language(b, name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Load(data, l); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
