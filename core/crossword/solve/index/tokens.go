package index

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"tileprint/core/crossword"
)

// Tokens that are not words.
const (
	Blank = "_" // a gap for the answer to fill
	Pause = "," // any mark that ends a phrase
)

var token = regexp.MustCompile(`[A-Z]+(?:['’][A-Z]+)?|_+|[,;:(.]`)

// Tokens splits text into words in capitals without accents, blanks and pauses.
// What follows an apostrophe is dropped.
func Tokens(text string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFKD.String(crossword.Capitals(text)))
	tokens := token.FindAllString(plain, -1)
	for i, t := range tokens {
		if t[0] == '_' {
			tokens[i] = Blank
		} else if t[0] < 'A' {
			tokens[i] = Pause
		} else if end := strings.IndexAny(t, "'’"); end > 0 {
			tokens[i] = t[:end]
		}
	}
	return tokens
}

var fillers = slices.Sorted(strings.FieldsSeq(`A AN THE OF TO IN ON AT BY FOR FROM WITH AS OR AND BUT IS ARE WAS WERE BE
	BEEN BEING IT ITS THAT THIS THESE THOSE WHICH WHO WHOM WHOSE WHAT YOU YOUR THEY THEIR THEM HE HIS SHE HER I MY WE OUR
	HAS HAVE HAD HAVING CAN MAY MIGHT WOULD COULD OFTEN USUALLY ESPECIALLY TYPICALLY COMMONLY SOMETIMES PERHAPS MAYBE
	SOMETHING SUCH ETC E G S SO THAN IF INTO`))

// IsFiller reports whether a token says nothing about a clue's subject.
func IsFiller(token string) bool {
	_, found := slices.BinarySearch(fillers, token)
	return found || token == Blank || token == Pause
}
