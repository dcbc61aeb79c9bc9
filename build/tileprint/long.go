package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"tileprint/core/work"
)

// longFlags are the flags that every long command takes.
type longFlags struct {
	seed    uint64
	threads uint
}

func (f *longFlags) addTo(command *cobra.Command) {
	command.Flags().Uint64Var(&f.seed, "seed", 1, "random seed; it gives the same result at any thread count")
	command.Flags().UintVar(&f.threads, "threads", 0, "threads to use (default one for each CPU)")
}

// progressBar draws progress on the command's standard error, if that is a
// terminal. Calling finish erases the bar.
func progressBar(command *cobra.Command, label string) (progress work.Progress, finish func()) {
	var screen io.Writer = io.Discard
	if file, ok := command.ErrOrStderr().(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		screen = file
	}
	const steps = 1000
	bar := progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(screen),
		progressbar.OptionSetDescription(label),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish())
	// A bar that cannot be drawn is no reason to stop the work.
	return func(done, total int) { _ = bar.Set(done * (steps - 1) / max(total, 1)) }, func() { _ = bar.Finish() }
}
