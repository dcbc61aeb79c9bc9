package labview

import (
	"context"
	"net/url"
	"strings"
	"testing"

	"tileprint/core/lattice"
	"tileprint/web/guessview"
	"tileprint/web/jobs"
	"tileprint/web/ui"
	"tileprint/web/ui/uitest"
)

func TestFindingsShowSurviveAReloadAndLeadToGuess(t *testing.T) {
	sample := lattice.NewPattern(lattice.Scrabble, lattice.Scrabble.Centre())
	host := uitest.NewHost(nil)
	v := uitest.Open(t, host, New, url.Values{"class": {"greek/bot"}})
	host.Worker = func(_ context.Context, request jobs.Request, progress func(jobs.Progress)) (jobs.Reply, error) {
		if request.Study.Class.Language != "greek" {
			t.Errorf("studied %v", request.Study.Class)
		}
		progress(jobs.Progress{Stage: jobs.Integrating, Done: 1, Total: 4})
		v.Shows(`value="100"`, `value="25"`)
		return jobs.Reply{Findings: &jobs.Findings{Bits: 12.5, BitsError: 0.25, Samples: []lattice.Pattern{sample}}}, nil
	}
	v.Do(ui.Act{Action: runOrCancel})

	reloaded := uitest.Open(t, host, New, v.View.Link())
	reloaded.Shows("12.50 ± 0.25 bits")
	reloaded.Do(ui.Act{Action: guessSample})
	if want := "guess?" + guessview.LinkTo(sample).Encode(); host.Went != want {
		t.Errorf("went to %q, want %q", host.Went, want)
	}
}

func TestACancelledStudySaysNothingAndAFailedOneSaysWhy(t *testing.T) {
	host := uitest.NewHost(nil)
	host.Worker = func(context.Context, jobs.Request, func(jobs.Progress)) (jobs.Reply, error) {
		return jobs.Reply{}, jobs.ErrWorkerDied
	}
	v := uitest.Open(t, host, New, nil)
	for presses, wantMessage := range []bool{true, false} {
		for range presses + 1 {
			v.View.Handle(ui.Act{Action: runOrCancel})
		}
		host.Settle()
		if strings.Contains(v.HTML(), jobs.ErrWorkerDied.Error()) != wantMessage {
			t.Errorf("after %d presses, want a message: %v", presses+1, wantMessage)
		}
	}
}
