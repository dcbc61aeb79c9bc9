package crosswordview

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"tileprint/core/crossword"
	"tileprint/core/crossword/sheet"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// maxZoom is the last of the steps that the style sheet defines.
const maxZoom = 3

// play takes input from the board and the keyboard.
func (v *view) play(event ui.Event) bool {
	if pinch, ok := event.(ui.Pinch); ok {
		v.zoom = min(max(v.zoom+pinch.Steps, 0), maxZoom)
		return true
	}
	if v.watch != nil {
		return false
	}
	switch event := event.(type) {
	case ui.Press:
		v.typed = nil
		v.edit(func(s *sheet.Sheet) { s.Touch(event.Square) })
		v.host.Focus(entryID)
	case ui.Typed:
		v.edit(func(s *sheet.Sheet) { v.typeText(s, event) })
	case ui.Key:
		if !v.key(event) {
			return false
		}
		v.typed = nil
	case ui.Paste:
		v.paste(event.Text)
	default:
		return false
	}
	return true
}

// edit is the one way in which the sheet changes. The clock runs from the first of them.
func (v *view) edit(change func(*sheet.Sheet)) {
	g := v.game
	before, _ := g.sheet().Entry()
	v.remark = ""
	changed := g.change(change)
	after, _ := g.sheet().Entry()
	v.sameEntry = before == after
	g.pad().clock.Run(!g.over())
	if !changed {
		return
	}
	v.save()
	if s := g.sheet(); !g.strict && !g.over() && s.Full(s.Lights()) && g.puzzle.HasSolution() {
		v.remark = cmp.Or(v.remark, text.FullButWrong)
	}
}

func (v *view) typeText(s *sheet.Sheet, typed ui.Typed) {
	for _, removed := range slices.Backward([]rune(typed.Removed)) {
		last := len(v.typed) - 1
		// A keyboard that revises its text, or drops an accent that it was waiting on, takes back exactly what it typed.
		if revised := typed.Added != "" || removed != ' ' && !v.writable(removed); !revised {
			s.Backspace()
		} else if last >= 0 {
			*s = v.typed[last]
		}
		v.typed = v.typed[:max(last, 0)]
	}
	for _, added := range typed.Added {
		v.typed = append(v.typed, *s)
		if added == ' ' {
			s.Turn()
		} else if v.writable(added) {
			s.Type(v.letter(string(added)), v.pencil && !v.game.strict)
		}
	}
}

// writable reports whether a character may stand in a square.
func (v *view) writable(character rune) bool {
	if unicode.IsLetter(character) || v.game.strict {
		return unicode.IsLetter(character)
	}
	return unicode.IsDigit(character) || v.inSolution(string(character))
}

func (v *view) inSolution(letter string) bool {
	return slices.ContainsFunc(v.game.puzzle.Cells, func(c crossword.Cell) bool { return c.Solution == letter })
}

// letter returns typed text as it stands in a square.
func (v *view) letter(typed string) string {
	// Turkish has two Is, and its small i belongs to the dotted one.
	if typed == "i" && v.inSolution("İ") {
		return "İ"
	}
	return crossword.Capitals(typed)
}

// paste writes a word into the grid, or in the strict game puts moves in their box.
func (v *view) paste(pasted string) {
	if v.game.strict && strings.Contains(pasted, "[") {
		v.keep(keepMoves, pasted)
		v.host.Focus(movesID)
		return
	}
	letters := slices.DeleteFunc([]rune(crossword.Capitals(pasted)), func(r rune) bool { return !v.writable(r) })
	_, place := v.game.sheet().Entry()
	if len(letters) > len(v.game.sheet().Clue().Squares)-place {
		v.remark = text.PasteTooLong
		return
	}
	v.edit(func(s *sheet.Sheet) { v.typeText(s, ui.Typed{Added: string(letters)}) })
}

func (v *view) key(key ui.Key) bool {
	if action, ok := key.UndoOrRedo(undo, redo); ok {
		v.use(ui.Act{Action: action})
		return true
	}
	if letters := []rune(key.Name); !key.OnBoard && !key.Command && len(letters) == 1 && v.writable(letters[0]) {
		// A stray click took the focus from the grid.
		v.host.Focus(entryID)
		return v.play(ui.Typed{Added: key.Name})
	}
	if !key.OnBoard || key.Command {
		return false
	}
	switch key.Name {
	case "Escape":
		v.host.Focus(puzzlesID)
	case "Insert":
		if !v.game.strict {
			v.showDialog(rebusDialog)
		}
	case "Tab":
		// At either end of the list, Tab leaves the grid as it would any field.
		moved, by := false, +1
		if key.Shift {
			by = -1
		}
		v.edit(func(s *sheet.Sheet) { moved = s.Skip(by) })
		return moved
	default:
		move, ok := keyMoves[key.Name]
		if !ok {
			return false
		}
		v.edit(move)
	}
	return true
}

var keyMoves = map[string]func(*sheet.Sheet){
	"ArrowLeft":  func(s *sheet.Sheet) { s.Arrow(crossword.Across, -1) },
	"ArrowRight": func(s *sheet.Sheet) { s.Arrow(crossword.Across, +1) },
	"ArrowUp":    func(s *sheet.Sheet) { s.Arrow(crossword.Down, -1) },
	"ArrowDown":  func(s *sheet.Sheet) { s.Arrow(crossword.Down, +1) },
	" ":          (*sheet.Sheet).Turn,
	"Enter":      (*sheet.Sheet).Turn,
	"Home":       (*sheet.Sheet).Home,
	"End":        (*sheet.Sheet).End,
	"Backspace":  (*sheet.Sheet).Backspace,
	"Delete":     func(s *sheet.Sheet) { s.Erase(s.Cursor()) },
}
