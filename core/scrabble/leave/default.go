package leave

import "tileprint/core/scrabble"

// Default returns values guessed from the tile set alone: a blank is precious, a
// costly tile is hard to play, and so are repeats and too many vowels or consonants.
func Default(l *scrabble.Language) *Values {
	v := newValues(l)
	vowels, lettered := 0, 0
	for i, kind := range l.Kinds[1:] {
		letter := scrabble.Letter(i + 1)
		v.terms[singleTerm(letter)] = int16(Scale * (3 - min(kind.Points, 7)) / 2)
		v.terms[pairTerm(letter, letter)] = -5 * Scale
		lettered += kind.Count
		if kind.Vowel {
			vowels += kind.Count
		}
	}
	v.terms[singleTerm(scrabble.Blank)] = 25 * Scale
	v.terms[pairTerm(scrabble.Blank, scrabble.Blank)] = -8 * Scale
	for kept := 1; kept <= scrabble.RackSize; kept++ {
		for keptVowels := range kept + 1 {
			// A leave pays 3 points for each squared vowel that it has more or fewer than the bag's share.
			excess := Scale * (keptVowels*lettered - kept*vowels) / max(lettered, 1)
			v.terms[keptVowels*vowel+(kept-keptVowels)*consonant] = int16(-3 * excess * excess / Scale)
		}
	}
	return v
}
