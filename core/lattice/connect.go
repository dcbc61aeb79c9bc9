package lattice

// Border returns the empty squares that share an edge with a tile.
func (p Pattern) Border() Pattern {
	border := p
	var above uint32
	for r, row := range p.bits[:p.rows] {
		near := above | row<<1 | row>>1
		if r+1 < MaxSide {
			near |= p.bits[r+1]
		}
		border.SetRow(r, near&^row)
		above = row
	}
	return border
}

// Reach returns the tiles that are joined, edge to edge, to the tile on s.
func (p Pattern) Reach(s Square) Pattern {
	reached := NewPattern(p.Grid(), s).Intersection(p)
	for {
		next := reached.Union(reached.Border()).Intersection(p)
		if next == reached {
			return reached
		}
		reached = next
	}
}

// Pieces splits the pattern into its connected parts, in the order of their first squares.
func (p Pattern) Pieces() []Pattern {
	var pieces []Pattern
	rest := p
	for s := range p.Tiles() {
		if rest.Has(s) {
			piece := rest.Reach(s)
			pieces = append(pieces, piece)
			rest = rest.Without(piece)
		}
	}
	return pieces
}

// Connected reports whether the tiles form exactly one piece.
func (p Pattern) Connected() bool {
	for s := range p.Tiles() {
		return p.Reach(s) == p
	}
	return false
}

// Removable returns the tiles of a connected pattern that can be lifted and leave it connected.
func (p Pattern) Removable() Pattern {
	removable := NewPattern(p.Grid())
	for s := range p.Tiles() {
		rest := p
		rest.Set(s, false)
		removable.Set(s, rest.Connected())
	}
	return removable
}
