//go:build js

package dom

import "syscall/js"

// Rasterise has the browser draw an SVG picture, and returns it as a PNG file. It blocks.
func (*Page) Rasterise(svg string) ([]byte, error) {
	picture := global.Get("Image").New()
	picture.Set("src", "data:image/svg+xml,"+global.Call("encodeURIComponent", svg).String())
	if _, err := await(func() js.Value { return picture.Call("decode") }); err != nil {
		return nil, err
	}
	canvas := global.Get("OffscreenCanvas").New(picture.Get("width"), picture.Get("height"))
	canvas.Call("getContext", "2d").Call("drawImage", picture, 0, 0)
	blob, err := await(func() js.Value { return canvas.Call("convertToBlob") })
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
