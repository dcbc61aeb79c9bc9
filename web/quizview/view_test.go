package quizview

import (
	"fmt"
	"strings"
	"testing"

	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/static"
	"tileprint/web/ui"
	"tileprint/web/ui/uitest"
)

func TestTheScoreRunsAndSurvivesAReloadAndNoBoardRepeats(t *testing.T) {
	host := uitest.NewHost(static.Data)
	// This is as version 1 wrote it, and every later release must open it.
	host.Stored["quiz"] = []byte(`{"version":1,"value":{"seed":5,"place":3,"asked":3,"visitor":1,"model":2}}`)
	visit := uitest.Open(t, host, New, nil)
	v, seen := visit.View.(*view), map[lattice.Pattern]bool{}
	visitor, model := 1, 2
	for range 20 {
		example := v.example()
		if seen[example.Board] || strings.Contains(visit.HTML(), ", by ") {
			t.Fatal("a board came twice, or with its answer")
		}
		seen[example.Board] = true
		if example.Class.Language == "greek" {
			visitor++
		}
		if verdict, refusal := v.guesser.Guess(example.Board, guess.Best); refusal == nil && verdict.Posterior.Languages()[0].Language == example.Class.Language {
			model++
		}
		visit.Do(ui.Act{Action: answer, Value: "greek"}, ui.Act{Action: answer, Value: string(example.Class.Language)})
		visit.Shows(", by ")
		visit.Do(ui.Act{Action: next})
	}
	uitest.Open(t, host, New, nil).Shows(fmt.Sprintf("You</span><b>%d<", visitor), fmt.Sprintf("model</span><b>%d<", model), "of 23 boards")
}
