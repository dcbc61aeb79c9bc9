package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"time"

	"tileprint/build/site/toolchain"
)

var magpie = flag.String("magpie", "", "MAGPIE's `folder`, with a release build in bin/, and NWL23's .kwg, .klv2 and .wmp in data/lexica/")

// benchSelfplay times whole commands, and takes off the time of a run of one game. The
// engines take turns, and each is given its best round, since other load can only slow it.
func benchSelfplay(b *bench) error {
	if *magpie == "" {
		fmt.Println("skipped: it needs -magpie")
		return nil
	}
	const games, rounds = 4000, 3
	peer := func(games int) (float64, error) {
		// MAGPIE finds its data only from its own folder, and exits with 0 when it fails.
		run := exec.Command("./bin/magpie", "autoplay", "games", strconv.Itoa(games), "-lex", "NWL23", "-wmp", "true", "-threads", "1", "-seed", "1", "-hr", "true", "-savesettings", "false")
		run.Dir = *magpie
		output, err := run.CombinedOutput()
		if err != nil || !bytes.Contains(output, fmt.Appendf(nil, "Games Played: %d\n", games)) {
			return 0, errors.Join(fmt.Errorf("MAGPIE did not play its games: %s", output), err)
		}
		return (run.ProcessState.UserTime() + run.ProcessState.SystemTime()).Seconds(), nil
	}
	ours := func(target toolchain.Target, skill string, threads int) func(int) (float64, error) {
		return func(games int) (float64, error) {
			_, seconds, err := b.tileprint(target, "selfplay", "--lexicon", filepath.Join(b.shared, "lexica", "english.dawg"),
				"--skill", skill, "-n", strconv.Itoa(games), "--threads", strconv.Itoa(threads))
			return seconds, err
		}
	}
	threads := runtime.GOMAXPROCS(0)
	onTheClock := func(games int) (float64, error) {
		start := time.Now()
		_, err := ours(toolchain.Plain, "bot", threads)(games)
		return time.Since(start).Seconds(), err
	}
	engines := []struct {
		label string
		play  func(games int) (seconds float64, err error)
	}{
		{"MAGPIE", peer},
		{"bots, " + toolchain.Plain.String(), ours(toolchain.Plain, "bot", 1)},
		{"bots, " + toolchain.SIMD.String(), ours(toolchain.SIMD, "bot", 1)},
		{"bots, " + toolchain.Wasm.String(), ours(toolchain.Wasm, "bot", 1)},
		{"people, " + toolchain.Plain.String(), ours(toolchain.Plain, "people", 1)},
		{fmt.Sprintf("bots, %d threads", threads), ours(toolchain.Plain, "bot", threads)},
		{fmt.Sprintf("bots, %d threads, by the clock", threads), onTheClock},
	}
	// least holds each engine's seconds for one game, and for that many more.
	least := make([][2]float64, len(engines))
	for i := range least {
		least[i] = [2]float64{math.Inf(1), math.Inf(1)}
	}
	for range rounds {
		for i, engine := range engines {
			for j, count := range []int{1, 1 + games} {
				seconds, err := engine.play(count)
				if err != nil {
					return err
				}
				least[i][j] = min(least[i][j], seconds)
			}
		}
	}
	rate := func(i int) float64 { return games / (least[i][1] - least[i][0]) }
	for i := 1; i < len(engines); i++ {
		b.compare("games a second: "+engines[i].label, rate(i), rate(0), higherIsBetter)
	}
	b.compare("seconds to start and play one game", least[1][0], least[0][0], lowerIsBetter)
	return nil
}
