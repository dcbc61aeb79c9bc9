package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"

	"tileprint/build/site/toolchain"
)

const module = "tileprint"

// A pkg is one of the module's packages, as go list sees it under one target.
type pkg struct {
	ImportPath                         string
	GoFiles, TestGoFiles, XTestGoFiles []string
	Imports, TestImports, XTestImports []string
}

// files returns what the target compiles of p, tests included.
func (p pkg) files() []string { return slices.Concat(p.GoFiles, p.TestGoFiles, p.XTestGoFiles) }

func (p pkg) hasTests() bool { return len(p.TestGoFiles)+len(p.XTestGoFiles) > 0 }

// under reports whether p is in or below one of the checkout's folders.
func (p pkg) under(folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool {
		return strings.HasPrefix(p.ImportPath+"/", module+"/"+folder+"/")
	})
}

// A checkout is the source tree being checked.
type checkout struct {
	root   string
	listed map[toolchain.Target][]pkg
}

func newCheckout(root string) *checkout {
	return &checkout{root, map[toolchain.Target][]pkg{}}
}

// packages lists the packages that have files for a target.
func (c *checkout) packages(target toolchain.Target) ([]pkg, error) {
	if list, ok := c.listed[target]; ok {
		return list, nil
	}
	out, err := target.Output(c.root, "list", "-e", "-json", "./...")
	if err != nil {
		return nil, err
	}
	var list []pkg
	for decoder := json.NewDecoder(strings.NewReader(out)); decoder.More(); {
		var p pkg
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		list = append(list, p)
	}
	c.listed[target] = list
	return list, nil
}

// show runs a command with its output on ours.
func show(cmd *exec.Cmd) error {
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd.Run()
}
