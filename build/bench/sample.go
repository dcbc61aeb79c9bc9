package main

import (
	"fmt"
	"os"
	"path/filepath"

	"tileprint/build/site/toolchain"
)

// benchSample has the peer fit each model and judge both chains. Our time is the
// whole command's, with the warm-up; the peer's is its chain's alone, from a real board.
func benchSample(b *bench) error {
	const patterns = "20000"
	model, drawn := filepath.Join(b.scratch, "model.json"), filepath.Join(b.scratch, "drawn.txt")
	rate := func(seconds float64) (float64, error) {
		var judged struct{ ESS float64 }
		_, err := baseline(b, &judged, "ess", drawn)
		return judged.ESS / seconds, err
	}
	for _, c := range []fitCase{fitCases[0], fitCases[1], fitCases[4]} {
		boards, err := b.slice(c.language, 0, quackleBoards)
		if err != nil {
			return err
		}
		if _, err := baseline(b, &struct{}{}, "fit", boards, "--tiles", c.tiles, "-o", model); err != nil {
			return err
		}
		var chain struct {
			Seconds float64 `json:"cpu_s"`
		}
		if _, err := baseline(b, &chain, "sample", model, boards, "-n", patterns, "-o", drawn); err != nil {
			return err
		}
		peer, err := rate(chain.Seconds)
		if err != nil {
			return err
		}
		for _, target := range []toolchain.Target{toolchain.SIMD, toolchain.Plain, toolchain.Wasm} {
			lines, seconds, err := b.tileprint(target, "sample", model, "-n", patterns, "--threads", "1")
			if err != nil {
				return err
			}
			if err := os.WriteFile(drawn, lines, 0o600); err != nil {
				return err
			}
			ours, err := rate(seconds)
			if err != nil {
				return err
			}
			b.compare(fmt.Sprintf("%s, %v", c.language, target), ours, peer, higherIsBetter)
		}
	}
	return nil
}
