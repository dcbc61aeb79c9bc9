package crossword

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Capitals returns text as it stands in squares: in capitals, with each accent joined to its letter.
func Capitals(text string) string { return norm.NFC.String(strings.ToUpper(text)) }
