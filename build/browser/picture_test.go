package browser

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"testing"

	"tileprint/core/scrabble/player"
	"tileprint/static"
)

func TestAPictureIsReadAndItsCornersCanBeMoved(t *testing.T) {
	game := must(player.Load(static.Data, "english")).Play(2, [2]player.Skill{player.Club, player.Club})
	p := New(t, Options{NoWebGL: true, Script: `
		const address = URL.createObjectURL;
		URL.createObjectURL = blob => address(globalThis.saved = blob);
		HTMLAnchorElement.prototype.click = () => {};`})
	p.Open("")
	p.Upload("input[type=file]", "game.gcg", []byte(game.GCG([2]string{"A", "B"})))
	p.WaitText("#origin", "game.gcg")
	p.Click("#save")
	p.Click(`[data-action="save-as"][value="png"]`)
	var photo, blank bytes.Buffer
	if err := jpeg.Encode(&photo, savedPicture(p), nil); err != nil {
		t.Fatal(err)
	}
	if err := png.Encode(&blank, image.NewGray(image.Rect(0, 0, 400, 300))); err != nil {
		t.Fatal(err)
	}

	p.Upload("#photo-file", "wall.png", blank.Bytes())
	p.WaitText("dialog", "wall.png: no 15x15 board")
	p.Click("#close-corners")
	p.Click("#draw")

	p.Upload("#photo-file", "board.jpg", photo.Bytes())
	waitBoard(p, game.Board.Pattern())
	p.Click("#rotate")
	p.Reload()
	waitBoard(p, game.Board.Pattern().Turn())
	p.WaitFor(`document.querySelector("#board-photo[data-turns='1']").naturalWidth > 0`)

	p.Click("#corners")
	from, before := p.Box("#corner-2").At(0.5, 0.5), p.Attr("#corner-2", "cx")
	p.Drag(from, Point{from.X - 2, from.Y + 1}, Point{from.X - 5, from.Y + 4})
	p.WaitFor(fmt.Sprintf(`document.getElementById("corner-2").getAttribute("cx") != %q`, before))
	p.Click("#read-corners")
	waitBoard(p, game.Board.Pattern())
}
