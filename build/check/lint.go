package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"tileprint/build/site/toolchain"
)

func (c *checkout) format() error {
	goroot, err := toolchain.Plain.Output(c.root, "env", "GOROOT")
	if err != nil {
		return err
	}
	var out strings.Builder
	cmd := toolchain.Plain.Command(c.root, filepath.Join(goroot, "bin", "gofmt"), "-l", ".")
	cmd.Stdout, cmd.Stderr = &out, &out
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("gofmt: %w\n%s", err, &out)
	}
	if out.Len() > 0 {
		return fmt.Errorf("run gofmt -w %s", strings.Join(strings.Fields(out.String()), " "))
	}
	return nil
}

func (c *checkout) vet() error { return c.lint("go", "vet") }

func (c *checkout) staticcheck() error {
	// Built by the newer Go, it reads code for both releases.
	path, err := toolchain.SIMD.Output(c.root, "tool", "-n", "staticcheck")
	if err != nil {
		return err
	}
	return c.lint(path)
}

// lintTargets are all the ways to build a file, those that must be compiled anyway first.
var lintTargets = []toolchain.Target{toolchain.Plain, toolchain.Wasm, toolchain.SIMD, {Wasm: true}}

// lint runs a linter natively on everything and for wasm on all that the site
// is made of. Each further target gets only the packages with a file that no
// earlier one builds, as a linter analyses all of a package's imports afresh.
func (c *checkout) lint(linter string, args ...string) error {
	var failures []error
	seen := map[string]bool{}
	for _, target := range lintTargets {
		packages, err := c.packages(target)
		if err != nil {
			return err
		}
		var paths []string
		for _, p := range packages {
			if noteFiles(seen, p) || target == toolchain.Wasm && p.under("core", "web", "wasm") {
				paths = append(paths, p.ImportPath)
			}
		}
		if paths == nil {
			continue
		}
		fmt.Printf("%s: %d packages\n", target, len(paths))
		if err := show(target.Command(c.root, linter, append(args, paths...)...)); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", target, err))
		}
	}
	return errors.Join(failures...)
}

// noteFiles adds p's files to seen, and reports whether any was new.
func noteFiles(seen map[string]bool, p pkg) bool {
	before := len(seen)
	for _, file := range p.files() {
		seen[p.ImportPath+"/"+file] = true
	}
	return len(seen) > before
}
