package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tileprint/core/lattice"
	"tileprint/core/scrabble/engine"
	"tileprint/core/scrabble/player"
	"tileprint/static"
)

// startGame opens the dialog for a new game, and starts one.
func startGame(p *Page, language, level, players string) {
	p.t.Helper()
	p.Click("#new")
	p.Wait("#start")
	p.Do(fmt.Sprintf(`language.value = %q; level.value = %q; players.value = %q`, language, level, players))
	p.Click("#start")
	p.WaitFor(`!document.querySelector("dialog")`)
}

// letteredTile matches the first tile of the rack that is no blank.
const letteredTile = `#rack .rack-tile:has(small)`

func TestTilesAreDraggedTappedAndTyped(t *testing.T) {
	for name, device := range map[string]Options{"mouse": {NoWebGL: true}, "finger": {Width: 360, Height: 740, Touch: true, NoWebGL: true}} {
		t.Run(name, func(t *testing.T) {
			p := New(t, device)
			p.Open("#/play")
			// A dragged tile rides above a finger.
			at := func(row, column int, dragged bool) Point {
				point := centreOf(p, lattice.Scrabble, square(row, column))
				if dragged && device.Touch {
					point.Y += 36
				}
				return point
			}
			laidOn := func(want string) {
				t.Helper()
				p.WaitFor(fmt.Sprintf(`[...document.querySelectorAll(".movable")].map(cell => cell.id.slice(7)).join() == %q`, want))
			}
			p.Drag(p.Box(letteredTile).At(0.5, 0.5), at(12, 3, false), at(3, 3, true))
			laidOn("D4")
			p.Drag(at(3, 3, false), at(5, 5, false), at(7, 7, true))
			laidOn("H8")
			p.WaitText("#status", "at least two letters")
			p.Click(letteredTile)
			p.ClickAt(at(7, 9, false))
			p.WaitText("#status", "no gap")
			p.Drag(at(7, 9, false), at(12, 9, false), p.Box("#rack").At(0.5, 0.9))
			laidOn("H8")

			p.ClickAt(at(7, 8, false))
			p.Keys(strings.ToLower(p.Text(letteredTile + " .letters")))
			laidOn("H8,I8")
			p.Reload()
			laidOn("H8,I8")
			if Eval[bool](p, `tools.getBoundingClientRect().bottom > innerHeight || document.documentElement.scrollWidth > innerWidth`) {
				t.Error("the game does not fit the screen")
			}
		})
	}
}

func TestAWholeGameIsPlayedOfflineAndItsBoardGoesToGuess(t *testing.T) {
	p := New(t, Options{NoWebGL: true})
	visit(p)
	p.Server.Stop()
	p.Allow(failedRequest)
	p.Click(`nav a[href="#/play"]`)
	startGame(p, "french", "bot", "bot-first")
	for turn := 0; ; turn++ {
		p.Wait(`#hint:not([aria-disabled]), #guess-board`)
		if p.Count("#guess-board") > 0 {
			break
		}
		if turn == 4 {
			p.Reload()
		}
		p.Click("#hint:not([aria-disabled])")
		p.WaitFor(`document.querySelector(".movable") || /bot (would|sees)/.test(document.getElementById("status").textContent)`)
		moves := p.Count("#record tr")
		if p.Count(".movable") > 0 {
			p.Click("#play-move")
		} else {
			p.Click("#pass")
			p.Do(`document.getElementById("really-pass")?.click()`) // The pass that ends the game is confirmed.
		}
		p.WaitFor(fmt.Sprint(`document.querySelectorAll("#record tr").length > `, moves))
	}
	laid := p.Count("#board .tile")
	p.Click("#guess-board")
	p.WaitText("#origin", fmt.Sprint(laid, " tiles"))

	p.Click(`nav a[href="#/play"]`)
	startGame(p, "turkish", "family", "bots")
	p.Do(`pace.value = "instant"; pace.dispatchEvent(new Event("change", {bubbles: true}))`)
	p.Wait("#guess-board")

	// A seed gives the native games.
	native, field := must(player.Load(static.Data, "greek")), must(player.ParseField("people"))
	var want []string
	for game := range 5 {
		seed := engine.GameSeed(40, game+1)
		want = append(want, string(native.Play(seed, field.Draw(seed)).Board.Pattern().AppendLine(nil)))
	}
	if got := Eval[[]string](p, `tileprint.scrabble.selfplay({language: "greek", skill: "people", games: 5, seed: 40})`); !slices.Equal(got, want) {
		t.Errorf("the browser played\n%q, want\n%q", got, want)
	}
}
