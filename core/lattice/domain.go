package lattice

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A TileRange bounds the number of tiles, both ends included.
type TileRange struct{ Fewest, Most int }

// ParseTileRange reads a range written as "93-99".
func ParseTileRange(text string) (TileRange, error) {
	low, high, _ := strings.Cut(text, "-")
	fewest, lowErr := strconv.Atoi(low)
	most, highErr := strconv.Atoi(high)
	if lowErr != nil || highErr != nil {
		return TileRange{}, fmt.Errorf("a tile range is written as 93-99, not %q", text)
	}
	return TileRange{fewest, most}, nil
}

// Contains reports whether a pattern may have that many tiles.
func (t TileRange) Contains(tiles int) bool { return t.Fewest <= tiles && tiles <= t.Most }

func (t TileRange) String() string { return fmt.Sprintf("%d-%d", t.Fewest, t.Most) }

// A Domain is the paper's C: the connected patterns on a grid that cover the
// pinned squares and whose number of tiles is within a range.
type Domain struct {
	Tiles TileRange
	// Pinned holds the squares that are always occupied. Its grid is the domain's.
	Pinned Pattern
}

// Centred returns the domain of the patterns on g that cover its centre, as Scrabble's do.
func Centred(g Grid, tiles TileRange) Domain { return Domain{tiles, NewPattern(g, g.Centre())} }

// Grid returns the size of the board.
func (d Domain) Grid() Grid { return d.Pinned.Grid() }

// Check returns an error unless the tile range is possible on the grid.
func (d Domain) Check() error {
	switch {
	case d.Tiles.Fewest < 1 || d.Tiles.Fewest > d.Tiles.Most || d.Tiles.Most > d.Grid().Squares():
		return fmt.Errorf("the tile range must run upward within 1-%d, and %v does not", d.Grid().Squares(), d.Tiles)
	case d.Pinned.Count() > d.Tiles.Fewest:
		return errors.New("the tile range starts below the number of pinned squares")
	}
	return nil
}

// Contains reports whether p is in the domain.
func (d Domain) Contains(p Pattern) bool {
	return p.Grid() == d.Grid() && d.Tiles.Contains(p.Count()) && p.Intersection(d.Pinned) == d.Pinned && p.Connected()
}

// Flippable returns the squares i for which p is in the paper's F_i: those
// where laying or lifting a tile keeps p in the domain. p must be in it.
func (d Domain) Flippable(p Pattern) Pattern {
	flippable := NewPattern(p.Grid())
	tiles := p.Count()
	if tiles < d.Tiles.Most {
		flippable = p.Border()
	}
	if tiles > d.Tiles.Fewest {
		flippable = flippable.Union(p.Removable().Without(d.Pinned))
	}
	return flippable
}
