package lattice_test

import (
	"testing"

	. "tileprint/core/lattice"
	"tileprint/core/lattice/latticetest"
)

func TestDomainsHaveTheirKnownSizes(t *testing.T) {
	anywhere := func(side int) Domain { return Domain{TileRange{1, side * side}, NewPattern(Grid{side, side})} }
	centred := func(side, fewest, most int) Domain { return Centred(Grid{side, side}, TileRange{fewest, most}) }
	for d, want := range map[Domain]int{
		// OEIS A059525.
		anywhere(3): 218, anywhere(4): 11506, anywhere(5): 2301877,
		centred(3, 1, 9): 161, centred(5, 1, 25): 1553247,
		centred(5, 10, 10): 26844, centred(5, 11, 11): 51992, centred(5, 12, 12): 91260,
		// n times the number of fixed polyominoes, A001168.
		centred(15, 5, 5): 315, centred(15, 8, 8): 21800,
	} {
		if testing.Short() && want > 50_000 {
			continue
		}
		got := 0
		for p := range latticetest.All(d) {
			if got++; got%16 == 0 && !d.Contains(p) {
				t.Fatalf("%v tiles should include\n%v", d.Tiles, p)
			}
		}
		if got != want {
			t.Errorf("%v with %v tiles has %d patterns, want %d", d.Grid(), d.Tiles, got, want)
		}
	}
}

func TestContainsPicksOutExactlyTheDomain(t *testing.T) {
	for _, pinned := range []string{".... .... .... ....", ".... .#.. .... ....", "#... .... ...# .#.."} {
		d := Domain{TileRange{5, 9}, Draw(pinned)}
		listed := map[Pattern]bool{}
		for p := range latticetest.All(d) {
			listed[p] = true
		}
		p := NewPattern(d.Grid())
		for n := range uint32(1 << 16) {
			for r := range 4 {
				p.SetRow(r, n>>(4*r))
			}
			if d.Contains(p) != listed[p] {
				t.Fatalf("with %q pinned, Contains is %v for\n%v", pinned, !listed[p], p)
			}
		}
	}
}

func TestCheckRefusesImpossibleRanges(t *testing.T) {
	for tiles, possible := range map[TileRange]bool{{2, 2}: true, {2, 6}: true, {0, 3}: false, {1, 3}: false, {4, 3}: false, {2, 7}: false} {
		if err := (Domain{tiles, Draw("##. ...")}).Check(); (err == nil) != possible {
			t.Errorf("%v gave %v", tiles, err)
		}
	}
}

func FuzzParseTileRange(f *testing.F) {
	for _, seed := range []string{"93-99", "93", "-1-2", "1--2", "1-99999999999999999999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if tiles, err := ParseTileRange(text); err == nil {
			if again, err := ParseTileRange(tiles.String()); err != nil || again != tiles {
				t.Errorf("%q was read as %v, and that as %v (%v)", text, tiles, again, err)
			}
		}
	})
}
