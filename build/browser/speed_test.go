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
	var times []float64
	for b.Loop() {
		times = append(times, Eval[float64](p, `new Promise(requestAnimationFrame).then(() => {
			const before = location.hash, start = performance.now();
			document.getElementById("square-A1").click();
			document.body.offsetHeight;
			if (location.hash == before || !document.querySelector("[data-guess]")) throw new Error("no new verdict");
			return performance.now() - start;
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
