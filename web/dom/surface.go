//go:build js

package dom

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"syscall/js"

	"tileprint/web/board"
)

// maxCanvasSide, in pixels, is within what every phone's graphics can hold.
const maxCanvasSide = 3072

// A Surface keeps ebiten's canvas inside the board, wherever that is in the
// page. It depends on how the pinned release of ebiten treats the document.
type Surface struct {
	document, canvas js.Value
	// holder is the element that the canvas fills, or null in a view with no board.
	holder, observer js.Value
	scene            board.Scene
	colours          map[board.Paint]color.Color
}

// newSurface undoes ebiten's takeover of the document, which happens as the program starts.
func newSurface(document js.Value) *Surface {
	body := document.Get("body")
	s := &Surface{
		document: document,
		canvas:   body.Call("querySelector", ":scope > canvas"),
		holder:   js.Null(),
		colours:  map[board.Paint]color.Color{},
	}
	s.canvas.Call("remove")
	s.canvas.Call("removeAttribute", "tabindex")
	for _, element := range []js.Value{document.Get("documentElement"), body, s.canvas} {
		element.Call("removeAttribute", "style")
	}
	document.Get("head").Call("querySelector", "meta[name=viewport] ~ meta[name=viewport]").Call("remove")

	// ebiten sizes its canvas from the body, so the body reports the holder's size in device pixels.
	for property, side := range map[string]string{"clientWidth": "width", "clientHeight": "height"} {
		getter := js.FuncOf(func(js.Value, []js.Value) any { return s.pixels(side) })
		global.Get("Object").Call("defineProperty", body, property, object("get", getter.Value))
	}
	s.observer = global.Get("ResizeObserver").New(callback(func(js.Value) { s.wake() }))
	listen(global.Call("matchMedia", "(prefers-color-scheme: dark)"), "change", func(js.Value) {
		clear(s.colours)
		s.wake()
	})
	return s
}

// HasWebGL reports whether ebiten can run.
func (s *Surface) HasWebGL() bool {
	context := s.document.Call("createElement", "canvas").Call("getContext", "webgl2")
	if context.Truthy() {
		if extension := context.Call("getExtension", "WEBGL_lose_context"); extension.Truthy() {
			extension.Call("loseContext")
		}
	}
	return context.Truthy()
}

func (s *Surface) pixels(side string) float64 {
	if s.holder.IsNull() {
		return 1
	}
	box := s.holder.Call("getBoundingClientRect")
	ratio := min(global.Get("devicePixelRatio").Float(), maxCanvasSide/max(box.Get("width").Float(), box.Get("height").Float(), 1))
	return max(math.Round(box.Get(side).Float()*ratio), 1)
}

func (s *Surface) wake() { boot().Call("wake") }

func (s *Surface) show(scene board.Scene) {
	if holder := s.document.Call("querySelector", "[data-canvas]"); !holder.Equal(s.holder) {
		s.holder = holder
		s.observer.Call("disconnect")
		if holder.Truthy() {
			holder.Call("append", s.canvas)
			s.observer.Call("observe", holder)
		}
	}
	if scene.Grid != s.scene.Grid {
		setVariable("--columns", strconv.Itoa(scene.Grid.Columns))
		setVariable("--rows", strconv.Itoa(scene.Grid.Rows))
	}
	if scene.Grid != s.scene.Grid || !slices.Equal(scene.Cells, s.scene.Cells) {
		s.wake()
	}
	s.scene = scene
}

// Scene returns what the board shows.
func (s *Surface) Scene() board.Scene { return s.scene }

// Colour asks the style sheet for a paint's colour.
func (s *Surface) Colour(paint board.Paint) color.Color {
	if _, known := s.colours[paint]; !known {
		probe := s.document.Call("createElement", "span")
		probe.Set("className", "paint-probe "+paint.Class())
		s.document.Get("body").Call("append", probe)
		c := color.RGBA{A: 255}
		// Paints are opaque, and browsers report those in just this form.
		_, _ = fmt.Sscanf(global.Call("getComputedStyle", probe).Get("color").String(), "rgb(%d, %d, %d)", &c.R, &c.G, &c.B)
		probe.Call("remove")
		s.colours[paint] = c
	}
	return s.colours[paint]
}

// Letter has the browser set text, so that every alphabet works with no font in the program.
func (s *Surface) Letter(text string, size, most int) *image.RGBA {
	font := fmt.Sprintf("500 %dpx %s", size, global.Call("getComputedStyle", s.document.Get("body")).Get("fontFamily"))
	height := size * 7 / 5
	context := global.Get("OffscreenCanvas").New(most+2, height).Call("getContext", "2d", object("willReadFrequently", js.ValueOf(true)))
	context.Set("font", font)
	context.Set("fillStyle", "#fff")
	context.Call("fillText", text, 1, size*21/20, most)
	width := min(int(context.Call("measureText", text).Get("width").Float()), most) + 2

	letters := image.NewRGBA(image.Rect(0, 0, width, height))
	js.CopyBytesToGo(letters.Pix, context.Call("getImageData", 0, 0, width, height).Get("data"))
	for i := range letters.Pix {
		letters.Pix[i] = letters.Pix[i|3] // White, multiplied by its alpha.
	}
	return letters
}

// Painted lets the canvas take over from the HTML board.
func (s *Surface) Painted() { s.mark(true) }

// Failed hands the board back to HTML.
func (s *Surface) Failed() { s.mark(false) }

func (s *Surface) mark(painted bool) {
	s.document.Get("documentElement").Get("classList").Call("toggle", "painted", painted)
}
