package unsuitable

import "testing"

func TestMatching(t *testing.T) {
	l := parse("# pear\nplum *berr* # fig\nsour_grape out_of_season half-ripe")
	for text, want := range map[string][3]bool{ // Has, WrittenIn, SpelledIn
		"PLUMS":             {true, true, true},
		"Blueberries":       {true, true, true},
		"A plum, stewed":    {false, true, true},
		"Plumber":           {},
		"Pear or fig":       {},
		"SOURGRAPES":        {true, false, true},
		"Some sour grapes":  {false, true, true},
		"Half-ripe":         {false, true, true},
		"Half ripe":         {false, false, true},
		"Now out of season": {false, true, false},
	} {
		if got := [3]bool{l.Has(text), l.WrittenIn(text), l.SpelledIn(text)}; got != want {
			t.Errorf("%q: %v, want %v", text, got, want)
		}
	}
}
