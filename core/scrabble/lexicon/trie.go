package lexicon

import "tileprint/core/scrabble"

func encodeTrie(w *Words, kinds int) (body []byte) {
	for word := range w.All() {
		for _, letter := range word {
			body = append(body, byte(letter))
		}
		body = append(body, 0)
	}
	return body
}

func decodeTrie(body []byte, kinds, words, letters int) (*Words, error) {
	w := &Words{make([]scrabble.Letter, 0, letters), make([]uint32, 0, words)}
	for _, b := range body {
		if int(b) >= kinds {
			return nil, errDamaged
		} else if b == 0 {
			w.ends = append(w.ends, uint32(len(w.letters)))
		} else {
			w.letters = append(w.letters, scrabble.Letter(b))
		}
	}
	return w, nil
}
