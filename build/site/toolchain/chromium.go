package toolchain

import (
	"errors"
	"os"
	"os/exec"
)

// Chromium finds the browser for the tests: the program that $CHROMIUM names,
// or else one of the usual ones.
func Chromium() (string, error) {
	if chosen := os.Getenv("CHROMIUM"); chosen != "" {
		return exec.LookPath(chosen)
	}
	for _, name := range []string{
		"chromium", "chromium-browser", "google-chrome",
		"/Applications/Chromium.app/Contents/MacOS/Chromium",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("found no Chromium: install it, or set CHROMIUM to its path")
}

// InCI reports whether tests run unattended, where none may be skipped for want of a tool.
func InCI() bool { return os.Getenv("CI") != "" }
