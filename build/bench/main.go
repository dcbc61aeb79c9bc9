// Bench times Tileprint against its peers, side by side in one run.
//
//	go run ./build/bench [-python PATH] [-shared DIR] [NAME...]
//
// To add a benchmark, give it a file and a line in the benchmarks table.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"tileprint/build/site/toolchain"
)

// A benchmark measures one feature, and prints each result with bench.compare.
type benchmark struct {
	name, about string
	run         func(*bench) error
}

var benchmarks = []benchmark{
	{"fit", "tileprint fit against NumPy and SciPy, on one thread", benchFit},
	{"fit-score", "held-out loss of the same fits, by language and sample size", benchFitScore},
	{"sample", "effective samples a CPU second, against a single-flip chain in C", benchSample},
	{"selfplay", "games of Scrabble a CPU second, against MAGPIE on one thread", benchSelfplay},
	{"fill", "CPU seconds to load a list and fill a 15x15 grid, against Qxw", benchFill},
	{"solve", "answers right on puzzles that the solver was not tuned on", benchSolve},
	{"solve-speed", "CPU seconds to load the clue index and solve a 15x15", benchSolveSpeed},
	{"picture", "pictures read right: real, spoilt and drawn", benchPicture},
	{"picture-speed", "CPU seconds to read a photo", benchPictureSpeed},
}

// A bench is what the benchmarks share.
type bench struct {
	root    string // the checkout
	shared  string // the folder with baseline/ and boards/
	scratch string // removed afterwards
	python  string
	built   map[toolchain.Target][]string
}

func main() {
	b := &bench{built: map[toolchain.Target][]string{}}
	flag.StringVar(&b.python, "python", "python3", "Python `interpreter` with NumPy and SciPy")
	flag.StringVar(&b.shared, "shared", "", "`folder` that holds baseline/ and boards/ (default ../shared)")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: go run ./build/bench [flags] [NAME...]\n\nBenchmarks (default all):")
		for _, each := range benchmarks {
			fmt.Fprintf(os.Stderr, "  %-12s %s\n", each.name, each.about)
		}
		fmt.Fprintln(os.Stderr, "\nFlags:")
		flag.PrintDefaults()
	}
	flag.Parse()
	if err := b.run(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(names []string) (err error) {
	for _, name := range names {
		if !slices.ContainsFunc(benchmarks, func(each benchmark) bool { return each.name == name }) {
			return fmt.Errorf("there is no benchmark %q; -h lists them", name)
		}
	}
	if b.root, err = toolchain.Root(); err != nil {
		return err
	}
	if b.shared == "" {
		b.shared = filepath.Join(b.root, "..", "shared")
	}
	if b.scratch, err = os.MkdirTemp("", "tileprint-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	for _, each := range benchmarks {
		if len(names) > 0 && !slices.Contains(names, each.name) {
			continue
		}
		fmt.Printf("\n%s: %s\n%-52s %10s %10s %8s\n", each.name, each.about, "", "ours", "peer", "ratio")
		if err := each.run(b); err != nil {
			return fmt.Errorf("%s: %w", each.name, err)
		}
	}
	return nil
}

// A direction says which way a measure is better.
type direction bool

const lowerIsBetter, higherIsBetter direction = false, true

// compare prints one result. A ratio above 1 is in our favour.
func (b *bench) compare(label string, ours, peer float64, better direction) {
	ratio := peer / ours
	if better == higherIsBetter {
		ratio = ours / peer
	}
	fmt.Printf("%-52s %10.3f %10.3f %8.3f\n", label, ours, peer, ratio)
}

// tileprint runs the command as built for a target, wasm under node, and
// returns its standard output and CPU seconds.
func (b *bench) tileprint(target toolchain.Target, args ...string) (output []byte, seconds float64, err error) {
	if b.built[target] == nil {
		program := filepath.Join(b.scratch, fmt.Sprintf("tileprint%d.exe", len(b.built)))
		if _, err := target.Output(b.root, "build", "-o", program, "./build/tileprint"); err != nil {
			return nil, 0, err
		}
		command := []string{program}
		if target.Wasm {
			goRoot, err := target.Output(b.root, "env", "GOROOT")
			if err != nil {
				return nil, 0, err
			}
			command = []string{"node", filepath.Join(goRoot, "lib", "wasm", "wasm_exec_node.js"), program}
		}
		b.built[target] = command
	}
	return timed(slices.Concat(b.built[target], args))
}

// baseline runs baseline.py, decodes the object that it prints into result, and returns its CPU seconds.
func baseline[Result any](b *bench, result *Result, args ...string) (seconds float64, err error) {
	output, seconds, err := timed(append([]string{b.python, filepath.Join(b.shared, "baseline", "baseline.py")}, args...))
	if err != nil {
		return 0, err
	}
	return seconds, json.Unmarshal(output, result)
}

// timed runs a program. CPU time, user and system, depends far less on the machine's load than wall time does.
func timed(command []string) (output []byte, seconds float64, err error) {
	cmd := exec.Command(command[0], command[1:]...)
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	if output, err = cmd.Output(); err != nil {
		return nil, 0, fmt.Errorf("%v: %w\n%s", cmd, err, bytes.TrimSpace(complaints.Bytes()))
	}
	return output, (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), nil
}
