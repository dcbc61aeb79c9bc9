package browser

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/performance"

	"tileprint/build/site/builder"
	"tileprint/core/boardfile"
	"tileprint/core/boardfile/drawing"
	"tileprint/core/crossword/bank"
	"tileprint/core/crossword/dense"
	"tileprint/core/scrabble"
	"tileprint/core/scrabble/player"
	"tileprint/static"
)

// BenchmarkEdit times an edit from the key press until the new verdict and its evidence are laid out.
func BenchmarkEdit(b *testing.B) {
	p := New(b, Options{})
	visit(p)
	p.Wait(painted)
	p.Click("#why")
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

// workerProbe records the time of each reply from the worker, by the name of its request,
// and the size of the worker's memory, which BenchmarkScrabble has it add to each message.
const workerProbe = `{
	const post = Worker.prototype.postMessage;
	globalThis.took = {};
	Worker.prototype.postMessage = function (message, ...rest) {
		const request = JSON.parse(message[0]), start = performance.now();
		this.addEventListener("message", function heard(event) {
			globalThis.workerBytes = event.data[2];
			const reply = JSON.parse(event.data[0]);
			if (reply.ID != request.ID || reply.Progress) return;
			this.removeEventListener("message", heard);
			(took[Object.keys(request)[1]] ??= []).push(event.timeStamp - start);
		});
		post.call(this, message, ...rest);
	};
}`

// BenchmarkScrabble times the engine in the worker, for each language.
func BenchmarkScrabble(b *testing.B) {
	p := New(b, Options{NoWebGL: true, Script: workerProbe})
	p.Server.Deploy(builder.Files{"worker.js": append([]byte(`{
		const instantiate = WebAssembly.instantiate, post = postMessage;
		let memory;
		WebAssembly.instantiate = async (...given) => {
			const instance = await instantiate(...given);
			memory = instance.exports.mem;
			return instance;
		};
		postMessage = (message, ...rest) => post([...message, memory.buffer.byteLength], ...rest);
	}`), must(os.ReadFile("../../static/worker.js"))...)})
	visit(p)
	p.Click(`nav a[href="#/play"]`)
	p.WaitFor(`took.CheckWords`)
	for _, language := range slices.Backward(scrabble.Shipped) {
		b.Run(language, func(b *testing.B) {
			selfPlay := func(games int) float64 {
				return Eval[float64](p, fmt.Sprintf(`tileprint.scrabble.selfplay({language: %q, games: %d}).then(() => new Promise(next => setTimeout(next))).then(() => took.SelfPlay.pop())`, language, games))
			}
			ready, games, milliseconds := selfPlay(1), 0.0, 0.0
			for b.Loop() {
				games, milliseconds = games+100, milliseconds+selfPlay(100)
			}
			p.Do(`took.ChooseMove = []`)
			startGame(p, language, "bot", "bots")
			p.Do(`pace.value = "instant"; pace.dispatchEvent(new Event("change", {bubbles: true}))`)
			p.Wait("#guess-board")
			b.ReportMetric(ready, "ready-ms")
			b.ReportMetric(1000*games/milliseconds, "games/s")
			b.ReportMetric(Eval[float64](p, `Math.max(...took.ChooseMove)`), "worst-move-ms")
			b.ReportMetric(Eval[float64](p, `workerBytes`)/1e6, "worker-MB")
		})
	}
}

// BenchmarkFill times the filling of a 15x15 grid from the bank, once the worker has started.
func BenchmarkFill(b *testing.B) {
	rows := must(dense.Make(b.Context(), must(bank.Load(static.Data)), 15, 77, nil)).Rows()
	grid := regexp.MustCompile("[A-Z]").ReplaceAllString(strings.Join(rows, "\n"), ".")
	p := New(b, Options{NoWebGL: true, Script: workerProbe})
	p.Open("#/crosswords")
	p.Click("#puzzles")
	p.Click("#own-grid summary")
	p.Type("#grid", grid)
	fills := 0
	for b.Loop() {
		p.Click("#fill-grid")
		fills++
		p.WaitFor(fmt.Sprint(`document.querySelector("#filled") && took.FillGrid.length == `, fills))
	}
	b.ReportMetric(Eval[float64](p, `Math.max(...took.FillGrid)`), "worst-ms")
	b.ReportMetric(Eval[float64](p, `took.FillGrid.sort((a, b) => a - b)[took.FillGrid.length >> 1]`), "median-ms")
}

// timeFiles reports how long some files take from being dropped to their first verdict, and to their table.
// files is a JavaScript expression for an array of them.
func timeFiles(b *testing.B, files string) {
	p := New(b, Options{NoWebGL: true})
	visit(p)
	var first, all []float64
	for b.Loop() {
		p.Click("#draw")
		times := Eval[[2]float64](p, `(async () => {
			const dataTransfer = new DataTransfer();
			for (const file of await `+files+`) dataTransfer.items.add(file);
			const start = performance.now(), until = async selector => {
				while (!document.querySelector(selector)) await new Promise(next => setTimeout(next, 5));
				return performance.now() - start;
			};
			document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
			return [await until("[data-guess]"), await until(dataTransfer.files.length > 1 ? "#save-table" : "[data-guess]")];
		})()`)
		first, all = append(first, times[0]), append(all, times[1])
	}
	b.ReportMetric(slices.Max(first), "worst-verdict-ms")
	b.ReportMetric(slices.Max(all), "worst-table-ms")
}

// BenchmarkGameFiles drops 1,000 game records.
func BenchmarkGameFiles(b *testing.B) {
	bots := must(player.Load(static.Data, "english"))
	var records []string
	for seed := range uint64(1000) {
		records = append(records, bots.Play(seed, [2]player.Skill{player.Bot, player.Bot}).GCG([2]string{"A", "B"}))
	}
	timeFiles(b, string(must(json.Marshal(records)))+`.map((record, i) => new File([record], i + ".gcg"))`)
}

// BenchmarkPhoto drops a 12-megapixel JPEG of a drawn board, turned a little, with a camera's grain.
func BenchmarkPhoto(b *testing.B) {
	game := must(player.Load(static.Data, "english")).Play(1, [2]player.Skill{player.Bot, player.Bot})
	svg := drawing.SVG(must(boardfile.Read(strings.NewReader(game.GCG([2]string{"A", "B"}))))[0])
	timeFiles(b, `(async () => {
		const board = new Image(), canvas = new OffscreenCanvas(4000, 3000), context = canvas.getContext("2d");
		board.src = "data:image/svg+xml," + encodeURIComponent(`+string(must(json.Marshal(svg)))+`);
		await board.decode();
		context.fillStyle = "#86643f";
		context.fillRect(0, 0, 4000, 3000);
		context.rotate(0.08);
		context.drawImage(board, 900, 100, 2500, 2500);
		const pixels = context.getImageData(0, 0, 4000, 3000);
		pixels.data.forEach((value, i) => { if (i % 4 < 3) pixels.data[i] = value + 16 * Math.random() - 8 });
		context.putImageData(pixels, 0, 0);
		return [new File([await canvas.convertToBlob({type: "image/jpeg"})], "photo.jpg")];
	})()`)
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
