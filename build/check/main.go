// Check lints and tests the whole project, or runs the steps named:
//
//	go run ./build/check [STEP...]
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"time"

	"tileprint/build/site/toolchain"
)

type step struct {
	name, about string
	needs       *tool
	run         func(*checkout) error
}

var steps = []step{
	{"format", "gofmt", nil, (*checkout).format},
	{"vet", "go vet, on every file under a target that builds it", nil, (*checkout).vet},
	{"staticcheck", "staticcheck, likewise", nil, (*checkout).staticcheck},
	{"native", "all tests but the browser's, with the installed Go", nil, (*checkout).testNative},
	{"simd", "the tests that reach a SIMD kernel, at full width and at 128 bits", nil, (*checkout).testSIMD},
	{"wasm", "the short tests of core/ and web/, under Node.js", &node, (*checkout).testWasm},
	{"browser", "the built site in Chromium", &chromium, (*checkout).testBrowser},
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("check: ")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: go run ./build/check [STEP...]\n\nWith no step named, all of these run:")
		for _, s := range steps {
			fmt.Fprintf(os.Stderr, "  %-12s %s\n", s.name, s.about)
		}
	}
	flag.Parse()
	chosen, err := choose(flag.Args())
	if err != nil {
		log.Fatal(err)
	}
	root, err := toolchain.Root()
	if err != nil {
		log.Fatal(err)
	}
	maySkip := !toolchain.InCI() && flag.NArg() == 0
	summary, passed := runAll(newCheckout(root), chosen, maySkip)
	fmt.Print("\n", summary)
	if !passed {
		os.Exit(1)
	}
}

func choose(names []string) ([]step, error) {
	if len(names) == 0 {
		return steps, nil
	}
	var chosen []step
	for _, name := range names {
		i := slices.IndexFunc(steps, func(s step) bool { return s.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no step %q; -h lists them", name)
		}
		chosen = append(chosen, steps[i])
	}
	return chosen, nil
}

// runAll runs every step, whatever became of the others. A step whose tool is
// not to be had fails, unless maySkip.
func runAll(c *checkout, chosen []step, maySkip bool) (summary string, passed bool) {
	var table strings.Builder
	row := func(name string, since time.Time, outcome string) {
		fmt.Fprintf(&table, "%-12s %6.1f s  %s\n", name, time.Since(since).Seconds(), outcome)
	}
	began := time.Now()
	provided := provide(chosen)
	passed = true
	for _, s := range chosen {
		fmt.Printf("== %s: %s\n", s.name, s.about)
		start := time.Now()
		err := provided(s.needs)
		if err == nil {
			err = s.run(c)
		}
		switch {
		case err == nil:
			row(s.name, start, "ok")
		case maySkip && errors.Is(err, errNoTool):
			row(s.name, start, "SKIPPED: "+err.Error())
		default:
			passed = false
			row(s.name, start, "FAILED: "+err.Error())
		}
	}
	row("total", began, "")
	return table.String(), passed
}
