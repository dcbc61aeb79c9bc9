package lattice_test

import (
	"testing"

	"tileprint/core/lattice"
)

func TestTextFormIsStable(t *testing.T) {
	var p lattice.Pattern
	if err := p.UnmarshalText([]byte("3x3.EAA")); err != nil || p != lattice.Draw("... .#. ...") {
		t.Errorf("read\n%v with error %v", p, err)
	}
}

func FuzzUnmarshalText(f *testing.F) {
	for _, seed := range []string{"3x3.EAA", "3x3.EA", "0x0.", "99x1.AA", "1x8._w", ""} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		var p, again lattice.Pattern
		if p.UnmarshalText(text) != nil {
			return
		}
		written, _ := p.MarshalText()
		if err := again.UnmarshalText(written); err != nil || again != p {
			t.Errorf("%q did not survive being written as %q: %v", text, written, err)
		}
	})
}
