package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"tileprint/build/site/toolchain"
)

const browserTests = "build/browser"

// A testRun is one call of go test.
type testRun struct {
	target  toolchain.Target
	include func(pkg) bool
	flags   []string
	env     []string
}

func (c *checkout) test(run testRun) error {
	packages, err := c.packages(run.target)
	if err != nil {
		return err
	}
	var paths []string
	for _, p := range packages {
		if p.hasTests() && run.include(p) {
			paths = append(paths, p.ImportPath)
		}
	}
	if paths == nil {
		return errors.New("found no tests to run")
	}
	args := slices.Concat([]string{"test", "-count=1", "-vet=off", "-timeout=8m"}, run.flags, paths)
	cmd := run.target.Command(c.root, "go", args...)
	cmd.Env = append(cmd.Env, run.env...)
	return show(cmd)
}

func (c *checkout) testNative() error {
	return c.test(testRun{target: toolchain.Plain, include: func(p pkg) bool { return !p.under(browserTests) }})
}

func (c *checkout) testBrowser() error {
	return c.test(testRun{target: toolchain.Plain, include: func(p pkg) bool { return p.under(browserTests) }})
}

// testSIMD tests every package that can reach a kernel, and then those nearest
// to the kernels again with the narrowest vectors, which are the browser's.
func (c *checkout) testSIMD() error {
	plain, err := c.packages(toolchain.Plain)
	if err != nil {
		return err
	}
	simd, err := c.packages(toolchain.SIMD)
	if err != nil {
		return err
	}
	kernels := kernelPackages(plain, simd)
	dependents := withImporters(kernels, simd)
	wide := c.test(testRun{
		target:  toolchain.SIMD,
		include: func(p pkg) bool { return p.uses(dependents) && !p.under(browserTests) },
	})
	fmt.Println("With GODEBUG=simd=128:")
	return errors.Join(wide, c.test(testRun{
		target:  toolchain.SIMD,
		include: func(p pkg) bool { return p.uses(kernels) && p.under("core") },
		env:     []string{"GODEBUG=simd=128"},
	}))
}

func (c *checkout) testWasm() error {
	goroot, err := toolchain.Wasm.Output(c.root, "env", "GOROOT")
	if err != nil {
		return err
	}
	path, err := node.find()
	if err != nil {
		return err
	}
	// This is Go's go_js_wasm_exec with the environment cleared: a wasm program
	// has room for only a few kilobytes of it, and CI systems set more.
	runner := fmt.Sprintf("-exec=env -i '%s' --stack-size=8192 '%s'", path, filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"))
	return c.test(testRun{
		target:  toolchain.Wasm,
		include: func(p pkg) bool { return p.under("core", "web") },
		flags:   []string{"-short", runner},
	})
}

// A pathSet is a set of import paths.
type pathSet map[string]bool

func (s pathSet) hasAny(paths []string) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return s[path] })
}

// uses reports whether p is in the set, or it or its tests import a member.
func (p pkg) uses(set pathSet) bool {
	return set[p.ImportPath] || set.hasAny(slices.Concat(p.Imports, p.TestImports, p.XTestImports))
}

// kernelPackages returns the packages with a file that only the SIMD build has.
func kernelPackages(plain, simd []pkg) pathSet {
	seen := map[string]bool{}
	for _, p := range plain {
		noteFiles(seen, p)
	}
	kernels := pathSet{}
	for _, p := range simd {
		if noteFiles(seen, p) {
			kernels[p.ImportPath] = true
		}
	}
	return kernels
}

// withImporters returns the set with all that import a member, at any remove.
func withImporters(set pathSet, packages []pkg) pathSet {
	grown := pathSet{}
	for size := -1; size < len(grown); {
		size = len(grown)
		for _, p := range packages {
			if set[p.ImportPath] || grown.hasAny(p.Imports) {
				grown[p.ImportPath] = true
			}
		}
	}
	return grown
}
