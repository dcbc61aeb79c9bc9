package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"

	"tileprint/build/site/toolchain"
)

// A tool is a program from outside Go that a step needs.
type tool struct {
	debian string // the package that holds it
	find   func() (string, error)
}

var (
	node     = tool{"nodejs", func() (string, error) { return exec.LookPath("node") }}
	chromium = tool{"chromium", toolchain.Chromium}

	errNoTool = errors.New("a tool is missing")
)

// provide starts installing the tools that the steps lack, while the first
// steps run. The function returned waits for one, and says why if it is not there.
func provide(steps []step) func(*tool) error {
	var packages []string
	for _, s := range steps {
		if s.needs == nil {
			continue
		}
		if _, err := s.needs.find(); err != nil {
			packages = append(packages, s.needs.debian)
		}
	}
	installed := sync.OnceValue(func() error { return install(packages) })
	go installed()
	return func(t *tool) error {
		if t == nil {
			return nil
		}
		failure := installed()
		if _, err := t.find(); err != nil {
			return fmt.Errorf("%w: %w", errNoTool, errors.Join(err, failure))
		}
		return nil
	}
}

// install installs Debian packages, if that is possible without a password.
func install(packages []string) error {
	if len(packages) == 0 {
		return nil
	}
	if _, err := exec.LookPath("apt-get"); err != nil {
		return errors.New("it cannot be installed for you, as this system has no apt-get")
	}
	apt := []string{"env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"}
	if os.Geteuid() != 0 {
		if exec.Command("sudo", "-n", "true").Run() != nil {
			return errors.New("it cannot be installed for you, as that needs root")
		}
		apt = append([]string{"sudo", "-n"}, apt...)
	}
	run := func(args ...string) ([]byte, error) {
		return exec.Command(apt[0], append(apt[1:], args...)...).CombinedOutput()
	}
	fmt.Println("Installing with apt-get:", packages)
	updating, _ := run("update") // one dead source need not stop the install
	if installing, err := run(append([]string{"install", "-y", "--no-install-recommends"}, packages...)...); err != nil {
		return fmt.Errorf("apt-get could not install it: %w\n%s%s", err, updating, installing)
	}
	return nil
}
