// Package work runs long jobs as numbered chunks, with progress and cancellation.
package work

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Progress hears that done of total steps are complete. Calls never overlap.
// They should come at least every 50 ms or so, because a browser worker can
// notice a cancellation only inside one.
type Progress func(done, total int)

// Report calls p unless it is nil.
func (p Progress) Report(done, total int) {
	if p != nil {
		p(done, total)
	}
}

// Chunks calls run for chunks 0 to count-1 on up to threads goroutines (0 for
// one on each CPU), and stops at the first error or when ctx ends. To get the
// same result at any thread count, seed by chunk and reduce in chunk order.
func Chunks(ctx context.Context, count, threads int, progress Progress, run func(chunk int) error) error {
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(threads)
	var reporting sync.Mutex
	done := 0
	for chunk := 0; chunk < count && running.Err() == nil; chunk++ {
		group.Go(func() error {
			if err := run(chunk); err != nil {
				return err
			}
			reporting.Lock()
			defer reporting.Unlock()
			done++
			progress.Report(done, count)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
