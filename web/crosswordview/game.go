package crosswordview

import (
	"slices"
	"strings"
	"time"

	"tileprint/core/crossword"
	"tileprint/core/crossword/env"
	"tileprint/core/crossword/sheet"
	"tileprint/core/lattice"
	"tileprint/web/ui"
)

// A game is an open puzzle. Each way of playing has its own letters and clock.
type game struct {
	puzzle *crossword.Puzzle
	// encoded is the puzzle as links and saves carry it.
	encoded, id string
	slot        ui.Slot[savedGame]
	keyRows     []string
	// savedAt is the time of the save that the game was last level with.
	savedAt int64

	strict          bool
	relaxed, drafts pad
	// turns holds the strict game's moves, and rules is that game after them. It is nil if the puzzle cannot be played so.
	turns []string
	rules *env.Game
}

// A pad is a sheet with undo and a clock.
type pad struct {
	history ui.History[*sheet.Sheet]
	clock   ui.Clock
}

func newPad(p *crossword.Puzzle, progress crossword.Progress) pad {
	return pad{ui.History[*sheet.Sheet]{Present: new(sheet.New(p, progress.Marks))}, ui.StoppedAt(time.Duration(progress.Seconds) * time.Second)}
}

func (p *pad) progress() crossword.Progress {
	return crossword.Progress{Marks: p.history.Present.Marks(), Seconds: int(p.clock.Elapsed().Seconds())}
}

// restore takes up a save.
func (g *game) restore(saved savedGame) {
	g.savedAt, g.relaxed = saved.SavedAt, newPad(g.puzzle, saved.Relaxed)
	g.replay(saved.Turns, saved.Drafts)
	g.strict = saved.Strict && g.rules != nil
}

func (g *game) pad() *pad {
	if g.strict {
		return &g.drafts
	}
	return &g.relaxed
}

func (g *game) sheet() *sheet.Sheet { return g.pad().history.Present }

// over reports whether there is nothing more to write.
func (g *game) over() bool {
	if g.strict {
		return g.rules.Outcome().Done
	}
	return g.sheet().Solved()
}

// change applies an edit to the sheet, as one step of undo, and reports whether any mark changed.
func (g *game) change(edit func(*sheet.Sheet)) bool {
	next := *g.sheet()
	edit(&next)
	switch {
	case slices.Equal(next.Marks(), g.sheet().Marks()):
		*g.sheet() = next
		return false
	case g.over():
		return false
	default:
		g.pad().history.Do(&next)
		return true
	}
}

// replay plays the strict game from its start. The squares that it fills are fixed on the sheet of drafts.
func (g *game) replay(turns []string, drafts crossword.Progress) {
	g.turns = turns
	g.rules, _ = env.NewGame(g.puzzle, env.Rules{MaxTurns: env.DefaultTurns}) // With no solution there is no strict game.
	if g.rules == nil {
		g.drafts = newPad(g.puzzle, crossword.Progress{})
		return
	}
	for _, turn := range turns {
		g.rules.Step(env.ParseGuesses(turn))
	}
	played := *g.puzzle
	played.Cells = slices.Clone(played.Cells)
	for i := range played.Cells {
		played.Cells[i].Given = played.Cells[i].Kind == crossword.Light && g.rules.Filled(played.Grid.Square(i))
	}
	g.drafts = newPad(&played, drafts)
}

// takeTurn plays one turn of the strict game.
func (g *game) takeTurn(guesses []env.Guess) {
	var turn strings.Builder
	for _, guess := range guesses {
		turn.WriteString(guess.String())
	}
	entry, _ := g.sheet().Entry()
	g.replay(append(g.turns, turn.String()), g.drafts.progress())
	if outcome := g.rules.Outcome(); outcome.Cause == env.WrongLetter {
		g.sheet().Write([]lattice.Square{outcome.Guess.Square}, func(lattice.Square) crossword.Mark {
			return crossword.Mark{Text: outcome.Guess.Letter, Wrong: true}
		})
	}
	g.sheet().Select(entry)
}

// draftGuesses returns the letters that Submit would play.
func (g *game) draftGuesses() []env.Guess {
	var guesses []env.Guess
	for _, square := range g.sheet().Lights() {
		if letter := g.sheet().Mark(square).Text; letter != "" && !g.sheet().Fixed(square) {
			guesses = append(guesses, env.Guess{Square: square, Letter: string([]rune(letter)[0])})
		}
	}
	return guesses
}
