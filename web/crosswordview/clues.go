package crosswordview

import (
	"slices"
	"strconv"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/core/crossword"
	"tileprint/core/crossword/env"
	"tileprint/core/crossword/sheet"
	"tileprint/web/text"
	"tileprint/web/ui"
)

const movesID = "moves"

// modes offers the two ways to play, and holds the strict game's box of moves.
func (v *view) modes() g.Node {
	game := v.game
	mode := func(name, label string, children ...g.Node) g.Node {
		return h.Button(h.ID(name), ui.Does(chooseMode), h.Value(name), ui.Pressed(game.strict == (name == strictMode)), g.Text(label), g.Group(children))
	}
	return h.Div(h.ID("modes"), h.Class("modes"),
		h.Div(h.Class("switch"), h.Role("group"), h.Aria("label", text.ModeLabel),
			mode(relaxedMode, text.Relaxed), mode(strictMode, text.Strict, ui.Unless(game.rules != nil))),
		g.If(!game.strict, h.P(h.Class("hint"), g.Text(text.RelaxedRules))),
		g.Iff(game.strict, func() g.Node {
			return g.Group{
				h.P(h.Class("hint"), h.B(g.Text(text.Turns(game.rules.Turn(), env.DefaultTurns)+" ")), g.Text(text.StrictRules)),
				h.Form(h.ID("moves-form"), ui.Does(playMoves),
					ui.TextBox(movesID, text.MovesLabel, 1, keepMoves, v.drafts[keepMoves], h.Placeholder(text.MovesExample)),
					h.Button(h.ID("play-moves"), ui.Unless(!game.over()), g.Text(text.PlayMoves))),
			}
		}))
}

func hasRebus(p *crossword.Puzzle) bool {
	return slices.ContainsFunc(p.Cells, func(c crossword.Cell) bool { return utf8.RuneCountInString(c.Solution) > 1 })
}

// firstRemark says what must be known before the first letter, since a phone or screen reader meets the grid first.
func (v *view) firstRemark() string {
	switch game := v.game; {
	case game.over():
		return ""
	case game.strict:
		return text.StrictRules
	case hasRebus(game.puzzle):
		return text.HasRebus
	case game.puzzle.Notes != "":
		return text.HasNotes
	default:
		return ""
	}
}

// about holds the puzzle's credits and notes, and anything unusual about it.
func (v *view) about() g.Node {
	p := v.game.puzzle
	line := func(show bool, class, words string) g.Node {
		return g.If(show, h.P(h.Class(class), h.Dir("auto"), g.Text(words)))
	}
	credits := text.Credits(p.Author, p.Copyright)
	return h.Div(h.ID("about"), h.Class("about"),
		line(credits != "", "hint", credits),
		line(p.Notes != "", "notes", p.Notes),
		line(hasRebus(p), "caution", text.HasRebus),
		line(!p.HasSolution(), "caution", text.NoSolution))
}

func (v *view) clueLists() g.Node {
	s := v.shown()
	var directions []crossword.Direction
	items := map[crossword.Direction]g.Group{}
	for entry, clue := range s.Puzzle.Clues {
		if items[clue.Direction] == nil {
			directions = append(directions, clue.Direction)
		}
		items[clue.Direction] = append(items[clue.Direction], v.clueItem(s, entry))
	}
	return h.Div(h.ID("clues"), h.Class("clues"), g.Map(directions, func(direction crossword.Direction) g.Node {
		return h.Section(h.H2(g.Text(text.Direction(direction))), h.Ol(h.Data("scroller", ""), items[direction]))
	}))
}

func (v *view) clueItem(s *sheet.Sheet, entry int) g.Node {
	clue, class := s.Entries[entry], "clue"
	atCursor := slices.Contains(s.Through(s.Cursor()), entry)
	if present, _ := s.Entry(); entry == present {
		class += " in-view present"
	} else if atCursor {
		class += " in-view crossing"
	}
	if s.Full(clue.Squares) {
		class += " full"
	}
	number := strconv.Itoa(entry)
	// Tab in the grid already visits every clue, so only those at the cursor are stops here.
	return h.Li(h.Button(h.ID("clue-"+number), h.Class(class), ui.Does(selectEntry), h.Value(number), g.If(!atCursor, h.TabIndex("-1")),
		h.B(g.Text(clue.Number)),
		h.Span(h.Dir("auto"), g.Text(text.ClueWithLength(clue)), g.Iff(v.game.strict, func() g.Node { return h.Small(g.Text(" " + text.Position(clue.Squares[0]))) })),
		g.Iff(s.Written(clue.Squares) > 0, func() g.Node { return h.Span(h.Class("unseen"), g.Text(spelled(s, clue))) })))
}

// spelled returns an entry's letters for a screen reader.
func spelled(s *sheet.Sheet, clue crossword.Clue) string {
	letters := make([]string, len(clue.Squares))
	for i, square := range clue.Squares {
		letters[i] = s.Mark(square).Text
	}
	return text.Spelled(letters)
}
