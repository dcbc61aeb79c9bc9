package guessview

import (
	"cmp"
	"fmt"

	g "maragu.dev/gomponents"

	"tileprint/core/guess"
	"tileprint/web/board"
	"tileprint/web/text"
)

// A picture is looked at away from the page and its style sheets, so it has its own colours: the light theme's.
const paperColour, inkColour, mutedColour, accentColour, washColour = "#faf7f1", "#1f2a2c", "#5d686a", "#1d6b62", "#eee9de"

var pictureColours = map[board.Paint]string{
	board.Plain: washColour, board.DoubleLetter: "#dfe8ea", board.TripleLetter: "#c6dbe6", board.DoubleWord: "#f3dfd5", board.TripleWord: "#ecc3b5",
	board.Tile: "#2a7f74",
	board.For:  "#14635a", board.SomewhatFor: "#79b5ac", board.Neutral: "#bdbab1", board.SomewhatAgainst: "#e6aa73", board.Against: "#b85400",
}

func number(name string, value float64) g.Node { return g.Attr(name, fmt.Sprintf("%.1f", value)) }

func box(x, y, width, height, radius float64, colour string) g.Node {
	return g.El("rect", number("x", x), number("y", y), number("width", width), number("height", height), number("rx", radius), g.Attr("fill", colour))
}

func label(x, y, size float64, colour, words string, attributes ...g.Node) g.Node {
	return g.El("text", number("x", x), number("y", y), number("font-size", size), g.Attr("fill", colour), g.Group(attributes), g.Text(words))
}

// picture returns the board beside its verdict, at the size that link previews take.
func (v *view) picture() g.Node {
	const width, height, margin, pitch, left, right = 1200, 630, 45, 36, 640, 1155
	parts := g.Group{box(0, 0, width, height, 0, paperColour)}

	scene := board.Scrabble("", v.board(), text.Square)
	if v.verdict.Evidence != nil {
		showEvidence(scene, v.board(), v.verdict.Evidence)
	}
	for i, cell := range scene.Cells {
		s := scene.Grid.Square(i)
		x, y := margin+pitch*float64(s.Column), margin+pitch*float64(s.Row)
		parts = append(parts, box(x+1, y+1, pitch-2, pitch-2, 6, pictureColours[cmp.Or(cell.Tile, cell.Ground)]),
			g.If(cell.Letters != "", label(x+pitch/2, y+26, 24, "#fff", cell.Letters, g.Attr("text-anchor", "middle"))))
	}

	posterior, end := v.verdict.Posterior, g.Attr("text-anchor", "end")
	languages := posterior.Languages()
	parts = append(parts,
		label(left, 70, 22, mutedColour, text.Tagline),
		label(left, 128, 44, inkColour, v.heading(), g.Attr("font-family", "Georgia, 'Noto Serif', serif"), g.Attr("font-weight", "600")))
	for i, chance := range languages {
		const bar = 280
		y := 200 + 46*float64(i)
		parts = append(parts, label(left, y, 24, inkColour, text.Language(chance.Language)), label(right, y, 24, inkColour, text.Chance(chance.Probability), end),
			box(left+135, y-16, bar, 16, 8, washColour), box(left+135, y-16, bar*chance.Probability, 16, 8, accentColour))
	}
	notes := []string{text.Size(v.board()), text.PeopleAgainstBots(posterior.PlayedBy(guess.Human)), text.PictureLimit(v.verdict)}
	if v.verdict.Evidence != nil {
		notes = append(notes, "+ "+text.PulledFor(languages[0].Language)+" · − "+text.PulledAgainst)
	}
	for i, note := range notes {
		parts = append(parts, label(left, 445+30*float64(i), 20, mutedColour, note))
	}
	return g.El("svg", g.Attr("xmlns", "http://www.w3.org/2000/svg"), number("width", width), number("height", height),
		g.Attr("font-family", "system-ui, sans-serif"), parts, label(right, 585, 24, accentColour, text.Product, end, g.Attr("font-weight", "600")))
}
