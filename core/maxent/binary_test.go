package maxent

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tileprint/core/lattice"
)

// firstBinary is firstModel in format version 1, which every release must read. Its step is 1/4.
const firstBinary = "TPM\x01" + "\x01\x02" + "\x01\x00\x02\x00" +
	"\x00\x00\x00\x00\x00\x00\x08\x40" + "\x00\x00\x00\x00\x00\x00\xd0\x3f" +
	"\x01" + "\x00\x00\x00\x3f\x00\x00\x80\xbf" + "\x01\x00"

// checkBinary requires data to hold m, to within the rounding of the format.
func checkBinary(t *testing.T, data []byte, m *Model) {
	t.Helper()
	var back Model
	if err := back.UnmarshalBinary(data); err != nil {
		t.Fatal(err)
	}
	halfStep := max(slices.Max(m.J), -slices.Min(m.J))/math.MaxInt16*0.5001 + 1e-300
	sameFloat32 := func(a, b float64) bool { return float32(a) == float32(b) }
	if back.Domain != m.Domain || back.L2 != m.L2 || !slices.EqualFunc(back.H, m.H, sameFloat32) || !slices.EqualFunc(back.J, m.J, near(halfStep)) {
		t.Errorf("a %v model did not come back", m.Domain.Grid())
	}
}

func TestBinaryRoundTrip(t *testing.T) {
	checkBinary(t, []byte(firstBinary), firstModel())
	m := randomModel(rand.New(rand.NewPCG(1, 1)), lattice.Scrabble)
	for _, size := range []int{51355, 955} {
		data, err := m.MarshalBinary()
		if err != nil || len(data) != size {
			t.Fatalf("got %d bytes and %v, want %d", len(data), err, size)
		}
		checkBinary(t, data, m)
		clear(m.J)
	}
	m.H[0], m.J[1], m.J[225] = MaxMagnitude, -MaxMagnitude, -MaxMagnitude
	data, _ := m.MarshalBinary()
	checkBinary(t, data, m)
}

func TestUnmarshalBinaryRefusesDamage(t *testing.T) {
	var m Model
	for end := range len(firstBinary) {
		if m.UnmarshalBinary([]byte(firstBinary[:end])) == nil {
			t.Errorf("took the first %d bytes", end)
		}
	}
	for _, c := range [][3]string{
		{"TPM\x01", "TPM\x02", "format version 2"},
		{"TPM", "PNG", "not a binary"},
		{"\x01\x02", "\x01\xff", "1 to 32 rows"},
		{"\x80\xbf", "\xc0\x7f", "h[1] is NaN"},
		{"\xd0\x3f", "\xd0\x7f", "J[1][0] is"},
	} {
		if err := m.UnmarshalBinary([]byte(strings.Replace(firstBinary, c[0], c[1], 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("got %v, want %q", err, c[2])
		}
	}
	if m.H != nil {
		t.Error("a failed read changed the model")
	}
}

func FuzzUnmarshalBinary(f *testing.F) {
	f.Add([]byte(firstBinary))
	f.Fuzz(func(t *testing.T, data []byte) {
		var m Model
		if m.UnmarshalBinary(data) != nil {
			return
		}
		again, err := m.MarshalBinary()
		if err != nil {
			t.Fatal(err)
		}
		checkBinary(t, again, &m)
	})
}
