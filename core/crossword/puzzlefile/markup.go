package puzzlefile

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// tidy trims text and drops its control characters, which could drive a terminal, except line ends.
func tidy(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.IsControl(r):
			return -1
		}
		return r
	}, lineEnds.Replace(text)))
}

// picture stands for an image that has no description.
const picture = "[picture]"

var (
	htmlHidden = regexp.MustCompile(`(?is)<!--.*?(-->|$)|<(script|style)\b[^<>]*>.*?(</(script|style)>|$)`)
	htmlScript = regexp.MustCompile(`(?i)<(su[bp])>([^<>]*)</su[bp]>`)
	htmlTag    = regexp.MustCompile(`</?([a-zA-Z][a-zA-Z0-9]*)(?:[\s/][^<>]*)?>`)
	htmlAlt    = regexp.MustCompile(`(?i)\balt=(?:"([^"]*)"|'([^']*)')`)

	inlineTags = strings.Fields("a abbr b big body center cite code del em font html i iframe ins mark " +
		"ol q s small span strike strong sub sup svg table tbody td th tt u ul")
	lineTags = strings.Fields("blockquote div h1 h2 h3 h4 h5 h6 li p pre tr")
)

// fromHTML returns the text that HTML shows. What only looks like a tag, as in "a <rare> word", stays.
func fromHTML(text string) string {
	if strings.Contains(text, "<") {
		text = htmlHidden.ReplaceAllString(text, "")
		text = htmlScript.ReplaceAllStringFunc(text, func(element string) string {
			parts := htmlScript.FindStringSubmatch(element)
			return script(parts[2], strings.EqualFold(parts[1], "sup"))
		})
		text = htmlTag.ReplaceAllStringFunc(text, tagText)
	}
	return tidy(html.UnescapeString(text))
}

func tagText(tag string) string {
	switch name := strings.ToLower(htmlTag.FindStringSubmatch(tag)[1]); {
	case name == "br" || name == "hr" || slices.Contains(lineTags, name) && tag[1] == '/':
		return "\n"
	case name == "img":
		if alt := htmlAlt.FindStringSubmatch(tag); alt != nil {
			return cmp.Or(alt[1], alt[2], picture)
		}
		return picture
	case slices.Contains(inlineTags, name) || slices.Contains(lineTags, name):
		return ""
	}
	return tag
}

// script raises or lowers digits and signs, so that ten squared does not read as 102.
func script(text string, raised bool) string {
	forms := []rune("₀₁₂₃₄₅₆₇₈₉₊₋")
	if raised {
		forms = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
	}
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune("0123456789+-", r); i >= 0 {
			return forms[i]
		}
		return r
	}, text)
}

// toHTML is the inverse of fromHTML.
var toHTML = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\n", "<br>").Replace

// fromXdown returns the text of .xd markup, in which {/this/} is italic, {@text|address@}
// is a link, and so on. Spans nest, and one that is not closed is text.
func fromXdown(text string) string { return xdownText(text, 0) }

func xdownText(text string, depth int) string {
	const deepest = 8
	var plain strings.Builder
	kinds := `/*_-~^=@#!\`
	for depth < deepest {
		open := strings.IndexByte(text, '{')
		if open < 0 || open+1 == len(text) {
			break
		}
		kind, inside, after, closed := text[open+1:open+2], "", "", false
		if strings.Contains(kinds, kind) {
			if inside, after, closed = strings.Cut(text[open+2:], kind+"}"); !closed {
				kinds = strings.Replace(kinds, kind, "", 1) // nor will any later one be
			}
		}
		if !closed {
			plain.WriteString(text[:open+1])
			text = text[open+1:]
			continue
		}
		plain.WriteString(text[:open])
		text = after
		label, _, _ := strings.Cut(inside, "|")
		switch kind {
		case `\`:
			plain.WriteString(cmp.Or(inside, "\n"))
		case "^", "~":
			plain.WriteString(script(xdownText(inside, depth+1), kind == "^"))
		case "!":
			// The older form is {![address|description]!}.
			if parts := strings.Split(strings.Trim(inside, "![]")+"|", "|"); strings.HasSuffix(inside, "]") {
				label = parts[1]
			}
			plain.WriteString(cmp.Or(strings.TrimSpace(label), picture))
		case "@", "#":
			plain.WriteString(xdownText(strings.TrimSpace(label), depth+1))
		default:
			plain.WriteString(xdownText(inside, depth+1))
		}
	}
	return plain.String() + text
}
