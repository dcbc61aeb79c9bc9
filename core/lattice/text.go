package lattice

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
)

// MarshalText writes the pattern for links and JSON: its grid, a full stop,
// and its packed form in URL-safe base 64, as in "3x3.EAA".
func (p Pattern) MarshalText() ([]byte, error) {
	return base64.RawURLEncoding.AppendEncode([]byte(p.Grid().String()+"."), p.AppendPacked(nil)), nil
}

// UnmarshalText is the inverse of MarshalText.
func (p *Pattern) UnmarshalText(text []byte) error {
	size, digits, _ := strings.Cut(string(text), ".")
	var g Grid
	_, sizeErr := fmt.Sscanf(size, "%dx%d", &g.Rows, &g.Columns)
	packed, digitsErr := base64.RawURLEncoding.DecodeString(digits)
	if errors.Join(sizeErr, digitsErr, g.Check()) != nil {
		return errors.New("the pattern's text is damaged")
	}
	read, err := Unpack(g, packed)
	if err == nil {
		*p = read
	}
	return err
}
