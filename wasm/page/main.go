//go:build js

// Page is the program that runs in the browser's page.
package main

import (
	"tileprint/web/app"
	"tileprint/web/canvas"
	"tileprint/web/crosswordview"
	"tileprint/web/dom"
	"tileprint/web/guessview"
	"tileprint/web/labview"
	"tileprint/web/playview"
	"tileprint/web/quizview"
	"tileprint/web/text"
)

func main() {
	page := dom.NewPage()
	views := app.New(page,
		app.Tab{Route: guessview.Route, Name: text.GuessTab, New: guessview.New},
		app.Tab{Route: guessview.QuizRoute, Name: text.QuizTab, New: quizview.New, Within: guessview.Route},
		app.Tab{Route: playview.Route, Name: text.PlayTab, New: playview.New},
		app.Tab{Route: crosswordview.Route, Name: text.CrosswordsTab, New: crosswordview.New},
		app.Tab{Route: labview.Route, Name: text.LabTab, New: labview.New},
	)
	dom.OfferScript(views)
	page.Run(views)
	page.AwaitPaint() // The first view must not wait for WebGL to start.
	if page.Surface.HasWebGL() && canvas.Run(page.Surface) != nil {
		page.Surface.Failed()
	}
	select {}
}
