package puzzlefile

import (
	"encoding/xml"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// A node is an XML element, or with no name, text. Namespaces are dropped, as files often have them wrong.
type node struct {
	name, text string
	attributes []xml.Attr
	children   []*node
}

// parseXML returns a node that holds the document. It allows the entities and unclosed tags of HTML.
func parseXML(text string) (*node, error) {
	if strings.Count(text, "<") > MaxItems {
		return nil, errTooMany
	}
	in := xml.NewDecoder(strings.NewReader(text))
	in.Strict, in.Entity, in.AutoClose = false, xml.HTMLEntity, []string{"br", "hr", "img"}
	in.CharsetReader = func(name string, r io.Reader) (io.Reader, error) {
		switch strings.ToLower(name) {
		case "utf8", "utf-16": // its byte order mark has been obeyed
			return r, nil
		case "iso-8859-1", "latin1", "windows-1252", "us-ascii":
			return charmap.Windows1252.NewDecoder().Reader(r), nil
		}
		return nil, errNotUTF8
	}
	open := []*node{{}}
	for {
		token, err := in.Token()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			switch {
			case strings.Contains(syntax.Msg, "EOF"):
				return nil, errors.New("the .jpz file is cut short")
			case strings.Contains(syntax.Msg, "UTF-8"):
				return nil, errNotUTF8
			}
			return nil, fmt.Errorf("line %d: the .jpz file is damaged (%.80s)", syntax.Line, tidy(syntax.Msg))
		}
		if err == io.EOF {
			return open[0], nil
		} else if errors.Is(err, errNotUTF8) {
			return nil, errNotUTF8
		} else if err != nil {
			return nil, fmt.Errorf("the .jpz file is damaged (%.80s)", err)
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > MaxDepth {
				return nil, fmt.Errorf("its tags are nested deeper than the limit of %d", MaxDepth)
			}
			child := &node{name: strings.ToLower(token.Name.Local), attributes: token.Attr}
			parent.children, open = append(parent.children, child), append(open, child)
		case xml.EndElement:
			if open = open[:len(open)-1]; len(open) == 1 {
				return open[0], nil
			}
		case xml.CharData:
			parent.children = append(parent.children, &node{text: string(token)})
		}
	}
}

// all returns the children with a name.
func (n *node) all(name string) (children []*node) {
	for _, child := range n.children {
		if child.name == name {
			children = append(children, child)
		}
	}
	return children
}

// find returns the first element with a name at any depth, or else an empty node.
func (n *node) find(name string) *node {
	for _, child := range n.children {
		if child.name == name {
			return child
		}
		if len(child.children) > 0 {
			if found := child.find(name); found.name != "" {
				return found
			}
		}
	}
	return &node{}
}

func (n *node) attribute(name string) string {
	for _, attribute := range n.attributes {
		if attribute.Name.Local == name {
			return strings.TrimSpace(attribute.Value)
		}
	}
	return ""
}

func (n *node) number(name string) int {
	number, _ := strconv.Atoi(n.attribute(name))
	return number
}

func (n *node) is(name string) bool { return n.attribute(name) == "true" || n.attribute(name) == "1" }

var (
	// escapedHTML is the sign of a program that has put HTML where XML wants text.
	escapedHTML = regexp.MustCompile(`(?i)</(a|b|i|u|s|p|em|strong|span|sub|sup|div)>|<br ?/>|&(#\d+|amp|quot|apos);`)
	// indentation is a line end that only lays the XML out.
	indentation = regexp.MustCompile(`\s*\n[ \t]+`)
)

// plain returns the text that an element shows.
func (n *node) plain() string {
	var markup strings.Builder
	n.writeHTML(&markup)
	return fromHTML(indentation.ReplaceAllString(markup.String(), " "))
}

func (n *node) writeHTML(markup *strings.Builder) {
	for _, child := range n.children {
		switch tag := "<" + child.name + ">"; {
		case child.name == "" && escapedHTML.MatchString(child.text):
			markup.WriteString(child.text)
		case child.name == "":
			markup.WriteString(html.EscapeString(child.text))
		case child.name == "br" || child.name == "img":
			fmt.Fprintf(markup, `<%s alt="%s">`, child.name, html.EscapeString(child.attribute("alt")))
		case child.name == "script" || child.name == "style":
		case child.name == "sub" || child.name == "sup" || child.name == "p" || child.name == "div":
			markup.WriteString(tag)
			child.writeHTML(markup)
			markup.WriteString("</" + tag[1:])
		default:
			child.writeHTML(markup)
		}
	}
}
