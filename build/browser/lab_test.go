package browser

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"tileprint/core/guess"
	"tileprint/static"
)

func TestTheWholeMethodRunsInTheWorkerOffline(t *testing.T) {
	p := New(t, Options{NoWebGL: true})
	visit(p)
	p.Server.Stop()
	p.Allow(failedRequest)
	p.Open("#/lab?class=french/bot")

	p.Click("#run")
	p.WaitFor(`document.querySelector("#stages progress").value > 0`)
	p.Click("#run")
	p.WaitFor(`!document.querySelector("#stages")`)

	p.Click("#run")
	p.WaitFor(`document.querySelectorAll("#stages progress")[1].value > 0`)
	var bits, standardError float64
	if _, err := fmt.Sscanf(p.Text("#findings dd"), "%f ± %f", &bits, &standardError); err != nil {
		t.Fatal(err)
	}
	paper, err := guess.LoadPaper(static.Data)
	if err != nil {
		t.Fatal(err)
	}
	sources := paper.Sources
	want := sources[slices.IndexFunc(sources, func(s guess.Source) bool { return s.Class.Language == "french" })].Pairwise
	if math.Abs(bits-want.Bits) > 5*math.Hypot(standardError, want.BitsError) {
		t.Errorf("the entropy is %v ± %v in the browser, and %v natively", bits, standardError, want.Bits)
	}
	p.Click("#guess-sample")
	p.Wait("#guess #verdict")
}
