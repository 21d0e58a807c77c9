package markup

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	maxTextBytes = 500
	maxTextNodes = 200
)

// walk visits n and what is below it in the order of the page, but not what is below a node for which visit is false.
func walk(n *html.Node, visit func(*html.Node) bool) {
	if visit(n) {
		for child := range n.ChildNodes() {
			walk(child, visit)
		}
	}
}

func lookup(n *html.Node, key string) (string, bool) {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val, true
		}
	}
	return "", false
}

func attr(n *html.Node, key string) string {
	value, _ := lookup(n, key)
	return value
}

func has(n *html.Node, key string) bool {
	_, found := lookup(n, key)
	return found
}

func contains(outer, inner *html.Node) bool {
	for ; inner != nil; inner = inner.Parent {
		if inner == outer {
			return true
		}
	}
	return false
}

// isCode reports an element whose content is not text for a reader.
func isCode(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Script, atom.Style, atom.Noscript, atom.Template, atom.Svg, atom.Iframe, atom.Textarea:
		return n.Type == html.ElementNode
	}
	return false
}

func isStruck(n *html.Node) bool {
	return n.DataAtom == atom.Del || n.DataAtom == atom.S || n.DataAtom == atom.Strike ||
		strings.Contains(attr(n, "style"), "line-through") || strings.Contains(attr(n, "class"), "line-through")
}

func isHidden(n *html.Node) bool {
	style := strings.ReplaceAll(strings.ToLower(attr(n, "style")), " ", "")
	if has(n, "hidden") || strings.Contains(style, "display:none") || strings.Contains(style, "visibility:hidden") {
		return true
	}
	class := strings.ToLower(attr(n, "class"))
	for name := range strings.FieldsSeq(class) {
		if name == "hidden" || name == "hide" || name == "displaynone" || strings.HasSuffix(name, "-hidden") &&
			!strings.Contains(name, "overflow") && !strings.Contains(name, "visually") {
			return !strings.Contains(class, ":") // As in "hidden md:block", which a wide screen shows.
		}
	}
	return false
}

// textOf returns the start of an element's text. It is bounded, since it is asked of many nested elements.
func textOf(n *html.Node) string { return textWithout(n, isCode) }

func textWithout(n *html.Node, skip func(*html.Node) bool) string {
	var out []byte
	budget := maxTextNodes
	var add func(*html.Node)
	add = func(parent *html.Node) {
		for c := range parent.ChildNodes() {
			if budget--; budget < 0 || len(out) > 8*maxTextBytes {
				return
			}
			switch {
			case c.Type == html.TextNode:
				// Adjacent elements must not run two numbers into one.
				if len(out) > 0 && c.Data != "" && isDigit(out[len(out)-1]) && isDigit(c.Data[0]) {
					out = append(out, seam...)
				}
				out = append(out, c.Data[:min(len(c.Data), 8*maxTextBytes)]...)
			case c.DataAtom == atom.Br:
				out = append(out, ' ')
			case c.Type == html.ElementNode && !skip(c):
				add(c)
			}
		}
	}
	add(n)
	return tidy(string(out))
}

// tidy returns the start of a text on one line, with single spaces.
func tidy(s string) string {
	if isTidy(s) {
		return s
	}
	return text.Excerpt(strings.Join(strings.Fields(text.Line(s)), " "), maxTextBytes)
}

// isTidy reports short, printable ASCII with single spaces, as most values in markup are.
func isTidy(s string) bool {
	last := byte(' ')
	for _, c := range []byte(s) {
		if c < ' ' || c > '~' || c == ' ' && last == ' ' {
			return false
		}
		last = c
	}
	return len(s) <= maxTextBytes && (s == "" || last != ' ')
}

// seam marks where the digits of two elements meet, as in 19<sup>99</sup>.
const seam = "\u2063"

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// line makes text fit to store. Entities are decoded here too, as shops write them inside JSON.
func line(s string) string {
	if isTidy(s) && !strings.Contains(s, "&") {
		return s
	}
	s = strings.ReplaceAll(html.UnescapeString(text.Excerpt(strings.TrimSpace(s), 8*maxTextBytes)), seam, "")
	return strings.TrimSpace(tidy(s))
}
