//go:build js

package dom

import (
	"errors"
	"image"
	"syscall/js"
	"time"

	"tileprint/web/text"
)

// Rasterise has the browser draw an SVG picture, and returns it as a PNG file. It blocks.
func (*Page) Rasterise(svg string) ([]byte, error) {
	picture := global.Get("Image").New()
	picture.Set("src", "data:image/svg+xml,"+global.Call("encodeURIComponent", svg).String())
	if _, err := await(func() js.Value { return picture.Call("decode") }); err != nil {
		return nil, err
	}
	canvas := global.Get("OffscreenCanvas").New(picture.Get("width"), picture.Get("height"))
	canvas.Call("getContext", "2d").Call("drawImage", picture, 0, 0)
	return encode(canvas, "image/png")
}

// FileAddress returns one from which the page can show a file. It ends the address that it last gave.
func (p *Page) FileAddress(content []byte) string {
	revokeSoon(p.shownFile)
	p.shownFile = global.Get("URL").Call("createObjectURL", newBlob(content)).String()
	return p.shownFile
}

// revokeSoon ends a file's address once the browser must be done with it.
func revokeSoon(address string) {
	time.AfterFunc(time.Minute, func() { global.Get("URL").Call("revokeObjectURL", address) })
}

// A Codec is the browser's, which knows each format that it can show, and how a camera was held.
type Codec struct{}

// Decode implements worker.Codec.
func (Codec) Decode(file []byte, side int) (*image.RGBA, error) {
	bitmap, err := await(func() js.Value { return global.Call("createImageBitmap", newBlob(file)) })
	if err != nil {
		return nil, errors.New(text.Undecodable)
	}
	defer bitmap.Call("close")
	width, height := bitmap.Get("width").Int(), bitmap.Get("height").Int()
	if longer := max(width, height); longer > side {
		width, height = max(width*side/longer, 1), max(height*side/longer, 1)
	}
	context := global.Get("OffscreenCanvas").New(width, height).Call("getContext", "2d", object("willReadFrequently", js.ValueOf(true)))
	context.Set("fillStyle", "#fff") // What is transparent is seen on white.
	context.Call("fillRect", 0, 0, width, height)
	context.Set("imageSmoothingQuality", "high")
	context.Call("drawImage", bitmap, 0, 0, width, height)
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	js.CopyBytesToGo(pixels.Pix, context.Call("getImageData", 0, 0, width, height).Get("data"))
	return pixels, nil
}

// Encode implements worker.Codec.
func (Codec) Encode(pixels *image.RGBA) ([]byte, error) {
	width, height := pixels.Bounds().Dx(), pixels.Bounds().Dy()
	data := global.Get("ImageData").New(width, height)
	js.CopyBytesToJS(data.Get("data"), pixels.Pix)
	canvas := global.Get("OffscreenCanvas").New(width, height)
	canvas.Call("getContext", "2d", object("willReadFrequently", js.ValueOf(true))).Call("putImageData", data, 0, 0)
	return encode(canvas, "image/jpeg")
}

func newBlob(content []byte) js.Value {
	return global.Get("Blob").New(global.Get("Array").Call("of", jsBytes(content)))
}

func encode(canvas js.Value, format string) ([]byte, error) {
	blob, err := await(func() js.Value { return canvas.Call("convertToBlob", object("type", js.ValueOf(format))) })
	if err != nil {
		return nil, err
	}
	return readBlob(blob)
}

func readBlob(blob js.Value) ([]byte, error) {
	buffer, err := await(func() js.Value { return blob.Call("arrayBuffer") })
	if err != nil {
		return nil, err
	}
	return goBytes(buffer), nil
}
