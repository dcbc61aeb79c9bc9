package browser

import (
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/performance"
)

// BenchmarkEdit times an edit from the key press until the new verdict is laid out.
func BenchmarkEdit(b *testing.B) {
	p := New(b, Options{})
	visit(p)
	p.Wait(painted)
	timeInput(b, p, `document.getElementById("square-A1").click()`, "location.hash")
}

// BenchmarkType times a letter typed into a 21x21 crossword.
func BenchmarkType(b *testing.B) {
	p := New(b, Options{})
	visit(p)
	p.Open(puzzleLink(sunday()))
	p.Wait(painted)
	timeInput(b, p, `entry.value += "qwertyu"[entry.value.length % 7]; entry.dispatchEvent(new Event("input", {bubbles: true}))`, "board.textContent")
}

// timeInput reports how long a script's input takes to change the page. The witness is an expression that must change.
func timeInput(b *testing.B, p *Page, script, witness string) {
	var times []float64
	for b.Loop() {
		times = append(times, Eval[float64](p, `new Promise(requestAnimationFrame).then(() => {
			const before = `+witness+`, start = performance.now();
			`+script+`;
			document.body.offsetHeight;
			const end = performance.now();
			if (`+witness+` == before) throw new Error("nothing changed");
			return end - start;
		})`))
	}
	b.ReportMetric(slices.Max(times), "worst-ms")
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
}

// BenchmarkIdle measures the CPU time of the page's process while nothing happens.
func BenchmarkIdle(b *testing.B) {
	p := New(b, Options{})
	visit(p)
	p.Wait(painted)
	Call(p, performance.Enable, performance.EnableParams{})
	processSeconds := func() float64 {
		metrics := Call(p, performance.GetMetrics, struct{}{}).Metrics
		return metrics[slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == "ProcessTime" })].Value
	}
	time.Sleep(5 * time.Second) // The browser is still optimising the program.
	before := processSeconds()
	for b.Loop() {
		time.Sleep(time.Second)
	}
	b.ReportMetric(100*(processSeconds()-before)/b.Elapsed().Seconds(), "%CPU")
}
