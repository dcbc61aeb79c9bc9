package puzzlefile

import (
	"regexp"
	"strings"
)

var (
	xdQuoted = regexp.MustCompile(`'[^'\n]*'|"[^"\n]*"|</?style>`)
	xdRule   = regexp.MustCompile(`([^{}]*)\{([^{}]*)\}`)
)

// An xdStyle is a set of the bits below.
type xdStyle uint8

const (
	xdCircled xdStyle = 1 << iota
	xdShaded
	xdBarTop
	xdBarLeft
)

// readXdDesign reads rules such as "O { background: circle }", and then a grid of the signs that they name.
func (d *draft) readXdDesign(lines []xdLine) error {
	first := len(lines)
	for first > 0 && !strings.ContainsAny(lines[first-1].text, "}>") {
		first--
	}
	styles := map[string]xdStyle{}
	for _, rule := range xdRule.FindAllStringSubmatch(xdQuoted.ReplaceAllString(joinLines(lines[:first]), ""), -1) {
		style := parseXdStyle(rule[2])
		for sign := range strings.SplitSeq(rule[1], ",") {
			styles[strings.TrimSpace(sign)] |= style
		}
	}
	return d.eachXdSquare("design", lines[first:], func(i int, sign rune) {
		style, cell := styles[string(sign)], &d.Cells[i]
		cell.Circled, cell.Shaded = cell.Circled || style&xdCircled != 0, cell.Shaded || style&xdShaded != 0
		if style&xdBarTop != 0 {
			d.addBars(d.Grid.Square(i), "T")
		}
		if style&xdBarLeft != 0 {
			d.addBars(d.Grid.Square(i), "L")
		}
	})
}

func parseXdStyle(properties string) (style xdStyle) {
	for property := range strings.SplitSeq(strings.ToLower(properties), ";") {
		switch name, value, _ := strings.Cut(strings.Join(strings.Fields(property), ""), ":"); {
		case name == "background" && value == "circle":
			style |= xdCircled
		case (name == "background" || name == "background-light") && isShade(value):
			style |= xdShaded
		case name == "bar-top" && value == "true":
			style |= xdBarTop
		case name == "bar-left" && value == "true":
			style |= xdBarLeft
		}
	}
	return style
}
