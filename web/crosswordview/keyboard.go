package crosswordview

import (
	"slices"
	"strings"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/core/crossword"
	"tileprint/web/text"
	"tileprint/web/ui"
)

var layouts = [][]string{
	{"QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"},
	{"ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"},
	{"ЙЦУКЕНГШЩЗХ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"},
	{"קראטוןםפ", "שדגכעיחלךף", "זסבהנמצתץ"},
}

// keyRows returns the layout that has most of a puzzle's letters, under rows
// for those that it lacks. It returns nil if they are too many to show.
func keyRows(p *crossword.Puzzle) []string {
	const rowLength, mostExtra = 10, 20
	var letters []rune
	for _, cell := range p.Cells {
		if first, size := utf8.DecodeRuneInString(cell.Solution); size > 0 && !cell.Given {
			letters = append(letters, first)
		}
	}
	slices.Sort(letters)
	letters = slices.Compact(letters)
	lacking := func(layout []string) []rune {
		keys := strings.Join(layout, "")
		return slices.DeleteFunc(slices.Clone(letters), func(letter rune) bool { return strings.ContainsRune(keys, letter) })
	}
	layout := slices.MinFunc(layouts, func(a, b []string) int { return len(lacking(a)) - len(lacking(b)) })
	extra := lacking(layout)
	if len(extra) > mostExtra || len(extra) > 0 && len(extra) == len(letters) {
		return nil
	}
	var rows []string
	for row := range slices.Chunk(extra, rowLength) {
		rows = append(rows, string(row))
	}
	return append(rows, layout...)
}

// ownKeys reports whether a touch screen gets our keys, rather than the device's keyboard.
func (v *view) ownKeys() bool { return !v.deviceKeyboard && v.game.keyRows != nil }

func (v *view) keyboard() g.Node {
	rows := make(g.Group, len(v.game.keyRows))
	for i, letters := range v.game.keyRows {
		last := i == len(rows)-1
		rows[i] = h.Div(
			g.If(last, ui.IconButton(swapKeyboard, ui.Keyboard, text.DeviceKeyboard)),
			g.Map([]rune(letters), func(letter rune) g.Node {
				return h.Button(ui.Does(pressKey), h.Value(string(letter)), h.TabIndex("-1"), g.Text(string(letter)))
			}),
			g.If(last, ui.IconButton(backspace, ui.Rubber, text.Backspace)))
	}
	return h.Div(h.ID("keys"), h.Class("keys"), h.Role("group"), h.Aria("label", text.KeyboardName), h.Data("keep-focus", ""), rows)
}
