// Package toolchain runs the go command in the configurations that Tileprint
// is built in. The site builder and the checks share them, and so share what
// is in the build cache.
package toolchain

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// simdRelease is the Go release whose portable simd package the kernels use.
// The go command downloads it on first use.
const simdRelease = "go1.27.3"

// A Target is one way of compiling the module.
type Target struct {
	SIMD bool // with simdRelease and its experiment, not the installed Go
	Wasm bool // for js/wasm, not this machine
}

// The targets that are tested. Wasm is the one that the site ships.
var (
	Plain = Target{}
	SIMD  = Target{SIMD: true}
	Wasm  = Target{SIMD: true, Wasm: true}
)

func (t Target) String() string {
	platform, kernels := "native", "plain"
	if t.Wasm {
		platform = "wasm"
	}
	if t.SIMD {
		kernels = "SIMD"
	}
	return platform + " " + kernels
}

// Command prepares a program to run in dir, such that the go command, be it
// the program or a child of it, compiles for t.
func (t Target) Command(dir, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOOS=", "GOARCH=", "GOEXPERIMENT=")
	if t.SIMD {
		cmd.Env = append(cmd.Env, "GOTOOLCHAIN="+simdRelease, "GOEXPERIMENT=simd")
	}
	if t.Wasm {
		// -trimpath is part of the build cache's key, so every tool must see it.
		cmd.Env = append(cmd.Env, "GOOS=js", "GOARCH=wasm", "GOFLAGS="+os.Getenv("GOFLAGS")+" -trimpath")
	}
	return cmd
}

// Output runs the go command in dir and returns what it printed, trimmed.
func (t Target) Output(dir string, args ...string) (string, error) {
	cmd := t.Command(dir, "go", args...)
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s (%s): %w\n%s", args[0], t, err, bytes.TrimSpace(complaints.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}

// Root returns the top of the checkout that holds the working directory.
func Root() (string, error) {
	mod, err := Plain.Output(".", "env", "GOMOD")
	if err != nil {
		return "", err
	}
	if filepath.Base(mod) != "go.mod" {
		return "", errors.New("run this inside a checkout of Tileprint")
	}
	return filepath.Dir(mod), nil
}
