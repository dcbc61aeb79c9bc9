package network

// Recount returns the last board's logits again, with the head told that it has
// at most so many tiles. They are the pass's own, until its next use.
func (p *Pass) Recount(most int) []float32 {
	squares := p.squares
	p.squares = squares[:min(most, len(squares))]
	p.head(p.pooled)
	p.squares = squares
	return p.logits
}
