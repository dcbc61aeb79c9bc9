package solve

import (
	"testing"

	"tileprint/core/crossword/env"
	"tileprint/core/crossword/weave"
)

// wins reports whether the solver answers every clue of a seed's puzzle rightly.
func wins(t testing.TB, hardcore bool, seed uint64) bool {
	s := shipped(t)
	p, err := weave.FromBank(s.bank, 8, hardcore, seed)
	if err != nil {
		t.Fatal(err)
	}
	steps, err := s.Solve(t.Context(), p, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range steps {
		if clue := p.Clues[step.Clue]; step.Word != p.Answer(clue) {
			t.Logf("seed %d: %s for %s, %q; the bank has %v", seed, step.Word, p.Answer(clue), clue.Text, lookUp(s.bank.Entries, clue.Text, blankPattern(clue)))
			return false
		}
	}
	return len(steps) == len(p.Clues)
}

func TestWinsOnItsOwnBank(t *testing.T) {
	if !wins(t, false, 490) {
		t.Error("seed 490 is lost")
	}
}

// BenchmarkOwnBank counts wins on clues that the solver looks up, so it is no measure of skill.
func BenchmarkOwnBank(b *testing.B) {
	const seeds = 200
	for _, id := range []string{env.BasicID, env.HardcoreID} {
		b.Run(id, func(b *testing.B) {
			won := 0
			for b.Loop() {
				won = 0
				for seed := range uint64(seeds) {
					if wins(b, id == env.HardcoreID, seed) {
						won++
					}
				}
			}
			b.ReportMetric(100*float64(won)/seeds, "%won")
		})
	}
}
