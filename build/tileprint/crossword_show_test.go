package main

import (
	"strings"
	"testing"
)

const tinyXd = `Title: Tiny
Rebus: s=ST
Special: circle


sEW
A#E
RAT


A1. Slow dish ~ STEW
A3. ~ RAT
D1. <b> & co ~ STAR
`

func TestShow(t *testing.T) {
	for line, want := range map[string]string{
		"show -": "Tiny\n\n(S)  E   W\n A   #   E\n R   A   T\n\n" +
			"ACROSS\n   1  Slow dish: STEW\n   3  (no clue): RAT\n\nDOWN\n   1  <b> & co: STAR\n",
		"show --json -": `{"title":"Tiny","width":3,"height":3,"solution":["SEW","A#E","RAT"],"rebus":{"0,0":"ST"},"circles":[[0,0]],"clues":[` +
			`{"row":0,"col":0,"direction":"across","number":"1","clue":"Slow dish","answer":"STEW"},` +
			`{"row":2,"col":0,"direction":"across","number":"3","clue":"","answer":"RAT"},` +
			`{"row":0,"col":0,"direction":"down","number":"1","clue":"<b> & co","answer":"STAR"}]}` + "\n",
	} {
		if got, _, err := runGame(tinyXd, line); err != nil || got != want {
			t.Errorf("%s gave %v:\n%s", line, err, got)
		}
	}
}

func TestShowNamesABadFile(t *testing.T) {
	path := gameFile(t, "bad.xd", strings.Replace(tinyXd, "A#E", "A#", 1))
	if out, _, err := runGame("", "show", path); out != "" || err == nil || !strings.HasPrefix(err.Error(), path+": line 7:") {
		t.Errorf("got %q, %v", out, err)
	}
}
