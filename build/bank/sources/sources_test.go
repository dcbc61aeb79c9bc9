package sources

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"testing"
	"testing/fstest"
)

func TestReaders(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, fstest.MapFS{
		"english-words.10": {Data: []byte("boat\nriver\n")},
		"index.json":       {Data: []byte(`[{"word": "Mike", "count": 7}]`)},
	}); err != nil {
		t.Fatal(err)
	}
	f := Folders{Scowl: folder, Subtlex: folder}
	if words, err := f.ReadScowl("english", "words", 10); err != nil || !slices.Equal(words, []string{"boat", "river"}) {
		t.Error(words, err)
	}
	if _, err := f.ReadScowl("english", "upper", 20); !errors.Is(err, fs.ErrNotExist) {
		t.Error(err)
	}
	if counts, err := f.ReadSubtlex(); err != nil || !slices.Equal(counts, []Count{{"Mike", 7}}) {
		t.Error(counts, err)
	}
}
