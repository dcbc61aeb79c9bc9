package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestLanguageFlags(t *testing.T) {
	folder := t.TempDir()
	tiles, list := filepath.Join(folder, "toy.json"), filepath.Join(folder, "toy.txt")
	for path, text := range map[string]string{
		tiles: `{"version": 1, "name": "toy", "tiles": [{"face": "?", "count": 2},
			{"face": "A", "points": 1, "count": 20, "vowel": true}, {"face": "CH", "points": 5, "count": 20}]}`,
		list: "acha\nchacha\nch\n",
	} {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for flags, want := range map[languageFlags]string{
		{tiles, list}:      `read 2 words; skipped 1 of one letter ("CH")`,
		{tiles, ""}:        "--lexicon",
		{"greek", list}:    "toy.txt: the lexicon is not greek",
		{"klingon", ""}:    "one of english",
		{list, list}:       "toy.txt: not a language file",
		{"French", "gone"}: "gone",
	} {
		var said bytes.Buffer
		command := new(cobra.Command)
		command.SetErr(&said)
		if _, _, err := flags.load(command); err != nil {
			said.WriteString(err.Error())
		}
		if !strings.Contains(said.String(), want) {
			t.Errorf("%v: got %q, want %q", flags, &said, want)
		}
	}
}
